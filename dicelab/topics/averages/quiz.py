"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from fractions import Fraction
from random import Random

from dicelab.games.rowing.rules import Rowing, strokes_of
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question
from dicelab.topics.averages.questions import (
    MEAN_OF_RATES,
    SHARING,
    UNSHARED,
    UPSIDE_DOWN,
    in_squares,
    skipping,
    some_strokes,
)
from dicelab.topics.averages.rates import mean_stroke, verdict
from dicelab.words.wording import added, listed, number

REMAINDER = Misconception(
    "a remainder goes after the decimal point",
    "The squares left over must be shared between the rolls too. Divide the remainder.",
    SHARING,
)
WHOLE = Misconception(
    "a mean must be a whole number",
    "Share out the squares that are left over too. A mean can lie between whole numbers.",
    SHARING,
)
MIDDLE = Misconception(
    "the mean is the middle stroke",
    "That is the median. For the mean, add up all the strokes and share them out.",
    SHARING,
)
RATES_ADDED = Misconception(
    "the overall rate is the two rates added",
    "Two crews do not make each roll go further. Use all squares ÷ all rolls.",
    MEAN_OF_RATES.step,
)
ONE_COURSE = Misconception(
    "the course counts once, however many crews row it",
    "Each crew rowed the whole course. Add up the squares as well as the rolls.",
    MEAN_OF_RATES.step,
)
# Rolls and a remainder that divide to one decimal place.
LEFT_OVER = ((5, 1), (5, 2), (5, 3), (5, 4), (4, 2), (6, 3), (8, 4))
# Squares and two crews' rolls, with whole rates and a short overall one.
TWO_CREWS = ((12, 4, 6), (8, 2, 8), (12, 3, 12), (18, 6, 9), (24, 8, 12), (16, 4, 16))


@skill("Find the squares a roll")
def squares_a_roll(random: Random, rules: Rowing) -> Question:
    rolls, left = random.choice(LEFT_OVER)
    whole = max(1, int(mean_stroke(rules)) - random.randint(0, 1))
    squares = whole * rolls + left
    answer = Fraction(squares, rolls)
    return Question(
        f"In training, a crew rows {squares} squares in {rolls} rolls. What is its mean stroke?",
        answer,
        "squares",
        [f"{squares} ÷ {rolls} = {in_squares(answer)}"],
        mistakes={UPSIDE_DOWN: 1 / answer, REMAINDER: whole + Fraction(left, 10), WHOLE: whole},
        places=1,
    )


@skill("Find the mean of five strokes")
def mean_of_five(random: Random, rules: Rowing) -> Question:
    # Sharing such a total by 4 ends in .5, so the answer is not the only one with tenths.
    tries = (some_strokes(random, rules, 5) for _ in range(12))
    strokes = max(tries, key=lambda each: sum(each) % 4 == 2)
    total = sum(strokes)
    why, wrong = (
        (skipping(rules), Fraction(total, 4)) if 0 in strokes else (UPSIDE_DOWN, Fraction(5, total))
    )
    return Question(
        f"Five strokes move {listed(strokes)} squares. What is the mean stroke?",
        Fraction(total, 5),
        "squares",
        [added(strokes), f"{total} ÷ 5 = {in_squares(Fraction(total, 5))}"],
        mistakes={why: wrong, UNSHARED: total, MIDDLE: sorted(strokes)[2]},
        places=1,
    )


@skill("Count the squares past the line")
def true_mean(random: Random, rules: Rowing) -> Question:
    course = max(5, round(10 * mean_stroke(rules)) + random.randint(-3, 3))
    past = random.randint(1, max(1, min(3, max(strokes_of(rules).ways) - 1)))
    answer, step = Fraction(course + past, 10), f"Why {verdict(rules)}"
    stops = Misconception(
        "the boat stops on the line",
        "The boat went past the line. Those extra squares were rowed too.",
        step,
    )
    taken_off = Misconception(
        "squares past the line are taken off",
        "The boat rowed the whole course and then some more. Add the extra squares on.",
        step,
    )
    return Question(
        f"A training course is {course} squares. After 10 rolls, a boat stops "
        f"{in_squares(Fraction(past))} past the line. What was its true mean stroke?",
        answer,
        "squares",
        [f"{added([course, past])} squares", f"{course + past} ÷ 10 = {in_squares(answer)}"],
        mistakes={
            stops: Fraction(course, 10),
            taken_off: Fraction(course - past, 10),
            UPSIDE_DOWN: 1 / answer,
        },
        places=1,
    )


@skill("Pool two crews")
def two_crews_together(random: Random) -> Question:
    squares, quick, slow = random.choice(TWO_CREWS)
    answer = Fraction(2 * squares, quick + slow)
    rates = Fraction(squares, quick) + Fraction(squares, slow)
    return Question(
        f"Two crews each row {squares} squares. One takes {quick} rolls and the other takes "
        f"{slow}. What is their overall rate, in squares a roll?",
        answer,
        "squares",
        [
            f"All the squares: {added([squares, squares])}. All the rolls: {added([quick, slow])}.",
            f"{2 * squares} ÷ {quick + slow} = {number(answer)} squares a roll",
        ],
        mistakes={MEAN_OF_RATES: rates / 2, RATES_ADDED: rates, ONE_COURSE: answer / 2},
        places=1,
    )


KINDS: list[Source] = [mean_of_five, squares_a_roll, true_mean, two_crews_together]
