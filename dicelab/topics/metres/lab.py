"""The exercises of the code lab."""

from fractions import Fraction

from dicelab.games.rowing.rules import Rowing, metres
from dicelab.questions.distance import SQUARES
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.metres.questions import KILO, SWAPPED


def blanks() -> dict[str, Blank]:
    squares = Rowing().squares - 27
    left = metres(squares)
    km = Fraction(left, 1000)
    return {
        "to_go": Blank(
            "metres(boat.squares - 27)",
            "Find the squares that are left, and put them inside metres( ).",
            Question("", left, "m", mistakes={SWAPPED: metres(27), SQUARES: squares}),
        ),
        "km_to_go": Blank(
            "metres(boat.squares - 27) / 1000",
            "Python divides with /. A kilometre is 1000 metres.",
            Question("", km, "km", mistakes={KILO: 10 * km}, exact=True),
        ),
    }
