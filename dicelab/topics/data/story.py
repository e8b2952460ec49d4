"""The prediction and the reveal."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import count, pairwise
from math import ceil

from dicelab.chance.summary import median, modes, spread
from dicelab.games.rowing.rules import Rowing
from dicelab.pictures.tally import bar_chart
from dicelab.questions.checking import cleared
from dicelab.questions.parts import Prediction, Step
from dicelab.questions.question import Question
from dicelab.topics.data.crews import (
    TOO_ALIKE,
    check_length,
    finish_chances,
    middling,
    roll_chances,
    shift,
    usual_rolls,
)
from dicelab.topics.data.questions import ACROSS, UP, the_median, the_mode, the_range
from dicelab.words.slip import Slip
from dicelab.words.wording import listed, number, percent

EXAMPLE = (20, 19, 21, 20, 24, 18, 21, 20, 22)  # made up; the code lab uses these too
SEEN = Fraction(1, 3000)  # Any rarer, and a bar is too low to see.


def check_rules(rules: Rowing) -> None:
    check_length(rules)
    if len(middling(rules)) < 2:
        raise Slip(TOO_ALIKE)
    shift(rules)


def most_crews(rules: Rowing) -> tuple[int, int, Fraction]:
    """The narrowest band round the usual rolls that holds over half the crews, and its share."""
    within, usual = finish_chances(rules), usual_rolls(rules)
    fewest = min(roll_chances(rules))
    for reach in count(1):
        low, high = max(fewest, usual - reach + 1), usual + reach
        if (share := within[high] - within[low - 1]) > Fraction(1, 2):
            break
    return low, high, share


def prediction(rules: Rowing) -> Prediction:
    (low, high, _), fewest = most_crews(rules), min(roll_chances(rules))
    starts = sorted({fewest, max(fewest, 2 * low - high - 1), low, high + 1})
    bands = [f"{a} to {b - 1}" if a < b - 1 else str(a) for a, b in pairwise(starts)]
    return Prediction(
        f"Every crew rows {rules.squares} squares. How many rolls will most crews need?",
        [*bands, f"{high + 1} or more"],
        bands[-1],
    )


def read_your_chart(results: Sequence[int]) -> list[Question]:
    """Mode, median and range of the class's own results. A shared mode is left out."""
    mode = [the_mode(results, "What is the mode?")] if len(modes(results)) == 1 else []
    others = the_median(results, "What is the median?"), the_range(results, "What is the range?")
    return [cleared(question) for question in (*mode, *others)]  # We cannot draw these again.


def steps(rules: Rowing) -> list[Step]:
    crews = [rolls + shift(rules) for rolls in EXAMPLE]
    counts, mode = Counter(crews), modes(crews)[0]
    axis = range(min(crews), max(crews) + 1)
    chart = bar_chart({str(rolls): counts[rolls] for rolls in axis}, ACROSS, UP)
    chances, (low, high, share) = roll_chances(rules), most_crews(rules)
    seen = [rolls for rolls, chance in chances.items() if chance >= SEEN]
    exact = {str(rolls): float(100 * chances[rolls]) for rolls in range(seen[0], seen[-1] + 1)}
    top = min(100, 8 * ceil(max(exact.values()) / 8))
    return [
        Step(
            "Tally, then draw",
            f"Here are some made-up crews: {listed(crews)}. The values go along the bottom. The "
            "height of a bar is its frequency: how many crews got that value.",
            f"{counts[mode]} crews took {mode} rolls",
            chart,
        ),
        Step(
            "Keep the gaps",
            f"Nobody took {listed([n for n in axis if not counts[n]], 'or')} rolls, "
            f"but it keeps its place on the axis. The gap shows that {max(crews)} was unusual.",
            picture=chart,
        ),
        Step(
            "Mode, median and range",
            f"In order: {', '.join(map(str, sorted(crews)))}. The mode is the most common value. "
            "The median is in the middle. The range is the highest take away the lowest.",
            f"Mode {mode}, median {number(median(crews))}, range {spread(crews)}",
        ),
        Step(
            "The class and the exact chances",
            "This is the shape that millions of crews would make. One class is a small sample, so "
            "its chart is bumpier. To compare, go back to “Try it” and switch on Exact chances.",
            f"{percent(share)} of crews take {low} to {high} rolls",
            bar_chart(exact, ACROSS, "Share of crews", unit="%", top=top),
        ),
    ]
