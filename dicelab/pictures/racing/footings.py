"""The moments of a run: a pose, a face, and what flies about. Each is overacted, to read small."""

from typing import Literal, NamedTuple

from markupsafe import Markup

from dicelab.pictures.markup import join
from dicelab.pictures.palette import BLUE, GOLD, INK, MUD, ORANGE, PAPER, SOFT
from dicelab.pictures.racing.faces import Feeling
from dicelab.pictures.racing.prizes import CUP, stars
from dicelab.pictures.runners import JOG, READY, RUN, STAND, Pose
from dicelab.pictures.shapes import Point, blob, dots, oval, placed, soft, stroke, through

Footing = Literal[
    "stand", "wave", "ready", "run", "jog", "fast", "strong",
    "heavy", "puffed", "slip", "stuck", "win", "cup",
]  # fmt: skip
DARK_MUD = "#634322"


class Act(NamedTuple):
    pose: Pose
    feeling: Feeling = "smile"
    behind: Markup | None = None
    before: Markup | None = None
    shift: int = 0  # to the right, to make room for the rest
    looks_back: bool = False


def _sweat(*points: Point) -> Markup:
    drops = "".join(f"{through(at)}q11 15 0 17q-11-2 0-17" for at in points)
    return stroke(drops, BLUE, 2, fill="#9fdcfa")


def _puffs(*spots: tuple[int, int, float]) -> Markup:
    puff = stroke("M-10 8a7 7 0 0 1-1-14a9 9 0 0 1 17-2a8 8 0 0 1 3 16Z", SOFT, 2, fill=PAPER)
    return join(placed(x, y, puff, size=size) for x, y, size in spots)


def lost_shoe(colour: str) -> Markup:
    """Larger than life, and toe down in the puddle."""
    shoe = join(
        stroke("M-18 0V-22q8 6 15-2q6 10 18 12q8 3 6 12Z", PAPER, 3, fill=colour),
        stroke("M-18 1H21", PAPER, 6),
        stroke("M-3-14l4-4M4-10l3-4", PAPER, 2.5),
    )
    return join(
        oval(-72, -3, 48, 13, MUD),
        placed(-74, -16, shoe, turn=16, size=1.3),
        stroke("M-92-1q10 4 20 0t24 1", DARK_MUD, 9),
        stroke("M-104-54l-6-10M-82-60v-12M-60-52l7-9", INK, 3),
    )


PUFF = join(_puffs((-2, 2, 1.3)), _sweat((-22, -26)))
SPEED = stroke("M-116-132h58M-96-108h52M-122-48h44M-104-22h40", SOFT, 5)
SLOPE = soft("M-70 8Q-20 4 20-18T74-34Q98-26 110 8Z", "#7dba6c", 6)
SKID = join(
    oval(8, -1, 84, 11, MUD),
    blob("M44-2Q74-8 84-44Q94-28 88-16Q100-26 112-22Q100-2 76 6Z", MUD),
    dots([(96, -62), (112, -44), (-70, -22)], MUD, 13),
    dots([(78, -72), (116, -70), (-86, -32), (-52, -30)], DARK_MUD, 8),
    stroke("M-56 0H4M-30 5H36", "#c9a677", 3),
)
WEIGHT = join(
    stroke("M-26-12L-58-20", INK, 4, stroke_dasharray="1 6"),
    stroke("M-82-34a8 8 0 1 1 14 0", INK, 5),
    soft("M-90-28h30l7 27h-44Z", INK),
)
CONFETTI = join(
    stroke("M-84-150l8 8M78-112l9-5M-70-196l3-9", ORANGE, 7),
    stroke("M84-176l6-8M-96-108l9-3M60-212l7 5", BLUE, 7),
    stars(GOLD, (-90, -182), (100, -146)),
)

ACTS: dict[Footing, Act] = {
    "stand": Act(STAND),
    "wave": Act(
        STAND._replace(lean=-3, near_arm=(-22, -4), far_arm=(96, 146), nod=-6, stretch=1.2),
        "cheer",
        stroke("M64-160q9 6 8 18M74-168q13 10 11 27", SOFT, 3),
    ),
    "ready": Act(READY._replace(lean=34, near_leg=(66, -14, 90), far_leg=(-6, -62, 50)), "effort"),
    "run": Act(RUN),
    "jog": Act(JOG._replace(near_leg=(66, -14, 112), lift=2), behind=SLOPE),
    "fast": Act(
        Pose(30, (92, 22, 110), (-44, -78, 0), (-104, -40), (66, 120), lift=16), "effort", SPEED
    ),
    "strong": Act(
        Pose(20, (98, -6, 104), (-20, -30, 96), (-84, -10), (84, 140), lift=5),
        "effort",
        join(SLOPE, stroke("M-92-150l16-16 16 16M-92-128l16-16 16 16", ORANGE, 7)),
    ),
    "heavy": Act(
        Pose(26, (34, -12, 90), (-4, -44, 50), (4, 0), (14, 6), nod=16),
        "weary",
        WEIGHT,
        _sweat((-20, -168), (-36, -142), (-44, -176)),
    ),
    "puffed": Act(
        Pose(58, (42, -20, 90), (52, -10, 90), (-22, -4), (-8, -22), nod=-2),
        "weary",
        before=join(_puffs((84, -58, 0.9), (102, -32, 1.4)), _sweat((-14, -146), (-30, -124))),
        shift=-24,
    ),
    "slip": Act(
        Pose(-30, (104, 84, 165), (50, 56, 135), (-62, -112), (112, 140), -2, nod=8, stretch=1.2),
        "shock",
        SKID,
    ),
    "stuck": Act(
        Pose(10, (84, 56, 130), (12, -36, 60), (-80, -60), (92, 126), lift=8, shod=False),
        "shock",
        stroke("M0-2l-8 4M34-4l8 4", SOFT, 3),
        shift=22,
        looks_back=True,
    ),
    "win": Act(
        Pose(-2, (52, -4, 90), (-26, -66, 10), (-112, -150), (112, 150), 3, stretch=1.4),
        "cheer",
        CONFETTI,
    ),
    "cup": Act(
        Pose(0, (-14, -8, 90), (14, 8, 90), (-104, -140), (110, 150), nod=4, stretch=1.4),
        "cheer",
        stars(GOLD, (88, -172), (68, -208), (-106, -110)),
        placed(-62, -136, CUP, turn=-14, size=1.15),
    ),
}
