"""Paper, screen and spreadsheet marks for one set. The class is made up."""

import io
import json
import re
from functools import cache

import openpyxl
import pytest
from driver import FIXTURES, Driver, dicelab, pdf_pages
from visit import Visit, do_homework

from dicelab.classroom.class_list import Pupil
from dicelab.classroom.saving import csv_bytes
from dicelab.sheets.codes import read_code
from dicelab.sheets.record import from_json, to_json
from dicelab.sheets.setting import set_homework
from dicelab.teacher import collect
from dicelab.teacher.answer_table import blank_answers
from dicelab.widgets import page

NAMES = ["Otter Brook", "Heron Marsh", "Wren Hedge", "Vole Bank", "Stoat Field"]
NAMED = set_homework("metres", pupils=list(map(Pupil, NAMES)), seed=1)
PLAIN = set_homework("metres", versions=2, seed=2)
TO_GO, GAP = "Find the metres to go", "Find a gap in metres"


class Marking(Visit):
    def __init__(self, homework=None, storage=None):
        widget = page("marking")
        self.panel = Driver(widget)
        self.connect(widget.acted.__self__, storage)
        if homework:
            self.panel.upload("homework.json", to_json(homework))


@cache
def on_screen(place, marks, name=None):
    return do_homework(NAMED.sheets[place], NAMES[place] if name is None else name, marks)[1]


def spreadsheet(homework, rows):
    def cells(name, place, marks):
        sheet = homework.sheets[place]
        asked = [item.question for item in sheet.items]
        typed = [
            q.answer if m == "r" else q.mistakes[0].answer
            for m, q in zip(marks, asked, strict=False)
        ]
        return [name, sheet.code, *typed]

    return csv_bytes([blank_answers(homework)[0], *(cells(*row) for row in rows)])


def keys(panel, row, letters):
    for letter in letters:
        panel.send("press", text=f"{letter} {row}")
    return panel


def book_of(data):
    return {it.title: list(it.values) for it in openpyxl.load_workbook(io.BytesIO(data))}


def marks(panel):
    panel.press("Make the report", "marks.xlsx")
    return {row[0]: row[2:8] for row in book_of(panel.downloads.popitem()[1])["Marks"][1:]}


def all_three():
    """Otter and Stoat on paper, Heron on screen, Wren in a spreadsheet, and Vole away."""
    panel = Marking(NAMED).panel.press("Tick paper", "Absent: Vole Bank")
    keys(panel, 1, "2b3n")
    panel.upload_many("Add hand-ins", {"heron.txt": on_screen(1, "wx-rrr")})
    panel.upload("spreadsheet", spreadsheet(NAMED, [("Hedge, Wren", 2, "rwrrrr")]))
    return panel.press("Mark these")


def test_paper_screen_and_spreadsheet_make_one_report_that_names_who_needs_what():
    panel = all_three()
    assert marks(panel) == {
        "Otter Brook": (1, 0, "blank", 1, 1, 1),
        "Heron Marsh": (0, 0, "blank", 1, 1, 1),
        "Wren Hedge": (1, 0, 1, 1, 1, 1),
        "Vole Bank": ("absent",) * 6,
        "Stoat Field": (1,) * 6,
    }
    report = " ".join(pdf_pages(panel.press("report.pdf").downloads.popitem()[1]))
    for text in (panel.text, report):
        assert f"{GAP} (Q2) 1 of 4 Otter Brook, Heron Marsh, Wren Hedge" in text
        assert re.search(r"A square is 100 m .{0,70} 1 pupil: Otter Brook", text)
        assert "All right: Stoat Field" in text
    slips = " ".join(pdf_pages(panel.press("slips.pdf").downloads.popitem()[1]))
    otter = slips.partition("Heron")[0]
    assert "not 100 m" in otter and "You wrote" not in otter and "You wrote 7777" in slips


