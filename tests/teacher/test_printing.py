import io
import json
import os
import zipfile
from fractions import Fraction

import pytest
from driver import FIXTURES, Driver, dicelab, pdf_pages
from pypdf import PdfReader

from dicelab.classroom.class_list import Pupil
from dicelab.printing.output import write_all
from dicelab.questions.kinds import LEVELS
from dicelab.sheets.record import from_json
from dicelab.sheets.setting import set_homework
from dicelab.teacher.pack import print_pack
from dicelab.teacher.worksheets import print_homework
from dicelab.topics import TOPICS
from dicelab.widgets import page

SIZES = {"a4": (595, 842), "letter": (612, 792)}


def squeezed(text):
    return "".join(text.split())


# Letter is the shorter paper. A mixed sheet in large print may need a second leaf for its charts.
LEAVES = [(topic, "letter", large) for topic in TOPICS for large in (False, True)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("topic", "paper", "large"), [*LEAVES, ("mixed", "letter", False), ("mixed", "a4", False)]
)
def test_every_sheet_fits_one_leaf_with_whole_questions(topic, level, paper, large):
    homework = set_homework(topic, level, versions=2, seed=5, paper=paper, large_print=large)
    files = print_homework(homework).files
    pages, key = pdf_pages(files["worksheets.pdf"]), squeezed("".join(pdf_pages(files["key.pdf"])))
    assert len(pages) == 4
    assert (
        tuple(map(round, PdfReader(io.BytesIO(files["worksheets.pdf"])).pages[0].mediabox[2:]))
        == SIZES[paper]
    )
    for sheet, leaf in zip(homework.sheets, (pages[:2], pages[2:]), strict=True):
        texts = [sheet.example.text, *(item.question.text for item in sheet.items)]
        assert all(any(squeezed(text) in squeezed(side) for side in leaf) for text in texts)
        assert all(f"Sheet {sheet.code}" in side for side in leaf)
        assert sheet.items[-1].question.unit == "explain"
        for question in (item.question for item in sheet.items):
            assert squeezed(question.shown()) in key
            assert all(
                squeezed(f"probably thought {why.thought}") in key for _, why in question.mistakes
            )


def test_named_sheets_differ_at_equal_difficulty():
    names = ["Otter", "Otter", "#strong[*Heron*] <b> $x$ \\", "Ёж"]
    homework = set_homework("metres", pupils=[*map(Pupil, names), Pupil("Wren", "support")], seed=1)
    files = print_homework(homework).files
    assert all(
        name in side
        for name, side in zip(names, pdf_pages(files["worksheets.pdf"])[::2], strict=False)
    )
    assert "Answers at a glance" in pdf_pages(files["key.pdf"])[0]
    kinds = [tuple(item.kind for item in sheet.items) for sheet in homework.sheets]
    assert len(set(kinds[:4])) == 1 and kinds[4] != kinds[0]
    assert (
        len({tuple(item.question.wording for item in sheet.items) for sheet in homework.sheets})
        == 5
    )


def test_a_name_with_no_font_leaves_a_blank_line_and_says_whose():
    output = print_homework(set_homework("time", pupils=[Pupil("Otter"), Pupil("He\U0010fffdron")]))
    assert [
        notice for notice in output.notices if "He\U0010fffdron" in notice and "sheet 2" in notice
    ]
    first, _, second, _ = pdf_pages(output.files["worksheets.pdf"])
    assert "Name Otter" in first and "Name Date" in second


def test_pdfs_are_tagged():
    reader = PdfReader(io.BytesIO(print_homework(set_homework("crab")).files["worksheets.pdf"]))
    assert "/StructTreeRoot" in reader.root_object
    assert b"pdfuaid:part" in reader.root_object["/Metadata"].get_data()


def test_a_seed_and_a_reprint_give_the_same_sheets(tmp_path):
    for folder in "ab":
        assert dicelab("worksheet", "push", "--seed", 3, "--out", tmp_path / folder).exit_code == 0
    dicelab("reprint", tmp_path / "a" / "homework.json", "--out", tmp_path / "c")
    for name in ("worksheets.pdf", "key.pdf", "homework.json"):
        assert len({(tmp_path / folder / name).read_bytes() for folder in "abc"}) == 1


