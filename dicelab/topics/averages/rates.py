"""Squares a roll: one crew's rate, a class's, and why they fall short of the mean stroke."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import sqrt

from dicelab.chance.distribution import Distribution
from dicelab.games.rowing.odds import mean_rate_bounds
from dicelab.games.rowing.rules import Rowing, strokes_of
from dicelab.topics.data.crews import USUAL, slowest_followed, usual_rolls
from dicelab.words.wording import number, rounded


def rate(rules: Rowing, rolls: int) -> Fraction:
    return Fraction(rules.squares, rolls)


def mean_of_rates(rules: Rowing, crews: Sequence[int] | Mapping[int, int]) -> Fraction:
    return Fraction(Distribution(crews).map(lambda rolls: rate(rules, rolls)).mean())


def pooled_rate(rules: Rowing, crews: Sequence[int] | Mapping[int, int]) -> Fraction:
    """All the squares over all the rolls."""
    return Fraction(rules.squares / Distribution(crews).mean())


def mean_stroke(rules: Rowing) -> Fraction:
    return Fraction(strokes_of(rules).mean())


def has_sprint(rules: Rowing) -> bool:
    """Whether the strokes grow longer on the way down the course."""
    return rules.chart(0) != rules.chart(rules.squares)


def is_tidy(size: Fraction) -> bool:
    """Whether two decimal places give it exactly."""
    return rounded(size, 2) == size


def benchmark(rules: Rowing) -> str:
    """The mean stroke, to compare a rate with. Rounding it could turn the comparison round."""
    stroke = mean_stroke(rules)
    return number(stroke) if is_tidy(stroke) else "the mean stroke"


@lru_cache(maxsize=8)
def expected_rate(rules: Rowing) -> tuple[Fraction, Fraction]:
    """Bounds on the mean of squares / rolls. It has no fraction of its own."""
    return mean_rate_bounds(rules.course, slowest_followed(rules))


def verdict(rules: Rowing) -> str:
    """Where the mean of squares / rolls falls: "a little under 2"."""
    side = "under" if expected_rate(rules)[0] < mean_stroke(rules) else "over"
    return f"a little {side} {benchmark(rules)}"


def overshoot(rules: Rowing) -> Distribution[int]:
    """How many squares past the line a boat stops."""
    course, reached = rules.course, {rules.squares: Fraction(1)}
    for to_go in range(rules.squares, 0, -1):
        each_way = reached.pop(to_go, Fraction()) / (course.all_ways - course.still)
        for moved, ways in course.moves(to_go):
            reached[to_go - moved] = reached.get(to_go - moved, 0) + ways * each_way
    return Distribution({-to_go: chance for to_go, chance in reached.items()})


def mean_overshoot(rules: Rowing) -> Fraction:
    return Fraction(overshoot(rules).mean())


def how_often_past(rules: Rowing) -> str:
    return "often" if mean_overshoot(rules) >= Fraction(1, 4) else "sometimes"


@lru_cache(maxsize=8)
def overshoots(rules: Rowing) -> Mapping[int, Sequence[int]]:
    """For each number of rolls that can end past the line, how far past it a boat can stop."""
    afloat, found = {rules.squares}, {}
    for rolls in range(1, 2 * usual_rolls(rules) + 1):
        after = {to_go - moved for to_go in afloat for moved in rules.course.strokes[to_go]}
        afloat = {to_go for to_go in after if to_go > 0}
        if any(past := sorted(-to_go for to_go in after - afloat)):
            found[rolls] = past
    return found


def nearest(wanted: float | Fraction, among: Iterable[int]) -> int:
    return min(among, key=lambda each: abs(each - wanted))


def rolls_like(standard: int, rules: Rowing) -> int:
    """The rolls of a crew that is about as lucky as one that takes these in the standard race."""
    usual = usual_rolls(rules)
    return nearest(usual + (standard - USUAL) * sqrt(usual / USUAL), overshoots(rules))


def level_once(strokes: Sequence[int]) -> list[int]:
    """The strokes after one square moves from the longest to the shortest, if that helps."""
    levelled = list(strokes)
    if max(strokes) - min(strokes) > 1:
        levelled[strokes.index(max(strokes))] -= 1
        levelled[strokes.index(min(strokes))] += 1
    return levelled
