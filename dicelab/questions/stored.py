"""Checks on a question that has come from a file."""

from collections.abc import Sequence
from typing import Any

from dicelab.games.cross_country.results import DAY
from dicelab.words.rebuilding import rebuild

HOUR = 3600
# How reading or judging a damaged file can fail.
DAMAGE = (
    *(ValueError, TypeError, LookupError, AttributeError),
    *(ArithmeticError, AssertionError, RecursionError),
)


def within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def can_draw(sketch: Sequence[Any]) -> bool:
    match sketch:
        case [] | ["grid"] | ["axes", str(), str()]:
            return True
        case ["grid", dice, charts]:
            rebuild(list[tuple[str, int, list[tuple[int, int, str, int]], str]], charts)
            return within(dice, 1, 2)
        case ["time-line", low, high]:
            return within(low, 0, DAY) and within(high, low + 1, low + HOUR)
        case ["lanes", squares, square_metres]:
            return within(squares, 1, 400) and within(square_metres, 1, 1000)
        case ["places", count, list(chosen)]:
            return within(count, 1, 20) and all(within(place, 1, count) for place in chosen)
        case ["bars", str(), str(), dict(heights)]:
            return 1 <= len(heights) <= 40 and all(within(n, 0, 100) for n in heights.values())
    return False
