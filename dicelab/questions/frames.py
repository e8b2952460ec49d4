"""A frame is what stands under a question's words: some lines, or a table, as rows of cells.

A box to fill in is written ⟦m⟧, with its unit, or ⟦Push|Steady⟧, with its choices. One that
asks for a decimal place is ⟦s.1⟧.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase

Frame = tuple[tuple[str, ...], ...]

BOX = re.compile(r"⟦([^⟦⟧]*)⟧")
BETWEEN = "; "  # the parts of an answer that has several
LETTERS = ascii_uppercase[:8]  # for things to put in order


def boxes_in(frame: Frame) -> list[str]:
    """What each box is written with, in reading order."""
    return [kind for row in frame for cell in row for kind in BOX.findall(cell)]


def choices_of(box: str) -> list[str]:
    return box.split("|") if "|" in box else []


def unit_of(box: str) -> tuple[str, int]:
    """Its unit, and how many decimal places it asks for."""
    unit, _, places = box.partition(".")
    return ("choice", 0) if choices_of(box) else (unit, int(places or 0))


def pieces(cell: str) -> list[str]:
    """Words and boxes in turn, starting with words."""
    return BOX.split(cell)


def is_table(frame: Frame) -> bool:
    """Each row of a table starts with its heading."""
    return any(len(row) > 1 for row in frame)


def plain_cell(cell: str) -> str:
    return BOX.sub(
        lambda box: f"({' or '.join(choices_of(box[1]))})" if "|" in box[1] else "□", cell
    )


def in_words(frame: Frame) -> str:
    """On one line, to be read aloud or quoted in a report."""
    rows = [list(map(plain_cell, row)) for row in frame]
    lines = [f"{first}: {BETWEEN.join(rest)}" if rest else first for first, *rest in rows]
    return " ".join(line + "." * (line[-1:] not in ".?!…:”") for line in lines)


def lettered(things: Sequence[str]) -> str:
    return BETWEEN.join(
        f"{letter}: {thing}" for letter, thing in zip(LETTERS, things, strict=False)
    )