def test_the_marks_join_the_classs_folder_and_no_pupil_counts_twice(tmp_path):
    (tmp_path / "marked.txt").write_bytes(
        all_three().press("marked.dicelab.txt").downloads.popitem()[1]
    )
    (tmp_path / "heron.txt").write_bytes(on_screen(1, "wx-rrr"))
    (tmp_path / "lesson.txt").write_bytes(Visit("time").practise("r").hand_in("Otter Brook"))
    frame = collect(tmp_path, names=NAMES)
    homework = frame[frame.part == "homework"]
    assert homework.groupby("pupil").right.agg(["sum", "count"]).T.to_dict("list") == {
        "Heron Marsh": [3, 6],
        "Otter Brook": [4, 6],
        "Stoat Field": [6, 6],
        "Wren Hedge": [5, 6],
    }
    assert list(homework[homework.pupil == "Otter Brook"].misconception.dropna()) == [
        "A square is 100 m"
    ]
    assert frame[frame.part == "note"].empty and frame.lesson.nunique() == 2


def test_each_follow_up_asks_that_pupils_own_misses_with_new_numbers():
    panel = all_three().press("Make follow-up sheets", "homework.json")
    follow_up = from_json(panel.downloads.popitem()[1])
    assert [it.name for it in follow_up.sheets] == [name for name in NAMES if name != "Vole Bank"]
    missed = [(1, 2), (0, 1, 2), (1,), ()]
    for before, sheet, places in zip(
        [*NAMED.sheets[:3], NAMED.sheets[4]], follow_up.sheets, missed, strict=True
    ):
        kinds = [item.kind for item in sheet.items]
        assert len(set(kinds)) == 7 and {before.items[n].kind for n in places} <= set(kinds)
        had = [item.question for item in before.items]
        assert not any(item.question in had for item in sheet.items)
        assert (sheet.example in [had[n] for n in places]) == bool(places) == bool(sheet.look_again)
        assert read_code(sheet.screen_codes[0]).items == sheet.items
    assert [it.level for it in follow_up.sheets] == ["core"] * 3 + ["extension"]
    assert "not 100 m" in follow_up.sheets[0].look_again and follow_up.number != NAMED.number


def test_ticks_and_hand_ins_survive_a_reload_and_a_look_at_another_set():
    first = Marking(NAMED)
    keys(first.panel.press("Tick paper"), 1, "2a")
    first.panel.upload_many("Add hand-ins", {"a.txt": on_screen(1, "wx-rrr")})
    before = marks(first.panel)
    again = Marking(storage=first.storage).panel
    assert marks(again) == before and before["Heron Marsh"][:2] == (0, 0)
    assert "Otter" not in again.upload("another set", to_json(PLAIN)).text
    assert marks(again.upload("another set", to_json(NAMED))) == before


def test_a_second_tap_undoes_a_tick_and_a_changed_mark_takes_the_old_report_away():
    panel = Marking(NAMED).panel.press("Tick paper").send("tap 2 0").send("tap 2 0")
    assert set(marks(panel).values()) == {(1,) * 6}
    assert "marks.xlsx" not in panel.send("tap 2 0").text


def test_nobody_is_counted_right_unless_paper_is_being_ticked():
    panel = Marking(NAMED).panel.upload_many("Add hand-ins", {"a.txt": on_screen(1, "rrrrrr")})
    assert marks(panel)["Otter Brook"] == ("missing",) * 6
    assert marks(panel.press("Tick paper"))["Otter Brook"] == (1,) * 6
    assert marks(panel.press("Remove rows with no ticks"))["Otter Brook"] == ("missing",) * 6


