"""Finding, comparing and undoing a mean."""

from fractions import Fraction
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import Rowing, metres
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.averages.questions import (
    ALL_FIVE,
    EACH_IS_MEAN,
    SQUARES,
    UPSIDE_DOWN,
    five_strokes,
    in_squares,
    rate,
)
from dicelab.topics.averages.rates import (
    rolls_like,
)
from dicelab.words.wording import about, listed, number


@skill("Find the squares a roll")
def whole_race(random: Random, rules: Rowing) -> Question:
    rolls = random.choice([16, 17, 18, 19, 21, 22, 23, 24, 25])
    return rate(rules.squares, rolls_like(rolls, rules))


@skill("Find the metres a roll")
def metres_a_roll(random: Random, rules: Rowing) -> Question:
    course, rolls = rules.squares, rolls_like(random.randint(17, 25), rules)
    answer = Fraction(metres(course), rolls)
    return Question(
        f"A crew rows {course} squares of {metres(1)} m in {rolls} rolls. What is its mean, in "
        "metres a roll?",
        answer,
        "m",
        [
            f"The course is {metres(course):,} m.",
            f"{metres(course):,} ÷ {rolls} is {about(answer)} m.",
        ],
        ("How long is the course in metres?", f"Share {metres(course):,} m between {rolls} rolls."),
        {SQUARES: Fraction(course, rolls), UPSIDE_DOWN: 1 / answer},
    )


@skill("Work back from a mean")
def missing_stroke(random: Random, rules: Rowing) -> Question:
    strokes = random.choice(five_strokes(rules))
    *known, missing = random.sample(strokes, 5)
    total = sum(strokes)
    return Question(
        f"Five strokes have a mean of {in_squares(mean(strokes))}. "
        f"Four of them are {listed(known)}. How long is the fifth?",
        missing,
        "squares",
        [
            f"All five total 5 × {number(mean(strokes))} = {total}.",
            f"{total} − {sum(known)} = {missing}",
        ],
        ("What must the five strokes add up to?", f"The four you know add up to {sum(known)}."),
        {EACH_IS_MEAN: mean(strokes), ALL_FIVE: total},
    )


LEVEL = Level([whole_race, metres_a_roll, missing_stroke])
