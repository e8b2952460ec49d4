"""The exercises of the code lab."""

from fractions import Fraction

from dicelab.chance.distribution import Distribution, dice
from dicelab.exercises.functions import Function
from dicelab.exercises.rolling import wrong_dice
from dicelab.exercises.simulations import Simulation
from dicelab.exercises.values import UNCHANGED, Blank
from dicelab.games.rowing.rules import SHORT_RACE, STROKE, Rowing, metres
from dicelab.questions.distance import SQUARES
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.metres.questions import ADDED, KILO, STILL_METRES, SWAPPED

IN_SQUARES = "That is in squares. Put it inside `metres( )`."


def _stroke_metres(totals: Distribution[int]) -> Distribution[int]:
    return totals.map(lambda total: metres(STROKE.row(total).effect))


def exercises() -> dict[str, Exercise]:
    course = Rowing().squares
    left = metres(course - 27)
    km = Fraction(left, 1000)
    gone_km = Fraction(metres(27), 1000)
    return {
        "short_course": Blank(
            "short_course = metres(20)",
            ("The number in the brackets is a number of squares.", "Change the 40."),
            Question(
                "",
                metres(SHORT_RACE),
                "m",
                mistakes={UNCHANGED: metres(course), SQUARES: SHORT_RACE},
            ),
        ),
        "to_go": Blank(
            "to_go = metres(boat.squares - 27)",
            (
                "How many of the 40 squares are left?",
                "The squares left are `boat.squares - 27`. Put that inside `metres( )`.",
            ),
            Question("", left, "m", mistakes={SWAPPED: metres(27), SQUARES: course - 27}),
        ),
        "km_to_go": Blank(
            "km_to_go = metres(boat.squares - 27) / 1000",
            ("A kilometre is 1000 metres.", "Divide your last answer by 1000, with `/`."),
            Question(
                "",
                km,
                "km",
                mistakes={KILO: 10 * km, STILL_METRES: left, SWAPPED: gone_km},
                exact=True,
            ),
        ),
        "lead": Function(
            """
            def lead(ours, theirs):
                return metres(ours) - metres(theirs)
            """,
            ("What should the lead be when the two boats are level?", "One sign is wrong."),
            lambda ours, theirs: metres(ours - theirs),
            [(13, 10), (20, 20), (7, 0), (38, 29)],
            {
                ADDED.reply: lambda ours, theirs: metres(ours + theirs),
                "Take their distance from ours.": lambda ours, theirs: metres(theirs - ours),
                IN_SQUARES: lambda ours, theirs: ours - theirs,
            },
        ),
        "left_to_row": Function(
            """
            def left_to_row(squares):
                if squares >= 40:
                    return 0
                else:
                    return metres_to_go(squares)
            """,
            (
                "There are two cases: the boat has finished, or it has not. Each needs a `return`.",
                "Begin `if squares >= 40:`. Under `else:`, use `metres_to_go`.",
            ),
            lambda squares: metres(max(course - squares, 0)),
            [(13,), (0,), (39,), (40,), (41,), (43,)],
            {
                "Past the line, there is nothing left to row. Use `if` to give back 0.": (
                    lambda squares: metres(course - squares)
                ),
                IN_SQUARES: lambda squares: max(course - squares, 0),
                SWAPPED.reply: lambda squares: metres(squares) * (squares < course),
                "Your test is the wrong way round.": lambda squares: metres(
                    min(course - squares, 0)
                ),
            },
        ),
        "one_stroke": Simulation(
            """
            def one_stroke():
                total = randint(1, 6) + randint(1, 6)
                return metres(stroke(total))
            """,
            (
                "Roll the dice, find the squares, and then change them to metres.",
                "Begin `total = randint(1, 6) + randint(1, 6)`. Then use `stroke` and `metres`.",
            ),
            _stroke_metres(dice(2)),
            {
                IN_SQUARES: STROKE.effects(),
                "The roll is not the number of squares. Put it through `stroke` first.": (
                    dice(2).map(metres)
                ),
                **wrong_dice(_stroke_metres),
            },
        ),
    }
