"""Tables of answers as forms and teachers make them. All pupils are made up."""
# ruff: noqa: E501  (a case a line reads best)

import io
import sys

import openpyxl
import pytest
from driver import FIXTURES, Driver, dicelab, pdf_pages
from pypdf import PdfReader

from dicelab.classroom.class_list import Pupil
from dicelab.classroom.saving import csv_text
from dicelab.sheets.record import from_json, to_json
from dicelab.sheets.setting import set_homework
from dicelab.teacher.answer_table import blank_answers
from dicelab.teacher.marking.report import print_marks
from dicelab.teacher.marking.spreadsheet import mark
from dicelab.widgets import page

# Its answers are 30:50, 29:20, 29:50, 30:30, 40 and 1,930.
RELEASED = from_json((FIXTURES / "homework-1.json").read_bytes())
HEADINGS, RIGHT = "Name,Q1,Q2,Q3,Q4,Q5,Q6,Q7\n", "30:50,29:20,29:50,30:30,40"
WREN = f"Wren,{RIGHT},1930,Sixty\n"


def scores(source, homework=RELEASED):
    marked, _ = mark(homework, source)
    return {script.name: script.count("right") for script in marked.scripts}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Name [Score],Name [Feedback],Q1,Q1 [Score],Q1 [Feedback],Q2\nAda,-- / 0,,30:50,0.00 / 1,,29:20",
        "Timestamp,1. What is your name?,2. Q1,3. Q2\n9:14,Ada,30:50,29:20",
        "Name,Total points,Your name,Points - Your name,Q1,Points - Q1,Feedback - Q1,Q2\n,0,Ada,0,30:50,0,,29:20",
        "First name,Question 1,Response 1,Right answer 1,Response 2\nAda,What?,30:50,x,29:20",
        "Student Name,Tutor Name,Q1,Q1 mark,Q2\nAda,Mr Fox,30:50,1,29:20\nClass average,,,1,",
        "Timestamp,1. Name,2. Class,3. Answer to question 1,4. Answer to question 2\n9:14,Ada,7A,30:50,29:20",
        ",Q1 working,Q1 answer,Q2\nCorrect answer,,30:50,29:20\nOut of,,1,1\nAda,20 on,30:50,29:20",
        "Name,Q1,Q2\nAda,30:50,29:20\nada,30:50,29:20",
        "Homework 3\nName,1,2\nAda,30:50,29:20",
        f'Name,"1. {RELEASED.sheets[0].items[1].question.text}",Q1\nAda,29:20,30:50',
    ],
    ids=range(10),
)  # fmt: skip
def test_forms_are_marked(text):
    assert scores(text) == {"Ada": 2}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Surname,First name,Grade/6.00,Q. 1 /1.00,Q. 2 /1.00\nBrook,Ada,2,1.00,0.00", "scores, not"),
        ("Name,Q1,Q2,Q3\nAda,1,0,1\nBen,1,1,0", "scores, not"),
        ("1. Your name,2. One,3. Two\nAda,30:50,29:20", "Is column 2 “2. One” the answer to Q1"),
        ("Name,Q1,Q1\nAda,1,2", "Two columns"),
        ("Name,Q1,Q9\nAda,1,2", "no Q9"),
        (f'{HEADINGS}Ada,"30:50,29:20,,,,,\n{WREN}', 'Row 2 has a " that opens'),
        (f'{HEADINGS}Ada,"30:50,29:20,,,,,\nBen,30\'50",,,,,,\n{WREN}', 'Row 2 has a " that opens'),
    ],
    ids=range(7),
)  # fmt: skip
def test_what_cannot_be_marked_says_why(text, why):
    with pytest.raises(ValueError, match=why):
        mark(RELEASED, text)


@pytest.mark.parametrize("ending", ["1,930,Sixty", "1,850,", "1,930"])
def test_a_comma_that_splits_an_answer_queries_its_row(ending):
    marked, _ = mark(RELEASED, f"{HEADINGS}Ada,{RIGHT},{ending}\n{WREN}")
    assert [script.name for script in marked.scripts] == ["Wren"]
    assert "extra cell in row 2" in dict(marked.problems)["Query"]


@pytest.mark.parametrize(
    "words", ["They forgot, a minute is 60, you see", '"Sixty,\nnot a hundred"']
)
def test_commas_and_new_lines_in_an_explanation_are_its_own(words):
    assert scores(f"{HEADINGS}Ada,{RIGHT},1930,{words}\n{WREN}") == {"Ada": 6, "Wren": 6}


