"""The picture that the lesson opens on: a regatta, and a chart that is still empty."""

from markupsafe import Markup

from dicelab.pictures.children import KITS_BY_SEAT, LOOKS
from dicelab.pictures.palette import BLUE, INK, ORANGE, PAPER, SOFT
from dicelab.pictures.props import board, bunting, post, words
from dicelab.pictures.rowers import CATCH, DRIVE, scull
from dicelab.pictures.scenery import DAY, FAR, hills, pines, sky, water
from dicelab.pictures.shapes import blob, moving, placed, soft, stage, stroke

# Each boat's x, y and size. They are scattered: where most finish is for the class to find.
FLEET = (
    (170, 268, 0.5),
    (506, 280, 0.52),
    (340, 316, 0.6),
    (108, 362, 0.66),
    (516, 404, 0.72),
    (276, 434, 0.76),
)


def _tent(x: int, colour: str) -> Markup:
    return placed(
        x,
        206,
        blob("M-44 0v-40h88V0Z", PAPER),
        blob("M-14 0L0-36L14 0Z", SOFT),
        soft("M-50-40L0-74L50-40Z", colour),
    )


def scene() -> Markup:
    pulls, kits = (DRIVE, CATCH), KITS_BY_SEAT[5::-1]
    boats = (
        moving("bob", placed(x, y, scull(pulls[n % 2], kits[n], LOOKS[n]), size=size))
        for n, (x, y, size) in enumerate(FLEET)
    )
    return stage(
        "A regatta, with boats spread out over a lake. A chart on the bank is still empty.",
        sky(DAY, None),
        hills(FAR, (-220, 130), (60, 150), (330, 170), (560, 126), (860, 160)),
        pines((-130, 206, 1.1), (-200, 206, 0.8), (750, 206, 1.1), (830, 206, 0.8)),
        _tent(76, ORANGE),
        _tent(564, BLUE),
        water(212),
        bunting((-400, 0), (216, 56), 13, 24),
        bunting((424, 56), (1040, 0), 13, 24),
        post(250, 160, 206),
        post(390, 160, 206),
        board(320, 110, 208, 132),
        stroke("M244 66v88H400", INK, 5),
        words(324, 104, "?", 76, ORANGE),
        boats,
    )
