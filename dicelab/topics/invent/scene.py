"""The picture that the lesson opens on: a hill that is still being drawn."""

from markupsafe import Markup

from dicelab.pictures.children import PLAIT, SASH
from dicelab.pictures.markup import join
from dicelab.pictures.palette import BLUE, GOLD, INK, PALE_GOLD, PAPER, SHADE, SOFT
from dicelab.pictures.props import board, post, two_dice, words
from dicelab.pictures.runners import HOLD, runner
from dicelab.pictures.scenery import (
    AUTUMN,
    DAY,
    FAR,
    GRASS,
    HAZE,
    NEAR,
    SAND,
    flowers,
    hills,
    sky,
    trees,
    tufts,
)
from dicelab.pictures.shapes import blob, placed, soft, stage, stroke


def _pencil() -> Markup:
    """Its point is at the origin, and it lies to the left."""
    return join(
        soft("M-232-11h24v22h-24Z", "#e98f9c", 8),
        blob("M-206-15H-38V15H-206Z", GOLD),
        blob("M-206 5H-38V15H-206Z", "#dc9a16"),
        blob("M-216-15h14v30h-14Z", SOFT),
        blob("M-38-15L0 0L-38 15Z", SAND),
        blob("M-14-6L2 0L-14 6Z", INK),
    )


def scene() -> Markup:
    squares = "".join(f"M{x} 90V400" for x in range(410, 620, 30))
    squares += "".join(f"M380 {y}H620" for y in range(120, 400, 30))
    return stage(
        "A child draws a new hill with a giant pencil. Half of it is still a dotted line on "
        "squared paper. A blank signboard and two dice are ready.",
        sky(DAY, (84, 76), (540, 56, 0.6)),
        hills(HAZE, (-260, 220), (-20, 260), (170, 236), (600, 280), (840, 210)),
        hills(FAR, (-200, 300), (100, 320), (760, 296)),
        blob("M380 90H590l30 30V400H380Z", PAPER),
        stroke(squares, DAY, 2),
        blob("M590 90v30h30Z", SHADE),
        blob("M-20 400C160 400 170 246 310 246Q346 246 380 252V400Z", GRASS),
        stroke(
            "M380 252C420 250 430 170 476 170C540 170 540 340 612 378",
            BLUE,
            6,
            stroke_dasharray="8 14",
        ),
        words(484, 290, "?", 84, BLUE),
        hills(NEAR, (-200, 380), (200, 396), (560, 392), (860, 376)),
        trees((-110, 400, 1.5), (-260, 396, 1), (760, 396, 1.5), (890, 392, 1)),
        post(56, 260, 412),
        post(136, 260, 412),
        board(96, 240, 150, 110, PALE_GOLD),
        stroke("M40 222H152M40 258H152M80 202v76", AUTUMN[1], 3),
        placed(380, 250, _pencil(), turn=86, size=0.92),
        placed(308, 252, runner(HOLD, SASH, PLAIT, "cheer"), size=1.2),
        flowers((240, 320), (330, 300), (300, 356), (180, 440), (-150, 440), (740, 430)),
        two_dice(420, 420, 2, 5),
        tufts((30, 450), (600, 460), (-170, 480), (800, 470), (380, 520)),
    )
