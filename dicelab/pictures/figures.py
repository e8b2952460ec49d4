"""Charts that people keep or make in code. Importing this loads matplotlib."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from io import BytesIO
from math import ceil
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from dicelab.pictures.palette import BLUE, GOLD, INK, SEATS


def _label(ax: Axes, positions: Sequence[float], labels: Sequence[str]) -> None:
    every = ceil(len(labels) * (max(map(len, labels)) + 1) / 70)
    ax.set_xticks(positions[::every], labels[::every], parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)


def plot_chances(items: Sequence[tuple[Any, Fraction]], title: str, ax: Axes | None) -> Axes:
    """Bars at their true positions when outcomes are numbers or times, so gaps show."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(figsize=(8, 3.5))[1]
    try:
        positions = [float(outcome - items[0][0]) for outcome, _ in items]
    except TypeError:
        positions = list(range(len(items)))
    gap = min((b - a for a, b in zip(positions, positions[1:], strict=False)), default=1)
    ax.bar(positions, [float(100 * chance) for _, chance in items], 0.8 * gap, color=BLUE)
    _label(ax, positions, [str(outcome) for outcome, _ in items])
    ax.set(ylabel="Chance (%)", title=title)
    return ax


def tally_png(
    groups: Mapping[str, Sequence[int]],
    exact: Mapping[str, Sequence[float]],
    labels: Sequence[str],
    title: str,
    across: str,
) -> bytes:
    """A bar chart for each group, one above the other, with expected counts if given."""
    figure = Figure(figsize=(9, 1.5 + 3 * len(groups)), layout="constrained")  # pyplot would leak
    axes = figure.subplots(len(groups), sharex=True, sharey=True, squeeze=False)[:, 0]
    positions = range(len(labels))
    for ax, colour, (name, counts) in zip(axes, SEATS, groups.items(), strict=False):
        ax.bar(positions, counts, color=colour, label=name)
        if name in exact:
            ax.plot(positions, exact[name], "D", color=GOLD, mec=INK, label="Exact chances")
        _label(ax, positions, labels)
        ax.yaxis.set_major_locator(MaxNLocator(integer=True))
        ax.set_ylabel("Frequency")
        ax.legend(frameon=False)
    axes[-1].set_xlabel(across)
    figure.suptitle(title)
    saved = BytesIO()
    figure.savefig(saved, format="png", dpi=150)
    return saved.getvalue()
