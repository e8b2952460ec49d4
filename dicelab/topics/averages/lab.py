"""The exercises of the code lab."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab.chance.distribution import Distribution
from dicelab.exercises.functions import Function
from dicelab.exercises.simulations import LONG_TRIALS, Simulation
from dicelab.exercises.values import UNCHANGED, Blank
from dicelab.games.rowing.rules import SHORT_RACE, Rowing
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.averages.questions import MEAN_OF_RATES, UNSHARED, UPSIDE_DOWN, rate
from dicelab.topics.averages.rates import mean_of_rates, overshoot, pooled_rate


def _moved(squares: Sequence[int], ways: Sequence[int]) -> int:
    return sum(each * count for each, count in zip(squares, ways, strict=True))


def exercises() -> dict[str, Exercise]:
    rules, crews = Rowing(), (17, 20, 25)
    short, past = Fraction(SHORT_RACE, 11), overshoot(rules)
    squares, ways = map(list, zip(*rules.stroke.effects().ways.items(), strict=True))
    mistakes = {
        MEAN_OF_RATES: mean_of_rates(rules, crews),
        UPSIDE_DOWN: 1 / pooled_rate(rules, crews),
    }
    return {
        "short_rate": Blank(
            "short_rate = 20 / 11",
            ("A rate is the squares divided by the rolls.", "Change the 40."),
            Question(
                "",
                short,
                "squares",
                mistakes={UNCHANGED: Fraction(rules.squares, 11), UPSIDE_DOWN: 1 / short},
                places=2,
            ),
        ),
        "our_rate": Blank(
            "our_rate = boat.squares / 23",
            (
                "Share the squares between the rolls.",
                "Divide `boat.squares` by the rolls, with `/`.",
            ),
            rate(rules.squares, 23),
        ),
        "overall": Blank(
            "overall = 3 * boat.squares / sum([17, 20, 25])",
            (
                "How many squares did the three crews row in all? How many rolls did they take?",
                "Divide `3 * 40` by `sum([17, 20, 25])`.",
            ),
            Question("", pooled_rate(rules, crews), "squares", mistakes=mistakes, places=2),
        ),
        "mean_stroke": Function(
            """
            def mean_stroke(squares, ways):
                table = pd.DataFrame({"squares": squares, "ways": ways})
                moved = table["squares"] * table["ways"]
                return moved.sum() / table["ways"].sum()
            """,
            (
                "What should the squares be shared between: the rows, or the rolls?",
                'The number of rolls is `table["ways"].sum()`.',
            ),
            lambda squares, ways: Distribution(dict(zip(squares, ways, strict=True))).mean(),
            [(squares, ways), ([0, 4], [27, 9]), ([1, 2, 5], [3, 2, 1])],
            {
                "`len(table)` counts the rows. Share the squares between all the rolls.": (
                    lambda squares, ways: Fraction(_moved(squares, ways), len(ways))
                ),
                "Not every chart has 36 rolls. Add up its ways.": (
                    lambda squares, ways: Fraction(_moved(squares, ways), rules.stroke.all_ways)
                ),
                UNSHARED.reply: _moved,
            },
        ),
        "overall_rate": Function(
            """
            def overall_rate(results):
                return 40 * len(results) / sum(results)
            """,
            (
                "Divide all the squares by all the rolls.",
                "There are `len(results)` crews, and they took `sum(results)` rolls.",
            ),
            lambda results: pooled_rate(rules, results),
            [([16, 24],), (list(crews),), ([20],), ([19, 19, 22, 25],)],
            {
                MEAN_OF_RATES.reply: lambda results: mean_of_rates(rules, results),
                UPSIDE_DOWN.reply: lambda results: 1 / pooled_rate(rules, results),
                "Each crew rowed 40 squares, so multiply 40 by the number of crews.": (
                    lambda results: Fraction(rules.squares, sum(results))
                ),
            },
        ),
        "overshoot": Simulation(
            """
            def overshoot():
                squares = 0
                while squares < 40:
                    squares += roll_stroke()
                return squares - 40
            """,
            (
                "Keep adding strokes for as long as the boat is short of the line.",
                "Use `while squares < 40:`, with `squares += roll_stroke()` inside it.",
            ),
            past,
            {
                "That is the square where it stops. Take off the 40.": past + rules.squares,
                "Take 40 from the squares, not the squares from 40.": -past,
                "A boat on square 40 has finished. Use `while squares < 40`.": (
                    overshoot(Rowing(rules.squares + 1)) + 1
                ),
            },
            LONG_TRIALS,
        ),
    }
