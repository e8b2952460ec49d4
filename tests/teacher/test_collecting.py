"""A made-up class hands in by every route. Its marks are worked out here, from the questions."""

import io
import json
import os
import re
import zipfile
import zlib
from base64 import b64decode, b64encode
from functools import cache

import openpyxl
import pytest
from driver import FIXTURES, Driver, dicelab, pdf_pages, workbook
from visit import Visit, metres_answers

from dicelab import RowingRace
from dicelab.classroom import read_results
from dicelab.games import game_of
from dicelab.teacher import collect
from dicelab.teacher.collecting import pile
from dicelab.widgets import page
from dicelab.words.slip import Slip

TO_GO, GAP, SQUARES = "Find the metres to go", "Find a gap in metres", "Change metres into squares"
OTHERS = ("Compare distances gone and to go", "Link squares, metres gone and to go")
NASTY = '=HYPERLINK("x") <script>alert(1)</script> #panic() \U0010fffd'
# Each pupil's guess, and their questions in turn: right, wrong and left so, or mended.
CLASS = {
    "Otter Brook": ("1,350 m", "rrrrrr"),
    "Heron Marsh": ("650 m", "wrrrrmr"),
    "Zoë O'Dell": ("650 m", "rwwrrrwr"),
    "Wren Hill": ("27 m", "rr"),
}
MARKS = [
    ("Name", "Right first time", "Out of", "Finished", "Hints", TO_GO, GAP, SQUARES, *OTHERS),
    ("Otter Brook", 6, 6, "yes", 0, *["secure"] * 5),
    ("Badger Wood", None, None, "missing", *[None] * 6),
    ("Heron Marsh", 4, 6, "yes", 0, "got there", *["secure"] * 4),
    ("Zoë O'Dell", 4, 6, "yes", 0, "secure", "not yet", "got there", "secure", "secure"),
    ("Wren Hill", 2, 2, "no", 0, "secure", "secure", None, None, None),
]
REGISTER = [row[0] for row in MARKS[1:]]


@cache
def visit_of(name):
    visit, (guess, marks) = Visit("metres", seed=len(name)), CLASS[name]
    visit["predict"].press(guess)
    for mark in marks:
        right, wrong = metres_answers(visit.question.wording)
        for typed in {"r": [right], "w": [wrong], "m": [wrong, right]}[mark]:
            visit["practise"].answer(typed)
        visit.practise("-")
    visit["exit"].press("Open it now").fill("words", NASTY if "Zo" in name else f"{name[0]} says")
    if "Otter" in name:
        visit.lesson.solution(next(iter(visit.lesson._checker.exercises)))
    return visit


def hand_in(name, typed=None):
    return visit_of(name).hand_in(name if typed is None else typed)


def as_notebook(visit, code="print('Hello')"):
    cells = [{"cell_type": "code", "source": code, "metadata": {}, "outputs": []}]
    return json.dumps({"cells": cells, "metadata": {"dicelab_work": {"it": visit.stored}}}).encode()


def zipped(files, how=zipfile.ZIP_DEFLATED):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", how) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def folder_of(home, files):
    for name, data in files.items():
        (home / "7A" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "7A" / name).write_bytes(data)
    return home / "7A"


def sheets_of(data):
    book = openpyxl.load_workbook(io.BytesIO(data))
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    return {sheet.title: list(sheet.values) for sheet in book}


def scores(frame):
    return frame[frame.part == "practice"].groupby("pupil").right.sum().to_dict()


def notes(frame, part="note"):
    rows = frame[frame.part == part]
    return " ".join(rows.file + ": " + rows.outcome)


def text_of(name, typed=None):
    return hand_in(name, typed).decode().split()[-1]


def nameless_notebook(name):
    hand_in(name, "")
    return as_notebook(visit_of(name))