def test_a_teachers_mark_stands_over_a_hand_in():
    panel = keys(Marking(NAMED).panel.press("Tick paper"), 1, "1w")
    files = {"a.txt": on_screen(0, "rrrrrr"), "b.txt": on_screen(1, "wx-rrr")}
    assert (
        "Otter Brook’s marks are from paper. There is also one from the screen."
        in panel.upload_many("Add hand-ins", files).text
    )
    keys(panel, 2, "2r").upload_many("Add hand-ins", files)
    found = marks(panel)
    assert found["Otter Brook"][0] == 0 and found["Heron Marsh"][:2] == (0, 1)


@pytest.mark.parametrize(
    ("typed", "whose", "is_queried"),
    [("", 1, False), ("heron", 1, False), ("Herry", 1, True), ("Wren Hedge", 2, True)],
)
def test_whose_a_named_sheet_is(typed, whose, is_queried):
    panel = Marking(NAMED).panel.upload_many(
        "Add hand-ins", {"a.txt": on_screen(1, "rrrrr-", typed)}
    )
    assert ("Check the name" in panel.text) == is_queried
    assert [name for name, row in marks(panel).items() if row[0] == 1] == [NAMES[whose]]


def test_a_hand_in_for_other_questions_is_not_marked():
    same_number = set_homework("metres", "support", seed=1).sheets[0]
    files = {
        "a.txt": do_homework(same_number, "Otter", "r")[1],
        "b.txt": do_homework(PLAIN.sheets[0], "Vole", "r")[1],
    }
    text = Marking(NAMED).panel.upload_many("Add hand-ins", files).text
    assert "Marked 0 hand-ins" in text and "a.txt: Its questions are not" in text
    assert "Left out 1 hand-in" in text


def test_a_set_with_no_names_takes_a_class_list_and_each_pupils_version():
    panel = Marking(PLAIN).panel
    panel.upload_many("Add hand-ins", {"a.txt": do_homework(PLAIN.sheets[1], "wren", "rrrrrw")[1]})
    panel.press("Tick paper").fill("names", "\n".join(NAMES[:3])).press("Show the grid")
    panel.press("Heron Marsh has Sheet A. Change it.")
    assert PLAIN.sheets[1].items[0].question.shown() in panel.page.select(".line")[1].text
    assert marks(keys(panel, "heron marsh", "1a")) == {
        "Otter Brook": (1,) * 6,
        "Heron Marsh": (0, 1, 1, 1, 1, 1),
        "Wren Hedge": (1, 1, 1, 1, 1, 0),
    }
    counted = Marking(PLAIN).panel.press("Tick paper").fill("names", "3").press("Show the grid")
    assert list(marks(counted)) == ["Pupil 1", "Pupil 2", "Pupil 3"]


def test_a_set_from_the_first_release_is_ticked_by_skill_and_followed_up():
    stored = (FIXTURES / "homework-1.json").read_bytes()
    panel = Marking().panel.upload("homework.json", stored).press("Tick paper")
    keys(panel.fill("names", "Otter").press("Show the grid"), "otter", "5a").press(
        "Make the report"
    )
    assert f"set {json.loads(stored)['seed']}" in panel.text
    assert "Find the gap between two times (Q5) 0 of 1 Otter" in panel.text
    (sheet,) = from_json(
        panel.press("Make follow-up sheets", "homework.json").downloads.popitem()[1]
    ).sheets
    assert "gap" in [item.kind for item in sheet.items]


def test_the_command_marks_a_spreadsheet_with_a_folder_and_follows_up(tmp_path):
    (tmp_path / "7A").mkdir()
    (tmp_path / "7A" / "a.txt").write_bytes(on_screen(1, "wx-rrr"))
    (tmp_path / "homework.json").write_bytes(to_json(NAMED))
    (tmp_path / "answers.csv").write_bytes(spreadsheet(NAMED, [(NAMES[2], 2, "rwrrrr")]))
    command = ["mark", *(tmp_path / it for it in ("homework.json", "answers.csv", "7A")), "--out"]
    done = dicelab(*command, tmp_path / "7A", "--follow-up")
    assert done.exit_code == 0 and "Missing: Heron" not in done.output
    rows = book_of((tmp_path / "7A" / "marks.xlsx").read_bytes())["Marks"][1:]
    assert [row[-2] or row[2] for row in rows] == ["missing", 3, 5, "missing", "missing"]
    assert len(pdf_pages((tmp_path / "7A" / "follow-up" / "worksheets.pdf").read_bytes())) == 4
    nothing = dicelab(
        "mark", FIXTURES / "homework-1.json", tmp_path / "7A", "--out", tmp_path / "b"
    )
    assert nothing.exit_code == 2 and "No hand-in there is for set" in nothing.stderr


