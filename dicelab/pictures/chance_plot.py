"""The bar chart of a distribution. Importing this loads matplotlib.

Numbers stand at their value, race times at their seconds, and anything else in a row by name.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from numbers import Real
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.units import ConversionInterface

from dicelab.pictures.palette import SEATS
from dicelab.pictures.ticks import label_row, label_scale
from dicelab.pictures.time_axis import TimeAxis
from dicelab.words.plain import is_time

MOST_BARS = 600  # any more are too thin to see and slow to draw, so they become lines
HATCHES = ("", "///", "\\\\\\", "...", "xxx")  # for a black-and-white photocopier


class Plot(NamedTuple):
    """One distribution on the axes. `outcomes` is keyed by place along the axis."""

    title: str
    outcomes: dict[float, Any]
    artist: Any


def _on_a_scale(outcomes: Sequence[Any]) -> bool:
    return all(
        is_time(each) or (isinstance(each, Real) and not isinstance(each, bool))
        for each in outcomes
    )


def _plots(ax: Axes) -> list[Plot]:
    """The distributions that are still on these axes."""
    kept = vars(ax).setdefault("_dicelab_plots", [])
    shown = set(map(id, [*ax.containers, *ax.collections]))
    kept[:] = [plot for plot in kept if id(plot.artist) in shown]
    return kept


def _marked(ax: Axes) -> dict[float, Any]:
    """The outcome at each place on this axis, which subplots may share. Times outrank numbers."""
    plots = [plot for each in ax.get_shared_x_axes().get_siblings(ax) for plot in _plots(each)]
    pairs = (pair for plot in plots for pair in plot.outcomes.items())
    return dict(sorted(pairs, key=lambda pair: (pair[0], is_time(pair[1]))))


def _time_kind(marked: dict[float, Any]) -> Any:
    """The class of the race times on a scale, which makes one from text or seconds."""
    times = [each for each in marked.values() if is_time(each)]
    return type(times[0]) if times and _on_a_scale(list(marked.values())) else None


def can_share(ax: Axes, outcomes: Sequence[Any]) -> bool:
    """Whether these outcomes go on the same kind of axis as those already plotted."""
    earlier = list(_marked(ax).values())
    return not earlier or _on_a_scale(earlier) == _on_a_scale(outcomes)


def plot_chances(items: Sequence[tuple[Any, Fraction]], title: str, ax: Axes | None) -> Axes:
    """Add one distribution's bars to the axes, or to new ones."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(figsize=(8, 3.5), layout="constrained")[1]
    outcomes, heights = [each for each, _ in items], [float(100 * chance) for _, chance in items]
    plots, on_a_scale = _plots(ax), _on_a_scale(outcomes)
    if on_a_scale:
        places = [float(each.seconds if is_time(each) else each) for each in outcomes]
    else:
        row = list(dict.fromkeys([*_marked(ax).values(), *outcomes]))
        place_of = {outcome: float(place) for place, outcome in enumerate(row)}
        places = [place_of[outcome] for outcome in outcomes]
    ours = dict(zip(places, outcomes, strict=True))
    plots.append(Plot(title, ours, _draw(ax, places, heights, len(plots))))
    marked = _marked(ax)
    _fit_bars(ax, plots, list(marked))
    _take_outcomes(ax)
    if on_a_scale:
        label_scale(ax, marked, _time_kind(marked))
    else:
        label_row(ax, [str(outcome) for outcome in marked.values()])
    _name_plots(ax, plots)
    ax.set_ylabel("Chance (%)")
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _draw(ax: Axes, places: list[float], heights: list[float], earlier: int) -> Any:
    colour, alpha = SEATS[earlier % len(SEATS)], 0.85 if earlier else 1
    if len(places) > MOST_BARS:
        lines = ax.vlines(places, 0, heights, color=colour, alpha=alpha, linewidth=0.6)
        lines.sticky_edges.y.append(0)
        return lines
    hatch = HATCHES[earlier % len(HATCHES)]
    fill = [(1 + part) / 2 for part in to_rgb(colour)] if hatch else colour
    # The outline keeps a bar in sight, however thin it is.
    return ax.bar(
        places, heights, facecolor=fill, edgecolor=colour, lw=0.5, alpha=alpha, hatch=hatch
    )


def _fit_bars(ax: Axes, plots: list[Plot], places: list[float]) -> None:
    """Every bar is centred on its place. A later plot's are narrower, so none is hidden."""
    gap = min((b - a for a, b in pairwise(places)), default=1)
    widest = 0.8 * min(gap, max(1, (places[-1] - places[0]) / 8))
    for earlier, plot in enumerate(plots):
        width = widest * (1 - earlier / (len(plots) + 0.5))
        for place, bar in zip(plot.outcomes, getattr(plot.artist, "patches", ()), strict=False):
            bar.set(x=place - width / 2, width=width)
    ax.relim()
    for plot in plots:  # relim() passes over lines drawn as a collection
        if plot.artist in ax.collections:
            ax.update_datalim(plot.artist.get_datalim(ax.transData).get_points())
    ax.autoscale_view()


def _name_plots(ax: Axes, plots: list[Plot]) -> None:
    """One plot's title goes above it. Several plots' titles go in a key."""
    if len(plots) == 1:
        if plots[0].title:
            ax.set_title(plots[0].title, parse_math=False)
        return
    if ax.get_title() == plots[0].title:
        ax.set_title("")
    names = [plot.title or f"Plot {place}" for place, plot in enumerate(plots, 1)]
    for plot, name in zip(plots, names, strict=True):
        plot.artist.set_label(name)
    key = ax.legend([plot.artist for plot in plots], names, frameon=False)
    for text in key.get_texts():
        text.set_parse_math(False)


class _Places(ConversionInterface):
    """Lets axvline(), set_xlim() and the rest take a race time, or any outcome's text."""

    def __init__(self, ax: Axes) -> None:
        self.ax = ax

    def __eq__(self, other: object) -> bool:
        # Given a race time, matplotlib tries to swap this for a TimeAxis unless they are equal.
        return other is self or isinstance(other, TimeAxis)

    def convert(self, value: Any, unit: Any, axis: Any) -> Any:  # type: ignore[override]
        if isinstance(value, Real):
            return value
        if not isinstance(value, str) and not is_time(value):
            return [self.convert(each, unit, axis) for each in value]
        marked = _marked(self.ax)
        if time := _time_kind(marked):
            return float(time(value).seconds)
        for place, outcome in marked.items():
            if str(outcome) == str(value):
                return place
        raise ValueError(f"“{value}” is not an outcome on this chart.")


def _take_outcomes(ax: Axes) -> None:
    axis: Any = ax.xaxis
    if not hasattr(axis, "set_converter"):  # before matplotlib 3.10
        axis.converter = _Places(ax)
    elif axis.get_converter() is None:
        axis.set_converter(_Places(ax))
