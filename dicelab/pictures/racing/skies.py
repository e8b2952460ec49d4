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
        spots = (110, 100), (300, 56), (520, 96), (850, 84), (1060, 48)
        # Each cloud has a round nose on the left, and is drawn out into streaks behind.
        racing = "".join(
            f"M{x} {y}a11 11 0 0 1 2-22a20 20 0 0 1 37-5q20 6 50 7l-22 6 56 5-46 4 24 5Z"
            for x, y in spots
        )
        curls = "".join(
            f"M{x} {y}h-90a9 9 0 1 1 9-9" for x, y in ((440, 96), (770, 80), (1100, 110))
        )
        return join(rect(0, 0, 1200, 200, GUSTY), soft(racing, PAPER, 3), stroke(curls, PAPER, 3))
    return join(
        rect(0, 0, 1200, 200, DAY),
        dots([(400, 84)], "#e8f4fb", 66),
        dots([(400, 84)], GOLD, 44),
        clouds(PAPER, (110, 96, 0.7), (270, 56, 0.8), (720, 96, 0.6), (980, 76, 0.9)),
    )


def windsock(x: int) -> Markup:
    """Blown out straight to the left."""
    return placed(
        x,
        192,
        stroke("M-6-56L-68-49v10L-6-32Z", INK, 1.5, fill=ORANGE),
        blob("M-19-54l-12 1v18l12 1ZM-44-51l-12 1v12l12 1Z", PAPER),
        stroke("M0 0V-58m0 14l-6-12m6 12l-6 12", INK, 3),
    )
