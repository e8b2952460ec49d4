"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import grid_with
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question
from dicelab.topics.push.quiz import lost_and_saved
from dicelab.topics.strategy.questions import (
    ALL,
    ALWAYS_SAFE,
    EVEN,
    NEW_GAIN,
    NEW_PENALTY,
    NEW_STEADY,
    ON_AVERAGE,
    OPPOSITE,
    OWN_ROLL,
    PLANS,
    WRONG_WAY,
    last_section,
)

SAVING_HELPS = WRONG_WAY._replace(
    thought="seconds that a rival saves are added to your lead",
    reply="When your rival saves time, they catch you up. Take those seconds off your lead too.",
)
SURE_THING = ALWAYS_SAFE._replace(
    thought="a leader who climbs steadily cannot lose",
    reply="This lead is too small to sit on. A strong climb takes your rival past you.",
)
LEAD_DECIDES = Misconception(
    "only the lead matters, and not the plan",
    "The plan changes which rolls beat you. Work out the chance of winning for each plan.",
    ALWAYS_SAFE.step,
)
THEIR_ROLL = OWN_ROLL._replace(
    thought="only your rival's roll matters",
    reply="A bad push by your rival is not enough. Yours must go well too.",
)
ON_THIS_HILL = "The race ends on this hill."
SWING = NEW_STEADY + NEW_GAIN  # what a strong climb gains on a steady one
EITHER = "Either"


@skill("Follow a lead up the hill")
def lead_at_the_top(random: Random, rules: CrossCountry) -> Question:
    lost, saved = lost_and_saved(rules)
    left = random.randrange(10, 70, 10)
    lead = left + lost + saved
    return Question(
        f"You lead by {lead} s. On the hill you lose {lost} s, and your rival saves {saved} s. "
        "What is your lead now?",
        left,
        "s",
        ["Both changes shrink your lead.", f"{lead} − {lost} − {saved} = {left} s"],
        mistakes={
            WRONG_WAY: lead + lost + saved,
            OWN_ROLL: lead - lost,
            SAVING_HELPS: lead - lost + saved,
        },
        sketch=grid_with(),
    )


@skill("Find your chance with a small lead")
def sit_on_a_lead(random: Random) -> Question:
    _, sketch, bad, good = last_section(random)
    lead = random.randint(NEW_STEADY + 2, SWING - 2)  # It covers your own climb, so it looks safe.
    return Question(
        f"{ON_THIS_HILL} You lead by {lead} s. You climb steadily and your rival pushes. "
        "What is your chance of winning?",
        f"{bad} in {ALL}",
        "chance",
        [
            f"A strong climb gains {SWING} s on you and wins.",
            f"You need your rival out of breath: {bad} in {ALL}.",
        ],
        mistakes={
            EVEN: f"{ALL // 2} in {ALL}",
            OPPOSITE: f"{good} in {ALL}",
            SURE_THING: f"{ALL} in {ALL}",
        },
        sketch=sketch,
    )


@skill("Choose the plan that wins most often")
def plan_to_win(random: Random) -> Question:
    while True:  # until pushing is faster on average, which is the trap
        _, sketch, bad, good = last_section(random)
        if bad * NEW_PENALTY - good * NEW_GAIN < ALL * NEW_STEADY:
            break
    lead, (push, steady) = random.choice([5, 10, 15, 25, 30, 35, 40]), PLANS
    if lead > SWING:
        answer, mistakes = steady, {ON_AVERAGE: push}
        working = [
            f"Your rival can gain only {SWING} s on a steady climb, so you are sure to win.",
            f"A bad push could give away {NEW_PENALTY + NEW_GAIN} s. So choose steady.",
        ]
    else:
        answer, mistakes = push, {ALWAYS_SAFE: steady}
        working = [
            f"Steady wins only if your rival is out of breath: {bad} in {ALL}.",
            f"Your own strong climb always wins, and that alone is {good} in {ALL}. So push.",
        ]
    return Question(
        f"{ON_THIS_HILL} You lead by {lead} s, and your rival will push. "
        "Which plan gives you the best chance of winning?",
        answer,
        working=working,
        mistakes=mistakes | {LEAD_DECIDES: EITHER},
        choices=(*PLANS, EITHER),
        sketch=sketch,
    )


@skill("Find the chance of catching up")
def both_take_the_risk(random: Random) -> Question:
    well, tries = random.choice([(3, 4), (4, 6), (5, 6), (6, 10), (7, 10), (8, 10), (9, 10)])
    badly, every = tries - well, tries**2
    return Question(
        f"A race ends on a hill where a push goes well {well} times in {tries}. You are just "
        "behind, and you both push. What is your chance of winning?",
        f"{well * badly} in {every}",
        "chance",
        [
            "You need your push to go well and your rival's to go badly.",
            f"{well}/{tries} × {badly}/{tries} = {well * badly} in {every}",
        ],
        mistakes={
            OWN_ROLL: f"{well * tries} in {every}",
            THEIR_ROLL: f"{badly * tries} in {every}",
            EVEN: f"{every // 2} in {every}",
        },
        sketch=grid_with(),
    )


KINDS: list[Source] = [lead_at_the_top, sit_on_a_lead, plan_to_win, both_take_the_risk]
