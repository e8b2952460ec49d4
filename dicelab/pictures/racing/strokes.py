"""The moments of a boat race: a pull, a face, and what the water does."""

from typing import Literal, NamedTuple

from markupsafe import Markup

from dicelab.pictures.markup import join
from dicelab.pictures.palette import BLUE, GOLD, INK, PAPER, SOFT
from dicelab.pictures.racing.faces import Feeling
from dicelab.pictures.racing.prizes import stars
from dicelab.pictures.rowers import CATCH, DRIVE, FINISH, STUCK, Pull
from dicelab.pictures.scenery import DEPTHS
from dicelab.pictures.shapes import dots, oval, placed, stroke

Rowed = Literal["ready", "weak", "good", "power", "crab", "win"]
RED = "#d6362f"
# A hull wears its kit's pattern, as little of a vest shows above the side.
PAINT = {
    "hoops": stroke("M-100-12V4m16-16V6M92-12V5m16-17V2", PAPER, 7, stroke_linecap="butt"),
    "sash": stroke("M-112-13l34 18M112-13L78 5", PAPER, 8, stroke_linecap="butt"),
    "stripe": stroke("M-112-2H116", PAPER, 4),
}


class Effort(NamedTuple):
    pull: Pull
    feeling: Feeling = "smile"
    behind: Markup | None = None
    before: Markup | None = None  # about the rower nearest the stern


def _foam(d: str) -> Markup:
    return stroke(d, DEPTHS, 2.5, fill=PAPER)


CRAB = join(
    stroke(
        "M-12 2l-10 5M-10 6l-7 8M12 2l10 5M10 6l7 8M-12-3l-8-9M12-3l8-9M-5-8v-6M5-8v-6", RED, 3.5
    ),
    stroke("M-26-21a6 6 0 1 0 9-2M26-21a6 6 0 1 1-9-2", RED, 5),
    oval(0, 0, 16, 11, RED),
    dots([(-5, -15), (5, -15)], PAPER, 9),
    stroke("M-5-15h.1M5-15h.1M-4 1q4 3 8 0", INK, 3),
)
SPLASH = join(
    _foam(
        "M-66 34Q-84 0-108 8C-122 0-108-16-92-6Q-72 6-66 34"
        "M-60 30Q-62-20-88-36C-98-52-76-58-68-40Q-56-12-60 30"
        "M-50 32Q-50-8-40-22C-28-34-18-18-30-8Q-44 6-50 32"
        "M-40 38Q-26 10-8 12C6 18-2 30-14 26Q-28 26-40 38"
    ),
    _foam(
        "M-92 52a9 9 0 0 1 3-17a12 12 0 0 1 20-6a13 13 0 0 1 24 2a11 11 0 0 1 17 7a7 7 0 0 1 0 14Z"
    ),
    dots([(-104, -28), (-46, -46), (-108, 30), (-6, 44)], PAPER, 11),
)
WAKE = join(
    _foam(
        "M-110 14Q-150 22-194 14a9 9 0 0 1 4-16a13 13 0 0 1 20-14a11 11 0 0 1 19 6Q-134 4-110 4Z"
    ),
    dots([(-186, -26), (-168, -32), (-152, -24)], PAPER, 8),
    stroke("M-190-104h56M-172-84h46M-194-64h40", SOFT, 5),
)
SPRAY = dots([(-112, 28), (-100, 18), (-120, 44), (-56, 32)], PAPER, 9)
DROPS = stroke(
    "M-58-124q11 15 0 17q-11-2 0-17M-70-98q11 15 0 17q-11-2 0-17", BLUE, 2, fill="#9fdcfa"
)

SLUMPED = Pull(14, -16, (-12, -28), (-6, -36), (-26, -32), (-4, 38), (60, -30))
CHEERING = Pull(
    16, 0, (-10, -28), (52, -58), (68, -96), (-70, 36), (-92, -26),
    grip=(-12, -26), far_arm=((-22, -60), (-38, -96)),
)  # fmt: skip

EFFORTS: dict[Rowed, Effort] = {
    "ready": Effort(CATCH),
    "weak": Effort(SLUMPED, "weary", before=DROPS),
    "good": Effort(DRIVE, behind=stroke("M-186 2q10 7 20 0t20 0", PAPER, 4)),
    "power": Effort(FINISH._replace(lean=26), "effort", WAKE, SPRAY),
    "crab": Effort(
        STUCK._replace(lean=30, blade=(-50, 40), far_blade=(-66, -92)),
        "shock",
        before=join(SPLASH, placed(-62, -112, CRAB, size=1.2, turn=-8)),
    ),
    "win": Effort(CHEERING, "cheer", stars(GOLD, (-136, -124), (130, -124), (-160, -76), size=14)),
}
