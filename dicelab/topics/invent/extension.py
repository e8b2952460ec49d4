"""Balancing a chart, and reasoning about changes to it."""

from fractions import Fraction
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.invent.questions import (
    ALL,
    HALFWAY,
    SAVED_ADDED,
    STEADY_ADDED,
)
from dicelab.words.wording import about, number


@skill("Balance a steady climb")
def fair_steady(random: Random) -> Question:
    high, penalty, gain = (
        random.choice([4, 8, 9]),
        random.choice([48, 60, 72, 84]),
        random.choice([3, 6]),
    )
    bad = ways_to_roll(2, 2, high)
    total = bad * penalty - (ALL - bad) * gain
    return Question(
        f"On a new push chart, totals from 2 to {high} cost {penalty} s and the rest "
        f"save {gain} s. "
        "What should a steady climb cost to make the two plans equal on average?",
        Fraction(total, ALL),
        "s",
        [
            f"{bad} × {penalty} − {ALL - bad} × {gain} = {total:,}",
            f"{total:,} ÷ {ALL} is {about(Fraction(total, ALL))} s.",
        ],
        ("Steady must cost the same as the mean push.", f"{bad} of {ALL} typical pushes go wrong."),
        {
            HALFWAY: Fraction(penalty - gain, 2),
            SAVED_ADDED: Fraction(bad * penalty + (ALL - bad) * gain, ALL),
        },
    )


@skill("Balance a push")
def fair_reward(random: Random) -> Question:
    steady, penalty = random.choice([5, 10]), random.choice([70, 80, 90, 100, 110])
    bad = ways_to_roll(2, 2, 4)
    spare = bad * penalty - ALL * steady
    gain = Fraction(spare, ALL - bad)
    return Question(
        f"Steady costs {steady} s. On a new push chart, "
        f"totals from 2 to 4 cost {penalty} s. How many "
        "seconds must each of the other rolls save to make the plans equal on average? "
        "Give a positive number.",
        gain,
        "s",
        [
            f"In {ALL} hills, bad pushes cost {bad * penalty} s and steady costs {ALL * steady} s.",
            f"The other {ALL - bad} rolls must save {bad * penalty} − {ALL * steady} = {spare} s.",
            f"{spare} ÷ {ALL - bad} = {number(gain)} s each",
        ],
        (
            f"Compare {ALL} hills for each plan.",
            f"Solve {bad * penalty} − {ALL - bad} × ? = {ALL * steady}.",
        ),
        {
            HALFWAY: penalty - 2 * steady,
            STEADY_ADDED: Fraction(bad * penalty + ALL * steady, ALL - bad),
        },
    )


LEVEL = Level([fair_steady, fair_reward])
