"""Putting a set of files in a teacher's folder. A workbook that is typed in is never replaced."""

import zlib
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from dicelab.classroom.lines import Line, Table, lines_of
from dicelab.classroom.tables import WORKBOOKS, read_file, read_tables
from dicelab.printing.output import Output, write_all
from dicelab.sheets.record import Homework, from_json
from dicelab.teacher.answer_table import blank_answers, set_label
from dicelab.words.slip import Slip
from dicelab.words.wording import listed

SEAL = "Check"


def seal(sheets: Iterable[list[Line]]) -> list[str]:
    """A row that sums up every other cell, so that we can tell later if any has changed."""
    cells = [line.cells for lines in sheets for line in lines if line.cells[0] != SEAL]
    return [SEAL, f"{zlib.crc32(ascii(cells).encode()):08x}"]


def _tables(path: Path) -> list[Table] | None:
    """The sheets, none if no workbook is there, or None if it may hold more than we can see."""
    try:
        data = read_file(path) if path.is_file() else b""
        if not data.startswith(WORKBOOKS):
            return []
        return None if b"xl/comments" in data else read_tables(data)
    except Slip:
        return None


def _has_own_marks(path: Path) -> bool:
    tables = _tables(path)
    if not tables:
        return tables is None
    return tables[-1].lines[-1].cells != seal(table.lines for table in tables)


def _has_answers(path: Path, homework: Homework | None) -> bool:
    tables = _tables(path)
    if not tables or len(tables) > 1:
        return tables != []
    headings, *rows = [line.cells for line in tables[0].lines]
    if homework is None:
        return any(len(cells) > 2 for cells in rows)
    ours, *blank = [line.cells for line in lines_of(blank_answers(homework))]
    return rows != blank or headings not in (ours, ours[:-1])  # Older tables have no label.


def _set_in(folder: Path) -> Homework | None:
    try:
        return from_json(read_file(folder / "homework.json"))
    except Slip:
        return None


def deliver(output: Output, folder: Path, force: bool) -> list[str]:
    """Write the files, sparing any that were typed in, and give what there is to tell."""
    files, notices = dict(output.files), list(output.notices)
    replacing = set(files) if force else set()
    if "answers.xlsx" in replacing and _has_answers(
        folder / "answers.xlsx", old := _set_in(folder)
    ):
        if not old or set_label(old) != set_label(from_json(files["homework.json"])):
            raise Slip(
                f"The answers.xlsx in {folder} has been typed in, and belongs to another set. "
                "Choose another folder, or move that file and its homework.json away first."
            )
        del files["answers.xlsx"]
        notices.append("Kept your answers.xlsx, as it has been typed in.")
    if "marks.xlsx" in replacing and _has_own_marks(folder / "marks.xlsx"):
        spare = (f"marks-{number}.xlsx" for number in count(2))
        name = next(each for each in spare if not _has_own_marks(folder / each))
        files[name] = files.pop("marks.xlsx")
        notices.append(f"Kept your marks.xlsx, in case you typed in it. These marks are in {name}.")
    write_all(files, folder, force)
    return [f"Wrote {listed(files)} in {folder}.", *notices]
