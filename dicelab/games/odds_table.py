"""A table of exact figures, each of which a simulation can estimate too."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import Distribution, dice
from dicelab.words.wording import percent

# simulate(count, random) rolls that many trials. Any distribution's sample() is one.
Simulation = Callable[[int, Random], list[Any]]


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
    """Figures that share one kind of trial."""

    figures: list[Figure]
    simulate: Simulation
    note: str = ""


def together(simulations: Mapping[Any, Simulation]) -> Simulation:
    """Each trial is a dict, with one trial of each of these under its name."""

    def simulate(count: int, random: Random) -> list[Any]:
        trials = {name: simulation(count, random) for name, simulation in simulations.items()}
        return [{name: each[n] for name, each in trials.items()} for n in range(count)]

    return simulate


def repeated(simulation: Simulation, times: int, sum_up: Callable[[list[Any]], Any]) -> Simulation:
    """Each trial sums up several trials of another simulation."""

    def simulate(count: int, random: Random) -> list[Any]:
        trials = simulation(count * times, random)
        return [sum_up(trials[n : n + times]) for n in range(0, len(trials), times)]

    return simulate


def ways_figure(label: str, name: Any, outcomes: Distribution[int], low: int, high: int) -> Figure:
    """The chance of an outcome from low to high. A trial has its outcome under `name`."""
    ways = outcomes.count(range(low, high + 1))
    label += f" ({ways} in {outcomes.total})" if outcomes.total > 1 else ""
    return Figure(label, Fraction(ways, outcomes.total), lambda trial: low <= trial[name] <= high)


def chart_table(charts: Sequence[Chart], effect: Callable[[int], str]) -> OddsTable:
    """Every row of these charts with its chance. A trial rolls once on each chart."""
    figures, rolls = [], {}
    for place, chart in enumerate(charts):
        rolls[place] = dice(chart.dice).sample
        for row in chart.rows:
            label = f"{chart.title}: {effect(row.effect)}"
            label += f" on {row.rolls}" if chart.dice else ""
            figures.append(ways_figure(label, place, dice(chart.dice), row.low, row.high))
    return OddsTable(figures, together(rolls))
