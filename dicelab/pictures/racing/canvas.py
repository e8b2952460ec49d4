"""The frame round each piece of race art."""

import re

from markupsafe import Markup

from dicelab.pictures.markup import tag
from dicelab.pictures.palette import PAPER


def canvas(css: str, box: str, *shapes: object, fit: str | None = None) -> Markup:
    """Hidden from screen readers, as the page says in words whatever a picture shows."""
    whole = tag(
        "svg",
        shapes,
        css=css,
        viewBox=box,
        preserveAspectRatio=fit,
        aria_hidden="true",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    terse = re.sub(r"></(?:path|ellipse|rect)>", "/>", whole)
    return Markup(terse.replace(PAPER, "#fff"))
