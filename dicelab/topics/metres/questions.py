"""Squares, metres and kilometres."""

from fractions import Fraction
from random import Random

from dicelab.games import game_of
from dicelab.games.rowing.rules import SPRINT_ZONE, SQUARE_METRES, Rowing, metres, squares_moved
from dicelab.questions.distance import HUNDRED, SQUARES, distance, in_metres
from dicelab.questions.kinds import skill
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


@skill("Change squares into metres")
def gone(random: Random, rules: Rowing) -> Question:
    squares = random.randint(3, min(14, rules.squares - 1))
    text = f"Each square is {SQUARE_METRES} m. A boat has gone {squares} squares."
    return distance(squares, f"{text} How many metres is that?", rules.squares)


@skill("Find the squares to go")
def squares_to_go(random: Random, rules: Rowing) -> Question:
    course = rules.squares
    squares = random.randint(scaled(5, rules), course - 3)
    return Question(
        f"The course is {course} squares. A boat has gone {squares}. How many squares are to go?",
        course - squares,
        "squares",
        [f"{course} − {squares} = {course - squares} squares"],
        ("Gone and to go make the whole course.", f"Count on from {squares} up to {course}."),
        {SWAPPED: squares},
        sketch=["lanes", rules.squares, SQUARE_METRES],
    )


@skill("Find the metres to go")
def metres_to_go(random: Random, rules: Rowing) -> Question:
    squares = random.randint(scaled(6, rules), rules.squares - scaled(6, rules))
    left = rules.squares - squares
    return Question(
        f"{facts(rules)} A boat has gone {squares} squares. How many metres are still to go?",
        metres(left),
        "m",
        [f"{rules.squares} − {squares} = {left} squares to go", in_metres(left)],
        ("First find the squares still to go.", f"{left} squares are left. Change them to metres."),
        {SWAPPED: metres(squares), HUNDRED: 100 * left, SQUARES: left},
        sketch=["lanes", rules.squares, SQUARE_METRES],
    )


@skill("Find a gap in metres")
def gap(random: Random, rules: Rowing) -> Question:
    behind = random.randint(scaled(8, rules), scaled(28, rules))
    lead = random.randint(3, min(9, rules.squares - behind))
    return Question(
        f"Otter has gone {behind + lead} squares and Heron {behind}. What is the gap in metres?",
        metres(lead),
        "m",
        [f"{behind + lead} − {behind} = {lead} squares", in_metres(lead)],
        ("Find the gap in squares first.", f"The gap is {lead} squares of {SQUARE_METRES} m."),
        {SQUARES: lead, HUNDRED: 100 * lead, ADDED: metres(2 * behind + lead)},
        sketch=["lanes", rules.squares, SQUARE_METRES],
    )


@skill("Change metres into squares")
def back_to_squares(random: Random, rules: Rowing) -> Question:
    squares = random.randint(scaled(7, rules), rules.squares - 3)
    return Question(
        f"The commentator says a boat has gone {metres(squares):,} m. How many squares is that?",
        squares,
        "squares",
        [f"{metres(squares):,} ÷ {SQUARE_METRES} = {squares} squares"],
        (f"Each square is {SQUARE_METRES} m.", f"Every {metres(2)} m is two squares."),
        {HUNDRED: Fraction(metres(squares), 100), SWAPPED: rules.squares - squares},
        convert=True,
    )


@skill("Give a distance in kilometres")
def kilometres_to_go(random: Random, rules: Rowing) -> Question:
    squares = random.randrange(3, rules.squares - scaled(4, rules), 2)
    left = metres(rules.squares - squares)
    km = Fraction(left, 1000)
    return Question(
        f"{facts(rules)} A boat has gone {squares} squares. Exactly how many kilometres are to go?",
        km,
        "km",
        [in_metres(rules.squares - squares) + " to go", f"{left:,} ÷ 1,000 = {number(km)} km"],
        ("Find the metres to go first.", f"{left:,} m are left, and 1,000 m make 1 km."),
        {KILO: km * 10, SWAPPED: Fraction(metres(squares), 1000), STILL_METRES: str(left)},
        convert=True,
        exact=True,
    )


@skill("Turn rolls into metres")
def from_the_rolls(random: Random, rules: Rowing) -> Question:
    """With a final sprint, the crew starts just short of it, so that both charts may count."""
    sprints = len(game_of(rules).charts) > 1
    start = min(rules.squares, SPRINT_ZONE + 3) if sprints else rules.squares
    rolls, moves = [], list[int]()
    for total in random.sample(rules.stroke.totals, 4):
        if (to_go := start - sum(moves)) > 0:
            rolls.append(total)
            moves.append(rules.chart(to_go).row(total).effect)
    crew = f"With {start} squares to go, a crew" if sprints else "A crew"
    return Question(
        f"{crew} rolls {listed(rolls)}. Use the stroke chart{'s' * sprints}. "
        "How many metres does it row?",
        metres(sum(moves)),
        "m",
        [f"{' + '.join(map(str, moves))} = {squares_moved(sum(moves))}", in_metres(sum(moves))],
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
