"""The picture that the lesson opens on: two teams of three reach the finish."""

from markupsafe import Markup

from dicelab.pictures.children import BOB, CROP, CURLS, HOOPS, PONYTAIL, SASH, SCARF, SPIKES
from dicelab.pictures.markup import tag
from dicelab.pictures.palette import INK, PAPER
from dicelab.pictures.props import board, bunting, chequers, post, words
from dicelab.pictures.runners import JOG, RUN, STRIDE, WIN, runner
from dicelab.pictures.scenery import AUTUMN, DAY, GRASS, HAZE, MEADOW, SAND, hills, sky, trees
from dicelab.pictures.shapes import LEFT, RIGHT, moving, placed, stage, stroke


def scene() -> Markup:
    field = (
        (146, 362, 0.85, JOG, HOOPS, BOB),
        (326, 356, 0.82, STRIDE, HOOPS, SPIKES),
        (66, 446, 0.95, RUN, SASH, CROP),
        (222, 452, 1.0, STRIDE, SASH, SCARF),
        (402, 452, 1.02, RUN, HOOPS, CURLS),
        (542, 432, 1.1, WIN, SASH, PONYTAIL),
    )
    return stage(
        "Six runners race to the finish line. Three wear a sash, and three wear hoops.",
        sky(DAY, None, (300, 52, 0.6)),
        hills(HAZE, (-240, 170), (20, 210), (260, 160), (560, 220), (820, 160)),
        hills(MEADOW, (-200, 250), (160, 236), (480, 260), (820, 240)),
        trees((-130, 280, 1.5), (62, 258, 1.05), (232, 250, 0.8), (770, 280, 1.5), leaves=AUTUMN),
        hills(GRASS, (0, 296), (640, 300)),
        stroke(f"M{LEFT} 398H{RIGHT}", SAND, 136),
        tag("g", chequers(0, 0, 3, 8, 17), transform="translate(468 330)skewX(24)"),
        post(446, 110, 326),
        post(620, 110, 472),
        bunting((-400, 20), (436, 76), 17, 40),
        chequers(449, 44, 14, 2, 12),
        board(533, 100, 194, 64, PAPER, INK),
        words(533, 100, "Finish", 42),
        moving(
            "arrive",
            [
                placed(
                    x, y, runner(pose, kit, look, "cheer" if pose == WIN else "smile"), size=size
                )
                for x, y, size, pose, kit, look in field
            ],
        ),
    )
