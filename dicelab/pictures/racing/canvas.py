"""The frame round each piece of race art."""

import re

from markupsafe import Markup

from dicelab.pictures.markup import tag
from dicelab.pictures.palette import PAPER


def address(box: str, *shapes: object, fit: str | None = None) -> str:
    """A data address. Drawn inline, a race would be thousands of nodes for a browser to lay out."""
    whole = tag(
        "svg",
        shapes,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=box,
        preserveAspectRatio=fit,
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    terse = re.sub(r"></(?:path|ellipse|rect)>", "/>", whole)
    source = terse.replace(PAPER, "#fff").replace("#", "%23").replace('"', "'")
    return f"data:image/svg+xml,{source}"


def canvas(css: str, box: str, *shapes: object, fit: str | None = None) -> Markup:
    """An image with no alternative text, as the page says in words whatever it shows."""
    source = address(box, *shapes, fit=fit)
    return Markup(f'<img class="{css}" alt="" draggable="false" src="{source}">')
