"""What is on each sheet of a set."""

import json
import re
from collections import Counter
from functools import cache

import pytest
from driver import dicelab, pdf_pages
from proofs import proved, stated

from dicelab import Question
from dicelab.classroom.class_list import Pupil
from dicelab.questions.kinds import LEVELS
from dicelab.sheets.assessments import ASSESSMENTS
from dicelab.sheets.dealing import given_away
from dicelab.sheets.setting import set_homework
from dicelab.topics import TOPICS

BY_TITLE = {topic.title: name for name, topic in TOPICS.items()}


@cache
def class_of(topic, level):
    """Thirty pupils at one level, or at all three in turn."""
    pupils = [Pupil(f"Pupil {n}", level or LEVELS[n % 3]) for n in range(30)]
    return set_homework(topic, pupils=pupils, seed=11)


@pytest.mark.parametrize(
    ("topic", "level"),
    [(topic, level) for topic in (*TOPICS, "mixed") for level in (*LEVELS, None)]
    + [(paper, "core") for paper in ASSESSMENTS],
)
def test_no_kind_comes_twice_and_few_pupils_share_a_question(topic, level):
    sheets = class_of(topic, level).sheets

    def face(item):
        return item.question.wording, repr(item.question.sketch)

    shared = Counter(face(item) for sheet in sheets for item in sheet.items)
    alike = Counter(sheet.level for sheet in sheets)
    for sheet in sheets:
        assert len({(item.lesson, item.kind) for item in sheet.items}) == len(sheet.items)
        common = [shared[face(item)] for item in sheet.items if shared[face(item)] > 5]
        assert len(common) <= 1 and all(count >= alike[sheet.level] for count in common)


@pytest.mark.parametrize("topic", TOPICS)
def test_levels_have_at_most_two_kinds_in_common_and_their_own_explain_question(topic):
    sheets = class_of(topic, None).sheets[:3]
    support, core, extension = ({item.kind for item in each.items[:-1]} for each in sheets)
    assert len(support & core) <= 1 and len(core & extension) <= 2 and not support & extension
    assert len({sheet.items[-1].question.text for sheet in sheets}) == 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", TOPICS)
def test_every_sheet_has_an_example_that_works_out_none_of_its_answers(topic, level):
    for sheet in class_of(topic, level).sheets:
        working = f"{' '.join(sheet.example.working)} = {sheet.example.answer}"
        for question in (item.question for item in sheet.items[:-1]):
            for part in question.answer.split("; ") * (question.unit != "list"):
                given = rf"(=|about) {re.escape(part)}(?![\d:/]|[,.]\d| in \d)"
                assert len(part) < 2 or part.isalpha() or not re.search(given, working), (
                    question.text,
                    working,
                )


def test_an_example_is_turned_down_for_a_step_that_is_an_answer():
    example = Question(
        "And back?", "29:50", working=["30:00 + 40 s = 30:40", "40 ÷ 9 is about 4.44"]
    )
    asked = [Question("A?", "30:40"), Question("B?", "40/9", "s"), Question("C?", 40)]
    assert [given_away(example, [each]) for each in asked] == [1, 1, 0]


@pytest.mark.parametrize("level", LEVELS)
def test_the_four_main_ideas_are_asked_outright(level):
    def asked(topic):
        return [item.question for item in class_of(topic, level).sheets[0].items]

    assert any(
        len(re.findall(r"[+−] ?(\d+|□) s", each.wording)) >= 2 for each in asked("time")[:-1]
    )
    assert any("squares" in each.wording and "to go" in each.wording for each in asked("metres"))
    assert any(re.search(r"\b3\.9\b", each.shown()) for each in asked("push")[:-1])
    lists = [each for each in asked("teams") if each.unit == "list"]
    assert 20 in [len(each.parts()) + sum(map(len, each.frame)) for each in lists]


