"""The picture that the lesson opens on: the class lines up in two groups."""

from markupsafe import Markup

from dicelab.pictures.children import BOB, CROP, CURLS, HOOPS, PUFFS, SASH, SCARF, SPIKES
from dicelab.pictures.markup import join
from dicelab.pictures.palette import BLUE, INK, MUD, ORANGE, PAPER
from dicelab.pictures.props import post, words
from dicelab.pictures.runners import READY, STAND, WAVE, runner
from dicelab.pictures.scenery import FAR, GRASS, MEADOW, MORNING, SAND, hills, sky, trees
from dicelab.pictures.shapes import blob, placed, soft, stage, stroke


def _banner(x: int, plan: str, colour: str) -> Markup:
    cloth = soft(f"M{x - 84} 104h168v54h-168Z", colour, 10)
    return join(post(x, 120, 346, 9), cloth, words(x, 131, plan, 40, PAPER))


def scene() -> Markup:
    pushers = (62, 392, WAVE, BOB), (142, 402, READY, SPIKES), (226, 410, READY, CURLS)
    steady = (580, 392, WAVE, PUFFS), (498, 402, STAND, CROP), (418, 410, STAND, SCARF)
    return stage(
        "Two groups of runners wait at the start line, under banners that say Push and Steady. "
        "The path leads over a hill.",
        sky(MORNING, None, (170, 64, 0.7), (490, 56, 0.6)),
        hills(FAR, (-260, 190), (-20, 240), (320, 220), (660, 230), (880, 180)),
        hills(MEADOW, (-300, 310), (-40, 310), (320, 110), (680, 310)),
        hills(GRASS, (-200, 310), (320, 326), (840, 306)),
        trees((-110, 340, 1.5), (-260, 330, 1), (750, 340, 1.5), (890, 330, 1)),
        blob(
            "M316 110C290 160 350 170 312 226S250 320 0 360L-300 560H940L640 360"
            "C400 320 330 290 356 230S306 160 326 110Z",
            SAND,
        ),
        words(320, 62, "?", 72, INK),
        _banner(112, "Push", BLUE),
        _banner(528, "Steady", ORANGE),
        stroke("M-56 428H696", PAPER, 12),
        words(320, 458, "Start", 34, MUD),
        [
            placed(x, y, runner(pose, HOOPS, look, "cheer"), size=1.12)
            for x, y, pose, look in pushers
        ],
        [
            placed(x, y, runner(pose, SASH, look), size=1.12, flip=True)
            for x, y, pose, look in steady
        ],
    )
