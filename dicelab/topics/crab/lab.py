"""The exercises of the code lab."""

from fractions import Fraction

from dicelab.chance.compare import total_of
from dicelab.chance.distribution import Distribution, dice, ways_to_roll
from dicelab.exercises.functions import Function
from dicelab.exercises.rolling import wrong_dice
from dicelab.exercises.simulations import Simulation
from dicelab.exercises.values import UNCHANGED, Blank, slip
from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.counting import TWO, what_chance
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.crab.questions import ONE_TRY, PAIRS, TOTALS
from dicelab.topics.crab.story import stuck_ways

STOPS_SHORT = "A `range` stops just before its second number."
DOUBLE_TWICE = slip("Adding 6 and 6 counts the double 1 twice. Count each roll once.")


def _crabs(totals: Distribution[int], strokes: int = 10) -> Distribution[int]:
    return total_of(totals.map(lambda total: int(Rowing().is_crab(total))), strokes)


def exercises() -> dict[str, Exercise]:
    weak, no_sixes = STROKE.rows[1], Distribution(range(1, 6))
    return {
        "sevens": Blank(
            "sevens = totals.count(7)",
            ("The number in the brackets is the total to look for.", "Change the 11."),
            Question("", TWO.count(7), "ways", mistakes={UNCHANGED: TWO.count(11)}),
        ),
        "weak": Blank(
            f"weak = two.chance([{weak.low}, {weak.high}])",
            (
                "Look at how we found the chance of a power stroke.",
                "Give `two.chance` a list with both weak totals in it.",
            ),
            what_chance("", weak.low, weak.high, TOTALS, PAIRS),
        ),
        "stuck": Blank(
            """
            with_a_one = 0
            for blue in range(1, 7):
                for white in range(1, 7):
                    if blue == 1 or white == 1:
                        with_a_one = with_a_one + 1
            stuck = with_a_one / 36
            """,
            (
                "Copy the loops that counted the rolls with a 6 in them.",
                "Test `blue == 1 or white == 1`. Then divide your count by 36.",
            ),
            Question(
                "", f"{stuck_ways()}/36", "chance", mistakes={DOUBLE_TWICE: "12/36", ONE_TRY: "1/6"}
            ),
        ),
        "ways": Function(
            """
            def ways(total):
                found = 0
                for blue in range(1, 7):
                    for white in range(1, 7):
                        if blue + white == total:
                            found = found + 1
                return found
            """,
            ("Run `list(range(1, 6))`. Which face is missing?", "Both loops need mending."),
            TWO.count,
            [(2,), (5,), (7,), (11,), (12,), (13,)],
            {
                f"{STOPS_SHORT} So these dice have no 6.": (no_sixes + no_sixes).count,
                "One die has its 6 now. Mend the other loop too.": (no_sixes + dice(1)).count,
            },
        ),
        "chance_between": Function(
            """
            def chance_between(low, high):
                found = 0
                for total in range(low, high + 1):
                    found = found + totals.count(total)
                return found / 36
            """,
            (
                "Add up the ways for each total from `low` to `high`, and divide by 36.",
                "Loop with `for total in range(low, high + 1):`, adding `totals.count(total)`.",
            ),
            lambda low, high: TWO.chance(range(low, high + 1)),
            [(5, 9), (3, 4), (2, 2), (10, 12), (2, 12)],
            {
                f"{STOPS_SHORT} Use `high + 1`.": lambda low, high: TWO.chance(range(low, high)),
                "That is the number of ways. Divide it by 36.": (
                    lambda low, high: ways_to_roll(2, low, high)
                ),
                TOTALS.reply: lambda low, high: Fraction(high - low + 1, len(TWO.ways)),
                "That counts only the two ends. Count the totals between them too.": (
                    lambda low, high: TWO.chance([low, high])
                ),
            },
        ),
        "crabs_in_ten": Simulation(
            """
            def crabs_in_ten():
                crabs = 0
                for _ in range(10):
                    if randint(1, 6) + randint(1, 6) == 2:
                        crabs = crabs + 1
                return crabs
            """,
            (
                "Start a count at 0. Roll ten times, and add 1 for each total of 2.",
                "Use `for _ in range(10):`, with the roll and an `if` inside it. Then `return`.",
            ),
            _crabs(TWO),
            {
                "That is one stroke. Is your `return` inside the loop?": _crabs(TWO, 1),
                "That counts one roll ten times. Roll inside the loop.": _crabs(TWO, 1) * 10,
                f"That is nine strokes. {STOPS_SHORT} Use `range(10)`.": _crabs(TWO, 9),
                "That is eleven strokes. `range(10)` counts ten, from 0 to 9.": _crabs(TWO, 11),
                **wrong_dice(_crabs),
            },
        ),
    }
