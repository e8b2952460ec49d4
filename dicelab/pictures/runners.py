"""A runner is a pose, a kit and a look. Poses are angles, so limbs keep their lengths."""

from typing import NamedTuple

from markupsafe import Markup

from dicelab.pictures.children import Body, Kit, Look, Mood, child, torso
from dicelab.pictures.markup import join
from dicelab.pictures.palette import INK, ORANGE, PAPER
from dicelab.pictures.shapes import Point, dots, oval, placed, reach, stroke, through

THIGH, SHIN, UPPER_ARM, FOREARM = 33, 32, 24, 23
HIP: Point = (0, 0)


class Pose(NamedTuple):
    """Degrees forward from hanging straight down. A foot is flat at 90."""

    lean: int
    near_leg: tuple[int, int, int]  # thigh, shin, foot
    far_leg: tuple[int, int, int]
    near_arm: tuple[int, int]  # upper arm, forearm
    far_arm: tuple[int, int]
    lift: int = 0  # clear of the ground
    nod: int = 0  # of the head, forwards
    shod: bool = True  # or else the near foot is in its sock
    stretch: float = 1  # of the arms, to reach past a large head


# Each arm swings against the leg on its own side.
RUN = Pose(12, (62, 2, 100), (-30, -82, 0), (-72, -2), (52, 135), lift=4)
STRIDE = Pose(14, (-28, -52, 40), (70, -8, 80), (35, 125), (-65, 10), lift=4)
SPRINT = Pose(24, (88, -2, 80), (-26, -42, 50), (-88, -18), (62, 135))
JOG = Pose(8, (48, 2, 105), (-12, -30, 75), (-42, 35), (38, 115))
WIN = Pose(-4, (52, -4, 90), (-26, -66, 10), (-102, -140), (108, 150), lift=5)
READY = Pose(24, (48, -6, 90), (-14, -42, 65), (-55, 25), (45, 125))
STAND = Pose(0, (-9, -7, 90), (12, 4, 90), (-48, 35), (22, 14))
WAVE = Pose(-2, (-9, -7, 90), (12, 4, 90), (-22, -4), (104, 158))
HOLD = Pose(6, (-16, -16, 90), (26, 2, 90), (58, 92), (80, 125))


def _joints(angles: tuple[int, int, int], hip: Point = HIP) -> tuple[Point, Point]:
    knee = reach(hip, angles[0], THIGH)
    return knee, reach(knee, angles[1], SHIN)


def _sock(angles: tuple[int, int, int], ankle: Point) -> Markup:
    """Long, striped and half pulled off."""
    line = through(reach(ankle, angles[1], -16), ankle, reach(ankle, angles[2], 20))
    stripes = stroke(line, ORANGE, 15, stroke_dasharray="5 6", stroke_linecap="butt")
    return join(stroke(line, INK, 18), stroke(line, PAPER, 15), stripes)


def _leg(angles: tuple[int, int, int], hip: Point, skin: str, shoe: str | None) -> Markup:
    knee, ankle = _joints(angles, hip)
    if shoe is None:
        return join(stroke(through(hip, knee, ankle), skin, 13), _sock(angles, ankle))
    heel = reach(ankle, angles[2] - 90, 3)
    sole = reach(reach(heel, angles[2] - 90, 5), angles[2], -3)
    return join(
        stroke(through(hip, knee, ankle), skin, 13),
        stroke(through(heel, reach(heel, angles[2], 13)), shoe, 12),
        stroke(through(sole, reach(sole, angles[2], 20)), PAPER, 4),
    )


def _arm(
    angles: tuple[int, int], shoulder: Point, sleeve: str, skin: str, stretch: float
) -> Markup:
    elbow = reach(shoulder, angles[0], UPPER_ARM * stretch)
    hand = reach(elbow, angles[1], FOREARM * stretch)
    return join(stroke(through(shoulder, elbow, hand), sleeve, 10), dots([hand], skin, 13))


def posed(pose: Pose, kit: Kit, body: Body, looks_back: bool = False) -> Markup:
    """Facing right, about 170 tall, on the ground at the origin."""
    skin, limbs, up = body.skin, body.limbs, 180 - pose.lean
    legs = pose.near_leg, pose.far_leg
    height = max(_joints(leg)[1][1] for leg in legs) + 10 + pose.lift
    shoulder = reach(HIP, up, 39)
    near, far = reach(shoulder, up + 90, 7), reach(shoulder, up - 90, 8)
    near_hip, far_hip = (-4, 0), (4, 0)
    hips = zip((near_hip, far_hip), legs, strict=True)
    shorts = "".join(through(hip, reach(hip, leg[0], 23)) for hip, leg in hips)
    tilt = pose.lean / 4 + pose.nod
    whole = join(
        placed(0, 0, body.tail, turn=pose.lean / 2) if body.tail else None,
        _arm(pose.far_arm, far, limbs.shaded, skin.shaded, pose.stretch),
        _leg(pose.far_leg, far_hip, limbs.shaded, kit.colour),
        _leg(pose.near_leg, near_hip, limbs.lit, kit.colour if pose.shod else None),
        stroke(shorts, INK, 18, stroke_linecap="butt"),
        dots([HIP], INK, 31),
        placed(0, 0, torso(skin, kit), turn=pose.lean),
        placed(*reach(HIP, up - 1, body.rise), body.head, turn=tilt, flip=looks_back),
        _arm(pose.near_arm, near, limbs.lit, skin.lit, pose.stretch),
    )
    return join(oval(2, 0, 38, 5, INK, opacity=".14"), placed(0, -height, whole))


def runner(
    pose: Pose, kit: Kit, look: Look, mood: Mood = "smile", looks_back: bool = False
) -> Markup:
    return posed(pose, kit, child(look, mood), looks_back)
