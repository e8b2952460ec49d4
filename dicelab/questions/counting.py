"""Counting rolls of two dice, which several topics ask for."""

from itertools import combinations_with_replacement

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import dice, ways_to_roll
from dicelab.questions.question import Misconception, Question
from dicelab.questions.stored import stored_chart

TWO = dice(2)
PAIRS = [a + b for a, b in combinations_with_replacement(range(1, 7), 2)]


def totals_alike(step: str) -> Misconception:
    return Misconception(
        "all 11 totals are equally likely",
        "The 11 totals are not equally likely. Count rolls in the grid of 36, not totals.",
        step,
    )


def pairs_once(step: str) -> Misconception:
    return Misconception(
        "(5, 6) and (6, 5) are the same roll",
        "Give the dice different colours: 5 then 6 and 6 then 5 are two different rolls.",
        step,
    )


def grid_with(*charts: Chart) -> list[object]:
    """A sketch of every roll, with these charts in place of the topic's own.

    With none, the question gives its own chart in words.
    """
    data = list(map(stored_chart, charts))
    return ["grid", max((chart.dice for chart in charts), default=2), data]


def rolls(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def counting(low: int, high: int) -> str:
    """The ways for each total, added up."""
    each = " + ".join(str(TWO.count(total)) for total in range(low, high + 1))
    total = "" if low == high else f" = {ways_to_roll(2, low, high)}"
    return f"Ways to roll {rolls(low, high)}: {each}{total}"


def _hints(low: int) -> tuple[str, str]:
    first = max(1, low - 6)
    return (
        "Use the grid of 36 rolls. Mark every box with a total that you want.",
        f"Go in order. Start with {first} on the first die and {low - first} on the second.",
    )


def how_many_ways(
    text: str, low: int, high: int, totals: Misconception, pairs: Misconception
) -> Question:
    mistakes = {pairs: sum(low <= total <= high for total in PAIRS), totals: high - low + 1}
    ways = ways_to_roll(2, low, high)
    known = {why: wrong for why, wrong in mistakes.items() if wrong != ways}
    return Question(
        text, ways, "ways", [counting(low, high)], _hints(low), known or mistakes, sketch=["grid"]
    )


def what_chance(
    text: str, low: int, high: int, totals: Misconception, pairs: Misconception
) -> Question:
    answer = f"{ways_to_roll(2, low, high)} in {TWO.total}"
    return Question(
        text,
        answer,
        "chance",
        [counting(low, high), f"There are {TWO.total} rolls in all, so the chance is {answer}."],
        _hints(low),
        {
            totals: f"{high - low + 1} in {len(TWO.ways)}",
            pairs: f"{sum(low <= total <= high for total in PAIRS)} in {len(PAIRS)}",
        },
        sketch=["grid"],
    )
