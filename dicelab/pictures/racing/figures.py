"""A character as a face, a runner or a rower."""

from functools import lru_cache
from typing import Literal

from markupsafe import Markup

from dicelab.pictures.children import KITS_BY_SEAT, LOOKS, head
from dicelab.pictures.racing.canvas import canvas
from dicelab.pictures.racing.cast import CAST, Character
from dicelab.pictures.rowers import DRIVE, scull
from dicelab.pictures.runners import RUN, runner
from dicelab.pictures.shapes import placed

Footing = Literal[
    "stand", "wave", "ready", "run", "jog", "fast", "strong",
    "heavy", "puffed", "slip", "stuck", "win", "cup",
]  # fmt: skip
Rowed = Literal["ready", "weak", "good", "power", "crab", "win"]


@lru_cache
def portrait(character: Character) -> Markup:
    return canvas("portrait", "-36 -36 72 72", head(LOOKS[CAST.index(character) % 8]))


@lru_cache
def on_foot(character: Character, kit: int, moment: Footing) -> Markup:
    body = runner(RUN, KITS_BY_SEAT[kit % 10], LOOKS[CAST.index(character) % 8])
    return canvas("figure", "-110 -200 220 210", body)


@lru_cache
def afloat(crew: tuple[Character, ...], kit: int, moment: Rowed) -> Markup:
    boat = scull(DRIVE, KITS_BY_SEAT[kit % 10], LOOKS[CAST.index(crew[0]) % 8])
    return canvas("boat", "-300 -130 300 180", placed(-153, 0, boat))
