"""Eyes, mouths and beaks, which carry a mood on any animal's head."""

from typing import Literal, NamedTuple

from markupsafe import Markup

from dicelab.pictures.markup import join
from dicelab.pictures.palette import INK, PAPER
from dicelab.pictures.shapes import Point, dots, soft, stroke, through

Feeling = Literal["smile", "cheer", "effort", "weary", "shock"]
PINK, THROAT = "#f2a0a4", "#8c2438"
LIPS: dict[Feeling, tuple[str, str]] = {  # from the middle of the mouth, and what is inside it
    "smile": ("m-6 0q6 6 12 0", "none"),
    "cheer": ("m-7-1q7 2 14 0q-1 9-7 9t-7-9", THROAT),
    "effort": ("m-7 0q7 1 14-1q-1 6-7 6t-7-5", PAPER),
    "weary": ("m-6 5q1-5 6-5t6 5Z", THROAT),
    "shock": ("m-4 4a4 5 0 1 1 0 .1", THROAT),
}


class Beak(NamedTuple):
    colour: str
    upper: str
    lower: str
    dropped: str  # the lower half, when the beak is open


class Face(NamedTuple):
    left: Point
    right: Point
    mouth: Point | Beak
    dark: bool = False  # eyes on dark fur need whites
    eye: int = 7
    teeth: bool = False


def _eyes(face: Face, feeling: Feeling) -> Markup:
    both, line = (face.left, face.right), PAPER if face.dark else INK

    def marks(left: str, right: str) -> Markup:
        return stroke(through(face.left) + left + through(face.right) + right, line, 2.4)

    if feeling == "cheer":
        return marks("m-4 2q4-7 8 0", "m-4 2q4-7 8 0")
    if feeling == "weary":
        return marks("m-4 1q4 4 8 0m-9-5l7-4", "m-4 1q4 4 8 0m1-5l-7-4")
    if feeling == "shock":
        return join(dots(both, INK, 14), dots(both, PAPER, 12), dots(both, INK, 4))
    return join(
        face.dark and dots(both, PAPER, face.eye + 3),
        dots(both, INK, face.eye),
        dots([(x + 1, y - 1) for x, y in both], PAPER, 2.4),
        feeling == "effort" and marks("m-4-8q4-1 8 1", "m4-8q-4-1-8 1"),
    )


def _mouth(face: Face, feeling: Feeling) -> Markup:
    if isinstance(face.mouth, Beak):
        beak = face.mouth
        shut = feeling in ("smile", "effort")
        return soft(beak.upper + (beak.lower if shut else beak.dropped), beak.colour, 2)
    at, (lips, inside) = through(face.mouth), LIPS[feeling]
    teeth = face.teeth and feeling == "smile"
    return join(
        teeth and stroke(f"{at}m-3 3v5h6v-5", INK, 1, fill=PAPER),
        stroke(at + lips, INK, 1.8, fill=None if inside == "none" else inside),
    )


def features(face: Face, feeling: Feeling) -> Markup:
    return join(_eyes(face, feeling), _mouth(face, feeling))
