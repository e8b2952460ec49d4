"""The picture that the lesson opens on: a runner passes a giant stopwatch."""

from markupsafe import Markup

from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.pictures.children import PUFFS, SASH
from dicelab.pictures.markup import join, rect
from dicelab.pictures.palette import BLUE, GOLD, INK, ORANGE, PALE_BLUE, PAPER, SOFT
from dicelab.pictures.props import two_dice, words
from dicelab.pictures.runners import RUN, runner
from dicelab.pictures.scenery import (
    DAY,
    FAR,
    GRASS,
    HAZE,
    NEAR,
    SAND,
    flowers,
    hills,
    pines,
    sky,
    skyline,
    trees,
    tufts,
)
from dicelab.pictures.shapes import dots, moving, oval, placed, reach, stage, stroke, through


def _stopwatch(seconds: int) -> Markup:
    middle, shown = (0, 0), clock(seconds)
    ticks = (through(reach(middle, a, 104), reach(middle, a, 114)) for a in range(0, 360, 30))
    return join(
        stroke("M-16-178a25 25 0 1 1 32 0", SOFT, 8),
        stroke("M0-140v-24M96-104l14-16", INK, 20),
        stroke("M-18-170h36M102-132l18 16", ORANGE, 22),
        dots([middle], BLUE, 290),
        dots([middle], PALE_BLUE, 254),
        dots([middle], PAPER, 240),
        stroke("".join(ticks), SOFT, 5),
        stroke(through(middle, reach(middle, 180 - 6 * seconds, 90)), ORANGE, 9),
        dots([middle], INK, 20),
        rect(-80, 20, 160, 58, INK, rx=14),
        words(0, 49, shown, 46 if len(shown) <= 5 else 38, GOLD),
    )


def scene(rules: CrossCountry) -> Markup:
    start = int(rules.start.seconds)
    rush = stroke("M-54-132h-34M-66-114h-26M-62-66h-30", PAPER, 4)
    return stage(
        f"A runner passes a giant stopwatch that shows {clock(start)}. Two dice roll beside her.",
        sky(DAY, (74, 70), (240, 84, 0.9), (720, 150, 0.7)),
        hills(
            HAZE,
            (-300, 250),
            (-100, 190),
            (110, 250),
            (300, 196),
            (520, 260),
            (760, 180),
            (960, 240),
        ),
        hills(FAR, (-240, 260), (30, 290), (250, 262), (480, 300), (700, 250), (900, 290)),
        pines((-170, 272, 0.45), (-230, 266, 0.6)),
        hills(GRASS, (-200, 330), (100, 316), (460, 336), (800, 316)),
        trees((-90, 340, 1.5), (-270, 350, 1.1), (715, 346, 1.1), (850, 344, 1.6)),
        stroke(skyline((-200, 410), (160, 424), (560, 436), (860, 410)), SAND, 74),
        oval(456, 382, 110, 9, NEAR),
        placed(456, 240, _stopwatch(start)),
        hills(NEAR, (-200, 470), (60, 476), (400, 492), (760, 468)),
        tufts((20, 366), (290, 360), (606, 384), (-160, 500), (120, 510), (520, 526), (780, 500)),
        flowers((60, 358), (584, 366), (-170, 356), (780, 360), (260, 520)),
        moving("arrive", placed(176, 434, rush, runner(RUN, SASH, PUFFS, "cheer"), size=1.6)),
        two_dice(372, 428, 6, 4, 0.9),
    )
