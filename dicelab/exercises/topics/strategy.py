"""Choosing to win, rather than to be fast on average."""

from fractions import Fraction
from random import Random

from dicelab.chance.wording import number, percent, rounded
from dicelab.cross_country.balance import BAD, GAIN, GOOD, PENALTY, STEADY_COST, mean_push
from dicelab.cross_country.duel import hill_chances
from dicelab.cross_country.rules import PUSH, STEADY, CrossCountry
from dicelab.exercises.bank import Topic
from dicelab.exercises.question import Misconception, Question, ask, explain

ON_AVERAGE = Misconception(
    "the best choice on average is the most likely to win",
    "Pushing is faster on average, but you only need to stay ahead. Compare the chances of winning.",
    "Win, not just fast",
)
WRONG_WAY = Misconception(
    "losing time makes a lead bigger",
    "Seconds that you lose shrink your lead. Seconds that your rival loses make it grow.",
    "Win, not just fast",
)
EVEN = Misconception(
    "two results must be equally likely",
    "Winning and losing are not equally likely here. Count the rolls that give each.",
    "The exact answer",
)
OPPOSITE = Misconception(
    "the question asked for the chance of losing",
    "That is the chance that you lose. Which rolls leave you in front?",
    "The exact answer",
)
OWN_ROLL = Misconception(
    "only your own roll matters",
    "Your rival climbs the hill too. Think about what their climb does to the lead.",
    "Going second",
)
GAP_IN_PERCENT = Misconception(
    "a gap in percentages is a number of races",
    "That is the gap in every 100 races. Now scale it up.",
    "The exact answer",
)

ALL = PUSH.all_ways
LAST = "In this race the hill is the very last section."

topic = Topic(
    [STEADY, PUSH],
    explain(
        "Pushing is faster on average. Explain why a runner with a big lead should still climb "
        "the last hill steadily.",
        f"A win counts the same however big it is. A steady climb gives away only {STEADY_COST} s "
        f"and keeps a big lead, but a bad push gives away {PENALTY} s and could lose it.",
    ),
)


def last_hill(lead: int) -> dict[str, Fraction]:
    rules = CrossCountry()
    chances = hill_chances(rules, rules.laps, lead, rival="push")
    return {choice: rounded(chance, 2) for choice, chance in chances.items()}


def both_chances(lead: int) -> str:
    push, steady = map(percent, last_hill(lead).values())
    return f"With a lead of {lead} s, pushing wins {push} of the time and steady wins {steady}."


@topic.kind("support")
def new_lead(random: Random) -> Question:
    lead = random.randrange(30, 100, 10)
    after = lead - STEADY_COST - GAIN
    return ask(
        f"You lead by {lead} s. You climb steadily and your rival makes a strong climb. "
        "What is your lead now?",
        after,
        "s",
        [
            f"You lose {STEADY_COST} s and they save {GAIN} s.",
            f"{lead} − {STEADY_COST} − {GAIN} = {after} s",
        ],
        ("Look up both climbs on the charts.", "Both of them make your lead smaller."),
        {WRONG_WAY: lead + STEADY_COST + GAIN, OWN_ROLL: lead - STEADY_COST},
    )


@topic.kind("support")
def read_the_chances(random: Random) -> Question:
    lead = random.randrange(40, 80, 10)
    chances = last_hill(lead)
    return ask(
        f"A push costs {number(mean_push(), 1)} s on average, and steady costs {STEADY_COST} s. "
        f"{both_chances(lead)} You want to win. Which do you choose?",
        max(chances, key=chances.__getitem__).title(),
        "choice",
        [
            f"Steady's {percent(chances['steady'])} is more than pushing's {percent(chances['push'])}."
        ],
        ("Do you want a fast time, or a win?", "Compare the two percentages."),
        {ON_AVERAGE: "Push"},
        choices=("Push", "Steady"),
    )


@topic.kind("core")
def you_push(random: Random) -> Question:
    behind = random.randint(2, STEADY_COST + GAIN - 2)
    return ask(
        f"{LAST} You are {behind} s behind. Your rival climbs steadily and you push. "
        "What is your chance of winning?",
        f"{GOOD} in {ALL}",
        "chance",
        [
            f"A strong climb gains {STEADY_COST + GAIN} s on steady, which is enough.",
            f"Its chance is {GOOD} in {ALL}.",
        ],
        (
            "Try each result of your push. Who is ahead?",
            "Count the rolls that give a strong climb.",
        ),
        {EVEN: Fraction(1, 2), OPPOSITE: f"{BAD} in {ALL}"},
        sketch=["grid"],
    )


@topic.kind("core")
def rival_pushes(random: Random) -> Question:
    lead = random.randint(2, STEADY_COST + GAIN - 2)
    return ask(
        f"{LAST} You lead by {lead} s. You climb steadily and your rival pushes. "
        "What is your chance of winning?",
        f"{BAD} in {ALL}",
        "chance",
        [
            f"A strong climb gains {STEADY_COST + GAIN} s on you and wins.",
            f"You need them out of breath: {BAD} in {ALL}.",
        ],
        (
            "Try each result of their push. Who is ahead?",
            "Count the rolls that leave them out of breath.",
        ),
        {EVEN: Fraction(1, 2), OPPOSITE: f"{GOOD} in {ALL}"},
    )


@topic.kind("core")
def extra_wins(random: Random) -> Question:
    lead, races = random.choice([10, 20, 40, 50, 60]), random.choice([200, 300, 500, 1000])
    low, high = sorted(last_hill(lead).values())
    return ask(
        f"{both_chances(lead)} In {races:,} races, about how many more wins does the better choice bring?",
        races * (high - low),
        "",
        [
            f"{percent(high)} − {percent(low)} = {percent(high - low)}",
            f"{percent(high - low)} of {races:,} is {races * (high - low)}.",
        ],
        ("Find the gap between the percentages.", f"Work out {percent(high - low)} of {races:,}."),
        {GAP_IN_PERCENT: 100 * (high - low)},
    )


def both_push(gap: int, leading: bool) -> Question:
    swap = Fraction(BAD * GOOD, ALL**2)
    answer = 1 - swap if leading else swap
    where = f"You lead by {gap} s" if leading else f"You are {gap} s behind"
    return ask(
        f"{LAST} {where}, and you both push. What is your chance of winning?",
        answer,
        "chance",
        [
            "The lead changes only if the leader is out of breath and the other climbs strongly.",
            f"{BAD}/{ALL} × {GOOD}/{ALL} = {swap}, so you win {answer}, about {percent(answer)}.",
        ],
        (
            "List the four ways the two pushes can go.",
            "Only one changes the lead. Multiply its chances.",
        ),
        {OWN_ROLL: f"{GOOD} in {ALL}", OPPOSITE: 1 - answer, EVEN: Fraction(1, 2)},
    )


@topic.kind("extension")
def hold_the_lead(random: Random) -> Question:
    return both_push(random.randrange(10, PENALTY + GAIN, 5), leading=True)


@topic.kind("extension")
def come_from_behind(random: Random) -> Question:
    return both_push(random.randrange(10, PENALTY + GAIN, 5), leading=False)