def test_a_check_and_its_test_are_compared_by_skill():
    files = {}
    for paper, rights in (("check", ["rx", "xx", "rr"]), ("test", ["rr", "rx"])):
        (sheet,) = set_homework(f"primary-{paper}", seed=3).sheets
        for name, own in zip(NAMES, rights, strict=False):
            files[f"{paper} {name}"] = do_homework(sheet, name, own.replace("x", "w"))[1]
    text = Driver(page("collect")).upload_many("Choose files", files).text
    assert "2 pupils did both" in text
    assert (
        "Go back past a whole minute 1 of 2 2 of 2 Find the gap between two times 0 of 2 1 of 2"
        in text
    )


def for_the_folder(panel):
    return panel.press("Make the report", "marked.dicelab.txt").downloads.popitem()[1]


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_the_newest_marking_stands_for_older_ones_and_for_the_hand_ins_it_saw(order, tmp_path):
    files = {"heron": on_screen(1, "rrrrrr", "Herry"), "again": on_screen(1, "x", "Heron")}
    panel = Marking(NAMED).panel.press("Tick paper").upload_many("Add hand-ins", files)
    files[order[0]] = for_the_folder(panel)
    panel.press("Count the one from the screen (6 of 6), for Heron Marsh", "Absent: Vole Bank")
    files[order[1]] = for_the_folder(keys(panel, 2, "1w"))
    found = (
        Driver(page("collect")).upload_many("Choose files", files).fill("names", "\n".join(NAMES))
    )
    assert "You have 4 hand-ins." == found.reply and "Missing: Vole Bank (absent)" in found.text
    assert "Heron Marsh 5 of 6" in found.text


def test_an_abandoned_go_on_screen_is_queried_and_paper_can_count_instead():
    panel = Marking(NAMED).panel.press("Tick paper")
    panel.upload_many("Add hand-ins", {"a.txt": on_screen(1, "x")})
    assert "Heron Marsh’s marks are from the screen, with most not tried" in panel.text
    assert "With no ticks, so counted as all right: 4 pupils" in panel.text
    panel.press("Count paper instead, for Heron Marsh")
    panel.upload_many("Add hand-ins", {"a.txt": on_screen(1, "x")})
    assert marks(panel)["Heron Marsh"] == (1,) * 6


def test_a_spreadsheet_that_is_read_again_keeps_corrections_to_rows_that_have_not_changed():
    rows = [(NAMES[0], 0, "wrrrrr"), (NAMES[1], 1, "wrrrrr")]
    panel = Marking(NAMED).panel.upload("spreadsheet", spreadsheet(NAMED, rows)).press("Mark these")
    keys(keys(panel, 1, "1r"), 2, "1r")
    rows[1:] = [(NAMES[1], 1, "wwrrrr"), (NAMES[2], 2, "rrrrrr")]
    found = marks(panel.upload("spreadsheet", spreadsheet(NAMED, rows)).press("Mark these"))
    assert [found[name][:2] for name in NAMES[:3]] == [(1, 1), (0, 0), (1, 1)]


