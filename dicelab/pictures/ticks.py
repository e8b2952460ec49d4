"""Labels along a matplotlib chart that never run into each other."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, Locator, MaxNLocator

LETTER = 6.5  # points across, at matplotlib's usual size
LINE = 11  # points high
LONGEST_LABEL = 24
CLOCK_STEPS = (1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 900, 1200, 1800, 3600)


def _points_across(ax: Axes) -> float:
    return float(72 * ax.bbox.width / ax.figure.dpi)


def label_row(ax: Axes, names: list[str]) -> None:
    """Names that would touch are turned on their side, and then thinned out."""
    names = [name[: LONGEST_LABEL - 1] + "…" if name[LONGEST_LABEL:] else name for name in names]
    room = _points_across(ax) / (1.1 * len(names))
    fits = LETTER * (max(map(len, names)) + 1) <= room
    every = 1 if fits else ceil(LINE / room)
    places = range(0, len(names), every)
    ax.set_xticks(places, names[::every], parse_math=False, rotation=0 if fits else 90)


def _round_times(low: float, high: float, room: float) -> range:
    step = next((step for step in CLOCK_STEPS if step >= room), 3600 * ceil(room / 3600))
    return range(step * ceil(low / step), int(high) + 1, step)


class _ClockTicks(Locator):
    def __call__(self) -> Sequence[float]:
        axis: Any = self.axis
        low, high = sorted(axis.get_view_interval())
        return _round_times(low, high, (high - low) / min(max(axis.get_tick_space(), 2), 9))


def clock_ticks(time: Any) -> dict[str, Any]:
    """Round times, as minutes and seconds, for an axis that is not one of our own charts'."""
    label = FuncFormatter(lambda place, _: str(time(round(place))) if place >= 0 else "")
    return {"majloc": _ClockTicks(), "majfmt": label}


class _Ticks(Locator):
    """A tick at each outcome if all their labels fit, or else at round numbers or times."""

    def __init__(self, ax: Axes, marked: dict[float, Any], time: Any) -> None:
        self.ax, self.marked, self.time = ax, marked, time

    def label(self, place: float, _: object = None) -> str:
        if self.time:
            return str(self.time(round(place))) if place >= 0 else ""
        if isinstance(self.marked.get(place), Fraction) and self._has_room():
            return str(self.marked[place]).replace("-", "−")
        return f"{place + 0.0:.10g}".replace("-", "−")

    def _room_for(self, letters: int) -> float:
        low, high = sorted(self.ax.get_xlim())
        return (high - low) * LETTER * (letters + 1) / _points_across(self.ax)

    def _has_room(self) -> bool:
        gap = min((b - a for a, b in pairwise(self.marked)), default=float("inf"))
        return all(self._room_for(len(str(each))) <= gap for each in self.marked.values())

    def __call__(self) -> Sequence[float]:
        low, high = sorted(self.ax.get_xlim())
        if self._has_room():
            return [place for place in self.marked if low <= place <= high]
        room = self._room_for(max(4, *(len(self.label(round(end))) for end in (low, high))) + 1)
        if self.time:
            return _round_times(low, high, room)
        whole = not any(place % 1 for place in self.marked)
        room = room if whole else 1.5 * room
        ticks = MaxNLocator(max(1, int((high - low) / room)), steps=[1, 2, 5, 10], integer=whole)
        return [round(place, 12) for place in ticks.tick_values(low, high)]


def label_scale(ax: Axes, marked: dict[float, Any], time: Any) -> None:
    """Label a scale with outcomes at these places. `time` makes a race time from seconds."""
    ticks = _Ticks(ax, marked, time)
    ax.xaxis.set_major_locator(ticks)
    ax.xaxis.set_major_formatter(FuncFormatter(ticks.label))
