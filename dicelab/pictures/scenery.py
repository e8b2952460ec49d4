"""Sky, land and water. Each layer runs the whole width of the backdrop."""

from itertools import pairwise

from markupsafe import Markup

from dicelab.pictures.markup import join, tag
from dicelab.pictures.palette import GOLD, GREEN, INK, MUD, PAPER
from dicelab.pictures.shapes import (
    BOTTOM,
    LEFT,
    RIGHT,
    TOP,
    Point,
    blob,
    dots,
    moving,
    placed,
    soft,
    stroke,
    through,
)

DAY, MORNING, EVENING = "#cfe9f8", "#fff2c9", "#fde0c8"
HAZE, DUSK = "#aed3e0", "#e6c3bd"  # the furthest hills
FAR, MEADOW, GRASS, NEAR = "#a5d2ae", "#bfe0a0", "#93cb82", "#6cb56f"
LEAF, AUTUMN, PINE = ("#3f9660", "#5fae72"), ("#df8a35", "#efab4c"), "#35875a"
SAND, SHALLOWS, WATER, DEPTHS = "#f3e0b0", "#a5d8ee", "#83c5e6", "#66b2dc"
CLOUD = "M-46 0a15 15 0 0 1 2-30a27 27 0 0 1 51-9a19 19 0 0 1 29 11a14 14 0 0 1 8 28Z"

Spot = tuple[float, float, float]  # x, y and size


def _below(y: float, fill: str) -> Markup:
    return blob(f"M{LEFT} {y}H{RIGHT}V{BOTTOM}H{LEFT}Z", fill)


def sky(colour: str, sun: Point | None, *clouds: Spot) -> Markup:
    """With these clouds, and two more out in the wings."""
    cloud = blob(CLOUD, PAPER)
    every = (*clouds, (-190, 90, 1.1), (830, 70, 1))
    return join(
        _below(TOP, colour),
        sun and join(tag("g", dots([sun], PAPER, 100), opacity=".45"), dots([sun], GOLD, 66)),
        moving("drift", [placed(x, y, cloud, size=size) for x, y, size in every]),
    )


def skyline(*points: Point) -> str:
    """A smooth line from edge to edge, which is level at each of these tops and hollows."""
    every = [(LEFT, points[0][1]), *points, (RIGHT, points[-1][1])]
    return through(every[0]) + "".join(
        f"C{(a + x) / 2:.0f} {b} {(a + x) / 2:.0f} {y} {x} {y}"
        for (a, b), (x, y) in pairwise(every)
    )


def hills(colour: str, *points: Point) -> Markup:
    return blob(f"{skyline(*points)}V{BOTTOM}H{LEFT}Z", colour)


def trees(*spots: Spot, leaves: tuple[str, str] = LEAF) -> Markup:
    """Round trees, about 110 tall at size 1."""
    tree = join(
        dots([(0, -82), (-21, -56), (21, -56)], leaves[0], 56),
        dots([(-7, -88), (-26, -62)], leaves[1], 30),
        stroke("M0 0v-52m0 18l13-14", MUD, 8),
    )
    return join(placed(x, y, tree, size=size) for x, y, size in spots)


def pines(*spots: Spot, colour: str = PINE) -> Markup:
    """A whole wood as one shape. Each is about 90 tall at size 1."""
    outline = [(4, 0), (4, -12), (28, -12), (12, -40), (21, -40), (0, -88)]
    both = [*outline, *((-x, y) for x, y in reversed(outline[:-1]))]
    each = (through(*((x + size * a, y + size * b) for a, b in both)) + "Z" for x, y, size in spots)
    return soft("".join(each), colour, 4)


def bushes(y: float, colour: str, *places: float, size: float = 40) -> Markup:
    """Half sunk in whatever layer is drawn next."""
    lumps = (
        (x + size * a, y + size * b) for x in places for a, b in ((-0.6, 0), (0, -0.3), (0.6, 0))
    )
    return dots(lumps, colour, size)


def tufts(*points: Point, colour: str = LEAF[0]) -> Markup:
    return stroke("".join(f"{through(at)}l-5-8m10 8v-13m5 13l5-8" for at in points), colour, 3)


def flowers(*points: Point) -> Markup:
    petals = ((x + a, y + b) for x, y in points for a, b in ((-4, 0), (4, 0), (0, -4), (0, 4)))
    return join(dots(petals, PAPER, 7), dots(points, GOLD, 5))


def water(y: float, *ripples: Point) -> Markup:
    """From the far bank at y to the foot of the picture, darker as it comes nearer."""
    third = (480 - y) / 3
    bands = (
        blob(f"M{LEFT} {y + n * third:.0f}q60-12 120 0{'t120 0' * 11}V{BOTTOM}H{LEFT}Z", colour)
        for n, colour in ((1, WATER), (2, DEPTHS))
    )
    every = (*ripples, (-260, y + 50), (-130, 420), (760, y + 70), (860, 440), (300, 525))
    marks = "".join(f"{through(at)}q8 6 16 0q8 6 16 0" for at in every)
    return join(
        _below(y - 5, SAND), _below(y, SHALLOWS), bands, stroke(marks, PAPER, 3, opacity=".7")
    )


def buoys(y: float, size: float, colour: str = PAPER) -> Markup:
    """The edge of a lane."""
    return stroke(f"M{LEFT} {y}H{RIGHT}", colour, size, stroke_dasharray=f"0 {4 * size:g}")


def duck(x: float, y: float, size: float = 1, fill: str = PAPER) -> Markup:
    body = blob("M-24-20Q-8-10 6-16Q22-18 20-6Q18 0 8 0H-10Q-24-4-24-20", fill)
    face = (
        soft("M20-29l9 3-9 2Z", AUTUMN[0], 3),
        dots([(12, -26)], fill, 19),
        dots([(15, -28)], INK, 3.5),
    )
    return placed(x, y, stroke("M-32 1H26", SHALLOWS, 3), body, face, size=size)


def reeds(x: float, y: float, flip: bool = False) -> Markup:
    stems = stroke("M0 0q0-50-8-90M14 0q0-40 8-72", GREEN, 4)
    blades = blob(
        "M-4 0Q-8-44-36-66Q-20-34-16 0ZM18 0Q24-36 50-52Q34-26 30 0ZM2 0Q2-40 9-62L12 0Z", LEAF[0]
    )
    return placed(x, y, stems, blades, stroke("M-6-78l-4-22M20-64l5-19", MUD, 10), flip=flip)