ROUTES = {
    "files": lambda: {f"{n}.txt": hand_in(name) for n, name in enumerate(CLASS)},
    "named files": lambda: {f"Copy of metres - {n} (1).txt": hand_in(n, "") for n in CLASS},
    "folders": lambda: {f"{n}/lessons/metres.ipynb": nameless_notebook(n) for n in CLASS},
    "moodle": lambda: {
        "Maths-Metres-12.zip": zipped(
            {f"{n}_8{ord(n[0])}_assignsubmission_file/a.txt": hand_in(n, "") for n in CLASS}
            | {"__MACOSX/._a.txt": b"junk"}
        )
    },
    "moodle text": lambda: {
        "flat.zip": zipped(
            {
                f"{n}_{ord(n[0])}_assignsubmission_onlinetext_onlinetext.html": "<html><body><p>"
                + re.sub("(.{70})", r"\1<br>", text_of(n, ""))
                for n in CLASS
            }
        )
    },
    "classroom": lambda: {
        "drive.zip": zipped(
            {f"Metres/{n} - metres.zip": zipped({"metres.txt": hand_in(n, "")}) for n in CLASS}
        )
    },
    "google form": lambda: {
        "Responses.csv.zip": zipped(
            {
                "Responses.csv": '"Timestamp","What is your name?","Paste your work"\n'
                + "".join(f'"2026/09/03 9:14","{n}","{text_of(n, "")}"\n' for n in CLASS)
            }
        )
    },
    "microsoft form": lambda: {
        "Form.xlsx": workbook(
            ["Metres homework"],
            ["ID", "Email", "Your work"],
            *([1, f"{n.replace(' ', '.')}@school.invalid", text_of(n, "me")] for n in CLASS),
        )
    },
}


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_gives_the_same_marks(route, tmp_path):
    folder = folder_of(tmp_path, ROUTES[route]())
    before = set(tmp_path.rglob("*"))
    frame = collect(folder, names=REGISTER)
    assert scores(frame) == {row[0]: row[1] for row in MARKS[1:] if row[1]}
    assert list(frame[frame.part == "missing"].pupil) == ["Badger Wood"]
    assert notes(frame, "not counted") == "" and set(tmp_path.rglob("*")) == before
    assert ("no name inside" in notes(frame)) == (route not in ("files", "microsoft form"))
    if route != "microsoft form":
        assert scores(collect(folder)) == scores(frame)


def test_the_command_and_its_three_files(tmp_path):
    folder = folder_of(tmp_path, ROUTES["files"]() | {"list.txt": "\n".join(REGISTER).encode()})
    command = ["collect", folder, "--names", folder / "list.txt", "--out", folder]
    assert "How far to go?: 4 pupils. Missing: Badger Wood." in dicelab(*command).output
    sheets = sheets_of((folder / "marks.xlsx").read_bytes())
    assert sheets["Marks"] == MARKS
    assert [row[1:] for row in sheets["Misconceptions"][1:]] == [
        (2, "A square is 100 m", "Squares into metres", "Heron Marsh and Zoë O'Dell")
    ]
    assert [row[2:5] for row in sheets["Guesses"][1:]] == [
        ("27 m", "no", 1),
        ("650 m", "no", 2),
        ("1,350 m", "yes", 1),
        ("2,700 m", "no", 0),
    ]
    assert sheets["Explanations"][3][1:3] == ("Zoë O'Dell", NASTY)
    assert sheets["Lab checks"][1][1:3] == ("Otter Brook", "0 of 6")
    report = " ".join(pdf_pages((folder / "report.pdf").read_bytes()))
    for words in (
        "4 of 5 Handed in 3 Finished a set 80% Right first time",  # 16 of 20
        "2 A square is 100 m Squares into metres Heron Marsh, Zoë O'Dell",
        "Heron Marsh 4 of 6 1/3* 1/1 1/1 1/1 1/1 Zoë O'Dell 4 of 6 2/2 0/2 1/2* 1/1 1/1",
        "Can do it 4 of 4 3 of 4 3 of 3",
        "script> #panic() ?",
        "Checked on each pupil's own computer",
    ):
        assert words in report
    slips = " ".join(pdf_pages((folder / "slips.pdf").read_bytes()))
    zoe = slips[slips.index("Zoë") : slips.index("Wren")]
    right, wrong = metres_answers(zoe.split("Look again")[1])
    assert f"Still to practise • {GAP}" in zoe and f"You wrote {wrong}." in zoe
    assert f"Answer: {right:,} m." in zoe and "Look again" not in slips[: slips.index("Heron")]

    assert dicelab(*command).exit_code == 2
    again = dicelab(*command, "--force", "--hide-names")
    assert "Not counted" not in again.output and not (folder / "marks-2.xlsx").exists()
    hidden = " ".join(pdf_pages((folder / "report.pdf").read_bytes()))
    assert "Pupil 5" in hidden and not any(name.split()[0] in hidden for name in REGISTER)


