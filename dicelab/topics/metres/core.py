"""Moving between squares and metres, and between gone and to go."""

from fractions import Fraction
from random import Random

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.questions.distance import HUNDRED, SQUARES, in_metres
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.metres.questions import (
    ADDED,
    SWAPPED,
    facts,
    scaled,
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


LEVEL = Level([metres_to_go, gap, back_to_squares])
