"""Writing tables that survive a spreadsheet: no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from dicelab.words.storable import storable

Rows = Iterable[Sequence[object]]
RISKY = re.compile(r"'*\s*[=+\-@]")


def guarded(cell: object) -> object:
    """Text that a spreadsheet would run gets an apostrophe in front."""
    if not isinstance(cell, str):
        return cell
    text = storable(cell)
    return f"'{text}" if RISKY.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and RISKY.match(text) else text


def csv_text(rows: Rows) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(guarded, row) for row in rows)
    return text.getvalue()


def csv_bytes(rows: Rows) -> bytes:
    """With the byte-order mark that Excel needs to read UTF-8."""
    return csv_text(rows).encode("utf-8-sig")


def xlsx_bytes(sheets: Mapping[str, Rows], fills: Mapping[str, str] | None = None) -> bytes:
    """A workbook with a bold header on each sheet. `fills` colours cells by their text."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet, widths = book.create_sheet(storable(title)), dict[int, int]()
        for down, row in enumerate(rows, 1):
            for across, value in enumerate(row, 1):
                text = isinstance(value, str)
                cell = sheet.cell(down, across, storable(str(value)) if text else value)
                if text:
                    # Text format also stops a typed 10/36 from turning into a date.
                    cell.data_type, cell.number_format = "s", "@"
                if down == 1:
                    cell.font = Font(bold=True)
                if fills and str(value) in fills:
                    cell.fill = PatternFill("solid", fgColor=fills[str(value)].lstrip("#"))
                if len(str(value)) > 60:
                    cell.alignment = Alignment(wrap_text=True, vertical="top")
                widths[across] = max(widths.get(across, 10), min(len(str(value)) + 2, 60))
        for across, width in widths.items():
            sheet.column_dimensions[get_column_letter(across)].width = width
        sheet.freeze_panes = "A2"
    return _saved(book)


def _saved(book: Any) -> bytes:
    """As book.save, but wholly in memory: its temporary files fail noisily on a full disk."""
    from openpyxl.worksheet._writer import WorksheetWriter
    from openpyxl.writer.excel import ExcelWriter

    class InMemory(ExcelWriter):
        def write_worksheet(self, ws: Any) -> None:
            writer: Any = WorksheetWriter(ws, io.BytesIO())
            writer.write()
            ws._rels = writer._rels
            archive.writestr(ws.path[1:], writer.read())
            self.manifest.append(ws)

    saved = io.BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        InMemory(book, archive).write_data()
    return saved.getvalue()
