import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from driver import FIXTURES, Driver

from dicelab import CrossCountry, CrossCountryRace
from dicelab.classroom.record_sheets import read_record_sheet
from dicelab.classroom.records import RecordBoard, new_record, race_records
from dicelab.widgets import page

WRITER = """
import sys
from dicelab import CrossCountry
from dicelab.classroom.records import RecordBoard, new_record
for n in range(40):
    RecordBoard().add([new_record(f"{sys.argv[1]}{n}", "30:00", CrossCountry())])
"""
HALF_DONE = """
from dicelab.classroom.records import RecordBoard
with RecordBoard()._open() as db:
    db.execute("PRAGMA cache_size = 1")
    db.execute("DELETE FROM records")
    db.executemany("INSERT INTO records VALUES (?, 'x', 1, 1, 0, 0, '')", zip(range(5000)))
    print("writing", flush=True)
    input()
"""


def record(time="30:00", rules=None):
    return new_record("Otter", time, rules or CrossCountry())


def upload(source):
    board = RecordBoard()
    sheet, account = read_record_sheet(source, board.records())
    return board.add(sheet.records), " ".join(account.words())


def test_best_times_are_kept_by_rules():
    board = RecordBoard()
    board.add([record("30:10"), record("29:40"), record("29:00", CrossCountry(wet=True))])
    assert [each.seconds for each in board.best(CrossCountry())] == [1780, 1810]
    assert board.best(CrossCountry(), relay=True) == []


def test_replacing_keeps_what_is_in_both_and_counts_only_the_new():
    board = RecordBoard()
    gone, both, other, new = map(record, ("29:40", "29:50", "30:00", "30:10"))
    board.add([gone, both, other])
    assert board.replace([gone.id, both.id, "unknown"], [both._replace(day="later"), new]) == 1
    assert board.records() == [both, other, new]
    assert board.replace([both.id, new.id], []) == 0 and board.records() == [other]


def test_a_replacement_that_fails_deletes_nothing():
    board, old = RecordBoard(), record()
    board.add([old])
    with pytest.raises(ValueError, match="record board"):
        board.replace([old.id], [record(), record()._replace(name=object())])
    assert board.records() == [old]


def relay(names, laps):
    race = CrossCountryRace(names, CrossCountry(laps), relay=True, seed=1, draw=False)
    return race_records(race.play_to_end())


def test_a_relay_record_says_who_ran_and_keeps_its_released_id():
    records = relay("Ada Di Ben Ed Cy Flo".split(), 3)
    assert [each.name for each in records] == ["Ada, Ben and Cy", "Di, Ed and Flo"]
    assert [each.id for each in records] == ["r15990fd9c7bb547", "r7ec44739ca275bb"]


@pytest.mark.parametrize(
    "names",
    [
        [f"{n:W>24}" for n in range(40)],
        ["=Ada", "Brook, Di", 'Ben "B"; Jr', "and", "Zoë", "Total"],
    ],
)
def test_a_relays_names_survive_download_and_upload(names, tmp_path):
    first = RecordBoard(tmp_path / "first")
    first.add(relay(names, len(names) // 2))
    assert [upload(first.to_csv())[0] for _ in range(2)] == [2, 0]
    assert {each.name for each in RecordBoard().records()} == {
        f"{', '.join(team[:-1])} and {team[-1]}" for team in (names[::2], names[1::2])
    }


def test_a_relays_names_can_be_typed():
    board, team = Driver(page("records")), "Alexandra Brook and Benjamin Heron"
    assert "too long" in board.fill("name", team).fill("time", "30:00").press("Add").reply
    assert team in board.press("Relay", "Add", "Names").page.select_one("tbody").text
    assert int(board.page.select_one("[name=name]")["maxlength"]) == 20 * 24 + 18 * 2 + 5
    board.fill("time", "30:00")
    for typed, why in (("Ada, <b>", "code"), ("A" * 25, "24 letters"), ("Ada, " * 200, "at most")):
        assert why in board.fill("name", typed).press("Add").reply


def test_two_writers_lose_nothing():
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name]) for name in "AB"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(RecordBoard().records()) == 80


