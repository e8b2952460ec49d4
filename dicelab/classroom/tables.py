"""Reading a table as people save it: any usual separator, encoding, line end or workbook."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from dicelab.chance.slip import Slip
from dicelab.classroom.limits import LARGEST_FILE, LARGEST_UNPACKED, MOST_COLUMNS, MOST_ROWS
from dicelab.classroom.saving import unguarded

SEPARATORS = "\t;,|"
LATIN = ("cp1252", "mac_roman", "cp1250")
SAVE_AS = "Save it as CSV or xlsx and try again."


class Line(NamedTuple):
    """A row that is not empty. Workbook cells keep their type; other cells are text."""

    number: int
    cells: list[Any]

    def cell(self, column: int | None) -> Any:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def text(self, column: int | None) -> str:
        return str(self.cell(column))


def read_file(path: str | Path) -> bytes:
    try:
        with open(path, "rb") as file:
            return _within_limit(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Slip(f"I cannot open {path}: {error.strerror}. Check the name and folder.") from None


def _within_limit(data: Any) -> Any:
    if len(data) > LARGEST_FILE:
        raise Slip(f"That is over {LARGEST_FILE // 10**6} MB. Save only the rows that you need.")
    return data


def read_table(source: bytes | str, separators: str = SEPARATORS) -> list[Line]:
    """The rows of a file's bytes, or of pasted text."""
    return read_sheets(source, separators)[0][1]


def read_sheets(source: bytes | str, separators: str = SEPARATORS) -> list[tuple[str, list[Line]]]:
    """Each visible sheet with something on it. Text has one sheet, with no name."""
    _within_limit(source)
    if isinstance(source, bytes) and source.startswith(b"PK\x03\x04"):
        sheets = _workbook(source)
    else:
        text = source if isinstance(source, str) else decode(source)
        sheets = [("", _lines(_text_rows(text, separators)))]
    sheets = [sheet for sheet in sheets if sheet[1]]
    if not sheets:
        raise Slip("There is nothing to read: it is empty. Check that you chose the right one.")
    return sheets


def decode(data: bytes) -> str:
    """Text, from whichever encoding fits."""
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8", b"\x1f\x8b")):
        raise Slip(f"That is not a CSV, TSV or xlsx file, or it has a password. {SAVE_AS}")
    if b"\0" not in data:
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            pass
        # A few accented names give a detector too little to go on, so we ask which reads as words.
        if not re.search(rb"[\x80-\xff]{3}", data):
            return max((data.decode(each, "replace") for each in LATIN), key=_sensible_words)
    from charset_normalizer import from_bytes

    usual = (
        "utf_16 utf_16_le utf_16_be utf_32 cp1252 mac_roman cp1250 cp1251 cp1253 cp850 "
        "cp932 gb18030"
    )
    best = from_bytes(data, cp_isolation=usual.split()).best()
    if best is None or "\0" in str(best):
        raise Slip(f"I cannot read that file as text. {SAVE_AS}")
    return str(best)


def _sensible_words(text: str) -> int:
    words = re.findall(r"[^\x00-@\[-`{-\x7f]+", re.sub(r"’s\b|\b[ODL]’", "", text[:20_000]))
    return -sum(
        not (w.isalpha() and "ƒ" not in w and (w.istitle() or w.islower() or w.isupper()))
        and len(w) > 1
        for w in words
    )


def _text_rows(text: str, separators: str) -> Iterator[list[Any]]:
    text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = _separator(text, separators)
    try:
        for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            yield list(map(unguarded, row))
    except csv.Error:
        raise Slip('A cell is far too long. Look for a " that opens and never closes.') from None


def _separator(text: str, separators: str) -> str:
    """The one that splits most lines alike. Commas lose ties, as they may be decimal commas."""
    sample = [line for line in re.sub(r'"[^"]*"', "", text[:20_000]).split("\n") if line.strip()]

    def agreeing(separator: str) -> int:
        widths = Counter(line.count(separator) for line in sample if separator in line)
        return sum(widths.values()) + max(widths.values(), default=0)

    return max(separators, key=agreeing)


def _clean(cell: Any) -> Any:
    if cell is None:
        return ""
    if isinstance(cell, str):
        plain = (
            cell
            if cell.isascii()
            else unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", "", cell))
        )
        return plain.strip()
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _lines(rows: Iterator[Any]) -> list[Line]:
    lines = []
    for number, row in enumerate(rows, 1):
        cells = [_clean(cell) for cell in row]
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            lines.append(Line(number, cells))
        if len(lines) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            limit = f"{MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
            raise Slip(f"That table is too big: the limit is {limit}. Split it up.")
    return lines


def _workbook(data: bytes) -> list[tuple[str, list[Line]]]:
    from openpyxl import load_workbook

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > LARGEST_UNPACKED:
            limit = f"{LARGEST_UNPACKED // 10**6} MB"
            raise Slip(f"That workbook unpacks to over {limit}. Save only the sheet that you need.")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    rows = islice(sheet.iter_rows(values_only=True), 2**20)
                    sheets.append((sheet.title, _lines(rows)))
            return sheets
    except Slip:
        raise
    except Exception:  # A damaged workbook fails in the zip, XML or cell reader, each its own way.
        raise Slip(f"That workbook is damaged, or is not xlsx. {SAVE_AS}") from None
