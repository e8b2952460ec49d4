"""--force replaces dicelab's files, but nothing that a teacher has typed."""

import shutil

import openpyxl
import pytest
from driver import FIXTURES, dicelab
from openpyxl.comments import Comment


def type_in(path, cell, text):
    book = openpyxl.load_workbook(path)
    if isinstance(text, Comment):
        book.active[cell].comment = text
    else:
        book.active[cell] = text
    book.save(path)
    return path.read_bytes()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(("cell", "text"), [("C2", "30:20"), ("A2", "Otter"), ("L1", "Due Friday")])
def test_a_filled_in_table_of_answers(tmp_path, cell, text):
    def worksheet(seed):
        return dicelab("worksheet", "time", "--seed", seed, "--out", tmp_path, "--force")

    assert [worksheet(seed).exit_code for seed in (2, 1)] == [0, 0]
    typed = type_in(tmp_path / "answers.xlsx", cell, text)
    (tmp_path / "key.pdf").unlink()
    done = dicelab("reprint", tmp_path / "homework.json", "--out", tmp_path, "--force")
    assert "Kept your answers.xlsx" in done.stdout and (tmp_path / "key.pdf").exists()
    before = contents(tmp_path)
    assert before["answers.xlsx"] == typed
    assert "has been typed in" in worksheet(2).stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("cell", "text"), [("I2", 1), ("A2", Comment("Well done", "Me"))])
def test_marks_that_the_teacher_has_added_to(tmp_path, cell, text):
    shutil.copy(FIXTURES / "answers.csv", tmp_path)
    command = ["mark", FIXTURES / "homework-1.json", tmp_path / "answers.csv", "--out", tmp_path]
    for _ in range(2):
        assert "Kept" not in dicelab(*command, "--force").stdout
    typed = type_in(tmp_path / "marks.xlsx", cell, text)
    for _ in range(2):
        assert "These marks are in marks-2.xlsx" in dicelab(*command, "--force").stdout
    assert (tmp_path / "marks.xlsx").read_bytes() == typed
