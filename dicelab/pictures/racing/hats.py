"""Hats, about the middle of the brim. They are narrow, so that ears still show."""

from typing import NamedTuple

from markupsafe import Markup

from dicelab.pictures.markup import join
from dicelab.pictures.palette import GOLD, INK, PAPER
from dicelab.pictures.shapes import blob, dots, soft, stroke


class Hat(NamedTuple):
    shapes: Markup
    height: int


CAP = join(
    blob("M-18 2C-19-22 17-22 17 2Z", "#d6362f"),
    stroke("M-16 1H12q9-3 15-1", "#96201f", 5),
    dots([(2, -8)], PAPER, 7),
)
BOBBLE = join(
    blob("M-17 0C-17-23 17-23 17 0Z", "#1f86c9"),
    dots([(0, -21)], GOLD, 13),
    stroke("M-15 0H15", "#1f86c9", 10),
    stroke("M-15 0H15", PAPER, 6),
)
TOPPER = join(soft("M-19 0H19H10l2-24h-24l2 24Z", INK, 5), stroke("M-11-6H11", GOLD, 4))
WORN = {"a cap": Hat(CAP, 17), "a bobble hat": Hat(BOBBLE, 28), "a top hat": Hat(TOPPER, 27)}
