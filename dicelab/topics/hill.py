"""Pushing against climbing steadily, on one hill."""

from fractions import Fraction

from dicelab.games.cross_country.rules import PUSH, STEADY

BAD, GOOD = map(PUSH.ways, PUSH.rows)
PENALTY, GAIN = PUSH.rows[0].effect, -PUSH.rows[1].effect
STEADY_COST = STEADY.rows[0].effect


def mean_push(penalty: int = PENALTY) -> Fraction:
    """The mean cost of a push when out of breath costs this many seconds."""
    return Fraction(BAD * penalty - GOOD * GAIN, PUSH.all_ways)


def break_even(steady: int = STEADY_COST) -> Fraction:
    """The penalty at which a push costs the same, on average, as a steady climb."""
    return Fraction(PUSH.all_ways * steady + GOOD * GAIN, BAD)
