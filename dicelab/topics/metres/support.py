"""Gone, to go and the gap, with the steps laid out."""

from random import Random

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing
from dicelab.questions.distance import distance
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.metres.questions import SWAPPED, scaled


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


LEVEL = Level([gone, squares_to_go])
