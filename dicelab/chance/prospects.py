"""Who comes out lowest, in floats: quick enough for a screen, and with no need of a last outcome.

Those who are level draw fair lots. A lot is a number from 0 to 1, and one who draws `lot` beats
a rival with the chance `above + level * lot`. So a chance of winning is the mean, over all lots,
of a polynomial, and Gauss's rule gives that exactly from a few well-chosen lots.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate, compress
from math import cos, exp, log, nextafter, pi
from operator import add, mul, sub, truediv
from typing import NamedTuple

NEGLIGIBLE = 1e-18  # Thousands of outcomes this unlikely do not reach a float's twelfth place.
BARELY, NEARLY = 1e-300, nextafter(1, 0)


@dataclass(frozen=True, eq=False)
class Prospect:
    """The `chances` of some outcomes, and the chance of being `beyond` them all.

    `best` and `worst` are the true ends, listed or not. Twins share one prospect, for speed.
    """

    chances: Mapping[int, float]
    best: float
    worst: float
    beyond: float = 0.0


class Column(NamedTuple):
    """For each outcome, one prospect's chance of being level with it, and of being above it."""

    level: list[float]
    above: list[float]


def uncertain(chance: float) -> float:
    """For what can happen and can fail: rounding must not make it 0 or 1."""
    return min(max(chance, BARELY), NEARLY)


def as_float(chance: Fraction) -> float:
    return float(chance) if chance in (0, 1) else uncertain(float(chance))


def lowest_chances(field: Sequence[Prospect]) -> list[float]:
    """Each one's chance of being lowest."""
    hopeful = _hopeful(field)
    if len(hopeful) == 1:
        return [float(each in hopeful) for each in field]
    twins, (lots, weights) = Counter(field), _gauss(len(field))
    columns = _columns(Counter({frozenset([each]): n for each, n in twins.items()}), set(hopeful))
    beaten = {each: _beaten(column, lots) for each, column in columns.items()}
    all_beaten = [weight for weight in weights for _ in columns[field[0]].level]
    for each, count in twins.items():
        all_beaten = _times(all_beaten, beaten[each], count)
    wins = {  # Nobody has to beat themselves, so that is divided out.
        each: sum(map(mul, columns[each].level * len(lots), map(truediv, all_beaten, beaten[each])))
        for each in set(hopeful)
    }
    return [uncertain(wins[each]) if each in wins else 0.0 for each in field]


def one_chance_along(fields: Sequence[Sequence[Prospect]], seat: int) -> Iterator[float]:
    """One seat's chance in each of many fields, where each is much like the one before.

    Only the rivals who have changed are worked in again. Logarithms let one be taken back out.
    """
    lots, weights = _gauss(len(fields[0]))
    seats = Counter(map(frozenset, zip(*fields, strict=True)))
    columns = _columns(seats, {field[seat] for field in fields})
    logs = {
        each: [log(chance or BARELY) for chance in _beaten(column, lots)]
        for each, column in columns.items()
    }
    all_beaten = [log(weight) for weight in weights for _ in columns[fields[0][seat]].level]
    counted: Counter[Prospect] = Counter()
    for field in fields:
        rivals = Counter([*field[:seat], *field[seat + 1 :]])
        for change, changed in ((sub, counted - rivals), (add, rivals - counted)):
            for each in changed.elements():
                all_beaten = list(map(change, all_beaten, logs[each]))
        counted, hopeful = rivals, _hopeful(field)
        chance = sum(map(mul, columns[field[seat]].level * len(lots), map(exp, all_beaten)))
        is_open = len(hopeful) > 1 and field[seat] in hopeful
        yield uncertain(chance) if is_open else float(field[seat] in hopeful)


def _hopeful(field: Sequence[Prospect]) -> list[Prospect]:
    """Those who can still be lowest, however unlikely that is."""
    last = min(each.worst for each in field)
    return [each for each in field if each.best <= last]


def _columns(seats: Counter[frozenset[Prospect]], wanted: set[Prospect]) -> dict[Prospect, Column]:
    """The outcomes with which one of the wanted might win. A seat is all that it may hold."""
    everyone = frozenset().union(*seats)
    outcomes = sorted({outcome for each in everyone for outcome in each.chances})
    level = {each: [each.chances.get(outcome, 0.0) for outcome in outcomes] for each in everyone}
    # Adding from the far end keeps a small tail, which 1 - sum() would lose.
    tail = {each: [*accumulate(level[each][::-1], initial=each.beyond)][::-1] for each in everyone}
    at_most = _highest([level[each] for each in wanted])
    for seat, count in seats.items():
        at_most = _times(at_most, _highest([tail[each] for each in seat]), count)
    matters = [chance > NEGLIGIBLE for chance in at_most]
    return {
        each: Column([*compress(level[each], matters)], [*compress(tail[each][1:], matters)])
        for each in everyone
    }


def _highest(lists: list[list[float]]) -> list[float]:
    return list(map(max, *lists)) if len(lists) > 1 else lists[0]


def _beaten(column: Column, lots: list[float]) -> list[float]:
    """For each lot and outcome, the chance that this rival is beaten by it."""
    pairs = list(zip(*column, strict=True))
    return [above + level * lot for lot in lots for level, above in pairs]


def _times(products: list[float], factors: list[float], power: int) -> list[float]:
    return list(map(mul, products, factors if power == 1 else [each**power for each in factors]))


@cache
def _gauss(seats: int) -> tuple[list[float], list[float]]:
    """Lots and weights that give the exact mean of any polynomial of degree under `seats`."""
    count = (seats + 1) // 2
    lots, weights = [], []
    for n in range(count):
        x = cos(pi * (n + 0.75) / (count + 0.5))
        for _ in range(8):  # Newton's method, for a root of Legendre's polynomial
            before, value = 1.0, x
            for k in range(1, count):
                before, value = value, ((2 * k + 1) * x * value - k * before) / (k + 1)
            slope = count * (before - x * value) / (1 - x * x)
            x -= value / slope
        lots.append((1 + x) / 2)
        weights.append(1 / ((1 - x * x) * slope**2))
    return lots, weights
