"""Tables and pictures for a cell's output. They need no style sheet, and no trust."""

from base64 import b64encode
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from dicelab.pictures.markup import join, tag
from dicelab.pictures.palette import INK, PALE_BLUE, PAPER, RULE

CELL = f"padding:.25em .7em;text-align:left;color:{INK};border-bottom:1px solid {RULE}"
TITLE = f"padding:.3em .7em;text-align:left;color:{PAPER};background:{INK}"


def card(title: str, headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    def line(kind: str, cells: Sequence[object], fill: str) -> Markup:
        return tag("tr", (tag(kind, each, style=f"{CELL};background:{fill}") for each in cells))

    top = tag("tr", tag("th", title, colspan=len(headings), style=TITLE))
    return tag(
        "table",
        tag("thead", top, line("th", headings, PALE_BLUE)),
        tag("tbody", (line("td", row, PAPER) for row in rows)),
        style="display:inline-table;vertical-align:top;margin:.3em .8em .3em 0",
    )


def titled(title: str, *parts: object) -> Markup:
    return join(tag("p", tag("b", title)), (tag("div", part) for part in parts))


def image(drawing: str, alt: str, width: int) -> Markup:
    """SVG as an <img>, since JupyterLab strips any other from a notebook that it does not trust."""
    source = f"data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}"
    return tag("img", src=source, alt=alt, width=width)


def watch_face(time: str, aside: str) -> Markup:
    style = f"padding:.15em .5em;border-radius:.4em;font-size:1.5em;color:{PAPER};background:{INK}"
    return tag("p", tag("b", time, style=style), aside and f" {aside}", style="margin:.5em 0")
