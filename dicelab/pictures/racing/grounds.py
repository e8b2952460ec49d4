"""What lies behind and under a race, and what can be won."""

from functools import lru_cache

from markupsafe import Markup

from dicelab.pictures.racing.canvas import canvas
from dicelab.pictures.racing.horizons import SCENERY, Ground
from dicelab.pictures.racing.prizes import COIN, ROSETTE
from dicelab.pictures.racing.skies import Weather, sky_in, windsock
from dicelab.pictures.racing.surfaces import SURFACES

__all__ = ["Ground", "Weather", "coin", "horizon", "rosette", "underfoot"]


@lru_cache
def horizon(ground: Ground, weather: Weather) -> Markup:
    """The sky and the far scenery, down to a level edge of grass."""
    layers = sky_in(weather), SCENERY[ground](weather), weather == "wind" and windsock(796)
    return canvas("horizon", "0 0 1200 200", layers, fit="xMidYMax slice")


@lru_cache
def underfoot(ground: Ground) -> Markup:
    return canvas("underfoot", "0 0 1200 400", SURFACES[ground](), fit="xMidYMid slice")


@lru_cache
def coin() -> Markup:
    return canvas("coin", "-50 -50 100 100", COIN)


@lru_cache
def rosette() -> Markup:
    return canvas("rosette", "-50 -50 100 100", ROSETTE)
