"""Squares into metres, which a lesson and the race itself ask."""

from dicelab.games.rowing.rules import SQUARE_METRES, metres
from dicelab.questions.question import Misconception, Question

HUNDRED = Misconception(
    "a square is 100 m", f"Each square is {SQUARE_METRES} m, not 100 m.", "Squares into metres"
)
SQUARES = Misconception(
    "the number of squares is the distance",
    f"That is the number of squares. Each one is {SQUARE_METRES} m long.",
    "Squares into metres",
)


def in_metres(squares: int) -> str:
    return f"{squares} × {SQUARE_METRES} = {metres(squares):,} m"


def distance(squares: int, text: str, course: int) -> Question:
    return Question(
        text,
        metres(squares),
        "m",
        [in_metres(squares)],
        (f"Two squares make {metres(2)} m.", f"Work out {squares} × {SQUARE_METRES}."),
        {HUNDRED: 100 * squares, SQUARES: squares} if squares else {},
        sketch=["lanes", course, SQUARE_METRES],
    )