def test_format_1_homework_prints_from_its_record_alone():
    record = json.loads((FIXTURES / "homework-1.json").read_bytes())
    record["sheets"][0]["items"][0]["question"]["text"] = (
        "A question that is no longer in the bank."
    )
    files = print_homework(from_json(json.dumps(record).encode())).files
    assert "no longer in the bank" in pdf_pages(files["worksheets.pdf"])[0]


@pytest.mark.parametrize(
    ("change", "slip"),
    [
        ({"version": 3}, "newer dicelab"),
        ({"sheets": []}, "not a whole"),
        ({"sheets": [{}]}, "not a whole"),
    ],
)
def test_a_damaged_record_is_refused(change, slip):
    with pytest.raises(ValueError, match=slip):
        from_json(
            json.dumps(json.loads((FIXTURES / "homework-1.json").read_bytes()) | change).encode()
        )


def test_files_are_not_overwritten_unasked(tmp_path):
    (tmp_path / "key.pdf").write_text("mine")
    done = dicelab("worksheet", "time", "--out", tmp_path)
    assert (done.exit_code, os.listdir(tmp_path)) == (2, ["key.pdf"])
    assert "--force" in done.stderr
    assert dicelab("worksheet", "time", "--out", tmp_path, "--force").exit_code == 0


def test_a_failed_write_puts_everything_back(tmp_path, monkeypatch):
    (tmp_path / "a").write_text("old")
    replace = os.replace

    def locked(source, target):
        if target == tmp_path / "b":
            raise PermissionError(13, "In use")
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(ValueError, match="In use"):
        write_all({"a": b"new", "b": b"new"}, tmp_path, force=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old"}


@pytest.mark.parametrize("paper", SIZES)
def test_the_pack(paper):
    pages = {name: pdf_pages(data) for name, data in print_pack(None, paper).files.items()}
    longer = {name: len(each) for name, each in pages.items() if len(each) > 1}
    assert (len(pages), longer) == (11, {"score-sheets.pdf": 5, "lesson-plans.pdf": 10})
    assert "2–5 Out of breath +40 s" in pages["cross-country-rules.pdf"][0]
    assert "45:00" in pages["score-sheets.pdf"][4]
    assert "16%, 84%, 31%" in "".join(pages["lesson-plans.pdf"])


def test_a_pack_for_one_topic(tmp_path):
    dicelab("pack", "data", "--out", tmp_path)
    assert sorted(os.listdir(tmp_path)) == [
        "lesson-plans.pdf",
        "rolls-tally.pdf",
        "rowing-lanes.pdf",
        "rowing-rules.pdf",
    ]


def test_the_teachers_page():
    homework = Driver(page("homework")).upload(
        "class list", b"First name;Last name\nRiver;Otter\nGrey;Heron"
    )
    homework.press("Make worksheets", "worksheets.pdf")
    assert "Grey Heron" in pdf_pages(homework.downloads.popitem()[1])[2]
    pack = Driver(page("pack")).fill("topic", "crab").press("Make the pack", "Download all")
    assert (
        "rowing-lanes.pdf"
        in zipfile.ZipFile(io.BytesIO(pack.downloads["classroom-pack.zip"])).namelist()
    )
    notes = Driver(page("notes")).fill("age", 9).fill("curriculum", "ks3")
    assert [button.text for button in notes.page.select("table button")] == ["Our class regatta"]
    assert "No devices" in notes.press("Our class regatta", "Download this plan").text
    assert "No devices" in pdf_pages(notes.downloads["data-plan.pdf"])[0]


def test_the_keys_grid_gives_the_places_that_the_sheet_asks_for():
    homework = set_homework("averages", "extension", versions=2, seed=1)
    grid = pdf_pages(print_homework(homework).files["key.pdf"])[0]
    asked = [item.question for item in homework.sheets[0].items if item.question.places == 2]
    assert any("/" in question.answer for question in asked)
    for question in asked:
        assert f" {float(Fraction(question.answer)):.2f} " in grid
        assert "/" not in question.answer or question.answer not in grid


@pytest.mark.parametrize(("topic", "caution"), [("strategy", True), ("metres", False)])
def test_a_sheet_says_when_its_charts_are_not_for_every_question(tmp_path, topic, caution):
    dicelab("worksheet", topic, "--seed", "1", "--out", tmp_path)
    text = " ".join(" ".join(pdf_pages((tmp_path / "worksheets.pdf").read_bytes())).split())
    assert ("If a question has its own, use that." in text) == caution