def test_the_page(monkeypatch, tmp_path):
    panel = Driver(page("collect")).upload_many("Choose files", ROUTES["moodle"]() | {"a.png": b""})
    assert "You have 4 hand-ins. Not counted: 1." in panel.reply
    panel.fill("names", "\n".join(REGISTER))
    assert "Missing: Badger Wood" in panel.text and not panel.page.select("script")
    assert "Heron Marsh 4 of 6 ↗ 1/3 ✓ 1/1 ✓ 1/1" in panel.text and NASTY in panel.text
    panel.press("Make marks, report and slips", "marks.xlsx", "Hide names")
    assert sheets_of(panel.downloads["marks.xlsx"])["Marks"] == MARKS
    assert not any(name.split()[0] in panel.widget.frame["html"] for name in REGISTER)
    panel.press("Hide names").fill("pasted", Visit("time").practise("r").hand_in("Wren").decode())
    panel.press("Add this text").fill("lesson", -1)
    assert "Wren Hill ✗ 1 of 5 skills core ✗ 2 of 5 skills core" in panel.text
    assert "Zoë O'Dell missing ↗ 4 of 5 skills core" in panel.text
    monkeypatch.setenv("DICELAB_DROP", str(folder_of(tmp_path, ROUTES["files"]())))
    panel.press("Clear", "Read the hand-in folder", "Read the hand-in folder")
    assert panel.reply == "You have 4 hand-ins."


def changed(text, change):
    data = json.loads(zlib.decompress(b64decode(text.split(".")[1])))
    change(data)
    return f"dicelabwork1.{b64encode(zlib.compress(json.dumps(data).encode())).decode()}.".encode()


def test_a_stored_answer_is_not_trusted(tmp_path):
    def cheat(work):
        work["guess"][2] = work["guess"][3]
        for asked in work["tasks"][0]["asked"]:
            asked["question"] |= {"answer": asked["tries"][0], "mistakes": []}

    frame = collect(folder_of(tmp_path, {"a.txt": changed(text_of("Zoë O'Dell"), cheat)}))
    assert scores(frame) == {"Zoë O'Dell": 4} and "not dicelab's" in notes(frame)
    assert not frame[frame.part == "guess"].right.item()


def test_no_code_in_a_notebook_is_run(tmp_path):
    hand_in("Wren Hill")
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    files = {"a.ipynb": as_notebook(visit_of("Wren Hill"), code), "pandas.py": code.encode()}
    assert scores(collect(folder_of(tmp_path, files))) == {"Wren Hill": 2}
    assert not (tmp_path / "ran").exists()


def test_a_repeat_keeps_the_latest_whatever_its_file_is_called(tmp_path):
    def renamed(name, moment):
        return lambda work: work.update(name=name, changed=moment)

    files = {
        "z.txt": changed(text_of("Otter Brook"), renamed("sam  LEE", 1000)),
        "m.txt": changed(text_of("Wren Hill"), renamed("Sam Lee", 3000)),
        "a.txt": changed(text_of("Heron Marsh"), renamed("Sam lee", 2000)),
    }
    frame = collect(folder_of(tmp_path, files))
    assert scores(frame) == {"Sam Lee": 2}
    assert (
        notes(frame).count(
            "The latest counts: 7A/m.txt. It was begun separately, and scores 2 of 2"
        )
        == 2
    )


def test_pupils_are_never_merged_by_a_shared_folder_or_a_shared_first_name(tmp_path):
    files = {f"metres ({n}).txt": hand_in(name, "") for n, name in enumerate(CLASS)}
    assert sorted(scores(collect(folder_of(tmp_path / "a", files))).values()) == [2, 4, 4, 6]
    files = {
        f"{n}_{n.count('t')}_assignsubmission_file_/a.txt": hand_in(n, "Sam")
        for n in list(CLASS)[:2]
    }
    frame = collect(folder_of(tmp_path / "b", files))
    assert scores(frame) == {"Sam (Otter Brook)": 6, "Sam (Heron Marsh)": 4}


