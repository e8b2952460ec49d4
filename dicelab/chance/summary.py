"""Exact summaries of a list of results."""

import statistics
from collections.abc import Sequence
from fractions import Fraction

from dicelab.words.wording import Number


def mean(values: Sequence[Number]) -> Fraction:
    return Fraction(sum(values), len(values))


def median(values: Sequence[Number]) -> Fraction:
    return statistics.median(Fraction(value) for value in values)


def modes(values: Sequence[int]) -> list[int]:
    return sorted(statistics.multimode(values))


def spread(values: Sequence[int]) -> int:
    """The range: highest minus lowest."""
    return max(values) - min(values)
