"""Squares a roll: one crew's rate, a class's, and why they fall short of the mean stroke."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from dicelab.chance.distribution import Distribution
from dicelab.games.rowing.odds import mean_rate_bounds
from dicelab.games.rowing.rules import Rowing


def rate(rules: Rowing, rolls: int) -> Fraction:
    return Fraction(rules.squares, rolls)


def mean_of_rates(rules: Rowing, crews: Sequence[int] | Mapping[int, int]) -> Fraction:
    return Fraction(Distribution(crews).map(lambda rolls: rate(rules, rolls)).mean())


def pooled_rate(rules: Rowing, crews: Sequence[int] | Mapping[int, int]) -> Fraction:
    """All the squares over all the rolls."""
    return Fraction(rules.squares / Distribution(crews).mean())


def expected_rate(rules: Rowing) -> Fraction:
    """The mean of squares / rolls, from below. The standard game's bounds agree to 30 places."""
    return mean_rate_bounds(rules.course, 2 * rules.squares)[0]


def mean_overshoot(rules: Rowing) -> Fraction:
    """Mean squares past the line. The mean distance is mean rolls times the mean stroke."""
    return rules.mean_rolls() * rules.stroke.effects().mean() - rules.squares


def level_once(strokes: Sequence[int]) -> list[int]:
    """The strokes after one square moves from the longest to the shortest, if that helps."""
    levelled = list(strokes)
    if max(strokes) - min(strokes) > 1:
        levelled[strokes.index(max(strokes))] -= 1
        levelled[strokes.index(min(strokes))] += 1
    return levelled
