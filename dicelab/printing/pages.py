"""The pages of a classroom pack, as plain data."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dicelab.printing.typeset import picture, typeset

Page = dict[str, Any]


class Paper(NamedTuple):
    """One file of the pack."""

    name: str
    pages: Callable[[], list[Page]]


def form(
    title: str,
    note: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    wide: bool = True,
    roomy: Sequence[int] = (0,),
) -> Page:
    """A table to fill in. Short rows are padded with empty boxes; `roomy` columns are wider."""
    padded = [[*row, *[""] * (len(headings) - len(row))] for row in rows]
    widths = [2 if column in roomy else 1 for column in range(len(headings))]
    return {
        "kind": "form",
        "title": title,
        "note": note,
        "headings": headings,
        "rows": padded,
        "wide": wide,
        "widths": widths,
    }


def board(title: str, note: str, svg: str) -> Page:
    """A picture that fills the page."""
    return {"kind": "board", "title": title, "note": note, "picture": picture(svg)}


def print_pages(pages: list[Page], paper: str = "a4") -> bytes:
    return typeset("pack", paper, pages=pages)
