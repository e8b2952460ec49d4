"""Squares, metres and kilometres."""

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.questions.question import Misconception, Question, explain

SWAPPED = Misconception(
    "the distance gone is the distance to go",
    "That is the other part of the course. Check which is gone and which is still to go.",
    "Gone and to go",
)
ADDED = Misconception(
    "a gap is found by adding",
    "You added the two distances. A gap is the difference between them.",
    "The gap",
)
KILO = Misconception(
    "a kilometre is 100 m", "A kilometre is 1,000 m, so divide the metres by 1,000.", "Kilometres"
)
STILL_METRES = Misconception(
    "metres and kilometres are the same", "That is in metres. Now change it to km.", "Kilometres"
)
DICE_TOTAL = Misconception(
    "the boat moves the total on the dice",
    "The dice total is not the move. Look up each roll on the stroke chart.",
    "Squares into metres",
)


def scaled(squares: int, rules: Rowing) -> int:
    """As far along this course as `squares` is along the standard one."""
    return max(2, round(squares * rules.squares / Rowing.squares))


def facts(rules: Rowing) -> str:
    return f"The course is {rules.squares} squares of {SQUARE_METRES} m."


def exit_question(rules: Rowing) -> Question:
    course, gone = rules.squares, scaled(15, rules)
    left = course - gone
    return explain(
        f"{facts(rules)} A boat has gone {gone} squares. "
        "Explain two ways to find the metres still to go.",
        f"Squares first: {course} − {gone} = {left} squares, which is {metres(left):,} m. "
        f"Or metres first: {metres(course):,} − {metres(gone):,} = {metres(left):,} m.",
    )
