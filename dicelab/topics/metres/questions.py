"""Squares, metres and kilometres."""

from fractions import Fraction
from random import Random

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
BEHIND = Misconception(
    "the boat behind has less to go",
    "The boat that is behind has gone less far, so it has further to go.",
    "The gap",
)
ONE_CASE = Misconception(
    "one example shows that a claim is always true",
    "That works in some places. Try it near the start, and then near the finish.",
    "Gone and to go",
)

GONE = 13  # the prediction's boat, on the standard course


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


def some_squares(random: Random, rules: Rowing, low: int, high: int, step: int = 1) -> int:
    """From `low` to `high`, but never a place that would answer the prediction."""
    gone = scaled(GONE, rules)
    while (squares := random.randrange(low, high + 1, step)) in (gone, rules.squares - gone):
        pass
    return squares


def training_course(random: Random) -> tuple[int, int]:
    """A worked example's squares, in all and gone. Its own course keeps its answer its own."""
    course = random.choice((30, 32, 34, 36))
    return course, random.choice([n for n in range(11, course - 10) if 2 * n != course])


def in_km(squares: int) -> Fraction:
    return Fraction(metres(squares), 1000)
