"""HTML and SVG from Python. Text is escaped unless it is already Markup."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from dicelab.pictures.palette import FONT, INK

WIDTH = 560  # Pictures share a width, so that their labels share a size.
VOID = {"input", "br", "img"}


def _flat(child: object) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else escape(child)
    if child is None or child is False:
        return ""
    if isinstance(child, (tuple, list, Iterable)):  # Naming the first two spares a slow check.
        return "".join(map(_flat, child))
    return escape(str(child))


def _attribute(key: str, value: object) -> str:
    if value is None or value is False:
        return ""
    name = "class" if key == "css" else key.replace("_", "-")
    shown = f"{value:.1f}" if isinstance(value, float) else escape(str(value))
    return f' {name}="{shown}"'


def join(*children: object) -> Markup:
    """Text, markup and lists of them as one piece. None and False are left out."""
    return Markup(_flat(children))


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An element. `css` is its class, and aria_label stands for aria-label."""
    written = "".join(map(_attribute, attributes, attributes.values()))
    inside = "" if name in VOID else f"{_flat(children)}</{name}>"
    return Markup(f"<{name}{written}>{inside}")


def svg(
    alt: str, height: float, *shapes: object, width: int = WIDTH, css: str = "picture"
) -> Markup:
    """A picture with its text alternative."""
    is_picture = "picture" in css  # A stage lays these out by their shape.
    return tag(
        "svg",
        shapes,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height:.0f}",
        role="img",
        aria_label=alt,
        font_family=f"{FONT}, system-ui, sans-serif",
        css=css + " long" * (is_picture and 2 * height < width),
        style=is_picture and f"--wide:{width};--tall:{height:.0f}",
    )


def text(
    x: float,
    y: float,
    words: object,
    size: int = 18,
    fill: str = INK,
    anchor: str = "middle",
    bold: bool = False,
) -> Markup:
    weight = 800 if bold else None
    return tag(
        "text", words, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, font_weight=weight
    )


def path(d: str, stroke: str = INK, width: float = 2, fill: str = "none", dash: str = "") -> Markup:
    return tag(
        "path",
        d=d,
        stroke=stroke,
        stroke_width=width,
        fill=fill,
        stroke_dasharray=dash or None,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def line(
    x1: float, y1: float, x2: float, y2: float, stroke: str = INK, width: float = 2, dash: str = ""
) -> Markup:
    return path(f"M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}", stroke, width, dash=dash)


def rect(x: float, y: float, width: float, height: float, fill: str, **more: object) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str, **more: object) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def gliding(x: float, y: float, *shapes: object) -> Markup:
    """Shapes that slide, rather than jump, when they are redrawn somewhere else."""
    # Browsers animate the style; Typst reads only the attribute.
    style = f"transform:translate({x:.1f}px,{y:.1f}px)"
    return tag("g", shapes, css="glide", style=style, transform=f"translate({x:.1f} {y:.1f})")


class Scale(NamedTuple):
    """Where values from low to high fall between two positions."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        unit = (self.end - self.start) / ((self.high - self.low) or 1)
        return self.start + (value - self.low) * unit
