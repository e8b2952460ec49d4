"""Many races at once, for simulations that need no score sheet."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from dicelab.chance.distribution import dice
from dicelab.rowing.rules import SPRINT_ZONE, Rowing


class Crossing(NamedTuple):
    """One crew's race."""

    rolls: int
    past: int
    crab: bool


def _totals(count: int, random: Random) -> Iterator[int]:
    rolls = [total for total, ways in dice(count).ways.items() for _ in range(ways)]
    while True:
        yield from random.choices(rolls, k=256)


def row(rules: Rowing, count: int, random: Random) -> list[Crossing]:
    """This many crews, each rowed to the line."""
    far, near = (
        {total: rules.chart(to_go).row(total).effect for total in rules.stroke.totals}
        for to_go in (SPRINT_ZONE + 1, SPRINT_ZONE)
    )
    crabs = set(filter(rules.is_crab, rules.stroke.totals))
    totals, crossings = _totals(rules.stroke.dice, random), []
    for _ in range(count):
        to_go, rolled = rules.squares, []
        for total in totals:
            rolled.append(total)
            to_go -= far[total] if to_go > SPRINT_ZONE else near[total]
            if to_go <= 0:
                break
        crossings.append(Crossing(len(rolled), -to_go, not crabs.isdisjoint(rolled)))
    return crossings
