"""Charts that people keep. Importing this loads matplotlib."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from math import ceil

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from dicelab.pictures.palette import GOLD, INK, SEATS


def _label(ax: Axes, positions: Sequence[float], labels: Sequence[str]) -> None:
    every = ceil(len(labels) * (max(map(len, labels)) + 1) / 70)
    ax.set_xticks(positions[::every], labels[::every], parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)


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
        for text in ax.legend(frameon=False).get_texts():
            text.set_parse_math(False)
    axes[-1].set_xlabel(across, parse_math=False)
    figure.suptitle(title, parse_math=False)
    saved = BytesIO()
    figure.savefig(saved, format="png", dpi=150)
    return saved.getvalue()
