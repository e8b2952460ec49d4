"""The mean stroke."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from random import Random

from dicelab.chance.compare import total_of
from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import STROKE, Rowing, metres, squares_moved, strokes_of
from dicelab.questions.kinds import skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.averages.rates import (
    has_sprint,
    how_often_past,
    is_tidy,
    mean_stroke,
    nearest,
    overshoots,
    rolls_like,
    verdict,
)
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
    "Share the squares out",
)
MEAN_OF_RATES = Misconception(
    "the overall rate is the mean of the rates",
    "A slower crew rolls more often, so it counts for more. Use all squares ÷ all rolls.",
    "Pool the class",
)
FIVES = ((1, 2, 2, 2, 3), (0, 2, 2, 3, 3), (1, 1, 2, 2, 4), (0, 1, 2, 3, 4))
TALLEST_BAR = 8  # that a sketch has room for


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


@skill("Find the mean of five strokes")
def level_out(random: Random, rules: Rowing) -> Question:
    ways = strokes_of(rules).ways
    shortest, *longer = ways
    longer = sorted([*longer, max(longer, key=ways.__getitem__)])
    strokes = random.sample([shortest, *random.choices(longer, k=4)], 5)
    total, bars = sum(strokes), {str(n): size for n, size in enumerate(strokes, 1)}
    skipped = SKIPPED_ZERO if rules.course.crabs else SKIPPED_WIND
    zero = {} if shortest else {skipped: Fraction(total, 4)}
    return Question(
        f"Five strokes move {listed(strokes)} squares. What is the mean stroke?",
        mean(strokes),
        "squares",
        [f"The total is {total} squares.", f"{total} ÷ 5 = {in_squares(mean(strokes))}"],
        ("Add up all the squares.", f"Share {total} squares between all five strokes."),
        {UNSHARED: total, **zero, UPSIDE_DOWN: Fraction(5, total)},
        sketch=["bars", "Stroke", "Squares", bars] if max(strokes) <= TALLEST_BAR else (),
    )


@skill("Find a simple rate")
def friendly_rate(random: Random, rules: Rowing) -> Question:
    """Part of a race, with a mean in halves if the strokes can make one."""
    halves = round(2 * mean_stroke(rules))
    fitting = [rolls for rolls in range(4, 13, 2) if rolls * (halves + 1) <= 2 * rules.squares]
    rolls = random.choice(fitting or [2])
    wanted = rolls * random.choice([halves - 1, halves, halves + 1]) // 2
    possible = [n for n in total_of(strokes_of(rules), rolls).ways if n > 1]
    return rate(nearest(wanted, possible), rolls)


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


def five_strokes(rules: Rowing) -> Sequence[Sequence[int]]:
    """Sets of five strokes that are not all alike, with a whole mean if there are any such."""
    lengths = strokes_of(rules).outcomes()
    if lengths == STROKE.effects().outcomes():
        return FIVES
    mixed = [five for five in combinations_with_replacement(lengths, 5) if five[0] < five[-1]]
    return [five for five in mixed if sum(five) % 5 == 0] or mixed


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


@skill("Pool two crews' rates")
def pool_two_crews(random: Random, rules: Rowing) -> Question:
    course = rules.squares
    fast, slow = (rolls_like(random.randint(*span), rules) for span in ((14, 17), (24, 28)))
    pooled = Fraction(2 * course, fast + slow)
    return Question(
        f"Two crews each row {course} squares. "
        f"One takes {fast} rolls and the other {slow}. What is "
        "the mean of all their rolls together, in squares a roll? Give two decimal places.",
        pooled,
        "squares",
        [
            f"{2 * course} squares took {fast + slow} rolls.",
            f"{2 * course} ÷ {fast + slow} is {about(pooled, 2)}.",
        ],
        ("Treat it as one long race.", "Divide all the squares by all the rolls."),
        {
            MEAN_OF_RATES: mean([Fraction(course, fast), Fraction(course, slow)]),
            UPSIDE_DOWN: 1 / pooled,
        },
        places=2,
    )


@skill("Count the squares past the line")
def past_the_line(random: Random, rules: Rowing) -> Question:
    course, rolls = rules.squares, rolls_like(random.randint(18, 23), rules)
    past = random.choice([squares for squares in overshoots(rules)[rolls] if squares][-2:])
    overshoot = Misconception(
        "the boat stops on the line",
        "The boat went past the line. Those extra squares were rowed too.",
        f"Why {verdict(rules)}",
    )
    true = Fraction(course + past, rolls)
    return Question(
        f"After {rolls} rolls a boat is {squares_moved(past)} past the end of the "
        f"{course}-square course. What was its true mean stroke? Give two decimal places.",
        true,
        "squares",
        [
            f"It rowed {course} + {past} = {course + past} squares.",
            f"{course + past} ÷ {rolls} is {about(true, 2)}.",
        ],
        (
            "How many squares did it really row?",
            f"Share {course + past} squares between the rolls.",
        ),
        {overshoot: Fraction(course, rolls), UPSIDE_DOWN: 1 / true},
        places=2,
    )


KINDS = {
    "support": [level_out, friendly_rate],
    "core": [whole_race, metres_a_roll, missing_stroke],
    "extension": [pool_two_crews, past_the_line],
}
