"""The mean cost of a push."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.rules import MUD, PUSH
from dicelab.questions.counting import (
    grid_with,
    how_many_ways,
    pairs_once,
    totals_alike,
    what_chance,
)
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import (
    BAD,
    GAIN,
    GOOD,
    PENALTY,
    STEADY_COST,
    break_even,
    mean_push,
)
from dicelab.words.wording import about, number

TOTALS, PAIRS = totals_alike("Count the ways"), pairs_once("Count the ways")
HALFWAY = Misconception(
    "each row of the chart is equally likely",
    "The rows are not equally likely. Count how many rolls give each one, and use those counts.",
    "Add up 36 typical pushes",
)
MINUS = Misconception(
    "seconds saved are added too",
    "A strong climb saves time. Take those seconds away instead of adding them.",
    "Add up 36 typical pushes",
)
UNSHARED = Misconception(
    "the total is the mean",
    "That is the total. Now share it between all the rolls.",
    "Share it out",
)
MUST_HAPPEN = Misconception(
    "a mean has to be a result that can happen",
    "That is the most common result. A mean shares out all the results, "
    "so it can lie between them.",
    "A mean need not happen",
)
SAVING_SHRINKS = Misconception(
    "seconds saved leave less for the bad pushes to cost",
    "Strong climbs save time, so the bad pushes can cost more than the steady climbs, not less.",
    "Add up 36 typical pushes",
)
ONE_PLAN = Misconception(
    "the cost of pushing is the saving",
    "That is what pushing costs. Compare it with what steady climbing costs.",
    "Compare with steady",
)

ALL = PUSH.all_ways
PUFFED, STRONG = PUSH.rows


def exit_question() -> Question:
    return explain(
        f"A friend says: “Nobody ever loses {number(mean_push(), 1)} s on the hill, so that cannot "
        "be the mean of a push.” What would you tell them?",
        f"One push is always +{PENALTY} s or −{GAIN} s. The mean is what you get by sharing the "
        f"total of many pushes equally, so it need not be a result that can happen.",
    )


def total_of_pushes(bad: int, good: int, text: str) -> Question:
    total = bad * PENALTY - good * GAIN
    return Question(
        text,
        total,
        "s",
        [
            f"{bad} × {PENALTY} − {good} × {GAIN} = {bad * PENALTY} − {good * GAIN} = "
            f"{number(total)} s"
        ],
        ("Find the seconds lost and the seconds saved.", f"You lose {bad} × {PENALTY} seconds."),
        {MINUS: bad * PENALTY + good * GAIN},
    )


def mean_of_push(penalty: int, text: str) -> Question:
    total, mean = BAD * penalty - GOOD * GAIN, mean_push(penalty)
    return Question(
        text,
        mean,
        "s",
        [
            f"In {ALL} typical pushes: {BAD} × {penalty} − {GOOD} × {GAIN} = {number(total)} s",
            f"{number(total)} ÷ {ALL} is {about(mean)} s",
        ],
        (
            f"Imagine {ALL} typical pushes. How many go wrong, and how many go well?",
            f"Work out {BAD} × {penalty} − {GOOD} × {GAIN}, then share it between {ALL}.",
        ),
        {
            HALFWAY: Fraction(penalty - GAIN, 2),
            MINUS: Fraction(BAD * penalty + GOOD * GAIN, ALL),
            UNSHARED: total,
            MUST_HAPPEN: -GAIN,
        },
    )


def count_the_ways(random: Random) -> Question:
    high = random.choice([4, 6, 7, 8])
    text = f"A new hill has its own chart: totals from 2 to {high} leave you out of breath."
    question = how_many_ways(f"{text} How many of the {ALL} rolls is that?", 2, high, TOTALS, PAIRS)
    return replace(question, sketch=grid_with())


def add_up_pushes(random: Random) -> Question:
    bad = random.randint(2, 5)
    good = random.randint(2, 7)
    text = f"On the usual hill, you are out of breath {bad} times and climb strongly {good} times."
    return total_of_pushes(bad, good, f"{text} How many seconds do you lose overall?")


def chance_of_strong_climb(random: Random) -> Question:
    low = random.choice([5, 7, 8, 9, 10])
    text = f"A new hill has its own chart: a strong climb needs a total from {low} to 12."
    question = what_chance(f"{text} What is the chance of that?", low, 12, TOTALS, PAIRS)
    return replace(question, sketch=grid_with())


def new_penalty(random: Random) -> Question:
    penalty = random.choice([30, 35, 45, 50, 55, 60, 70, 80])
    text = (
        f"A new hill has its own chart: a total from {PUFFED.low} to {PUFFED.high} costs "
        f"{penalty} s, and the rest save {GAIN} s. What is the mean cost of a push there?"
    )
    chart = Chart("New hill, push", PUSH.dice, [PUFFED._replace(effect=penalty), STRONG])
    return replace(mean_of_push(penalty, text), sketch=grid_with(chart))


def mean_of_mud(random: Random) -> Question:
    stuck, slip = random.choice([24, 30, 36, 42, 60]), random.choice([6, 9, 12, 15])
    stuck_ways, slip_ways, _ = map(MUD.ways, MUD.rows)
    total = stuck_ways * stuck + slip_ways * slip
    rows = [row._replace(effect=cost) for row, cost in zip(MUD.rows, (stuck, slip, 0), strict=True)]
    return Question(
        f"Deep mud has its own chart, for one die: a 1 costs {stuck} s, a 2 or 3 costs {slip} s, "
        "and the rest cost nothing. What is the mean cost?",
        Fraction(total, 6),
        "s",
        [
            f"In 6 typical rolls: {stuck} + {slip_ways} × {slip} = {total} s",
            f"{total} ÷ 6 = {number(Fraction(total, 6))} s",
        ],
        ("Imagine six rolls, one of each face.", "Add the six costs, zeros too, and share by 6."),
        {HALFWAY: Fraction(stuck + slip, 3), UNSHARED: total, MUST_HAPPEN: 0},
        sketch=grid_with(Chart("Deep mud", MUD.dice, rows)),
    )


def saved_in_a_season(random: Random) -> Question:
    sets = random.randint(2, 8)
    hills = sets * ALL
    pushed, steady = int(hills * mean_push()), hills * STEADY_COST
    return Question(
        f"Over {hills} climbs of the usual hill, how many seconds would you expect to save by "
        "always pushing, compared with always climbing steadily?",
        steady - pushed,
        "s",
        [
            f"Steady: {hills} × {STEADY_COST} = {steady:,} s",
            f"Push: {sets} × ({BAD} × {PENALTY} − {GOOD} × {GAIN}) = {pushed:,} s",
            f"{steady:,} − {pushed:,} = {steady - pushed:,} s",
        ],
        (
            "Find the total cost of each plan.",
            f"{hills} climbs is {sets} lots of {ALL} typical pushes.",
        ),
        {ONE_PLAN: pushed, HALFWAY: steady - hills * Fraction(PENALTY - GAIN, 2)},
    )


def where_pushing_stops_paying(random: Random) -> Question:
    steady = random.choice([5, 15, 20, 25, 30])
    needed, penalty = ALL * steady + GOOD * GAIN, break_even(steady)
    return Question(
        f"A new hill has its own charts. A steady climb costs {steady} s. On a push, totals from "
        f"{PUFFED.low} to {PUFFED.high} leave you out of breath, and the rest save {GAIN} s. "
        "What must out of breath cost for the two plans to have the same mean?",
        penalty,
        "s",
        [
            f"{ALL} steady climbs cost {ALL * steady:,} s, "
            f"and {GOOD} strong climbs save {GOOD * GAIN} s.",
            f"So {BAD} bad pushes must cost {needed:,} s: "
            f"{needed:,} ÷ {BAD} = {number(penalty)} s each.",
        ],
        (
            f"Compare {ALL} hills for each plan.",
            f"Solve {BAD} × ? − {GOOD * GAIN} = {ALL * steady:,}.",
        ),
        {HALFWAY: 2 * steady + GAIN, SAVING_SHRINKS: Fraction(ALL * steady - GOOD * GAIN, BAD)},
        sketch=grid_with(),
    )


KINDS = {
    "support": [count_the_ways, add_up_pushes],
    "core": [chance_of_strong_climb, new_penalty, mean_of_mud],
    "extension": [saved_in_a_season, where_pushing_stops_paying],
}
