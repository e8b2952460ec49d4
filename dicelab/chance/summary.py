"""Exact summaries of a list of results."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from dicelab.words.wording import Number


def mean(values: Sequence[Number]) -> Fraction:
    return Fraction(sum(values), len(values))


def median(values: Sequence[Number]) -> Fraction:
    ordered = sorted(values)
    return Fraction(ordered[len(values) // 2] + ordered[(len(values) - 1) // 2], 2)


def modes(values: Sequence[int]) -> list[int]:
    counts = Counter(values)
    most = max(counts.values())
    return sorted(value for value, count in counts.items() if count == most)


def spread(values: Sequence[int]) -> int:
    """The range: highest minus lowest."""
    return max(values) - min(values)
