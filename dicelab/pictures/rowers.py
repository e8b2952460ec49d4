"""A sculler in a boat. The boat goes to the right, so its rower faces left."""

from math import atan2, degrees
from typing import NamedTuple

from markupsafe import Markup

from dicelab.pictures.children import Body, Kit, Look, Mood, child, torso
from dicelab.pictures.markup import join
from dicelab.pictures.palette import GOLD, INK, PAPER
from dicelab.pictures.shapes import Point, blob, dots, oval, placed, reach, stroke, through

HULL = "M-140-14H146Q120 9 60 9H-80Q-124 8-140-14"
SHAFT = "#6d4a2b"
BOW_SEAT, STERN_SEAT = 30, -74  # in a boat for two


class Pull(NamedTuple):
    """A moment in the stroke. The near oar runs from the hand, through its gate, to the blade."""

    seat: int
    lean: int  # towards the bow
    knee: Point
    elbow: Point
    hand: Point
    blade: Point
    far_blade: Point
    caught: bool = False
    grip: Point | None = None  # the end of the oar, when the hand has let go
    far_arm: tuple[Point, ...] = ()  # likewise: elbow and hand


CATCH = Pull(14, -20, (-14, -34), (-22, -49), (-44, -46), (52, 44), (86, -36))
DRIVE = Pull(24, 14, (-8, -28), (10, -46), (-14, -46), (-62, 46), (-84, -38))
FINISH = Pull(28, 22, (-6, -24), (30, -38), (6, -44), (-88, 42), (-92, -36))
# The blade is caught, and the handle knocks the rower back.
STUCK = Pull(28, 36, (-4, -36), (24, -54), (0, -62), (-104, 50), (-62, -120), caught=True)


def _oar(hand: Point, tip: Point, colour: str, size: float, wet: bool) -> Markup:
    angle = degrees(atan2(tip[1] - hand[1], tip[0] - hand[0]))
    blade = blob("M-32-2L-20-8H4V9H-20Z", colour)
    return join(
        wet and oval(tip[0], tip[1] + 3 * size, 27 * size, 8 * size, PAPER, opacity=".6"),
        stroke(through(hand, tip), SHAFT, 4.5 * size),
        placed(*tip, blade, size=size, turn=angle),
    )


def _rower(pull: Pull, kit: Kit, body: Body) -> tuple[Markup, Markup]:
    """What is behind the side of the boat, and what is in front of it."""
    hip, up, grip = (pull.seat, -16), 180 - pull.lean, pull.grip or pull.hand
    shoulder, (x, y) = reach(hip, up, 39), grip
    far_grip = (x + 14, y - 22) if pull.caught else (x - 8, y - 7)
    along = (2 - y) / (pull.blade[1] - y)
    gate = x + along * (pull.blade[0] - x)
    head = placed(*reach(hip, up, body.rise), body.head, turn=pull.lean / 2, flip=True)
    behind = join(
        _oar(far_grip, pull.far_blade, kit.colour, 0.75, wet=not pull.caught),
        placed(*hip, body.tail, turn=-20, flip=True) if body.tail else None,
        stroke(through(shoulder, *(pull.far_arm or [far_grip])), body.limbs.shaded, 10),
        stroke(through(hip, pull.knee, (-34, -14)), INK, 16),
        placed(*hip, torso(body.skin, kit), turn=pull.lean, flip=True),
        not body.big_headed and head,
    )
    return behind, join(
        stroke(through((gate - 18, -12), (gate, 2), (gate + 18, -12)), PAPER, 3),
        _oar(grip, pull.blade, kit.colour, 1, wet=True),
        stroke(through(shoulder, pull.elbow, pull.hand), body.limbs.lit, 10),
        dots([pull.hand], body.skin.lit, 13),
        body.big_headed and head,
    )


def crewed(kit: Kit, *crew: tuple[Pull, Body], paint: Markup | None = None) -> Markup:
    """About 290 long, with the middle of its waterline at the origin. The crew is bow first."""
    seats = (0,) if len(crew) == 1 else (BOW_SEAT, STERN_SEAT)
    layers = zip(*(_rower(pull, kit, body) for pull, body in crew), strict=True)
    behind, before = (
        [placed(x, 0, part) if x else part for x, part in zip(seats, layer, strict=True)]
        for layer in layers
    )
    return join(
        stroke("M-176 10h70M-90 16H90M112 11h44", PAPER, 4, opacity=".6"),
        behind,
        blob(HULL, kit.colour),
        paint,
        stroke("M-140-14H146", PAPER, 5),
        dots([(148, -14)], GOLD, 10),
        before,
    )


def scull(pull: Pull, kit: Kit, look: Look, mood: Mood = "smile") -> Markup:
    """A child alone in a boat, about 115 tall."""
    return crewed(kit, (pull, child(look, mood)))