def test_a_hand_in_on_a_friends_code_does_not_push_out_the_owners_and_can_be_given_away():
    files = {"a.txt": on_screen(1, "rrr"), "b.txt": on_screen(1, "w", "Woody")}
    panel = Marking(NAMED).panel.upload_many("Add hand-ins", files)
    assert marks(panel)["Heron Marsh"][:3] == (1, 1, 1)
    panel.press("Count the one from the screen (0 of 6), for Heron Marsh", "Vole Bank")
    found = marks(panel.upload_many("Add hand-ins", files))
    assert (found["Heron Marsh"][0], found["Vole Bank"][0]) == (1, 0) and "Woody" not in panel.text


def test_a_name_is_put_right_with_its_marks_and_another_class_starts_clean():
    panel = Marking(PLAIN).panel.press("Tick paper").fill("names", "\n".join(NAMES))
    keys(panel.press("Show the grid"), "otter brook", "1av").press("Change the names")
    panel.fill("names", "\n".join(["Otto Brooks", *NAMES[1:]])).press("Show the grid")
    assert list(marks(panel).items())[0] == ("Otto Brooks", (0, 1, 1, 1, 1, 1))
    assert len(marks(panel)) == 5 and "1 pupil: Otto Brooks" in panel.text
    panel.press("Change the names").fill("names", "Newt\nToad").press("Show the grid")
    assert "press Another class" in panel.reply
    panel.press("Another class", "Tick paper").fill("names", "Newt\nToad").press("Show the grid")
    assert marks(panel) == dict.fromkeys(["Newt", "Toad"], (1,) * 6)
    assert "Otto Brooks" in marks(panel.press("Bring back"))


def test_a_poor_explanation_is_not_scored_but_is_not_all_right():
    panel = keys(Marking(NAMED).panel.press("Tick paper"), 1, "7w").press("Make the report")
    assert "Explain in words (Q7) not scored Otter Brook All right: Heron" in panel.text


def test_a_slip_calls_an_explanation_right_only_if_the_teacher_said_so():
    panel = Marking(NAMED).panel.press("Tick paper")
    wren = [NAMES[2], NAMED.sheets[2].code, *[""] * 6, "Each square is 100 m."]
    panel.upload("spreadsheet", csv_bytes([blank_answers(NAMED)[0], wren])).press("Mark these")
    keys(keys(keys(panel, 1, "7w"), 2, "7n"), 3, "7r").press("Make the report", "slips.pdf")
    slips = " ".join(pdf_pages(panel.downloads.popitem()[1]))
    said = re.findall(r"\b7 (Right|Not yet|Not tried|Not scored)", slips)
    assert said == ["Not yet", "Not tried", "Right", "Not scored", "Not scored"]


def test_the_teacher_is_told_of_a_fresh_start_after_replies():
    visit, _ = do_homework(NAMED.sheets[0], NAMES[0], "w", replies=True)
    visit["my work"].press("Start afresh")
    visit["sheet"].press("Start").answer(NAMED.sheets[0].items[0].question.answer)
    panel = Marking(NAMED).panel.upload_many("Add hand-ins", {"a.txt": visit.hand_in(NAMES[0])})
    assert "begun afresh on that computer after 1 go" in panel.text


def test_version_2_of_homework_a_hand_in_and_a_marking_open_whole():
    stored = FIXTURES / "work-2"
    panel = Marking().panel.upload("Open my work", (stored / "marking.dicelab.txt").read_bytes())
    kept = marks(panel)
    assert [kept[name][:3] for name in NAMES[:2]] == [(1, 0, "blank"), (0, 0, "blank")]
    fresh = Marking().panel.upload("homework.json", (FIXTURES / "homework-2.json").read_bytes())
    fresh.upload_many("Add hand-ins", {"a.txt": (stored / "marked.dicelab.txt").read_bytes()})
    assert marks(fresh)[NAMES[0]] == kept[NAMES[0]]
    pupil = Visit("homework")
    pupil["my work"].upload("Open my work", (stored / "homework.dicelab.txt").read_bytes())
    assert pupil["sheet"].send("step 2").page.select_one("[name=answer]")["value"] == "7777"
