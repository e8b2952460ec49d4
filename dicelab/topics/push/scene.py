"""The picture that the lesson opens on: two ways to climb the hill."""

from markupsafe import Markup

from dicelab.pictures.children import CURLS, HOOPS, PONYTAIL, SASH
from dicelab.pictures.palette import BLUE, ORANGE, PAPER
from dicelab.pictures.props import pointer, post, two_dice
from dicelab.pictures.runners import JOG, SPRINT, runner
from dicelab.pictures.scenery import (
    DAY,
    FAR,
    GRASS,
    HAZE,
    NEAR,
    SAND,
    hills,
    pines,
    sky,
    trees,
    tufts,
)
from dicelab.pictures.shapes import blob, moving, placed, stage, stroke


def scene() -> Markup:
    rush = stroke("M-62-104h-30M-70-84h-20M-58-64h-28", PAPER, 4)
    # Each has a path of their own, so that neither plan looks like the winner.
    return stage(
        "A signpost at the foot of a hill says Push and Steady. One runner sprints up, "
        "and another climbs steadily. Two dice wait to be rolled.",
        sky(DAY, (84, 72), (250, 76, 0.85)),
        hills(HAZE, (-280, 240), (-60, 190), (200, 250), (700, 250)),
        hills(FAR, (-220, 290), (40, 310), (300, 270)),
        pines((-150, 310, 0.9), (-90, 316, 0.6), (236, 290, 0.5)),
        hills(GRASS, (-200, 410), (20, 404), (690, 110), (1030, 230)),
        trees((596, 220, 0.7), (860, 240, 1.1), (-230, 420, 1.4)),
        hills(NEAR, (-200, 500), (240, 500), (900, 370)),
        blob("M60 430C300 420 360 150 660 111L690 111C400 170 360 440 150 460Z", SAND),
        blob(
            "M-400 428H40C280 452 430 424 590 350S770 190 700 111H712C810 200 780 300 610 382"
            "S280 488 40 464H-400Z",
            SAND,
        ),
        tufts((610, 280), (600, 450), (372, 380), (690, 230), (820, 430), (-120, 500), (380, 510)),
        post(92, 184, 416, 13),
        pointer(104, 216, "Push", BLUE, -20),
        pointer(104, 288, "Steady", ORANGE, -4),
        moving(
            "arrive",
            placed(386, 288, rush, runner(SPRINT, HOOPS, PONYTAIL, "effort"), size=1.1, turn=-4),
        ),
        moving("arrive", placed(512, 408, runner(JOG, SASH, CURLS), size=1.05, turn=-8)),
        two_dice(222, 376, 3, 4, 0.75),
    )
