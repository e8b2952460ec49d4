"""The picture that the lesson opens on: the leader looks back from the last hill."""

from markupsafe import Markup

from dicelab.pictures.children import HOOPS, SASH, SCARF, SPIKES
from dicelab.pictures.markup import join
from dicelab.pictures.palette import GREEN, INK
from dicelab.pictures.props import board, finish_flag, post, thought, words
from dicelab.pictures.runners import RUN, SPRINT, runner
from dicelab.pictures.scenery import DUSK, EVENING, FAR, GRASS, NEAR, SAND, hills, pines, sky, tufts
from dicelab.pictures.shapes import blob, moving, placed, stage, stroke


def scene() -> Markup:
    # The lead has no figure, as the lesson asks how big it must be.
    lead = join(
        stroke("M96 432H304", INK, 5, stroke_dasharray="1 11"),
        stroke("M96 421l-12 11 12 11M304 421l12 11-12 11", INK, 5),
        words(200, 458, "Lead", 30),
    )
    return stage(
        "At the last hill, the leader looks back at a rival and wonders what to do. "
        "The finish flag is ahead.",
        sky(EVENING, (130, 204), (90, 70, 0.8), (540, 60, 0.6)),
        hills(DUSK, (-260, 190), (100, 220), (300, 190), (700, 240)),
        hills(FAR, (-200, 250), (40, 280), (280, 256)),
        pines((-120, 290, 1.1), (-190, 280, 0.8), (200, 274, 0.6), (236, 270, 0.45)),
        finish_flag(572, 184, 0.8),
        hills(GRASS, (-200, 340), (200, 344), (660, 160), (1000, 260)),
        pines((740, 200, 1.1), (810, 230, 0.8), colour=GREEN),
        blob(
            "M-400 366C-100 350 100 356 250 368C440 370 470 220 616 164L640 161"
            "C520 230 540 428 330 428C150 414-100 396-400 420Z",
            SAND,
        ),
        hills(NEAR, (-200, 470), (240, 490), (800, 400)),
        tufts((30, 450), (600, 290), (-150, 510), (760, 330), (330, 530)),
        moving("arrive", placed(76, 384, runner(SPRINT, SASH, SPIKES, "effort"), size=0.85)),
        lead,
        post(562, 360, 446),
        board(562, 356, 128, 52),
        words(562, 356, "Last hill", 25),
        placed(384, 406, runner(RUN, HOOPS, SCARF, "wonder", looks_back=True), size=1.55, turn=-5),
        thought(276, 76, "?", (338, 134)),
    )
