"""A class's tally as a picture that stands alone, with no need of matplotlib."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dicelab.pictures.markup import WIDTH, rect, svg, tag, text
from dicelab.pictures.palette import PAPER, SEATS
from dicelab.pictures.tally import bar_chart, tidy_top

HEAD, BAND, MARGIN = 50, 300, 20


class Tally(NamedTuple):
    """Each group has a count, and may have an expected one, for each label."""

    groups: Mapping[str, Sequence[int]]
    exact: Mapping[str, Sequence[float]]
    labels: Sequence[str]
    title: str
    across: str


def tally_svg(tally: Tally) -> bytes:
    """A bar chart for each group, one above the other, on one scale."""
    groups, exact, labels, title, across = tally
    top = tidy_top(max(max(each) for each in [*groups.values(), *exact.values()]))
    width, height = WIDTH + 2 * MARGIN, HEAD + (BAND + MARGIN) * len(groups)
    shapes = [rect(0, 0, width, height, PAPER), text(width / 2, 32, title, 22, bold=True)]
    for place, (name, counts) in enumerate(groups.items()):
        chart = bar_chart(
            dict(zip(labels, counts, strict=True)),
            across,
            f"Frequency: {name}" if len(groups) > 1 else "Frequency",
            top=top,
            exact=dict(zip(labels, exact.get(name, []), strict=False)),
            colour=SEATS[place],
            height=BAND,
        )
        down = HEAD + (BAND + MARGIN) * place
        shapes.append(tag("svg", chart, x=MARGIN, y=down, width=WIDTH, height=BAND))
    return svg(title, height, shapes, width=width, css="").encode()
