"""The picture that the lesson opens on: a crab has hold of an oar."""

from markupsafe import Markup

from dicelab.games.rowing.rules import Rowing
from dicelab.pictures.children import CROP, HOOPS
from dicelab.pictures.markup import join
from dicelab.pictures.palette import INK, PAPER
from dicelab.pictures.props import two_dice
from dicelab.pictures.rowers import STUCK, scull
from dicelab.pictures.scenery import (
    DAY,
    FAR,
    NEAR,
    SHALLOWS,
    bushes,
    hills,
    reeds,
    sky,
    trees,
    water,
)
from dicelab.pictures.shapes import blob, dots, moving, oval, placed, stage, stroke
from dicelab.topics.crab.strokes import crab_totals

SHELL, CLAW, ROCK = "#e2612f", "#c94c1c", "#8f9bb0"


def _crab() -> Markup:
    claw = blob("M0 6C-24 2-24-26-8-36L0-16L11-34C26-22 22 4 0 6", SHELL)
    return join(
        stroke("M-36 8l-24 4-8 18M-32 18l-16 8-4 14M36 8l24 4 8 18M32 18l16 8 4 14", CLAW, 7),
        stroke("M-38-6q-24-4-26-28M38-6q34 4 52-14M-14-24v-18M14-24v-18", CLAW, 8),
        placed(-64, -36, claw, turn=-16),
        placed(90, -20, claw, turn=62),
        oval(0, 0, 48, 32, SHELL),
        dots([(-15, -46), (15, -46)], PAPER, 24),
        dots([(-11, -47)], INK, 11),
        stroke("M8-45q7-7 14 0", INK, 3.5),  # a wink
        stroke("M-20-4q20 4 42-5q-4 24-22 23t-20-18", INK, 3, fill=PAPER),
    )


def _splash() -> Markup:
    crown = (
        "M-58 10Q-60-10-78-26Q-50-24-38-6Q-40-34-30-52Q-16-30-8-6Q6-24 24-34Q20-18 26-4"
        "Q52-30 84-26Q60-10 54 10Q0 26-58 10"
    )
    return join(
        oval(0, 12, 88, 18, PAPER, opacity=".45"),
        blob(crown, PAPER),
        dots([(104, -38), (74, -48), (44, -46)], PAPER, 12),
        dots([(108, -12), (-36, -66), (96, -56)], PAPER, 8),
    )


def scene(rules: Rowing) -> Markup:
    total = crab_totals(rules)[0]
    return stage(
        "A rower is knocked back as his oar sticks with a splash. A winking crab has hold of it. "
        f"The dice show a total of {total}.",
        sky(DAY, None, (110, 70, 0.9), (570, 60, 0.7)),
        hills(FAR, (-260, 130), (-20, 170), (200, 128), (470, 170), (760, 120), (940, 160)),
        trees((60, 198, 0.9), (-130, 196, 1.3), (596, 198, 0.7), (800, 196, 1.3)),
        bushes(196, NEAR, -260, -40, 130, 540, 700, 900),
        water(204, (110, 240), (570, 330), (330, 456)),
        moving("bob", placed(396, 282, scull(STUCK, HOOPS, CROP, "shock"), size=1.55, turn=-3)),
        placed(250, 394, _splash(), size=1.15),
        oval(110, 430, 112, 12, SHALLOWS),
        blob("M14 430q8-44 52-52t92 2q40 10 48 50q-96 12-192 0", ROCK),
        placed(118, 366, _crab(), size=1.15),
        two_dice(510, 414, total // 2, total - total // 2),
        reeds(-110, 492),
        reeds(740, 492, flip=True),
    )
