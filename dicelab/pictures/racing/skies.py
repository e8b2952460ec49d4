"""The weather on the horizon. It hangs low, as a wide screen shows only the foot of the band."""

from typing import Literal

from markupsafe import Markup

from dicelab.pictures.markup import join, rect
from dicelab.pictures.palette import GOLD, INK, ORANGE, PAPER
from dicelab.pictures.scenery import CLOUD, DAY, Spot
from dicelab.pictures.shapes import blob, dots, placed, soft, stroke

Weather = Literal["fair", "rain", "wind"]
OVERCAST, STORM, GUSTY = "#b4bfcd", "#6f7b91", "#bcdcee"


def clouds(colour: str, *spots: Spot) -> Markup:
    return join(placed(x, y, blob(CLOUD, colour), size=size) for x, y, size in spots)


def sky_in(weather: Weather) -> Markup:
    if weather == "rain":
        fall = "".join(f"M{x} 120l-5 14m22-10l-5 14m22-18l-5 14" for x in (150, 440, 730, 1020))
        return join(
            rect(0, 0, 1200, 200, OVERCAST),
            stroke("M0 20H1260", "#8f9bae", 130, stroke_dasharray="0 86"),
            clouds(STORM, (166, 112, 1.3), (456, 112, 1.2), (746, 112, 1.4), (1036, 112, 1.2)),
            stroke(fall, "#4d7fb0", 3),
        )
    if weather == "wind":
        spots = (130, 104), (420, 62), (600, 116), (880, 88), (1080, 40)
        # A round nose on the left, and streaks behind it.
        racing = "".join(f"M{x} {y}h70m14 0h20m-88-11h40m14 0h30m-56 22h60" for x, y in spots)
        curls = "".join(f"M{x} {y}h-90a9 9 0 1 1 9-9" for x, y in ((400, 120), (840, 126)))
        return join(
            rect(0, 0, 1200, 200, GUSTY), stroke(racing, PAPER, 13), stroke(curls, PAPER, 3)
        )
    return join(
        rect(0, 0, 1200, 200, DAY),
        dots([(470, 104)], "#e8f4fb", 66),
        dots([(470, 104)], GOLD, 44),
        clouds(PAPER, (150, 110, 0.7), (340, 56, 0.8), (700, 112, 0.6), (980, 76, 0.9)),
    )


def windsock(x: int) -> Markup:
    """Blown out straight to the left."""
    return placed(
        x,
        192,
        soft("M-6-68L-64-61v9L-6-46Z", ORANGE, 2),
        blob("M-19-67l-12 1v18l12 1ZM-43-64l-11 1v12l11 1Z", PAPER),
        stroke("M0 0V-70m0 13l-6-11m6 11l-6 11", INK, 3),
    )