def test_names_match_through_order_accents_and_apostrophes_when_one_pupil_fits():
    names = [
        "Brook, Ada",
        "Zoë O'Dell",
        "Ann-Marie Łuk",
        "Lee Kim",
        "Kim Lee",
        "René Fox",
        "Renè Fox",
    ]
    homework = set_homework("time", pupils=list(map(Pupil, names)), seed=1)
    typed = ["Ada Brook", "Zoe O‘Dell", "ann marie luk", "Kim Lee", "Rene Fox", "Ada"]
    marked, account = mark(
        homework, csv_text([["Name", "Q1"], *([name, "1:00"] for name in typed)])
    )
    assert [script.sheet.code for script in marked.scripts] == ["1", "2", "3", "5"]
    assert "Row 3: “Zoe O‘Dell” is Zoë O'Dell." in account.words()
    assert [text[:5] for sort, text in marked.problems if sort == "Unknown"] == ["Row 6", "Row 7"]


@pytest.mark.parametrize(
    ("said", "why"),
    [
        *(
            (each, "absent")
            for each in ("abs,-,-,-", "abs.", "ill", "Absent (dentist)", "n/a,n/a", "off sick")
        ),
        ("dentist,-", "query"),
        (",,", "missing"),
    ],
)
def test_a_pupil_who_was_away_keeps_a_row_and_gets_no_slip(said, why):
    marked, _ = mark(RELEASED, f"{HEADINGS}Ada,{said}\nVole,-,?\n{WREN}")
    assert [(script.name, script.count("blank")) for script in marked.scripts] == [
        ("Vole", 6),
        ("Wren", 0),
    ]
    files = print_marks(marked).files
    rows = list(openpyxl.load_workbook(io.BytesIO(files["marks.xlsx"]))["Marks"].values)
    assert rows[-1] == ("Ada", "A", *[why] * 7, None, None)
    assert "Ada" not in "".join(pdf_pages(files["slips.pdf"]))


def filled_in(homework):
    headings = blank_answers(homework)[0]
    return csv_text(
        [headings, ["Ada", "A", *(i.question.answer for i in homework.sheets[0].items)]]
    )


@pytest.mark.parametrize(
    "other", [("push", "core", 2), ("push", "support", 1), ("crab", "core", 1)]
)
def test_another_sets_answers_are_refused(other):
    ours, theirs = set_homework("push", seed=1), set_homework(*other[:2], seed=other[2])
    assert scores(filled_in(ours), from_json(to_json(ours))) == {"Ada": 6}
    sets = f"are for Set {other[0]}-{theirs.number} .* is Set push-{ours.number}"
    with pytest.raises(ValueError, match=sets):
        mark(ours, filled_in(theirs))


def test_unlabelled_answers_that_hardly_fit_get_a_warning():
    assert "for this set?" in mark(RELEASED, "Name,Q1,Q2\nAda,33:00,27:00")[1].words()[-1]
    assert "for this set?" not in mark(RELEASED, HEADINGS + WREN)[1].words()[-1]


def test_the_command_takes_columns_and_a_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "form.csv").write_text("Nom,Un,Deux\nAda,30:50,29:20")
    command = ["mark", FIXTURES / "homework-1.json", "~/form.csv", "--out", "~/marked"]
    assert "--answer-column" in dicelab(*command).stderr
    command += [
        "--heading-row",
        1,
        "--name-column",
        "Nom",
        "--answer-column",
        2,
        "--answer-column",
        3,
    ]
    assert "Q2 from column 3 “Deux”" in dicelab(*command, "--preview").stderr
    assert not (tmp_path / "marked").exists()
    assert dicelab(*command).exit_code == 0
    assert openpyxl.load_workbook(tmp_path / "marked" / "marks.xlsx")["Marks"]["J2"].value == 2


def test_marking_on_the_teachers_page():
    marking = Driver(page("marking")).upload("answers", (FIXTURES / "answers.csv").read_bytes())
    assert "not a whole homework.json" in marking.upload("homework.json", b"{").reply
    marking.upload("homework.json", (FIXTURES / "homework-1.json").read_bytes())
    assert "2 pupils to mark Otter =Heron" in marking.text and "marks.xlsx" not in marking.text
    assert "Q5 had no column" in marking.fill("column 7", "unused").text
    assert "Sixty, not a hundred" in marking.press("Mark these", "marks.xlsx").text
    assert list(marking.downloads) == [f"time-{RELEASED.seed}-marks.xlsx"]


def test_a_slip_gives_each_step_of_the_working_a_line():
    slips = print_marks(mark(RELEASED, "Name,Q4\nAda,27:00")[0]).files["slips.pdf"]
    lines = [
        line.strip() for line in PdfReader(io.BytesIO(slips)).pages[0].extract_text().splitlines()
    ]
    working = RELEASED.sheets[0].items[3].question.working
    assert len(working) == 3 and set(working) <= set(lines)


def test_with_no_typst_the_marks_are_still_written(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    output = print_marks(mark(RELEASED, HEADINGS + WREN)[0])
    assert list(output.files) == ["marks.xlsx", "marked.dicelab.txt"]
    assert "cannot make PDFs" in output.notices[-1]
