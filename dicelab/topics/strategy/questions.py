"""Choosing to win, rather than to be fast on average."""

from fractions import Fraction
from random import Random

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.duel import hill_chances
from dicelab.games.cross_country.rules import PUSH, STEADY, CrossCountry
from dicelab.questions.counting import grid_with
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import GAIN, PENALTY, STEADY_COST, mean_push
from dicelab.words.wording import about, percent, rounded

ON_AVERAGE = Misconception(
    "the best choice on average is the most likely to win",
    "Pushing is faster on average, but you only need to stay ahead. "
    "Compare the chances of winning.",
    "Win, not just fast",
)
ALWAYS_SAFE = Misconception(
    "a leader should always play safe",
    "This lead is too small to sit on. Compare the two chances of winning.",
    "The exact answer",
)
WRONG_WAY = Misconception(
    "losing time makes a lead bigger",
    "Seconds that you lose shrink your lead. So do seconds that your rival saves.",
    "Win, not just fast",
)
EVEN = Misconception(
    "two results must be equally likely",
    "Winning and losing are not equally likely here. Count the rolls that give each.",
    "The exact answer",
)
OPPOSITE = Misconception(
    "the question asked for the chance of losing",
    "That is the chance of losing. The question asks for the chance of winning.",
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


def exit_question() -> Question:
    return explain(
        "Pushing is faster on average. Explain why a runner with a big lead should still climb "
        "the last hill steadily.",
        f"A win counts the same however big it is. A steady climb gives away only {STEADY_COST} s "
        f"and keeps a big lead, but a bad push gives away {PENALTY} s and could lose it.",
    )


def last_hill(lead: int) -> dict[str, Fraction]:
    rules = CrossCountry()
    return hill_chances(rules, rules.laps, lead, rival="push")


def last_section(random: Random) -> tuple[str, list[object], int, int]:
    """A hill that ends the race: its words, its sketch, and its bad and good rolls."""
    high, (puffed, strong) = random.choice([3, 4, 6, 7, 8, 9]), PUSH.rows
    rows = [puffed._replace(high=high), strong._replace(low=high + 1)]
    push = Chart("New hill, push", PUSH.dice, rows)
    words = (
        f"This race ends on a new hill, which has its own charts. Steady costs {STEADY_COST} s. "
        f"On a push, totals from 2 to {high} are out of breath and cost {PENALTY} s. "
        f"The rest save {GAIN} s."
    )
    bad, good = map(push.ways, push.rows)
    return words, grid_with(Chart("New hill, steady", STEADY.dice, STEADY.rows), push), bad, good


def both_chances(lead: int) -> str:
    push, steady = map(percent, last_hill(lead).values())
    return f"With a lead of {lead} s, pushing wins {push} of the time and steady wins {steady}."


def new_lead(random: Random) -> Question:
    lead = random.randrange(30, 100, 10)
    after = lead - STEADY_COST - GAIN
    return Question(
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


def read_the_chances(random: Random) -> Question:
    lead = random.randrange(10, 80, 10)
    chances = last_hill(lead)
    worse, better = sorted(chances, key=chances.__getitem__)
    return Question(
        f"A push costs {about(mean_push())} s on average, and steady costs {STEADY_COST} s. "
        f"{both_chances(lead)} You want to win. Which do you choose?",
        better.title(),
        "choice",
        [f"{percent(chances[better])} is more than {percent(chances[worse])}, so choose {better}."],
        ("Do you want a fast time, or a win?", "Compare the two percentages."),
        {ON_AVERAGE if worse == "push" else ALWAYS_SAFE: worse.title()},
        choices=("Push", "Steady"),
    )


def you_push(random: Random) -> Question:
    hill, sketch, bad, good = last_section(random)
    behind = random.randint(2, STEADY_COST + GAIN - 2)
    return Question(
        f"{hill} You are {behind} s behind. Your rival climbs steadily and you push. "
        "What is your chance of winning?",
        f"{good} in {ALL}",
        "chance",
        [
            f"A strong climb gains {STEADY_COST + GAIN} s on steady, which is enough.",
            f"Its chance is {good} in {ALL}.",
        ],
        (
            "Try each result of your push. Who is ahead?",
            "Count the rolls that give a strong climb.",
        ),
        {EVEN: Fraction(1, 2), OPPOSITE: f"{bad} in {ALL}"},
        sketch=sketch,
    )


def rival_pushes(random: Random) -> Question:
    hill, sketch, bad, good = last_section(random)
    lead = random.randint(2, STEADY_COST + GAIN - 2)
    return Question(
        f"{hill} You lead by {lead} s. You climb steadily and your rival pushes. "
        "What is your chance of winning?",
        f"{bad} in {ALL}",
        "chance",
        [
            f"A strong climb gains {STEADY_COST + GAIN} s on you and wins.",
            f"You need them out of breath: {bad} in {ALL}.",
        ],
        (
            "Try each result of their push. Who is ahead?",
            "Count the rolls that leave them out of breath.",
        ),
        {EVEN: Fraction(1, 2), OPPOSITE: f"{good} in {ALL}"},
        sketch=sketch,
    )


def extra_wins(random: Random) -> Question:
    lead, races = random.choice([10, 20, 40, 50, 60]), random.choice([200, 300, 500, 1000])
    low, high = sorted(rounded(chance, 2) for chance in last_hill(lead).values())
    return Question(
        f"{both_chances(lead)} In {races:,} races, "
        "how many more wins should the better choice bring?",
        races * (high - low),
        "wins",
        [
            f"{percent(high)} − {percent(low)} = {percent(high - low)}",
            f"{percent(high - low)} of {races:,} is {races * (high - low)}.",
        ],
        ("Find the gap between the percentages.", f"Work out {percent(high - low)} of {races:,}."),
        {GAP_IN_PERCENT: 100 * (high - low)},
    )


def both_push(random: Random, leading: bool) -> Question:
    hill, sketch, bad, good = last_section(random)
    gap = random.randrange(10, PENALTY + GAIN, 5)
    swap = Fraction(bad * good, ALL**2)
    answer = 1 - swap if leading else swap
    won = f"1 − {swap} = {answer}" if leading else answer
    where = f"You lead by {gap} s" if leading else f"You are {gap} s behind"
    return Question(
        f"{hill} {where}, and you both push. What is your chance of winning?",
        answer,
        "chance",
        [
            "The lead changes only if the leader is out of breath and the other climbs strongly.",
            f"That has a chance of {bad}/{ALL} × {good}/{ALL} = {swap}.",
            f"You win with a chance of {won}, about {percent(answer)}.",
        ],
        (
            "List the four ways the two pushes can go.",
            "Only one changes the lead. Multiply its chances.",
        ),
        {OWN_ROLL: f"{good} in {ALL}", OPPOSITE: 1 - answer, EVEN: Fraction(1, 2)},
        sketch=sketch,
    )


def hold_the_lead(random: Random) -> Question:
    return both_push(random, leading=True)


def come_from_behind(random: Random) -> Question:
    return both_push(random, leading=False)


KINDS = {
    "support": [new_lead, read_the_chances],
    "core": [you_push, rival_pushes, extra_wins],
    "extension": [hold_the_lead, come_from_behind],
}
