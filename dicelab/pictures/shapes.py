"""Flat shapes for scenes. They are written tersely, as a page may hold ten scenes."""

import re
from collections.abc import Iterable
from math import cos, radians, sin
from typing import Literal

from markupsafe import Markup

from dicelab.pictures.markup import svg, tag

Point = tuple[float, float]
# The story fits 640 x 480. The backdrop runs on to here, to fill a box of any usual shape.
LEFT, RIGHT, TOP, BOTTOM = -400, 1040, -120, 560


def stage(alt: str, *shapes: object) -> Markup:
    """A whole scene, back to front. The shapes below inherit their round ends from it."""
    inside = tag("g", shapes, fill="none", stroke_linecap="round", stroke_linejoin="round")
    terse = Markup(re.sub(r"></(?:path|ellipse|rect)>", "/>", inside))
    return svg(alt, 480, terse, width=640, css="scene")


def blob(d: str, fill: str, **more: object) -> Markup:
    return tag("path", d=d, fill=fill, **more)


def stroke(d: str, colour: str, width: float, **more: object) -> Markup:
    return tag("path", d=d, stroke=colour, stroke_width=f"{width:g}", **more)


def soft(d: str, fill: str, width: float = 6) -> Markup:
    """A filled shape with its corners rounded."""
    return stroke(d, fill, width, fill=fill)


def through(*points: Point) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points).replace(" -", "-")


def dots(points: Iterable[Point], colour: str, size: float) -> Markup:
    return stroke("".join(f"{through(point)}h.1" for point in points), colour, size)


def oval(x: float, y: float, across: float, up: float, fill: str, **more: object) -> Markup:
    return tag(
        "ellipse", cx=round(x), cy=round(y), rx=round(across), ry=round(up), fill=fill, **more
    )


def reach(start: Point, degrees: float, length: float) -> Point:
    """Where a limb ends. 0 degrees hangs straight down, and 90 points to the right."""
    return start[0] + length * sin(radians(degrees)), start[1] + length * cos(radians(degrees))


def placed(
    x: float, y: float, *shapes: object, size: float = 1, turn: float = 0, flip: bool = False
) -> Markup:
    """Shapes that were drawn about the origin. `turn` is clockwise, in degrees."""
    moves = f"translate({x:.0f} {y:.0f})" + (f"rotate({turn:.0f})" if turn else "")
    if flip or size != 1:
        moves += f"scale({-size:g} {size:g})" if flip else f"scale({size:g})"
    return tag("g", shapes, transform=moves)


def moving(how: Literal["arrive", "bob", "drift", "tumble"], *shapes: object) -> Markup:
    """A group for the page to animate. CSS would replace a transform, so it has none."""
    return tag("g", shapes, css=how)
