from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
from driver import FIXTURES, dicelab, pdf_pages

from dicelab.classroom.class_list import Pupil
from dicelab.classroom.saving import csv_bytes, xlsx_bytes
from dicelab.questions.kinds import LEVELS
from dicelab.questions.question import Question
from dicelab.sheets.record import from_json, to_json
from dicelab.sheets.setting import set_homework
from dicelab.teacher.answer_table import blank_answers
from dicelab.teacher.marking import spreadsheet
from dicelab.teacher.marking.recovery import recover
from dicelab.teacher.marking.report import print_marks
from dicelab.topics import TOPICS

CHANCE, TIME, NUMBER = (
    Question("", "1/2", "chance"),
    Question("", "30:00", "time"),
    Question("", "3", "s"),
)
THIS_YEAR = date.today().year


def mark(homework, source):
    return spreadsheet.mark(homework, source)[0]


def filled_in(homework, answer):
    rows = [
        [f"Pupil {s.code}", s.code, *(answer(item.question) for item in s.items)]
        for s in homework.sheets
    ]
    return [blank_answers(homework)[0], *rows]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", [*TOPICS, "mixed"])
def test_the_round_trip(topic, level):
    homework = from_json(to_json(set_homework(topic, level, versions=4, seed=9)))
    for answer in (lambda question: question.answer, Question.shown):
        scripts = mark(homework, xlsx_bytes({"Answers": filled_in(homework, answer)})).scripts
        assert [(script.count("right"), script.out_of) for script in scripts] == [(6, 6)] * 4
    for turn in range(4):

        def mistake(question, turn=turn):
            return (
                question.mistakes[turn % len(question.mistakes)]
                if question.mistakes
                else ("", None)
            )

        for script in mark(
            homework, csv_bytes(filled_in(homework, lambda q: mistake(q)[0]))
        ).scripts:
            assert [m.verdict.misconception for m in script.marks] == [
                mistake(m.item.question)[1] for m in script.marks
            ]


@pytest.mark.parametrize(
    ("cell", "question", "answer"),
    [
        (datetime(1936, 10, 1), CHANCE, "10/36"),
        ("Oct-36", CHANCE, "10/36"),
        ("01/10/1936", CHANCE, "10/36"),
        (datetime(THIS_YEAR, 5, 18), CHANCE, "5/18"),
        ("18-May", CHANCE, "5/18"),
        (datetime(THIS_YEAR, 6, 1), CHANCE, None),
        ("1-Jun", CHANCE, "1/6"),
        ("9-May", NUMBER, None),
        (13424, CHANCE, None),
        (10 / 36, CHANCE, "5/18"),
        (timedelta(hours=30, minutes=20), TIME, "30:20"),
        ("30:20:00", TIME, "30:20"),
        (time(0, 30, 20), TIME, "30:20"),
        (1820 / 1440, TIME, "30:20"),
        (time(6, 20), TIME, None),
        (30.2, TIME, None),
        (time(1, 10), NUMBER, None),
    ],
)
def test_mangled_answers_are_recovered_only_when_certain(cell, question, answer):
    if answer:
        assert recover(cell, question) == answer
    else:
        with pytest.raises(ValueError, match="Check the pupil's sheet"):
            recover(cell, question)


def test_pupils_are_listed_never_guessed():
    homework = set_homework(
        "metres", pupils=list(map(Pupil, ["Otter", "Otter", "Heron", "Wren", "Vole"]))
    )
    marked = mark(
        homework, "Name,Sheet,Q1\nOtter,,1\notter,2,1\nHeron,,1\nHERON,,2\nWrenn,,1\nVole,1,1"
    )
    assert [(script.name, script.sheet.code) for script in marked.scripts] == [("Otter", "2")]
    sorts = [sort for sort, _ in marked.problems]
    assert sorts == [
        "No column",
        "Unknown",
        "Unknown",
        "Unknown",
        "Repeated",
        "Missing",
        "Missing",
        "Missing",
    ]


def test_what_marking_writes(tmp_path):
    done = dicelab(
        "mark", FIXTURES / "homework-1.json", FIXTURES / "answers.csv", "--out", tmp_path
    )
    assert done.exit_code == 0
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert list(book["Marks"].values)[1:] == [
        ("Otter", "A", 1, 1, 1, 1, 1, 1, "check", 6, 6),
        ("=Heron", "A", 1, "check", 0, "blank", 1, 1, "check", 3, 5),
    ]
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    (report,) = pdf_pages((tmp_path / "report.pdf").read_bytes())
    assert "A minute has 100 seconds “Sixty, not a hundred”" in report
    assert (
        "A minute has 60 seconds, not 100." in pdf_pages((tmp_path / "slips.pdf").read_bytes())[0]
    )


def test_the_report_of_a_class_with_long_names_and_a_letter_that_no_font_has():
    homework = set_homework(
        "strategy",
        pupils=[Pupil("W" * 55 + str(n), LEVELS[n % 3]) for n in range(30)],
        seed=1,
        paper="letter",
    )
    rows = [
        [s.name, s.code, *(i.question.mistakes[-1].answer for i in s.items[:-1]), "李\U0010fffd"]
        for s in homework.sheets[:20]
    ]
    files = print_marks(mark(homework, csv_bytes([blank_answers(homework)[0], *rows]))).files
    report = " ".join(pdf_pages(files["report.pdf"]))
    assert "20 Pupils marked" in report and "missing: 10" in report
