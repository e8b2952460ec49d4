"""Dice faces, and the grid of all 36 rolls."""

from collections.abc import Callable
from functools import lru_cache

from markupsafe import Markup

from dicelab.pictures.markup import join, path, rect, svg, tag, text
from dicelab.pictures.palette import BLUE, INK, PAPER

PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 x 3 grid


@lru_cache(maxsize=32)
def _face(face: int, fill: str) -> Markup:
    cells = (divmod(int(cell), 3) for cell in PIPS.get(face, ""))
    pips = "".join(f"M{11 + 9 * x} {11 + 9 * y}h.01" for y, x in cells)
    white = fill == PAPER
    body = rect(2, 2, 36, 36, fill, rx=8, stroke=INK if white else fill, stroke_width=2)
    return join(body, path(pips, INK if white else PAPER, 7))


@lru_cache(maxsize=16)
def die(face: int, blue: bool = False) -> Markup:
    """One die. Face 0 is a die not yet rolled."""
    alt = f"{'blue' if blue else 'white'} {face or 'die'}"
    return svg(alt, 40, _face(face, BLUE if blue else PAPER), width=40, css="die")


def face_boxes() -> Markup:
    """An empty box under each face of one die."""
    shapes = [
        join(
            tag("g", _face(face, PAPER), transform=f"translate({51 * face - 43} 2)"),
            rect(51 * face - 49, 46, 51, 51, PAPER, stroke=INK),
        )
        for face in range(1, 7)
    ]
    return svg("An empty box for each face of one die", 99, shapes, width=310, css="picture square")


def roll_grid(cell: Callable[[int, int], tuple[str, str]], alt: str, dark: str = BLUE) -> Markup:
    """All 36 rolls. cell(dark die, white die) gives each box its text and colour."""
    shapes = []
    for face in range(1, 7):
        shapes.append(tag("g", _face(face, dark), transform=f"translate(2 {44 * face + 2})"))
        shapes.append(tag("g", _face(face, PAPER), transform=f"translate({44 * face + 2} 2)"))
        for other in range(1, 7):
            words, fill = cell(face, other)
            shapes.append(rect(44 * other, 44 * face, 44, 44, fill, stroke=INK))
            shapes.append(text(44 * other + 22, 44 * face + 28, words))
    return svg(alt, 310, shapes, width=310, css="picture square")