SIX, FOUR, TWO = "Otter Brook", "Heron Marsh", "Wren Hill"  # by their scores


def form(headings, *rows):
    lines = [headings, *(f"{cells},{text_of(who, typed)}" for cells, who, typed in rows)]
    return "\n".join(lines).encode()


WHOSE = {
    "two forms with no names": (
        lambda: {
            "a.csv": form("Time,Work", ("9:00", SIX, "Ada"), ("9:01", TWO, "Ben")),
            "b.csv": form("Time,Work", ("9:00", FOUR, "Cat")),
        },
        [],
        {"Ada": 6, "Ben": 2, "Cat": 4},
    ),
    "one first name on a form": (
        lambda: {"a.csv": form("Name,Work", ("Sam", SIX, "Sam Brook"), ("Sam", TWO, "Sam Lee"))},
        ["Sam Brook", "Sam Lee"],
        {"Sam Brook": 6, "Sam Lee": 2},
    ),
    "one sign-in for two": (
        lambda: {"a.csv": form("Email,Work", ("ada@x", SIX, "Ada"), ("ada@x", TWO, "Ben"))},
        ["Ada Brook", "Ben Cole"],
        {"Ada Brook": 6, "Ben Cole": 2},
    ),
    "two sign-ins with one name": (
        lambda: {
            f"Sam Lee_{n}_assignsubmission_file/a.txt": hand_in(who, "")
            for n, who in ((1, SIX), (2, TWO))
        },
        [],
        {"Sam Lee (1)": 6, "Sam Lee (2)": 2},
    ),
    "a whole name on the file": (
        lambda: {
            "Samuel Brook - a.txt": hand_in(SIX, "Sam"),
            "Sam Lee - a.txt": hand_in(TWO, "Sam"),
        },
        ["Samuel Brook", "Sam Lee"],
        {"Samuel Brook": 6, "Sam Lee": 2},
    ),
    "the same with no list": (
        lambda: {"Sam Brook - a.txt": hand_in(SIX, "Sam"), "Sam Lee.txt": hand_in(TWO, "Sam")},
        [],
        {"Sam Brook": 6, "Sam Lee": 2},
    ),
    "a folder named for the month": (
        lambda: {"May/a.txt": hand_in(SIX, "May Chen"), "May/b.txt": hand_in(TWO, "Lizzie")},
        ["May Chen", "Elizabeth Dunn"],
        {"May Chen": 6, "Lizzie": 2},
    ),
    "names that are nearly alike": (
        lambda: {"a.txt": hand_in(SIX, "James Ryan"), "b.txt": hand_in(TWO, "Ryan James")},
        ["James Ryan", "Ryan James"],
        {"James Ryan": 6, "Ryan James": 2},
    ),
    "an accent apart": (
        lambda: {"a.txt": hand_in(SIX, "Nguyễn An"), "b.txt": hand_in(TWO, "Nguyễn Ân")},
        [],
        {"Nguyễn An": 6, "Nguyễn Ân": 2},
    ),
    "a list of short names": (
        lambda: {"a.txt": hand_in(SIX, "Ada Brook"), "b.txt": hand_in(TWO, "Ben Cole")},
        ["Ada", "Ben C", "Ben D"],
        {"Ada": 6, "Ben C": 2},
    ),
    "the list's own numbers": (
        lambda: {"a.txt": hand_in(SIX, "2"), "b.txt": hand_in(TWO, "05")},
        ["No,Surname,Forename", "2,Brook,Ada", "3,Cole,Ben", "5,Dunn,Cat"],
        {"Ada Brook": 6, "Cat Dunn": 2},
    ),
    "a form saved as Unicode text": (
        lambda: {
            "a.txt": form("Name,Work", ("Ada", SIX, ""), ("Ben", TWO, ""))
            .decode()
            .replace(",", "\t")
            .encode("utf-16")
        },
        [],
        {"Ada": 6, "Ben": 2},
    ),
}


