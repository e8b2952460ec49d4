"""The picture that the lesson opens on: a commentator watches two boats."""

from markupsafe import Markup

from dicelab.games.rowing.rules import Rowing, metres
from dicelab.pictures.children import CURLS, HOOPS, KITS, PLAIT, SASH, SPIKES
from dicelab.pictures.markup import join
from dicelab.pictures.palette import GOLD, INK, MUD, ORANGE, PAPER
from dicelab.pictures.props import board, chequers, post, speech, two_dice, words
from dicelab.pictures.rowers import CATCH, DRIVE, scull
from dicelab.pictures.runners import HOLD, runner
from dicelab.pictures.scenery import DAY, GRASS, HAZE, buoys, hills, pines, reeds, sky, trees, water
from dicelab.pictures.shapes import blob, moving, oval, placed, stage, stroke


def _commentator() -> Markup:
    """On a platform over the far bank."""
    megaphone = join(
        blob("M0-6L44-22V22L0 6Z", GOLD), oval(44, 0, 7, 22, ORANGE), stroke("M16 10v14", INK, 7)
    )
    return join(
        placed(0, 0, runner(HOLD, KITS[2], CURLS, "cheer")),
        placed(32, -136, megaphone, turn=-6),
        stroke("M-40 6v50M44 6v50M-40 12l84 36M44 12l-84 36", MUD, 7),
        stroke("M-52 5H56", MUD, 12),
    )


def scene(rules: Rowing) -> Markup:
    course = f"{metres(rules.squares):,} m"
    return stage(
        f"Two boats race between buoys towards a finish sign that says {course}. "
        "A commentator with a megaphone asks how far.",
        sky(DAY, None, (520, 60, 0.7)),
        hills(HAZE, (-280, 150), (-40, 200), (210, 150), (430, 190), (700, 130), (920, 190)),
        hills(GRASS, (-200, 206), (120, 226), (340, 204), (620, 220), (860, 200)),
        trees((-110, 236, 1.2), (-260, 232, 0.9), (730, 236, 1.2), (880, 232, 0.9)),
        pines((250, 226, 0.7), (288, 226, 0.5), (206, 230, 0.45)),
        water(250, (40, 310), (560, 274)),
        post(484, 180, 240),
        post(566, 180, 240),
        chequers(440, 104, 14, 2, 12),
        board(524, 162, 184, 66, PAPER, INK),
        words(524, 162, course, 36 if len(course) <= 7 else 31),
        placed(84, 202, _commentator(), size=0.95),
        speech(308, 56, 200, "How far?", (184, 92)),
        moving("bob", placed(384, 320, scull(DRIVE, SASH, SPIKES), size=0.95)),
        buoys(384, 12, GOLD),
        moving("bob", placed(180, 420, scull(CATCH, HOOPS, PLAIT, "effort"), size=1.05)),
        two_dice(530, 432, 5, 3, 0.85),
        reeds(-90, 492),
        reeds(760, 492, flip=True),
    )