@pytest.mark.parametrize(
    ("route", "lessons"),
    [
        ("primary", "time metres crab data averages push teams"),
        ("secondary", "crab data averages push risk teams strategy invent"),
    ],
)
def test_a_routes_test_asks_its_checks_skills_again_for_each_lesson(route, lessons):
    check, test = (set_homework(f"{route}-{paper}", seed=1) for paper in ("check", "test"))
    before, after = check.sheets[0].items, test.sheets[0].items[:-1]
    assert list(dict.fromkeys(BY_TITLE[item.lesson] for item in before)) == lessons.split()
    assert {item.skill for item in before} < {item.skill for item in after} and len(before) <= 8
    assert check.sheets[0].example is test.sheets[0].example is None
    for item in after:
        name = BY_TITLE[item.lesson]
        assert stated(item.question) == proved(name, item.kind, item.question, TOPICS[name].rules)
        assert not re.search("usual hill|the (stroke )?charts?[.]", item.question.text)


def made(folder, *options):
    done = dicelab("worksheet", *options, "--out", folder)
    assert done.exit_code == 0, done.output
    return json.loads((folder / "homework.json").read_bytes())


def test_a_mixed_sheet_draws_on_the_topics_that_are_chosen(tmp_path):
    for number, mix in enumerate(["teams,time", "push", " ".join(TOPICS)]):
        items = made(tmp_path / str(number), "mixed", "--mix", mix)["sheets"][0]["items"]
        assert {BY_TITLE[item["lesson"]] for item in items} == set(re.split("[, ]", mix))
        assert len(items) == (11 if number == 2 else 7)
    for options, says in (
        (["push", "--mix", "time"], "Only mixed"),
        (["mixed", "--mix", "x"], "“x”"),
    ):
        assert says in dicelab("worksheet", *options, "--out", tmp_path / "no").stderr


def test_nothing_that_pupils_are_given_has_the_seed_a_level_or_a_route(tmp_path):
    (tmp_path / "names.txt").write_text("Otter, support\nHeron")
    for topic in ("time", "primary-check"):
        options = [
            topic,
            "--seed",
            424242,
            "--names",
            tmp_path / "names.txt",
            "--on-screen",
            "later",
        ]
        number = made(tmp_path / topic, *options)["number"]
        for name in ("worksheets.pdf", "codes.pdf"):
            text = " ".join(pdf_pages((tmp_path / topic / name).read_bytes()))
            assert f"Set {number}" in text and not re.search("(?i)424242|support|primary", text)
    again = made(tmp_path / "guess", "primary-check", "--seed", number)
    ours = json.loads((tmp_path / topic / "homework.json").read_bytes())
    assert again["sheets"][0]["items"] != ours["sheets"][0]["items"]


def test_one_pupil_has_large_print_and_one_sheet_reprints_alone(tmp_path):
    (tmp_path / "names.txt").write_text("Otter Brook\nHeron Marsh, support\nWren Hedge")
    options = ["data", "--names", tmp_path / "names.txt", "--large-print-for", "marsh heron"]
    sheets = made(tmp_path, *options)["sheets"]
    assert [(it["large_print"], len(it["items"])) for it in sheets] == [
        (n == 1, 7) for n in range(3)
    ]
    whole = pdf_pages((tmp_path / "worksheets.pdf").read_bytes())
    assert len([side for side in whole if "Sheet 2" in side]) > 2
    reprint = ["reprint", tmp_path / "homework.json", "--out", tmp_path, "--only"]
    assert dicelab(*reprint, "Wren Hedge").exit_code == 0
    assert pdf_pages((tmp_path / "sheet-3.pdf").read_bytes()) == whole[-2:]
    assert dicelab(*reprint, 1, "--large-print").exit_code == 0
    assert len(pdf_pages((tmp_path / "sheet-1-large.pdf").read_bytes())) > 2
    assert "no sheet for “Vole”" in dicelab(*reprint, "Vole").stderr
