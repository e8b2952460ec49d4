"""Black-and-white pictures to work on. A question names one as plain data: ["grid"].

A grid may go on to give its number of dice, and the charts to show with it on screen.
"""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from dicelab.pictures.dice import face_boxes, roll_grid
from dicelab.pictures.lanes import lanes
from dicelab.pictures.markup import circle, svg, text
from dicelab.pictures.models import bar_model, dots, double_line, jumps
from dicelab.pictures.palette import INK, PAPER, SHADE, SOFT
from dicelab.pictures.stopwatch import time_line
from dicelab.pictures.tally import bar_chart


def places(count: int, chosen: Sequence[int] = (), centred: bool = True) -> Markup:
    """A row of finishing places, with the chosen ones filled in."""
    shapes = []
    for place in range(1, count + 1):
        x, ours = (280 - 27 * count) * centred + 54 * place - 27, place in chosen
        shapes.append(circle(x, 26, 22, INK if ours else PAPER, stroke=INK, stroke_width=2))
        shapes.append(text(x, 34, place, 23, PAPER if ours else INK, bold=True))
    filled = f", with {', '.join(map(str, chosen))} filled in" if chosen else ""
    return svg(f"Places 1 to {count}{filled}", 52, shapes)


def part_grid(cells: Sequence[str], shaded: Sequence[int]) -> Markup:
    """The 36 rolls, row by row, with some written in and some shaded."""

    def cell(dark: int, white: int) -> tuple[str, str]:
        place = 6 * dark + white - 7
        return cells[place], SHADE if place in shaded else PAPER

    rows = (", ".join(each or "blank" for each in cells[at : at + 6]) for at in range(0, 36, 6))
    alt = "A grid of the 36 rolls of two dice." + f" {len(shaded)} are shaded." * bool(shaded)
    return roll_grid(cell, alt + f" Its rows are: {'; '.join(rows)}." * any(cells), INK)


def is_drawn_on(data: Sequence[Any]) -> bool:
    """Whether it shows something already, and is not only there to be worked on."""
    return bool(data) and data[0] not in ("grid", "axes", "lanes", "time-line")


def sketch(data: Sequence[Any]) -> Markup:
    match data:
        case ["grid", 1, _]:
            return face_boxes()
        case ["grid"] | ["grid", 2, _]:
            return roll_grid(
                lambda *_: ("", PAPER), "An empty grid of the 36 rolls of two dice", INK
            )
        case ["part-grid", cells, shaded]:
            return part_grid(cells, shaded)
        case ["jumps", stops, steps]:
            return jumps(stops, steps)
        case ["double-line", top, above, bottom, below]:
            return double_line(top, above, bottom, below)
        case ["bar-model", whole, parts]:
            return bar_model(whole, parts)
        case ["dots", across, counts]:
            return dots(across, counts)
        case ["boats", squares, square_metres, boats]:
            return lanes(boats, squares, square_metres, blank=True)
        case ["time-line", low, high]:
            return time_line(low, high, height=76)
        case ["lanes", squares, square_metres]:
            return lanes([], squares, square_metres, blank=True)
        case ["places", count, chosen]:
            return places(count, chosen, centred=False)
        case ["bars", across, up, heights]:
            return bar_chart(heights, across, up, top=8, colour=SOFT, height=250, copier=True)
        case ["axes", across, up]:
            return bar_chart({"": 0}, across, up, top=5, height=230, copier=True)
    raise ValueError(f"No such sketch: {data!r}")
