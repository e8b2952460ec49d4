"""Reading xlsx, xls and ods."""

import io
import re
import zipfile
from datetime import date, datetime, time, timedelta
from typing import Any

from python_calamine import (
    CalamineSheet,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
    load_workbook,
)

from dicelab.classroom.lines import LARGEST_UNPACKED, TOO_BIG, Table, lines_of
from dicelab.words.slip import Slip
from dicelab.words.wording import listed

SAVE_AS = "Save it as xlsx or CSV, and try again."
OTHER_ZIPS = {
    "Index/": "That is a Numbers or Pages file. In that app choose File, Export To, then CSV.",
    "word/": "That is a Word document. Copy the list or table from it, and paste that.",
}
# calamine sets aside room for every cell up to the furthest, so one stray cell can take it all.
FAR_CELL = re.compile(
    rb'<c r="((?:[A-Z]{3}|[H-Z][A-Z])\d+|[A-Z]+(?:[2-9]|\d\d)\d{5})"[^>/]*><[vif]'
)
ERROR_CELL = re.compile(rb'<c r="(\w+)"[^>]* t="e"')
ODS_DURATION = re.compile(r"PT(\d{1,6})H(\d\d)M(\d\d(?:\.\d+)?)S")
DAY_ZERO = {1900: datetime(1899, 12, 31), 1904: datetime(1904, 1, 1)}


def _look_inside(data: bytes) -> list[str]:
    """Refuse a zip that calamine should not open. Gives notes on what it will not tell us."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        limit = f"{LARGEST_UNPACKED // 10**6} MB"
        raise Slip(f"That workbook unpacks to over {limit}. Save only the sheet that you need.")
    errors: list[str] = []
    for name in archive.namelist():
        for folder, what in OTHER_ZIPS.items():
            if name.startswith(folder):
                raise Slip(what)
        if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
            cells = archive.read(name)
            if far := FAR_CELL.search(cells):
                raise Slip(f"{TOO_BIG} Clear cell {far[1].decode()}, and any others so far out.")
            errors += map(bytes.decode, ERROR_CELL.findall(cells))
    where = listed([*errors[:8], *["more"] * (len(errors) > 8)])
    return [
        f"Errors such as #REF! are read as empty cells. This workbook has them in {where}."
    ] * bool(errors)


def _duration(cell: Any) -> Any:
    """30:20 is over a day to a spreadsheet, so it comes as a date, or from ods as text."""
    if isinstance(cell, date) and cell.year in DAY_ZERO and cell.month == 1:
        moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time())
        return moment - DAY_ZERO[cell.year]
    if isinstance(cell, str) and (parts := ODS_DURATION.fullmatch(cell)):
        return timedelta(hours=int(parts[1]), minutes=int(parts[2]), seconds=float(parts[3]))
    return cell


def _rows(sheet: CalamineSheet) -> list[list[Any]]:
    rows = [list(map(_duration, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        for row in rows[top + 1 : bottom + 1]:  # Words merged downwards belong to each row.
            if left < len(row) and isinstance(words := rows[top][left], str):
                row[left] = words if not re.search(r"\d", words) else row[left]
    return rows


def read_workbook(data: bytes) -> list[Table]:
    try:
        notes = _look_inside(data) if data.startswith(b"PK") else []
        book = load_workbook(io.BytesIO(data))
        return [
            Table(
                lines_of(_rows(book.get_sheet_by_name(sheet.name))),
                sheet.name,
                hidden=sheet.visible != SheetVisibleEnum.Visible,
                notes=notes,
            )
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]
    except PasswordError:
        raise Slip("That workbook has a password. Save a copy without one, and use that.") from None
    except (Slip, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # Damage shows in the zip, the XML or the cells, and even as a panic.
        raise Slip(
            f"That workbook is damaged, has a password, or is no spreadsheet. {SAVE_AS}"
        ) from None