@pytest.mark.parametrize("case", WHOSE)
def test_no_work_goes_to_the_wrong_pupil(case, tmp_path):
    files, register, expected = WHOSE[case]
    (tmp_path / "list.csv").write_text("\n".join(register), "utf-8")
    names = tmp_path / "list.csv" if register else []
    assert scores(collect(folder_of(tmp_path, files()), names=names)) == expected


def test_skipping_does_not_look_like_knowing(tmp_path):
    files = {topic: Visit(topic).practise("r-----").hand_in("Jack") for topic in ("time", "metres")}
    panel = Driver(page("collect")).upload_many("Choose files", files)
    assert "Jack ✗ 0 of 5 skills core ✗ 0 of 5 skills core" in panel.text
    assert "Jack 1 of 6 not finished ✗ 1/2 ✗ 0/1 ✗ 0/1" in panel.fill("lesson", 1).text


@pytest.mark.parametrize(
    ("typed", "pupil", "words"),
    [
        ("odell, ZOE", "Zoë O'Dell", ""),
        ("wren", "Wren Hill", "“wren” is taken to be Wren Hill"),
        ("Sam B", "Sam Brook", "taken to be"),
        ("Sam", "Sam", "fits no one pupil"),
        ("2", "Badger Wood", "Number 2 on the class list is Badger Wood"),
        ("99", "99", "fits no one pupil"),
    ],
)
def test_a_name_against_the_class_list(typed, pupil, words, tmp_path):
    folder = folder_of(tmp_path, {"a.txt": hand_in("Wren Hill", typed)})
    frame = collect(folder, names=[*REGISTER, "Sam Brook", "Sam Lee"])
    assert list(scores(frame)) == [pupil]
    assert words in notes(frame) and bool(words) == bool(notes(frame))


def with_password(data):
    return re.sub(rb"(?s)(PK\x01\x02....).", rb"\1" + b"\x01", data)


