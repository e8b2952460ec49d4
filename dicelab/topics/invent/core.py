"""Weighing the rows of a chart."""

from fractions import Fraction
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.counting import TWO, counting, what_chance
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.invent.questions import (
    ALL,
    HALFWAY,
    PAIRS,
    TOTALS,
)
from dicelab.words.wording import about


@skill("Find the chance of a row")
def chance_of_a_row(random: Random) -> Question:
    low = random.randint(3, 9)
    high = low + random.randint(1, 2)
    text = f"Your new chart has a row for totals from {low} to {high}. What is its chance?"
    return what_chance(text, low, high, TOTALS, PAIRS)


@skill("Tell whether a game is fair")
def is_it_even(random: Random) -> Question:
    low, high = random.choice([(5, 8), (6, 9), (4, 8), (5, 9), (6, 10)])
    ways = ways_to_roll(2, low, high)
    few, many = random.sample(["Otter", "Heron"], 2)
    likelier = few if 2 * ways > ALL else many
    return Question(
        f"In a new game, {few} scores on totals from {low} to {high}. {many} scores on the other "
        f"{len(TWO.ways) - (high - low + 1)} totals. Who is more likely to score?",
        likelier,
        "choice",
        [
            counting(low, high),
            f"{few} has {ways} rolls and {many} has {ALL - ways}, so {likelier} is more likely.",
        ],
        ("Count rolls, not totals.", f"Mark {few}'s boxes on the grid. Is that more than half?"),
        {TOTALS: many},
        choices=("Otter", "Heron"),
        sketch=["grid"],
    )


@skill("Find the mean of a new chart")
def mean_stroke(random: Random) -> Question:
    high, short, long = random.choice([4, 5, 8, 9]), random.randint(1, 2), random.randint(3, 6)
    ways = ways_to_roll(2, 2, high)
    total = ways * short + (ALL - ways) * long
    return Question(
        f"On a new stroke chart, totals from 2 to {high} move {short} and the rest move {long} "
        "squares. What is the mean stroke?",
        Fraction(total, ALL),
        "squares",
        [
            f"{ways} × {short} + {ALL - ways} × {long} = {total}",
            f"{total} ÷ {ALL} is {about(Fraction(total, ALL), 2)}.",
        ],
        (f"Imagine {ALL} typical rolls.", f"{ways} of them move {short}. The rest move {long}."),
        {HALFWAY: Fraction(short + long, 2)},
    )


LEVEL = Level([chance_of_a_row, is_it_even, mean_stroke])
