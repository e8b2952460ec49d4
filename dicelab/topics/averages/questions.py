"""The mean stroke."""

from fractions import Fraction
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import STROKE, Rowing, metres
from dicelab.questions.question import Misconception, Question, explain
from dicelab.words.wording import about, listed, number

UPSIDE_DOWN = Misconception(
    "the mean is rolls divided by distance",
    "You divided the wrong way round. Share the distance between the rolls.",
    "Share the squares out",
)
UNSHARED = Misconception(
    "the total is the mean", "That is the total. Now share it out equally.", "Share the squares out"
)
SKIPPED_ZERO = Misconception(
    "a stroke of 0 does not count",
    "A crab moves 0 squares but it is still a roll. Count it when you divide.",
    "Share the squares out",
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
    "Share the squares out",
)
MEAN_OF_RATES = Misconception(
    "the overall rate is the mean of the rates",
    "A slower crew rolls more often, so it counts for more. Use all squares ÷ all rolls.",
    "Pool the class",
)
OVERSHOOT = Misconception(
    "the boat stops on the line",
    "The boat went past the line. Those extra squares were rowed too.",
    "Why a little under 2",
)

COURSE = Rowing().squares
MEAN_STROKE = STROKE.effects().mean()


def exit_question() -> Question:
    return explain(
        f"The mean stroke is exactly {MEAN_STROKE} squares. Explain why {COURSE} ÷ rolls usually "
        "comes to a little less when a large class pools its races.",
        f"Boats often finish past the line. Those extra squares were rowed, but {COURSE} leaves "
        "them out, so the answer comes out a little low.",
    )


def rate(squares: int, rolls: int) -> Question:
    answer = Fraction(squares, rolls)
    return Question(
        f"A crew rows {squares} squares in {rolls} rolls. What is its mean, in squares a roll?",
        answer,
        "squares",
        [f"{squares} ÷ {rolls} is {about(answer, 2)} squares a roll."],
        ("Share the squares equally between the rolls.", f"Work out {squares} ÷ {rolls}."),
        {UPSIDE_DOWN: 1 / answer},
    )


def level_out(random: Random) -> Question:
    strokes = random.sample([0, *random.choices([1, 2, 2, 3, 4], k=4)], 5)
    total = sum(strokes)
    return Question(
        f"Five strokes move {listed(strokes)} squares. What is the mean stroke?",
        mean(strokes),
        "squares",
        [f"The total is {total} squares.", f"{total} ÷ 5 = {number(mean(strokes))} squares"],
        ("Add up all the squares.", f"Share {total} squares between all five strokes."),
        {UNSHARED: total, SKIPPED_ZERO: Fraction(total, 4), UPSIDE_DOWN: Fraction(5, total)},
        sketch=["bars", "Stroke", "Squares", {str(n): size for n, size in enumerate(strokes, 1)}],
    )


def friendly_rate(random: Random) -> Question:
    rolls = random.choice([4, 6, 8, 10, 12])
    return rate(rolls * random.choice([3, 4, 5]) // 2, rolls)


def whole_race(random: Random) -> Question:
    return rate(COURSE, random.choice([16, 17, 18, 19, 21, 22, 23, 24, 25]))


def metres_a_roll(random: Random) -> Question:
    rolls = random.randint(17, 25)
    answer = Fraction(metres(COURSE), rolls)
    return Question(
        f"A crew rows {COURSE} squares of {metres(1)} m in {rolls} rolls. What is its mean, in "
        "metres a roll?",
        answer,
        "m",
        [
            f"The course is {metres(COURSE):,} m.",
            f"{metres(COURSE):,} ÷ {rolls} is {about(answer)} m.",
        ],
        ("How long is the course in metres?", f"Share {metres(COURSE):,} m between {rolls} rolls."),
        {SQUARES: Fraction(COURSE, rolls), UPSIDE_DOWN: 1 / answer},
    )


def missing_stroke(random: Random) -> Question:
    strokes = random.choice([[1, 2, 2, 2, 3], [0, 2, 2, 3, 3], [1, 1, 2, 2, 4], [0, 1, 2, 3, 4]])
    *known, missing = random.sample(strokes, 5)
    total = sum(strokes)
    return Question(
        f"Five strokes have a mean of {mean(strokes)} squares. Four of them are {listed(known)}. "
        "How long is the fifth?",
        missing,
        "squares",
        [f"All five total 5 × {mean(strokes)} = {total}.", f"{total} − {sum(known)} = {missing}"],
        ("What must the five strokes add up to?", f"The four you know add up to {sum(known)}."),
        {EACH_IS_MEAN: mean(strokes), ALL_FIVE: total},
    )


def pool_two_crews(random: Random) -> Question:
    fast, slow = random.randint(14, 17), random.randint(24, 28)
    pooled = Fraction(2 * COURSE, fast + slow)
    return Question(
        f"Two crews each row {COURSE} squares. "
        f"One takes {fast} rolls and the other {slow}. What is "
        "the mean of all their rolls together, in squares a roll? Give two decimal places.",
        pooled,
        "squares",
        [
            f"{2 * COURSE} squares took {fast + slow} rolls.",
            f"{2 * COURSE} ÷ {fast + slow} is {about(pooled, 2)}.",
        ],
        ("Treat it as one long race.", "Divide all the squares by all the rolls."),
        {
            MEAN_OF_RATES: mean([Fraction(COURSE, fast), Fraction(COURSE, slow)]),
            UPSIDE_DOWN: 1 / pooled,
        },
        places=2,
    )


def past_the_line(random: Random) -> Question:
    rolls, past = random.randint(18, 23), random.randint(2, 3)
    true = Fraction(COURSE + past, rolls)
    return Question(
        f"After {rolls} rolls a boat is {past} squares past the end of the {COURSE}-square course. "
        "What was its true mean stroke? Give two decimal places.",
        true,
        "squares",
        [
            f"It rowed {COURSE} + {past} = {COURSE + past} squares.",
            f"{COURSE + past} ÷ {rolls} is {about(true, 2)}.",
        ],
        (
            "How many squares did it really row?",
            f"Share {COURSE + past} squares between the rolls.",
        ),
        {OVERSHOOT: Fraction(COURSE, rolls), UPSIDE_DOWN: 1 / true},
        places=2,
    )


KINDS = {
    "support": [level_out, friendly_rate],
    "core": [whole_race, metres_a_roll, missing_stroke],
    "extension": [pool_two_crews, past_the_line],
}