BAD = {
    "cut.txt": (lambda good: good[:-200], "cut short"),
    "gap.txt": (lambda good: good[:400] + good[450:], "damaged"),
    "newer.txt": (lambda good: good.replace(b"work2", b"work7"), "newer dicelab"),
    "empty.txt": (lambda _: b"", "empty"),
    "big.ipynb": (lambda _: b" " * 10_000_001, "over the limit of 10 MB"),
    "cut.ipynb": (lambda _: as_notebook(visit_of("Wren Hill"))[:-9], "cut short"),
    "unused.ipynb": (lambda _: (FIXTURES / "lesson-1.ipynb").read_bytes(), "No dicelab work"),
    "race.txt": (lambda _: (FIXTURES / "resume-1.txt").read_bytes(), "resume text"),
    "photo.jpg": (lambda _: b"\xff\xd8\xff\xe0" + bytes(range(256)), "not dicelab work"),
    "answers.csv": (lambda _: b"Name,Q1\nAda,3", "No cell of that table"),
    "form.csv": (
        lambda good: b"Name,Work\nAda,oops\nBen," + good.split()[-1][:99],
        r"row 2 \(Ada\): That row has no",
    ),
    "cut.zip": (lambda good: zipped({"a.txt": good})[:-30], "damaged or cut short"),
    "bomb.zip": (lambda _: zipped({"a.txt": b" " * 10_000_001}), "over the limit of 10 MB"),
    "lzma.zip": (lambda good: zipped({"a.txt": good}, zipfile.ZIP_LZMA), "unusual way"),
    "locked.zip": (lambda good: with_password(zipped({"a.txt": good})), "password"),
    "deep.zip": (lambda _: zipped({"b.zip": zipped({"c.zip": zipped({"a": "a"})})}), "two others"),
    "many.zip": (lambda _: zipped(dict.fromkeys(map(str, range(5001)), "")), "over 5,000 files"),
    "blank.txt": (
        lambda _: Visit("time")["my work"].press("Save my work").downloads.popitem()[1],
        "Nothing has",
    ),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_listed_with_its_reason_and_the_rest_count(name, tmp_path):
    spoil, words = BAD[name]
    files = {name: spoil(hand_in("Wren Hill")), "z.txt": hand_in("Otter Brook")}
    frame = collect(folder_of(tmp_path, files))
    assert scores(frame) == {"Otter Brook": 6}
    assert re.search(f"7A/{name}.*{words}", notes(frame, "not counted"))


def test_a_zip_that_unpacks_too_far_is_not_read(monkeypatch, tmp_path):
    monkeypatch.setattr(pile, "LARGEST_UNZIPPED", 2_000_000)
    files = {"a.zip": zipped({"../../a.txt": hand_in("Wren Hill"), "b": " " * 2_000_000})}
    assert "unpacks to over 2 MB" in notes(collect(folder_of(tmp_path, files)), "not counted")


@pytest.mark.skipif(os.name != "posix", reason="It needs links and pipes.")
def test_a_link_or_a_pipe_left_in_a_drop_folder_is_not_opened(tmp_path):
    folder = folder_of(
        tmp_path, {f"wren.hill--metres--{'a' * 32}.dicelab.txt": hand_in("Wren Hill", "Otter")}
    )
    (folder / "link.txt").symlink_to(FIXTURES / "work-1" / "push.dicelab.txt")
    os.mkfifo(folder / "pipe.txt")
    frame = collect(folder, names=REGISTER)
    assert scores(frame) == {"Wren Hill": 2} and notes(frame, "not counted").count("a link") == 2


def test_nothing_to_collect(tmp_path):
    done = dicelab("collect", folder_of(tmp_path, {"a.txt": b"Hi"}), "--out", tmp_path / "out")
    assert done.exit_code == 2 and "a.txt. It is not dicelab work" in done.output
    assert not (tmp_path / "out").exists()
    with pytest.raises(Slip, match="cannot open"):
        collect(tmp_path / "nowhere")


def entered(topic, name, *presses):
    visit = Visit(topic)
    visit["results"].press(*presses)
    return visit.hand_in(name)


def test_own_results_pool_once_under_their_rules(tmp_path):
    short = Visit("averages")
    short["results"].press("Paste or upload").fill("rules", "Short race").press("Tap", "11")
    runners = Visit("cross-country")
    race = runners["race"].fill("names", "Ada\nBot").fill("seed", 3).press("Bot: change")
    race.fill("seat Bot", "steady").press("Start the race", "Play to the end")
    time = re.search(r"Ada (\d\d):(\d\d)", race.page.select_one(".standings").get_text(" "))
    files = [
        entered("data", "Ada", "19", "22"),
        entered("averages", "Ada", "22", "19", "25"),
        entered("data", "Ben", "20"),
        entered("data", "Cat", *["21"] * 11),
        entered("data", "Dan", "Simulate a class"),
        entered("risk", "Ben", "Steady", "30:20"),
        short.hand_in("Eve"),
        runners.hand_in("Ada"),
        runners.hand_in("Fay"),
    ]
    folder = folder_of(tmp_path, {f"{n}.txt": data for n, data in enumerate(files)})
    said = dicelab("collect", folder, "--out", tmp_path).output
    pooled = {path.stem[8:]: read_results(path) for path in tmp_path.glob("results-*.csv")}
    assert {name: [each[:3] for each in it.results] for name, it in pooled.items()} == {
        "rowing": [(19, None, "Ada"), (22, None, "Ada"), (25, None, "Ada"), (20, None, "Ben")],
        "rowing-20-squares": [(11, None, "Eve")],
        "cross-country": [
            (60 * int(time[1]) + int(time[2]), "push", "Ada"),
            (1820, "steady", "Ben"),
        ],
    }
    assert pooled["rowing-20-squares"].rules.squares == 20
    assert "a copy of the class's: Cat." in said and "Ada and Fay handed in work that began" in said


def test_rowing_races_on_screen_do_not_favour_their_winners():
    races = [RowingRace(list("ABCDEF"), seed=seed).play_to_end() for seed in range(100)]
    rolls = [each[1] for race in races for each in game_of(race.rules).results_of(race)]
    assert len(rolls) == 600 and abs(sum(rolls) / 600 - 20.3125) < 0.2  # Winners take about 18.3.
