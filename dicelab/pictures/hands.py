"""A crowd of pupils with their hands up: one column of a vote."""

from math import ceil, sqrt

from markupsafe import Markup

from dicelab.pictures.markup import svg, tag
from dicelab.pictures.palette import RULE

ACROSS, HIGH = 26, 32  # the room for one pupil
USUAL = 18  # The picture holds still until a column has more than this.
PUPIL = (
    "M3 31v-5a8 8 0 0 1 8 -8h5l3 -14a2.4 2.4 0 0 1 4.7 1l-3.2 17v9Z"
    "M5.5 11a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0Z"
)


def hands(count: int, earlier: int, most: int, colour: str) -> Markup:
    """Where an earlier vote had more, they stay as shadows. `most` is the largest count."""
    abreast = ceil(sqrt(max(most, USUAL) / 2))
    height = HIGH * 2 * abreast
    pupils = (
        tag(
            "g",
            tag("path", d=PUPIL, fill=colour if n < count else RULE, css="pupil"),
            transform=f"translate({ACROSS * (n % abreast)} {height - HIGH * (1 + n // abreast)})",
        )
        for n in range(max(count, earlier))
    )
    return svg(f"Hands up: {count}", height, pupils, width=ACROSS * abreast, css="pupils")
