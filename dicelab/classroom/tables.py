"""Reading a table as people save it: text with any usual separator, or a workbook."""

import csv
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from dicelab.classroom.lines import LARGEST_FILE, Table, lines_of
from dicelab.classroom.saving import unguarded
from dicelab.words.slip import Slip

SEPARATORS = "\t;,|"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
NOT_TABLES = {
    r"\{\\rtf": "That is rich text (.rtf). Copy the list and paste it, or save it as plain text.",
    r"(?is)<(!doctype|html|table|meta|head|body|div|style|\?xml)": (
        "That is a web page or XML, whatever its name ends in. "
        "Open it in your spreadsheet, save it as xlsx or CSV, and use that."
    ),
    r"%PDF": "That is a PDF. Copy the table from it and paste that, or export it as CSV.",
    r'[{\[]\s*[{"]': "That is a JSON file, such as homework.json. Choose the table instead.",
}


def read_file(path: str | Path) -> bytes:
    try:
        with open(os.path.expanduser(path), "rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Slip(f"I cannot open {path}: {error.strerror}. Check the name and folder.") from None
    _check_size(data)
    return data


def _check_size(source: bytes | str) -> None:
    if len(source) > LARGEST_FILE:
        raise Slip(f"That is over {LARGEST_FILE // 10**6} MB. Save only the rows that you need.")


def read_tables(source: bytes | str) -> list[Table]:
    """Each sheet with something on it, from a file's bytes or from pasted text."""
    _check_size(source)
    if isinstance(source, bytes) and source.startswith(WORKBOOKS):
        from dicelab.classroom.workbooks import read_workbook

        tables = read_workbook(source)
    else:
        tables = [_text_table(source if isinstance(source, str) else decode(source))]
    if not (filled := [table for table in tables if table.lines]):
        raise Slip("There is nothing to read: it is empty. Check that you chose the right one.")
    return filled


def decode(data: bytes) -> str:
    import chardet

    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=LARGEST_FILE)
    if found["encoding"] is None:
        kind = "a PDF" if found["mime_type"] == "application/pdf" else "not text or a spreadsheet"
        raise Slip(f"That file is {kind}. Save the table as xlsx or CSV, and try again.")
    return data.decode(found["encoding"], "replace")


def _text_table(text: str) -> Table:
    text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a")) + "\n"
    for opening, what in NOT_TABLES.items():
        if re.match(opening, text[:200].lstrip()):
            raise Slip(what)
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = _separator(text)
    typed = separator == "," and ", " in text
    return Table(lines_of(_rows(text, separator)), separator=", " if typed else separator)


def _separator(text: str) -> str:
    """The one that splits most lines alike. Commas lose ties, as they may be decimal commas."""
    sample = [line for line in re.sub(r'"[^"]*"', "", text[:20_000]).split("\n") if line.strip()]

    def agreeing(separator: str) -> int:
        widths = Counter(line.count(separator) for line in sample if separator in line)
        return sum(widths.values()) + max(widths.values(), default=0)

    return max(SEPARATORS, key=agreeing)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    typed = re.findall(r".*\n", text)
    reader = csv.reader(typed, delimiter=separator, skipinitialspace=True)
    start = number = widest = 0
    try:
        for row in reader:
            if row and (reader.line_num > start + 1 or row[-1].endswith("\n")):
                _check_quotes(typed[start : reader.line_num], separator, widest)
            start, number, widest = reader.line_num, number + 1, max(widest, len(row))
            yield list(map(unguarded, row))
    except csv.Error:
        raise Slip(
            f'Row {number + 1} has a " that opens and never closes, or a cell that is far too '
            "long. Take it out, and try again."
        ) from None


def _check_quotes(typed: list[str], separator: str, columns: int) -> None:
    """A cell may run over several lines, but not by swallowing the rows below it."""
    list(csv.reader(typed, delimiter=separator, skipinitialspace=True, strict=True))
    if columns > 3 and all(line.count(separator) >= columns - 1 for line in (typed[0], typed[-1])):
        raise csv.Error
