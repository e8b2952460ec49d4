"""A table as it was saved, before anything is made of it, and how big one may be."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from dicelab.words.slip import Slip

LARGEST_FILE = 10_000_000  # also fits one websocket message
LARGEST_UNPACKED = 50_000_000
MOST_ROWS = 100_000
MOST_COLUMNS = 200
MOST_RESULTS = 500_000
HEADING_ROWS = 30  # how far down the headings may be
TOO_BIG = f"That table is too big: the limit is {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."
INVISIBLE = re.compile("[\0\ufeff\u200b]")


class Line(NamedTuple):
    """A row that is not empty. Workbook cells keep their type; other cells are text.

    `cells` stops at the last that is filled, and `width` counts the empty ones after it too.
    """

    number: int
    cells: list[Any]
    width: int = 0

    def cell(self, column: int | None) -> Any:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def text(self, column: int | None) -> str:
        return str(self.cell(column))

    @property
    def filled(self) -> list[str]:
        return [str(cell) for cell in self.cells if cell != ""]


class Table(NamedTuple):
    """A workbook's sheet, or text. `separator` is ", " where it was typed with the space."""

    lines: list[Line]
    sheet: str = ""
    separator: str = ""
    hidden: bool = False
    notes: Sequence[str] = ()

    @property
    def top(self) -> list[Line]:
        """The rows that could hold the headings."""
        return self.lines[:HEADING_ROWS]


def _clean(cell: Any) -> Any:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).strip()
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def lines_of(rows: Iterable[Sequence[Any]]) -> list[Line]:
    lines = []
    for number, row in enumerate(rows, 1):
        cells = list(map(_clean, row))
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            lines.append(Line(number, cells, len(row)))
        if len(lines) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise Slip(f"{TOO_BIG} Split it up.")
    return lines
