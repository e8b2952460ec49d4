"""Whatever is typed, and however full the disk, what dicelab saves can be opened."""

import csv
import io
import json
import subprocess
import sys

import pytest
from driver import FIXTURES, pdf_pages
from openpyxl import load_workbook

from dicelab.classroom.class_list import Pupil
from dicelab.classroom.saving import csv_bytes, xlsx_bytes
from dicelab.sheets.record import from_json, to_json
from dicelab.sheets.setting import set_homework
from dicelab.teacher.worksheets import print_homework

# The characters that XML 1.0 allows, up to U+FFFF.
XML = {0x9, 0xA, 0xD, *range(0x20, 0xD800), *range(0xE000, 0xFFFE)}
NOT_XML = "".join(chr(code) for code in range(0x10000) if code not in XML)


def workbook_rows(data):
    return [list(row) for row in load_workbook(io.BytesIO(data)).active.values]


def test_tables_hold_nothing_that_xml_forbids():
    rows = [[f"Ad{NOT_XML}a", "\uffff", "Zoë 🦦", "\0=1+1"]]
    assert workbook_rows(xlsx_bytes({"A\uffff": rows})) == [["Ada", "\ufffd", "Zoë 🦦", "=1+1"]]
    assert list(csv.reader([csv_bytes(rows).decode("utf-8-sig")])) == [
        ["Ada", "\ufffd", "Zoë 🦦", "'=1+1"]
    ]


def test_a_name_is_the_same_in_every_file_of_a_set():
    files = print_homework(set_homework("time", pupils=[Pupil(f"Ad{NOT_XML}a")])).files
    assert "Name Ada" in pdf_pages(files["worksheets.pdf"])[0]
    assert "Sheet 1: Ada" in pdf_pages(files["key.pdf"])[0]
    assert json.loads(files["homework.json"].decode())["sheets"][0]["name"] == "Ada"
    assert workbook_rows(files["answers.xlsx"])[1][0] == "Ada"


def test_a_name_of_nothing_else_still_has_a_named_sheet():
    assert from_json(to_json(set_homework("time", pupils=[Pupil("\uffff"), Pupil("Ada")]))).named


@pytest.mark.parametrize("room", [0, 3000])
def test_marking_with_no_room_for_files_says_so(room, tmp_path):
    resource = pytest.importorskip("resource")
    (tmp_path / "marks.xlsx").write_text("old")
    files = [FIXTURES / "homework-1.json", FIXTURES / "answers.csv"]
    done = subprocess.run(
        [sys.executable, "-B", "-m", "dicelab", "mark", *files, "--out", tmp_path, "--force"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert f"I cannot write in {tmp_path}" in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"marks.xlsx": "old"}
