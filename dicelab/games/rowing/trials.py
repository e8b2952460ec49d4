"""Many races at once, for simulations that need no score sheet."""

from bisect import bisect_left
from itertools import accumulate
from random import Random
from typing import NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import dice
from dicelab.games.rowing.rules import SPRINT_ZONE, Rowing


class Crossing(NamedTuple):
    """One crew's race."""

    rolls: int
    past: int
    crab: bool


def _stretch(rules: Rowing, chart: Chart, distances: list[int], random: Random) -> list[Crossing]:
    """A crew for each distance, rowing on one chart.

    The crews take their rolls in turn from one long run, so each finish is found by a search.
    """
    moves = {total: chart.row(total).effect for total in chart.totals}
    crabs = set(filter(rules.is_crab, chart.totals))
    totals: list[int] = []
    gone, start, crossings = [0], 0, []
    for distance in distances:
        line = gone[start] + distance
        while gone[-1] < line:
            more = dice(chart.dice).sample(min(4096, 32 * len(distances)), random)
            totals += more
            gone += accumulate(map(moves.__getitem__, more), initial=gone.pop())
        end = bisect_left(gone, line, start)
        crossings.append(
            Crossing(end - start, gone[end] - line, not crabs.isdisjoint(totals[start:end]))
        )
        start = end
    return crossings


def row(rules: Rowing, count: int, random: Random) -> list[Crossing]:
    """This many crews, each rowed to the line."""
    zone = SPRINT_ZONE if rules.final_sprint else 0  # the stretch with a chart of its own
    first = _stretch(rules, rules.chart(SPRINT_ZONE + 1), [rules.squares - zone] * count, random)
    if not zone:
        return first
    last = _stretch(rules, rules.chart(0), [zone - boat.past for boat in first], random)
    return [
        Crossing(a.rolls + b.rolls, b.past, a.crab or b.crab)
        for a, b in zip(first, last, strict=True)
    ]
