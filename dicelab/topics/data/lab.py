"""The exercises of the code lab."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab.chance.distribution import Distribution
from dicelab.exercises.functions import Function
from dicelab.exercises.simulations import LONG_TRIALS, Simulation
from dicelab.exercises.values import UNCHANGED, Blank
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.data.crews import roll_chances
from dicelab.topics.data.questions import the_median, the_range
from dicelab.topics.data.story import EXAMPLE


def _rolls(rules: Rowing) -> Distribution[int]:
    """The sliver of chance that is left over stands just past the slowest crew that we follow."""
    chances = roll_chances(rules)
    chances[max(chances) + 1] = 1 - sum(chances.values(), Fraction())
    return Distribution(chances)


def _counts(results: Sequence[int], values: Sequence[int]) -> list[int]:
    return [results.count(value) for value in values]


def exercises() -> dict[str, Exercise]:
    crews = list(EXAMPLE)
    return {
        "twenties": Blank(
            "twenties = list(rolls).count(20)",
            ("The number in the brackets is the result to look for.", "Change the 19."),
            Question("", crews.count(20), "crews", mistakes={UNCHANGED: crews.count(19)}),
        ),
        "middle": Blank(
            "middle = rolls.median()",
            ("A column can find its own median.", "Copy `rolls.mean()`, and change one word."),
            the_median(EXAMPLE, ""),
        ),
        "spread": Blank(
            "spread = rolls.max() - rolls.min()",
            ("The range is the largest less the smallest.", "Use `rolls.max()` and `rolls.min()`."),
            the_range(EXAMPLE, ""),
        ),
        "count_quick": Function(
            """
            def count_quick(results, limit):
                quick = 0
                for result in results:
                    if result <= limit:
                        quick += 1
                return quick
            """,
            (
                "A function stops as soon as it meets `return`.",
                "Take four spaces off the `return` line, so that it lines up with `for`.",
            ),
            lambda results, limit: sum(result <= limit for result in results),
            [([18, 22, 19], 20), (crews, 20), ([23, 21], 19), ([20, 20], 20)],
            {
                "It stops after the first crew, because `return` is inside the loop.": (
                    lambda results, limit: int(results[0] <= limit)
                ),
                "A crew that took exactly `limit` rolls counts too. Use `<=`.": (
                    lambda results, limit: sum(result < limit for result in results)
                ),
            },
        ),
        "frequencies": Function(
            """
            def frequencies(results):
                counts = []
                for value in range(min(results), max(results) + 1):
                    counts.append(results.count(value))
                return counts
            """,
            (
                "Look at the loop that printed our quick chart. Collect its counts in a list.",
                "Begin `counts = []`. In the loop, append `results.count(value)`. Then `return`.",
            ),
            lambda results: _counts(results, range(min(results), max(results) + 1)),
            [([18, 20, 20],), ([21, 19, 20, 21],), (crews,), ([22],)],
            {
                "A value that nobody got still needs its 0. Loop over a `range`.": (
                    lambda results: _counts(results, sorted(set(results)))
                ),
                "The highest value is missing. End the `range` at `max(results) + 1`.": (
                    lambda results: _counts(results, range(min(results), max(results)))
                ),
                "That has a count for each crew. Loop over a `range` of values, not the results.": (
                    lambda results: _counts(results, results)
                ),
            },
        ),
        "windy_race": Simulation(
            """
            def windy_race():
                squares = 0
                count = 0
                while squares < 40:
                    moved = roll_stroke()
                    if moved > 1:
                        squares += moved
                    count += 1
                return count
            """,
            (
                "Copy `row_race`. Name each stroke, so that you can test it before you add it.",
                "Use `moved = roll_stroke()`, and add it only `if moved > 1`. Count every roll.",
            ),
            _rolls(Rowing(headwind=True)),
            {
                "That is a race with no wind. Use `moved = roll_stroke()` just once for each roll, "
                "and do not add a weak stroke.": _rolls(Rowing()),
                "A boat on square 40 has finished. Use `while squares < 40`.": (
                    _rolls(Rowing(Rowing().squares + 1, headwind=True))
                ),
            },
            LONG_TRIALS,
        ),
    }
