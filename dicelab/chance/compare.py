"""Exact contests between independent distributions, where the lowest outcome wins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import gcd, lcm, prod
from typing import Any

from dicelab.chance.distribution import Distribution


def _sweep(field: Sequence[Distribution[Any]]) -> Iterator[tuple[Any, list[int], list[int]]]:
    """Each outcome, lowest first, with everyone's ways to equal it and to be above it."""
    above = [each.total for each in field]
    for outcome in sorted({outcome for each in field for outcome in each.ways}):
        level = [each.ways.get(outcome, 0) for each in field]
        above = [ways - here for ways, here in zip(above, level, strict=True)]
        yield outcome, level, above


def lowest(field: Sequence[Distribution[Any]]) -> Distribution[Any]:
    """The distribution of the lowest outcome."""
    ways, before = {}, prod(each.total for each in field)
    # Seats that share a distribution are followed once.
    different = list({id(each): each for each in field}.values())
    seats = [sum(other is each for other in field) for each in different]
    for outcome, _, above in _sweep(different):
        after = prod(map(pow, above, seats))
        ways[outcome], before = before - after, after
    return Distribution(ways)


def outright_chances(field: Sequence[Distribution[Any]]) -> list[Fraction]:
    """Each one's chance of being lower than all the others."""
    wins = [0] * len(field)
    for _, level, above in _sweep(field):
        for seat, ways in enumerate(level):
            wins[seat] += ways * prod(above[:seat] + above[seat + 1 :])
    return [Fraction(ways, prod(each.total for each in field)) for ways in wins]


def first_place_chances(field: Sequence[Distribution[Any]]) -> list[Fraction]:
    """Each one's chance of winning, when those level for first place draw fair lots."""
    # Seats that share a distribution share a chance, so each is worked out once.
    twin = [next(seat for seat, other in enumerate(field) if other is each) for each in field]
    whole = lcm(*range(1, len(field) + 1))
    wins: Counter[int] = Counter()
    for _, level, above in _sweep(field):
        for seat in set(twin):
            tied = [level[seat]]  # tied[k]: ways to lead with exactly k others level
            for other in range(len(field)):
                if other != seat:
                    pairs = zip([*tied, 0], [0, *tied], strict=True)
                    tied = [same * above[other] + fewer * level[other] for same, fewer in pairs]
            wins[seat] += sum(ways * (whole // sharing) for sharing, ways in enumerate(tied, 1))
    total = whole * prod(each.total for each in field)
    return [Fraction(wins[seat], total) for seat in twin]


def total_of(one: Distribution[int], count: int, start: int = 0) -> Distribution[int]:
    """`start` plus the total of `count` independent tries.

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
    return Distribution({start + count * low + k * step: ways for k, ways in enumerate(power)})
