"""Levelling out and sharing, a step at a time."""

from fractions import Fraction
from random import Random

from dicelab.chance.compare import total_of
from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import Rowing, strokes_of
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.averages.questions import (
    SKIPPED_WIND,
    SKIPPED_ZERO,
    TALLEST_BAR,
    UNSHARED,
    UPSIDE_DOWN,
    in_squares,
    rate,
)
from dicelab.topics.averages.rates import (
    mean_stroke,
    nearest,
)
from dicelab.words.wording import listed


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


LEVEL = Level([level_out, friendly_rate])
