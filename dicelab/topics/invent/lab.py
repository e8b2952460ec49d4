"""The exercises of the code lab."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import Distribution
from dicelab.exercises.functions import Function
from dicelab.exercises.rolling import wrong_dice
from dicelab.exercises.simulations import Simulation
from dicelab.exercises.values import UNCHANGED, Blank, slip
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.checking import cleared
from dicelab.questions.counting import TWO
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Mistake, Question
from dicelab.topics.hill import Hill
from dicelab.topics.invent.questions import HALFWAY, SAVED_ADDED
from dicelab.topics.push.questions import mean_of_push

CLIFF = Chart("Cliff", 2, [(2, 3, "Fall", 90), (4, 8, "Scramble", 10), (9, 12, "Leap", -20)])
HILL = Hill(CrossCountry())
SAVING = -HILL.best.effect
# `hill` is fair, and halfway between 30 and −10 happens to be the same number.
STILL_FAIR = slip(
    "That is the mean of `hill` as it was. Change its 62 to 30, "
    "and let `.effects().mean()` weigh the rows."
)


def _fair_penalty(bad: int, steady: int = HILL.steady, saving: int = SAVING) -> Fraction:
    return Fraction(TWO.total * steady + (TWO.total - bad) * saving, bad)


def _left_out(rows: Sequence[tuple[int, int]], past: int = 1) -> list[int]:
    covered = {total for low, high in rows for total in range(low, high + past)}
    return sorted(TWO.ways.keys() - covered)


def _cliff(totals: Distribution[int]) -> Distribution[int]:
    return totals.map(lambda total: CLIFF.row(total).effect)


def exercises() -> dict[str, Exercise]:
    gentle = mean_of_push(HILL.terms(30), "")
    kind = HILL.push.changed(lambda row: -20 if row == HILL.best else row.effect)
    return {
        "kind_mean": Blank(
            'kind_mean = mean_cost([(2, 5, "Puffed", 40), (6, 12, "Strong", -20)])',
            ("The last number in a row is its seconds.", "Change the -10. Keep its minus sign."),
            Question(
                "",
                kind.effects().mean(),
                "s",
                mistakes={UNCHANGED: HILL.mean, SAVED_ADDED: abs(kind.effects()).mean()},
            ),
        ),
        "gentle_mean": Blank(
            """
            gentle = Chart("Hill", 2, [(2, 5, "Puffed", 30), (6, 12, "Strong", -10)])
            gentle_mean = gentle.effects().mean()
            """,
            (
                "Copy the line that makes `hill`, with a new name and a new penalty.",
                "A chart's mean is its `.effects().mean()`.",
            ),
            cleared(
                replace(gentle, mistakes=(Mistake(str(HILL.steady), STILL_FAIR), *gentle.mistakes))
            ),
        ),
        "penalty": Blank(
            "penalty = (36 * 10 + 30 * 10) / 6",
            (
                "Copy the `while` loop that tried bigger penalties. Or use 36 typical pushes.",
                "6 rolls go wrong and 30 go well. Together they must cost 360 s.",
            ),
            Question(
                "",
                _fair_penalty(TWO.count(range(2, 5))),
                "s",
                mistakes={HALFWAY: 2 * HILL.steady + SAVING},
            ),
        ),
        "left_out": Function(
            """
            def left_out(rows):
                covered = []
                for low, high in rows:
                    for total in range(low, high + 1):
                        covered.append(total)
                return [total for total in range(2, 13) if total not in covered]
            """,
            ("Is 5 in `range(2, 5)`?", "The first `range` needs to go one further."),
            _left_out,
            [([(2, 5), (6, 12)],), ([(2, 4), (7, 12)],), ([(3, 11)],), ([(2, 2), (4, 9)],)],
            {
                "A row includes its highest roll, but a `range` stops before it.": lambda rows: (
                    _left_out(rows, 0)
                )
            },
        ),
        "fair_penalty": Function(
            """
            def fair_penalty(bad_rolls):
                saved = (36 - bad_rolls) * 10
                return (36 * 10 + saved) / bad_rolls
            """,
            (
                "36 pushes must cost 360 s. The bad ones must also make up for all that is saved.",
                "The good rolls save `(36 - bad_rolls) * 10`. Add 360, and share it out.",
            ),
            _fair_penalty,
            [(10,), (6,), (15,), (21,), (36,)],
            {
                "That makes the mean 0. It must be 10 s, so add 360 first.": lambda bad: (
                    _fair_penalty(bad, steady=0)
                ),
                "The bad rolls must also make up for the seconds saved.": lambda bad: _fair_penalty(
                    bad, saving=0
                ),
                SAVED_ADDED.reply: lambda bad: _fair_penalty(bad, saving=-SAVING),
            },
        ),
        "cliff": Simulation(
            """
            def cliff():
                rows = [(2, 3, "Fall", 90), (4, 8, "Scramble", 10), (9, 12, "Leap", -20)]
                return cost(rows, roll())
            """,
            (
                "Write the three rows as a list. Our `cost` function can read any chart.",
                "Seconds saved need a minus sign. End with `return cost(rows, roll())`.",
            ),
            CLIFF.effects(),
            {
                "Seconds that are saved need a minus sign.": abs(CLIFF.effects()),
                "The rows are not equally likely. Roll two dice to pick one.": Distribution(
                    CLIFF.effects().outcomes()
                ),
                **wrong_dice(_cliff),
            },
        ),
    }
