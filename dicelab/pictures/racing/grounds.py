"""What lies behind and under a race, and what can be won."""

from functools import lru_cache
from typing import Literal

from markupsafe import Markup

from dicelab.pictures.markup import rect
from dicelab.pictures.palette import BLUE, GOLD
from dicelab.pictures.racing.canvas import canvas
from dicelab.pictures.scenery import DAY, GRASS, MEADOW, SHALLOWS
from dicelab.pictures.shapes import dots

Ground = Literal["start", "flat", "hill", "mud", "sprint", "river"]
Weather = Literal["fair", "rain", "wind"]


@lru_cache
def horizon(ground: Ground, weather: Weather) -> Markup:
    layers = rect(0, 0, 1200, 200, DAY), rect(0, 170, 1200, 30, GRASS)
    return canvas("horizon", "0 0 1200 200", layers, fit="xMidYMax slice")


@lru_cache
def underfoot(ground: Ground) -> Markup:
    surface = rect(0, 0, 1200, 400, SHALLOWS if ground == "river" else MEADOW)
    return canvas("underfoot", "0 0 1200 400", surface, fit="xMidYMid slice")


@lru_cache
def coin() -> Markup:
    return canvas("coin", "-50 -50 100 100", dots([(0, 0)], GOLD, 96))


@lru_cache
def rosette() -> Markup:
    return canvas("rosette", "-50 -50 100 100", dots([(0, 0)], BLUE, 96))
