import io
import json
import zipfile
from datetime import time, timedelta

import openpyxl
import pytest
from driver import FIXTURES, case_name, dicelab, workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from dicelab import CrossCountry, Rowing
from dicelab.classroom import read_results
from dicelab.classroom.importing import load
from dicelab.classroom.saving import csv_bytes, xlsx_bytes

BOTH = [CrossCountry(), Rowing()]
PLAIN = "name,strategy,time\nVole,push,29:50\nHérisson,steady,30:20\n"
EXPECTED = [(1790, "push", "Vole"), (1820, "steady", "Hérisson")]


def read(source):
    return [result[:3] for result in load(source, BOTH)[0].results]


def zipped(name):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr(name, "x")
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r"), ("|", "\n\n")]
)
def test_separators_encodings_and_line_ends(encoding, separator, end):
    assert read(PLAIN.replace(",", separator).replace("\n", end).encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "Year 7 race times;;\n;;\nNAME;Plan;Time\nVole;PUSH ;29:50:00\n;;\n"
        "Hérisson;Steady;30:20:00",
        "Timestamp,Your name,Did you push or climb steadily?,What was your race time?\n"
        "2026/05/01 9:14:05 AM,Vole,Always push,29 min 50 s\n2026/05/01 9:15:00 AM,Hérisson,I "
        "climbed steadily,30.20",
        'Class,Runner,Age,Tactic,Seconds,Notes\n7B,Vole,11,p,1790,fast\n7B,Hérisson,12,s,"1,820",',
        "Vole,push,0:29:50\nHérisson,steady,30m20s",
        "Runner\tPlan\tRace 1\tRace 2\tMean\nVole\tpush\t29:50\t\t29:50\n"
        "Hérisson\tsteady\t\t30:20\t30:20",
        "Name,Push,Steady\nVole,29:50,\nHérisson,,30:20",
    ],
)
def test_shapes(text):
    assert read(text) == EXPECTED


@pytest.mark.parametrize(
    "cell",
    [
        timedelta(hours=30, minutes=20),
        time(0, 30, 20),
        1820 / 1440,
        1820 / 86400,
        30.2,
        1820,
        "1900-01-01 06:20:00",
    ],
)
def test_times_as_a_workbook_keeps_them(cell):
    assert read(workbook(["Time"], [cell])) == [(1820, None, "")]


@pytest.mark.parametrize("days", [1820 / 1440, 1820 / 86400])
@pytest.mark.parametrize("epoch", [CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900])
def test_minutes_and_seconds_in_either_calendar(days, epoch):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.epoch, book.active["A1"], book.active["A2"] = epoch, "Time", days
    book.active["A2"].number_format = "mm:ss"
    book.save(saved)
    assert read(saved.getvalue()) == [(1820, None, "")]


@pytest.mark.parametrize("kind", ["ods", "xls"])
def test_other_workbooks(kind):
    assert read((FIXTURES / f"results.{kind}").read_bytes()) == EXPECTED


def test_an_accent_far_down_a_file():
    assert read(("Name,Rolls\n" + "Vole,20\n" * 30_000 + "Zoë,21").encode())[-1][2] == "Zoë"


def test_the_library_takes_a_game_by_name():
    assert read_results(FIXTURES / "results-1.csv", "cross-country").game == "cross-country"
    with pytest.raises(ValueError, match="rowing results are needed"):
        read_results(FIXTURES / "results-1.csv", "rowing")
    with pytest.raises(ValueError, match="not “golf”"):
        read_results(FIXTURES / "results-1.csv", "golf")


@pytest.mark.parametrize(
    "text",
    ["19\n21\n20", "19, 21, 20", "19 21 20", "Crew,Number of rolls\nA,19\nNA,21 rolls\nC,20.0"],
)
def test_lists_of_rolls(text):
    assert [value for value, _, _ in read(text)] == [19, 21, 20]


