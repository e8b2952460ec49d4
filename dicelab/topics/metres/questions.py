"""Squares, metres and kilometres."""

from fractions import Fraction
from random import Random

from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, Rowing, metres, squares_moved
from dicelab.questions.distance import HUNDRED, SQUARES, distance, in_metres
from dicelab.questions.question import Misconception, Question, explain
from dicelab.words.wording import listed, number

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

COURSE = Rowing().squares
LANES = ["lanes", COURSE, SQUARE_METRES]
FACTS = f"The course is {COURSE} squares of {SQUARE_METRES} m."


def exit_question() -> Question:
    return explain(
        f"{FACTS} A boat has gone 15 squares. Explain two ways to find the metres still to go.",
        f"Squares first: {COURSE} − 15 = {COURSE - 15} squares, "
        f"which is {metres(COURSE - 15):,} m. "
        f"Or metres first: {metres(COURSE):,} − {metres(15)} = {metres(COURSE - 15):,} m.",
    )


def gone(random: Random) -> Question:
    squares = random.randint(3, 14)
    text = f"Each square is {SQUARE_METRES} m. A boat has gone {squares} squares."
    return distance(squares, f"{text} How many metres is that?", COURSE)


def squares_to_go(random: Random) -> Question:
    squares = random.randint(5, COURSE - 3)
    return Question(
        f"The course is {COURSE} squares. A boat has gone {squares}. How many squares are to go?",
        COURSE - squares,
        "squares",
        [f"{COURSE} − {squares} = {COURSE - squares} squares"],
        ("Gone and to go make the whole course.", f"Count on from {squares} up to {COURSE}."),
        {SWAPPED: squares},
        sketch=LANES,
    )


def metres_to_go(random: Random) -> Question:
    squares = random.randint(6, COURSE - 6)
    left = COURSE - squares
    return Question(
        f"{FACTS} A boat has gone {squares} squares. How many metres are still to go?",
        metres(left),
        "m",
        [f"{COURSE} − {squares} = {left} squares to go", in_metres(left)],
        ("First find the squares still to go.", f"{left} squares are left. Change them to metres."),
        {SWAPPED: metres(squares), HUNDRED: 100 * left, SQUARES: left},
        sketch=LANES,
    )


def gap(random: Random) -> Question:
    behind, lead = random.randint(8, 28), random.randint(3, 9)
    return Question(
        f"Otter has gone {behind + lead} squares and Heron {behind}. What is the gap in metres?",
        metres(lead),
        "m",
        [f"{behind + lead} − {behind} = {lead} squares", in_metres(lead)],
        ("Find the gap in squares first.", f"The gap is {lead} squares of {SQUARE_METRES} m."),
        {SQUARES: lead, HUNDRED: 100 * lead, ADDED: metres(2 * behind + lead)},
        sketch=LANES,
    )


def back_to_squares(random: Random) -> Question:
    squares = random.randint(7, COURSE - 3)
    return Question(
        f"The commentator says a boat has gone {metres(squares):,} m. How many squares is that?",
        squares,
        "squares",
        [f"{metres(squares):,} ÷ {SQUARE_METRES} = {squares} squares"],
        (f"Each square is {SQUARE_METRES} m.", f"Every {metres(2)} m is two squares."),
        {HUNDRED: Fraction(metres(squares), 100), SWAPPED: COURSE - squares},
        convert=True,
    )


def kilometres_to_go(random: Random) -> Question:
    squares = random.randrange(3, COURSE - 4, 2)
    left = metres(COURSE - squares)
    km = Fraction(left, 1000)
    return Question(
        f"{FACTS} A boat has gone {squares} squares. Exactly how many kilometres are to go?",
        km,
        "km",
        [in_metres(COURSE - squares) + " to go", f"{left:,} ÷ 1,000 = {number(km)} km"],
        ("Find the metres to go first.", f"{left:,} m are left, and 1,000 m make 1 km."),
        {KILO: km * 10, SWAPPED: Fraction(metres(squares), 1000), STILL_METRES: str(left)},
        convert=True,
        exact=True,
    )


def from_the_rolls(random: Random) -> Question:
    rolls = random.sample(STROKE.totals, 4)
    moves = [STROKE.row(total).effect for total in rolls]
    return Question(
        f"A crew rolls {listed(rolls)}. Use the stroke chart. How many metres does it row?",
        metres(sum(moves)),
        "m",
        [f"{' + '.join(map(str, moves))} = {sum(moves)} squares", in_metres(sum(moves))],
        (
            "Look up each roll on the chart.",
            f"A roll of {rolls[0]} moves {squares_moved(moves[0])}.",
        ),
        {DICE_TOTAL: metres(sum(rolls)), SQUARES: sum(moves), HUNDRED: 100 * sum(moves)},
    )


KINDS = {
    "support": [gone, squares_to_go],
    "core": [metres_to_go, gap, back_to_squares],
    "extension": [kilometres_to_go, from_the_rolls],
}
