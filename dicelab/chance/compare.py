"""Several independent distributions at once: their total, and which comes out lowest."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm, prod
from typing import Any

from dicelab.chance.distribution import Distribution

Rivals = Sequence[Distribution[Any]]  # a distribution for each seat
Ways = tuple[int, ...]  # a count for each seat


def _twins(field: Rivals) -> list[int]:
    """The first seat that has each one's distribution. Twins are worked out once, for speed."""
    names = [id(each) for each in field]
    return [names.index(name) for name in names]


def _sweep(field: Rivals) -> Iterator[tuple[Any, Ways, Ways]]:
    """Each outcome, lowest first, with everyone's ways to equal it and to be above it."""
    twins = _twins(field)
    outcomes = sorted({outcome for seat in set(twins) for outcome in field[seat].ways})
    level, above = {}, {}
    for seat in set(twins):
        level[seat] = [field[seat].ways.get(outcome, 0) for outcome in outcomes]
        above[seat] = [field[seat].total - so_far for so_far in accumulate(level[seat])]
    levels = zip(*(level[seat] for seat in twins), strict=True)
    aboves = zip(*(above[seat] for seat in twins), strict=True)
    return zip(outcomes, levels, aboves, strict=True)


def lowest(field: Rivals) -> Distribution[Any]:
    """The distribution of the lowest outcome."""
    ways, before = {}, prod(each.total for each in field)
    for outcome, _, above in _sweep(field):
        after = prod(above)
        ways[outcome], before = before - after, after
    return Distribution(ways)


def outright_chances(field: Rivals) -> list[Fraction]:
    """Each one's chance of being lower than all the others."""
    wins = [0] * len(field)
    for _, level, above in _sweep(field):
        for seat, ways in enumerate(level):
            wins[seat] += ways * prod(above[:seat] + above[seat + 1 :])
    return [Fraction(ways, prod(each.total for each in field)) for ways in wins]


def first_place_chances(field: Rivals) -> list[Fraction]:
    """Each one's chance of winning, when those level for first place draw fair lots."""
    shares = lcm(*range(1, len(field) + 1))  # so that any tie splits a win into whole shares
    wins = dict.fromkeys(_twins(field), 0)
    for _, level, above in _sweep(field):
        for seat in (seat for seat in wins if level[seat]):
            tied = [level[seat]]  # tied[k]: ways to lead with exactly k others level
            for other in range(len(field)):
                if other != seat:
                    pairs = zip([*tied, 0], [0, *tied], strict=True)
                    tied = [same * above[other] + fewer * level[other] for same, fewer in pairs]
            wins[seat] += sum(ways * shares // sharing for sharing, ways in enumerate(tied, 1))
    total = shares * prod(each.total for each in field)
    return [Fraction(wins[seat], total) for seat in _twins(field)]


def add_up(parts: Iterable[Distribution[int]], start: int = 0) -> Distribution[int]:
    """Like sum(), but for whole numbers, so it need not check the outcomes at every step."""
    totals = {start: 1}
    for part in parts:
        before, totals = totals, {}
        for outcome, ways in part.ways.items():
            for total, so_far in before.items():
                totals[total + outcome] = totals.get(total + outcome, 0) + so_far * ways
    return Distribution(totals)


def total_of(one: Distribution[int], count: int) -> Distribution[int]:
    """The total of `count` independent tries.

    This is a power of a polynomial. Miller's recurrence finds each coefficient from those
    before it, which is far quicker than adding a hundred races one by one.
    """
    low = min(one.ways)
    step = gcd(*(outcome - low for outcome in one.ways)) or 1
    (_, first), *rest = [((outcome - low) // step, ways) for outcome, ways in one.ways.items()]
    power = [first**count]
    for k in range(1, count * (max(one.ways) - low) // step + 1):
        terms = ((count * j + j - k) * ways * power[k - j] for j, ways in rest if j <= k)
        power.append(sum(terms) // (k * first))
    return Distribution({count * low + k * step: ways for k, ways in enumerate(power)})
