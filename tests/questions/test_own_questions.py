"""A teacher's own question: in a cell, in practice, and on a sheet that is then marked."""

import re
from fractions import Fraction

import numpy as np
import openpyxl
import pytest
from driver import Driver, dicelab, pdf_pages

from dicelab import Question, RaceTime
from dicelab.widgets import Lesson, page

DOUBLE = Question(
    "What is the chance of a <b>double</b>?",
    "6 in 36",
    hints="List them.",
    working=["One for each face."],
    mistakes={"1/36": "That is #just one double."},
)


@pytest.mark.parametrize(
    ("answer", "options", "right", "wrong"),
    [
        (12, {}, ["12", "twelve", "3 × 4 = 12", 12.0, np.int64(12)], [13, "11"]),
        (Fraction(5, 18), {}, ["10 in 36", "28%", 10 / 36], ["11/36"]),
        (Fraction(0), {}, ["0%", "0 in 36", 0], ["1/36"]),
        (Fraction(1), {}, ["100%", "36 in 36"], ["35/36"]),
        ("£3.50", {}, ["£3.50", "3.5", "£ 3.50"], ["£3.05", 35]),
        ("25%", {}, ["1/4", 0.25], ["1 in 3"]),
        (0.1 + 0.2, {}, ["0.3", "3/10"], [0.4]),
        (Fraction(35, 9), {"unit": "seconds"}, ["3.9 s", 35 / 9], ["15"]),
        ("30:20", {}, ["30 min 20 s", RaceTime(1820)], ["30:30"]),
        (RaceTime(1820), {}, ["30:20"], [RaceTime(1830)]),
        ("1,350 metres", {}, ["1350", "1.35 km"], ["1300 m"]),
        ("12 cm", {}, ["12 cm", "12cm", 12], ["13 cm"]),
        (7, {"unit": "apples"}, ["7 apples"], ["8 apples"]),
        ("90°", {}, ["90°", 90], ["45°"]),
        (6 / 36, {}, ["1 in 6", "17%"], ["1/36"]),
        (-10, {}, ["−10", -10], [10]),
        ("Heron", {"choices": ["Otter", "Heron"]}, ["heron wins"], ["Otter"]),
        (1, {"choices": [1, 12]}, [1, "1"], [12]),
        (True, {"choices": [True, False]}, [True, "true"], [False]),
        (Fraction(2, 3), {"exact": True}, ["4/6"], ["1/3"]),
    ],
    ids=repr,
)
def test_an_answer_is_known_by_its_form(answer, options, right, wrong):
    question = Question("What is it?", answer, **options)
    assert {question.check(each).state for each in right} == {"right"}
    assert {question.check(each).state for each in wrong} == {"wrong"}


def test_replies_in_a_cell():
    assert repr(DOUBLE.check(1 / 36)) == "Not yet: That is #just one double."
    assert repr(DOUBLE.check("1/2")) == "Not yet: that is too high. Check each step."
    assert [DOUBLE.check(each).state for each in (..., "", None, [1])] == [
        *["blank"] * 2,
        *["again"] * 2,
    ]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"answer": "Otter"}, "add choices="),
        ({"answer": None}, "cannot be an answer"),
        ({"answer": [1, 2]}, "cannot be an answer"),
        ({"answer": "Wren", "choices": ["Otter", "Heron"]}, "not one of the choices"),
        ({"answer": "1/6", "mistakes": {"6/36": "No."}}, "cannot tell the wrong answer “6/36”"),
        ({"answer": 6, "mistakes": {"lots": "No."}}, "cannot read the answer “lots”"),
        ({"answer": 6, "mistakes": [5]}, "with its reply"),
        ({"answer": 6, "mistakes": {5: ""}}, "with its reply"),
        ({"answer": 6, "hints": 3}, "as a list"),
    ],
    ids=repr,
)
def test_a_slip_in_a_question_is_named(arguments, says):
    for use in (lambda q: q.check(1), page, lambda q: Lesson("crab", questions=[q])):
        with pytest.raises(ValueError, match=says):
            use(Question("What is it?", **arguments))


def test_it_comes_first_in_practice_at_every_level():
    practise = Driver(Lesson("crab", questions=[DOUBLE]).show("practise"))
    assert DOUBLE.text in practise.text
    assert practise.answer("1 in 36").reply == "That is #just one double."
    assert "One for each face." in practise.press("Hint", "Show me").text
    assert (
        DOUBLE.text
        not in practise.press("Next question" if "Next question" in practise.text else "Skip").text
    )
    assert DOUBLE.text in practise.press("Support").text
    assert DOUBLE.text not in Driver(Lesson("crab").show("practise")).text


def test_it_prints_with_its_key_and_is_marked(tmp_path):
    Lesson("crab", questions=[DOUBLE]).worksheet(tmp_path, seed=1)
    sheet, key = (
        " ".join(pdf_pages((tmp_path / f"{n}.pdf").read_bytes())) for n in ("worksheets", "key")
    )
    assert DOUBLE.text in sheet and "One for each face" not in sheet
    assert re.search(rf"6 6 in 36 .* {re.escape(DOUBLE.text)} One for each face.", key)
    assert "If they wrote 1/36: That is #just one double." in key
    (tmp_path / "typed.csv").write_text(
        "Name,Q1,Q2,Q3,Q4,Q5,Q6\nOtter,,,,,,17%\nHeron,,,,,,1 in 36"
    )
    done = dicelab("mark", tmp_path / "homework.json", tmp_path / "typed.csv", "--out", tmp_path)
    marks = openpyxl.load_workbook(tmp_path / "marks.xlsx")["Marks"]
    assert done.exit_code == 0 and [marks["H2"].value, marks["H3"].value] == [1, 0]
    assert "That is #just one double." in " ".join(pdf_pages((tmp_path / "slips.pdf").read_bytes()))
    with pytest.raises(ValueError, match="force=True"):
        Lesson("crab").worksheet(tmp_path)


@pytest.mark.parametrize("written", ["£3.50", "$1,200", "€0.05", "60°", "12 cm"])
def test_an_answer_is_shown_as_it_was_written(written):
    assert Question("How much?", written).check(written).reply == f"Yes! {written} is right."
