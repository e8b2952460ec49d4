"""A table of exact figures, each of which a simulation can estimate too."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from dicelab.chance.chart import Chart, Row
from dicelab.chance.distribution import dice
from dicelab.words.wording import percent


def _as_percent(chance: Fraction) -> str:
    return percent(chance, 2) if chance else "never"


class Figure(NamedTuple):
    """An exact figure, and how to measure it in one trial. Trials are averaged, or else pooled."""

    label: str
    exact: Fraction
    measure: Callable[[Any], Any]
    write: Callable[[Fraction], str] = _as_percent
    pool: Callable[[list[Any]], Any] | None = None
    unrounded: Callable[[Fraction], str] = str

    @property
    def is_chance(self) -> bool:
        return self.write is _as_percent

    def updated(self, estimate: Fraction, earlier: int, trials: Sequence[Any]) -> Fraction:
        """An estimate from `earlier` trials, brought up to date with these ones."""
        measured = map(self.measure, trials)
        if self.pool:
            return Fraction(self.pool([*measured, *([estimate] if earlier else [])]))
        return Fraction(estimate * earlier + sum(measured), earlier + len(trials))


class OddsTable(NamedTuple):
    """Figures that share one kind of trial. simulate(count, random) rolls that many."""

    figures: list[Figure]
    simulate: Callable[[int, Random], list[Any]]
    note: str = ""


def chart_table(charts: Sequence[Chart], effect: Callable[[int], str]) -> OddsTable:
    """Every row of these charts with its chance. A trial rolls once on each chart."""

    def figure(place: int, chart: Chart, row: Row) -> Figure:
        ways = chart.ways(row)
        label = f"{chart.title}: {effect(row.effect)}"
        label += f" on {row.rolls} ({ways} in {chart.all_ways})" if chart.dice else ""
        return Figure(
            label, Fraction(ways, chart.all_ways), lambda t: row.low <= t[place] <= row.high
        )

    def simulate(count: int, random: Random) -> list[Any]:
        return list(zip(*(dice(chart.dice).sample(count, random) for chart in charts), strict=True))

    rows = [(place, chart, row) for place, chart in enumerate(charts) for row in chart.rows]
    return OddsTable([figure(*each) for each in rows], simulate)