def test_a_writer_killed_part_way_loses_nothing():
    kept = record()
    RecordBoard().add([kept])
    with subprocess.Popen(
        [sys.executable, "-c", HALF_DONE], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as writer:
        assert writer.stdout.readline().strip() == b"writing"
        writer.kill()
    assert RecordBoard().records() == [kept]


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 99, lambda data: data[:5000]])
def test_a_damaged_file_is_reported_and_left_alone(damage):
    board = RecordBoard()
    board.add([record()])
    board.path.write_bytes(damaged := damage(board.path.read_bytes()))
    with pytest.raises(ValueError, match="damaged"):
        board.add([record()])
    assert board.path.read_bytes() == damaged


def test_a_newer_schema_is_refused():
    board = RecordBoard()
    board.add([record()])
    with closing(sqlite3.connect(board.path)) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(ValueError, match="newer dicelab"):
        board.records()


def test_format_1_boards_still_open(tmp_path):
    shutil.copy(FIXTURES / "records-1.sqlite", tmp_path / "records.sqlite")
    old, uploaded = RecordBoard(tmp_path), RecordBoard()
    assert [each[1:6] for each in old.records()] == [
        ("Écureuil", 1760, 2, 0, 0),
        ("=Heron", 2720, 3, 1, 1),
    ]
    saved = (FIXTURES / "records-1.csv").read_bytes()
    assert [upload(saved)[0], upload(saved)[0]] == [2, 0]
    assert uploaded.records() == old.records()


def test_an_upload_names_the_rows_it_leaves_out():
    added, said = upload("Runner;Time;Form\nOtter;30:20:00;7A\nHeron;12:00\nClub average;30:30")
    assert (added, RecordBoard().records()[0].name) == (1, "Otter")
    assert "row 3, “Heron, 12:00”: A runner cannot run 12:00" in said
    assert "row 4" in said and "Did not use column 3 “Form”" in said


def test_a_row_copied_with_its_id_is_a_new_record():
    saved = (FIXTURES / "records-1.csv").read_text("utf-8")
    copied = saved + saved.splitlines()[1].replace("Écureuil", "Wren")
    assert upload(saved)[0] == 2
    added, said = upload(copied)
    assert added == 1 and "Row 4 has another record's id" in said
    assert upload(copied.replace("2026-12-25", "25/12/2026"))[0] == 0


def test_a_clubs_own_sheet_does_not_double_when_it_grows():
    rows = ["Otter,30:20,1/5/2026", "Heron,30:40,1/5/2026"]
    assert upload("\n".join(["name,time,date", *rows]))[0] == 2
    more = ["Wren,29:50,8/5/2026", "Otter,30:20,8/5/2026", *rows, rows[1]]
    assert [upload("\n".join(["name,time,date", *more]))[0] for _ in range(2)] == [3, 0]


@pytest.mark.parametrize(
    "row", ["Wet,30:10,1810,2", "Wet,30:10,1810,2,,,,,", "A,30:10,1790,2,no,no"]
)
def test_a_row_that_is_cut_short_or_disagrees_is_left_out(row):
    added, said = upload(f"name,time,seconds,laps,wet,relay,date,id,format\n{row}")
    assert added == 0 and "Set aside row 2" in said


def test_a_folder_that_cannot_be_read_gets_a_message(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")  # Unlike permissions, this stops root too.
    with pytest.raises(ValueError, match="set DICELAB_DATA"):
        RecordBoard(tmp_path / "loop").records()


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Name,Mins,Secs\nDee,30,20", ("Dee", 1820, 2, False, False)),
        ("Runner,Time,Weather\nDee,31:00,Wet", ("Dee", 1860, 2, True, False)),
        ("Wet day records\nName,Time\nDee,31:00", ("Dee", 1860, 2, True, False)),
        ("Team,Time,Race\nOaks,30:00,Relay", ("Oaks", 1800, 2, False, True)),
    ],
)
def test_a_clubs_own_ways_of_writing(sheet, expected):
    upload(sheet)
    assert [each[1:6] for each in RecordBoard().records()] == [expected]


def test_a_date_written_another_way_is_the_same_day():
    days = ("01/09/2026", "1 Sep 2026", "2026-09-01")
    assert [upload(f"Name,Time,Date\nAda,30:00,{day}")[0] for day in days] == [1, 0, 0]
