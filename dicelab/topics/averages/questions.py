"""The mean stroke."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import STROKE, Rowing, strokes_of
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.averages.rates import (
    has_sprint,
    how_often_past,
    is_tidy,
    mean_stroke,
)
from dicelab.words.wording import about, listed

SHARING = "Share the squares out"
UPSIDE_DOWN = Misconception(
    "the mean is rolls divided by distance",
    "You divided the wrong way round. Share the distance between the rolls.",
    SHARING,
)
UNSHARED = Misconception(
    "the total is the mean", "That is the total. Now share it out equally.", SHARING
)
SKIPPED_ZERO = Misconception(
    "a stroke of 0 does not count",
    "A crab moves 0 squares but it is still a roll. Count it when you divide.",
    SHARING,
)
SKIPPED_WIND = SKIPPED_ZERO._replace(
    reply="A stroke that the wind stops is still a roll. Count it when you divide."
)
SQUARES = Misconception(
    "squares and metres are the same",
    "That is in squares. Change it to metres.",
    "A typical stroke",
)
EACH_IS_MEAN = Misconception(
    "the missing stroke must equal the mean",
    "The strokes need not equal the mean. Their total must match it.",
    "A typical stroke",
)
ALL_FIVE = Misconception(
    "the missing stroke is the total",
    "That is the total of all five strokes. Now take away the four that you know.",
    SHARING,
)
MEAN_OF_RATES = Misconception(
    "the overall rate is the mean of the rates",
    "A slower crew rolls more often, so it counts for more. Use all squares ÷ all rolls.",
    "Pool the class",
)
FIVES = (
    *((1, 2, 2, 2, 3), (0, 2, 2, 3, 3), (1, 1, 2, 2, 4), (0, 1, 2, 3, 4)),
    *((0, 1, 1, 1, 2), (2, 3, 3, 3, 4), (2, 2, 3, 4, 4)),
)


def in_squares(size: Fraction) -> str:
    return f"{about(size, 2)} square{'s' * (size != 1)}"


def exactly(size: Fraction) -> str:
    """As "exactly 2 squares", or "about 1.86 squares"."""
    return "exactly " * is_tidy(size) + in_squares(size)


def exit_question(rules: Rowing) -> Question:
    course = rules.squares
    return explain(
        # A final sprint can make up for the squares past the line.
        f"A boat finishes past the line. Explain why {course} ÷ rolls is less than the true mean "
        "of its strokes."
        if has_sprint(rules)
        else f"The mean stroke is {exactly(mean_stroke(rules))}. Explain why {course} ÷ rolls "
        "usually comes to a little less when a large class pools its races.",
        f"Boats {how_often_past(rules)} finish past the line. Those extra squares were rowed, but "
        f"{course} leaves them out, so the answer comes out a little low.",
    )


def rate(squares: int, rolls: int) -> Question:
    answer = Fraction(squares, rolls)
    return Question(
        f"A crew rows {squares} squares in {rolls} rolls. What is its mean, in squares a roll?",
        answer,
        "squares",
        [f"{squares} ÷ {rolls} is {in_squares(answer)} a roll."],
        ("Share the squares equally between the rolls.", f"Work out {squares} ÷ {rolls}."),
        {UPSIDE_DOWN: 1 / answer},
    )


def five_strokes(rules: Rowing) -> Sequence[Sequence[int]]:
    """Sets of five strokes that are not all alike, with a whole mean if there are any such."""
    lengths = strokes_of(rules).outcomes()
    if lengths == STROKE.effects().outcomes():
        return FIVES
    mixed = [five for five in combinations_with_replacement(lengths, 5) if five[0] < five[-1]]
    return [five for five in mixed if sum(five) % 5 == 0] or mixed


def one_lost(random: Random, rules: Rowing) -> tuple[list[int], int, str]:
    """Four strokes of five, the fifth, and the question that asks for it."""
    strokes = random.choice(five_strokes(rules))
    *known, missing = random.sample(strokes, 5)
    text = (
        f"Five strokes have a mean of {in_squares(mean(strokes))}. "
        f"Four of them are {listed(known)}. How long is the fifth?"
    )
    return known, missing, text


def some_strokes(random: Random, rules: Rowing, count: int) -> list[int]:
    """The shortest stroke comes once, as pupils are apt to skip a 0."""
    ways = strokes_of(rules).ways
    shortest, *longer = ways
    longer = sorted([*longer, max(longer, key=ways.__getitem__)])
    return random.sample([shortest, *random.choices(longer, k=count - 1)], count)


def skipping(rules: Rowing) -> Misconception:
    return SKIPPED_ZERO if rules.course.crabs else SKIPPED_WIND
