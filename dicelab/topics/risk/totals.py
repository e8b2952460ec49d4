"""The total of many races, in floating point.

Whole-number ways take minutes for a big class on a long course. The Fourier transform of a total
is a power of the transform of one race, which takes a moment and is right to nine places.
"""

from cmath import rect
from math import gcd, sqrt, tau

from dicelab.chance.distribution import Distribution


def deviation(times: Distribution[int]) -> float:
    """The standard deviation."""
    return sqrt(times.map(lambda time: time**2).mean() - times.mean() ** 2)


def total_chances(times: Distribution[int], races: int) -> dict[int, float]:
    """The chance of each total, lowest first, leaving out those too far from the mean to count."""
    low = min(times.ways)
    step = gcd(*(time - low for time in times.ways)) or 1
    steps = times.map(lambda time: (time - low) // step)
    reach = 8 * deviation(steps) * sqrt(races) + 3 * max(steps.ways)
    size = 2 ** int(2 * reach).bit_length()
    one = [complex(steps.ways.get(n, 0) / steps.total) for n in range(size)]
    # Transforming twice gives the chances back, in reverse order and wrapped round at `size`.
    wrapped = _transform([wave**races for wave in _transform(one)])
    first = round(races * steps.mean()) - size // 2
    return {
        races * low + n * step: wrapped[-n % size].real / size for n in range(first, first + size)
    }


def _transform(values: list[complex]) -> list[complex]:
    """The fast Fourier transform of a list whose length is a power of 2."""
    if len(values) == 1:
        return values
    evens, odds = _transform(values[::2]), _transform(values[1::2])
    pairs = [(evens[n], odd * rect(1, -tau * n / len(values))) for n, odd in enumerate(odds)]
    return [even + odd for even, odd in pairs] + [even - odd for even, odd in pairs]
