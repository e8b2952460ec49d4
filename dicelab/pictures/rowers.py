"""A sculler in a boat. The boat goes to the right, so its rower faces left."""

from math import atan2, degrees
from typing import NamedTuple

from markupsafe import Markup

from dicelab.pictures.children import Kit, Look, Mood, head, sleeves, torso
from dicelab.pictures.markup import join
from dicelab.pictures.palette import GOLD, INK, PAPER
from dicelab.pictures.shapes import Point, blob, dots, oval, placed, reach, stroke, through

HULL = "M-140-14H146Q120 9 60 9H-80Q-124 8-140-14"
SHAFT = "#6d4a2b"


class Pull(NamedTuple):
    """A moment in the stroke. The near oar runs from the hand, through its gate, to the blade."""

    seat: int
    lean: int  # towards the bow
    knee: Point
    elbow: Point
    hand: Point
    blade: Point
    far_blade: Point


CATCH = Pull(14, -20, (-14, -34), (-22, -49), (-44, -46), (52, 44), (86, -36))
DRIVE = Pull(24, 14, (-8, -28), (10, -46), (-14, -46), (-62, 46), (-84, -38))
FINISH = Pull(28, 22, (-6, -24), (30, -38), (6, -44), (-88, 42), (-92, -36))
# The blade is caught, and the handle knocks the rower back.
STUCK = Pull(28, 36, (-4, -36), (24, -54), (0, -62), (-104, 50), (-62, -120))


def _oar(hand: Point, tip: Point, colour: str, size: float, wet: bool) -> Markup:
    angle = degrees(atan2(tip[1] - hand[1], tip[0] - hand[0]))
    blade = blob("M-32-2L-20-8H4V9H-20Z", colour)
    return join(
        wet and oval(tip[0], tip[1] + 3 * size, 27 * size, 8 * size, PAPER, opacity=".6"),
        stroke(through(hand, tip), SHAFT, 4.5 * size),
        placed(*tip, blade, size=size, turn=angle),
    )


def scull(pull: Pull, kit: Kit, look: Look, mood: Mood = "smile") -> Markup:
    """About 290 long and 115 tall, with the middle of its waterline at the origin."""
    hip, up, arms = (pull.seat, -16), 180 - pull.lean, sleeves(look)
    shoulder, (x, y) = reach(hip, up, 39), pull.hand
    far_hand = (x - 8, y - 7) if pull != STUCK else (x + 14, y - 22)
    along = (2 - y) / (pull.blade[1] - y)
    gate = x + along * (pull.blade[0] - x)
    return join(
        stroke("M-176 10h70M-90 16H90M112 11h44", PAPER, 4, opacity=".6"),
        _oar(far_hand, pull.far_blade, kit.colour, 0.75, wet=pull != STUCK),
        stroke(through(shoulder, far_hand), arms.shaded, 10),
        stroke(through(hip, pull.knee, (-34, -14)), INK, 16),
        placed(*hip, torso(look, kit), turn=pull.lean, flip=True),
        placed(*reach(hip, up, 73), head(look, mood), turn=pull.lean / 2, flip=True),
        blob(HULL, kit.colour),
        stroke("M-140-14H146", PAPER, 5),
        dots([(148, -14)], GOLD, 10),
        stroke(through((gate - 18, -12), (gate, 2), (gate + 18, -12)), PAPER, 3),
        _oar(pull.hand, pull.blade, kit.colour, 1, wet=True),
        stroke(through(shoulder, pull.elbow, pull.hand), arms.lit, 10),
        dots([pull.hand], look.skin.lit, 13),
    )
