import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from driver import FIXTURES

from dicelab import CrossCountry
from dicelab.classroom.records import RecordBoard, new_record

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


def test_best_times_are_kept_by_rules():
    board = RecordBoard()
    board.add([record("30:10"), record("29:40"), record("29:00", CrossCountry(wet=True))])
    assert [each.seconds for each in board.best(CrossCountry())] == [1780, 1810]
    assert board.best(CrossCountry(), relay=True) == []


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
    assert [uploaded.add_csv(saved), uploaded.add_csv(saved)] == [(2, []), (0, [])]
    assert uploaded.records() == old.records()


def test_an_upload_names_the_rows_it_leaves_out():
    added, refused = RecordBoard().add_csv(b"Name;Time\nOtter;30:20:00\nHeron;12:00")
    assert added == 1
    assert refused[0].startswith("Row 3: A runner cannot run 12:00")
