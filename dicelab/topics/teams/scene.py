"""The picture that the lesson opens on."""

from markupsafe import Markup

from dicelab.pictures.trail import trail


def scene() -> Markup:
    return trail([], "")
