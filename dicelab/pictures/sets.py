"""Sets of places, listed in order."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from markupsafe import Markup

from dicelab.pictures.markup import WIDTH, rect, svg, text
from dicelab.pictures.palette import PALE_BLUE, PALE_GOLD, SOFT

TOP, LINE = 30, 28


def set_list(sets: Sequence[Sequence[int]]) -> Markup:
    """A column for each first place. The shading changes when the second place does."""
    columns = {first: list(group) for first, group in groupby(sets, itemgetter(0))}
    slot, shapes, said = WIDTH / len(columns), [], []
    for column, (first, group) in enumerate(columns.items()):
        x = slot * (column + 0.5)
        shapes.append(text(x, 20, f"Start with {first}", fill=SOFT))
        for row, places in enumerate(group):
            y, shade = TOP + LINE * row, PALE_GOLD if places[1] % 2 else PALE_BLUE
            said.append(", ".join(map(str, places)))
            shapes.append(rect(x - slot * 0.4, y, slot * 0.8, LINE - 2, shade, rx=6))
            shapes.append(text(x, y + 20, said[-1], 21, bold=True))
    height = TOP + LINE * max(map(len, columns.values()))
    return svg(f"The sets in order: {'; '.join(said)}.", height, shapes)
