"""The exercises of the code lab."""

from fractions import Fraction

from dicelab.chance.distribution import Distribution, dice
from dicelab.exercises.functions import Function
from dicelab.exercises.rolling import wrong_dice
from dicelab.exercises.simulations import Simulation
from dicelab.exercises.values import UNCHANGED, Blank
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import TWO, what_chance
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.hill import Hill
from dicelab.topics.push.questions import (
    HALFWAY,
    PAIRS,
    SAVED_ADDED,
    TOTALS,
    UNSHARED,
    mean_of_push,
)

HILL = Hill(CrossCountry())


def _mean(
    penalty: int, saving: int, highest: int = HILL.worst.high, totals: Distribution[int] = TWO
) -> Fraction:
    return Fraction(totals.map(lambda roll: penalty if roll <= highest else -saving).mean())


def _two_hills(totals: Distribution[int]) -> Distribution[int]:
    one = totals.map(lambda roll: HILL.push.row(roll).effect)
    return one + one


def exercises() -> dict[str, Exercise]:
    penalty, saving, one = HILL.penalty, -HILL.best.effect, HILL.push.effects()
    return {
        "bad_rolls": Blank(
            'bad_rolls = len(rolls[rolls["total"] <= 6])',
            ("The test picks out the totals that go wrong.", "Change the 5."),
            Question("", TWO.count(range(2, 7)), "rolls", mistakes={UNCHANGED: HILL.bad}),
        ),
        "strong": Blank(
            "strong = two.chance(lambda total: total >= 6)",
            (
                "Count the rolls that go well, out of 36. Or ask `two.chance`.",
                "Copy the `two.chance` line from above, and test `total >= 6`.",
            ),
            what_chance("", 6, 12, TOTALS, PAIRS),
        ),
        "steep_mean": Blank(
            "steep_mean = two.map(lambda total: 70 if total <= 5 else -10).mean()",
            (
                "Imagine 36 typical pushes. Ten of them now cost 70 s each.",
                "Copy the `two.map(lambda …)` line, with its `.mean()`, and change the penalty.",
            ),
            mean_of_push(HILL.terms(70), ""),
        ),
        "mean_push": Function(
            """
            def mean_push(penalty, saving):
                return (10 * penalty - 26 * saving) / 36
            """,
            ("Does a good push add to your time?", "One sign is wrong."),
            _mean,
            [(40, 10), (70, 10), (26, 10), (40, 0), (90, 25)],
            {
                SAVED_ADDED.reply: lambda penalty, saving: _mean(penalty, -saving),
                HALFWAY.reply: lambda penalty, saving: Fraction(penalty - saving, 2),
                UNSHARED.reply: lambda penalty, saving: TWO.total * _mean(penalty, saving),
            },
        ),
        "mean_up_to": Function(
            """
            def mean_up_to(highest):
                wrong = len(rolls[rolls["total"] <= highest])
                return (wrong * 40 - (36 - wrong) * 10) / 36
            """,
            (
                "First count the rolls that go wrong. The rest of the 36 go well.",
                'The count is `len(rolls[rolls["total"] <= highest])`. Use it in place of 10.',
            ),
            lambda highest: _mean(penalty, saving, highest),
            [(5,), (6,), (2,), (8,), (12,)],
            {
                "A total of exactly `highest` goes wrong too. Use `<=`.": (
                    lambda highest: _mean(penalty, saving, highest - 1)
                ),
                TOTALS.reply: lambda highest: _mean(
                    penalty, saving, highest, Distribution(TWO.outcomes())
                ),
                SAVED_ADDED.reply: lambda highest: _mean(penalty, -saving, highest),
                UNSHARED.reply: lambda highest: TWO.total * _mean(penalty, saving, highest),
            },
        ),
        "two_hills": Simulation(
            """
            def two_hills():
                first = push_cost(randint(1, 6) + randint(1, 6))
                second = push_cost(randint(1, 6) + randint(1, 6))
                return first + second
            """,
            (
                "Each hill needs its own roll of two dice.",
                "One push is `push_cost(randint(1, 6) + randint(1, 6))`. Add two of them.",
            ),
            _two_hills(TWO),
            {
                "That is one hill. The race has two.": one,
                "That counts one roll twice. Roll again for the second hill.": one * 2,
                "Each push is rolled with two dice, not one.": _two_hills(
                    dice(1).map(lambda face: max(face, 2))
                ),
                **wrong_dice(_two_hills),
            },
        ),
    }
