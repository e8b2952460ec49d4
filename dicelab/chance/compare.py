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
        tied = _tied(level, above)
        for seat in (seat for seat in wins if level[seat]):
            others = enumerate(_without(tied, level[seat], above[seat]), 1)
            wins[seat] += level[seat] * sum(ways * (shares // sharing) for sharing, ways in others)
        if 0 in above:  # Somebody is sure to be this low, so nothing higher can win.
            break
    total = shares * prod(each.total for each in field)
    return [Fraction(wins[seat], total) for seat in _twins(field)]


def _tied(level: Ways, above: Ways) -> list[int]:
    """For 0, 1, 2, ..., the ways for exactly that many to be level and the rest above."""
    tied = [1]
    for at, over in zip(level, above, strict=True):
        pairs = zip([*tied, 0], [0, *tied], strict=True)
        tied = [same * over + fewer * at for same, fewer in pairs]
    return tied


def _without(tied: list[int], level: int, above: int) -> list[int]:
    """Undo one seat's part in _tied(), which is quicker than starting again without it."""
    others = [0]
    for ways in reversed(tied[1:]):
        others.append((ways - others[-1] * above) // level)
    return others[:0:-1]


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