def test_queries_keep_row_text_and_reason_while_the_rest_load():
    rows = [
        "steady,29:90",
        "steady,28:50",
        "push,30:25",
        "push,30.5",
        "both,30:00",
        "push,",
        "push,6:20 AM",
    ]
    found, _ = load("plan,time\n\npush,29:40\n" + "\n".join(rows), BOTH)
    assert len(found.results) == 1
    assert [query.row for query in found.queries] == list(range(4, 11))
    reasons = [
        "60 seconds",
        "cannot run 28:50",
        "tens",
        "30:30 or 30:50",
        "unclear",
        "no result",
        "not a time",
    ]
    assert all(reason in query.reason for reason, query in zip(reasons, found.queries, strict=True))
    assert found.queries[3].text == "30.5"


@pytest.mark.parametrize(
    ("source", "slip"),
    [
        (b"", "empty"),
        (b"PK\x03\x04junk", "damaged"),
        (b"\xd0\xcf\x11\xe0old", "Save it as xlsx or CSV"),
        (b"{\\rtf1\\ansi Otter}", "rich text"),
        (b"<html><table><tr><td>19", "web page"),
        (b"%PDF-1.7 19", "PDF"),
        (zipped("Index/Document.iwa"), "Numbers"),
        (zipped("word/document.xml"), "Word"),
        (workbook(["Rolls"], [20], XFD900000=1), "Clear cell XFD900000"),
        ('Name,Rolls\nOtter,19\n"Heron,20\nWren,21', 'Row 3 has a " that opens'),
        ('Name,Rolls\nOtter,19\nWren,"21', 'Row 3 has a " that opens'),
        ("Name,Time", "no results"),
        ("a,b\n19,21\n20,22", "More than one column"),
        ("30\n31\n30", "minutes or rolls"),
        ("time,format\n30:00,3", "newer"),
        (b"1" * 10_000_001, "over 10 MB"),
    ],
    ids=case_name,
)
def test_what_cannot_be_read_says_why(source, slip):
    with pytest.raises(ValueError, match=slip):
        load(source, BOTH)


def test_a_workbook_is_refused_by_its_unpacked_size():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 50_000_001)
    with pytest.raises(ValueError, match="unpacks to over 50 MB"):
        load(saved.getvalue(), BOTH)


def test_fifty_thousand_rows():
    assert len(read("name,plan,time\n" + "Vole,push,30:00\n" * 50_000)) == 50_000


def test_no_saved_cell_runs_as_a_formula():
    names = ["=1+1", "+44", "-x", "@home", "'=kept"]
    rows = [["name", "rolls"], *([name, 20] for name in names)]
    assert all(line[0] == "'" for line in csv_bytes(rows).decode().splitlines()[1:])
    sheet = openpyxl.load_workbook(io.BytesIO(xlsx_bytes({"Results": rows}))).active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    for saved in (csv_bytes(rows), xlsx_bytes({"Results": rows})):
        assert [name for _, _, name in read(saved)] == names


def test_format_1_results_still_open():
    found = read_results(FIXTURES / "results-1.csv")
    assert found.results == [(1780, "push", "Écureuil", True), (1820, "steady", "=Heron", True)]
    assert [query.text for query in found.queries] == ["30.5"]


@pytest.mark.parametrize(
    ("text", "options", "code", "result"),
    [
        (PLAIN, [], 0, {"name": "Vole", "strategy": "push", "seconds": 1790}),
        ("rolls\n20\n9", [], 1, {"name": None, "rolls": 20}),
        ("rolls\n9", ["--squares", 20], 0, {"name": None, "rolls": 9}),
        (
            "a,b\n45:00,45:10",
            ["--laps", 3, "--column", "b", "--strategy", "push"],
            0,
            {"name": None, "strategy": "push", "seconds": 2710},
        ),
        ("a,b\n45:00,45:10", [], 2, None),
    ],
)
def test_the_results_command(tmp_path, text, options, code, result):
    (tmp_path / "class.csv").write_text(text, "utf-8")
    done = dicelab("results", tmp_path / "class.csv", "--json", *options)
    assert done.exit_code == code
    if result:
        assert json.loads(done.stdout).keys() == {"game", "results", "queries"}
        assert json.loads(done.stdout)["results"][0] == result
    else:
        assert "--column" in done.stderr


def test_the_summary():
    done = dicelab("results", FIXTURES / "results-1.csv")
    assert "Push 1 29:40 29:40 29:40 0 s" in " ".join(done.stdout.split())
    assert "Row 4, “30.5”" in done.stdout
