"""Lesson plans, the unit overview, and the notes panel's order and routes."""

import re
from itertools import groupby

import pytest
from driver import Driver, pdf_pages
from visit import Visit

from dicelab.teacher import pack
from dicelab.teacher.pack import lesson_plans, print_pack, sections
from dicelab.topics import TOPICS
from dicelab.widgets import page

ORDER = list(TOPICS)
PAPERS = ["a4", "letter"]
ROWING = ["metres", "crab", "data", "averages"]


def glance(name):
    return dict(sections(TOPICS[name])[0].rows)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_plan_is_one_whole_page_in_order(paper):
    pages = pdf_pages(lesson_plans(TOPICS.values(), paper))
    for number, (topic, text) in enumerate(zip(TOPICS.values(), pages, strict=True), 1):
        assert text.startswith(f"Lesson {number}: {topic.title}")
        assert f"Play first {'Rowing' if topic.name in ROWING else 'Cross-country'}." in text
        assert f"Finish with the {topic.name} worksheet." in text
        assert "Practise The whiteboard quiz, then three levels" in text
        words = text.partition(" Words ")[2].partition("Plan for")[0].lower()
        assert len(topic.notes.words) >= 4 and all(word in words for word in topic.notes.words)


def test_more_mistakes_push_out_the_definitions_and_then_each_other(monkeypatch):
    stages = []
    for count in range(1, 13):
        thoughts = [f"mistake {n} is a thought that is fairly long" for n in range(count)]
        steps = dict.fromkeys("ABCDE", thoughts)
        monkeypatch.setattr(pack, "_mistakes", lambda _, steps=steps: steps)
        (text,) = pdf_pages(lesson_plans([TOPICS["push"]], "letter"))
        assert text.count("Thinking that mistake 0") == 5 and "with the push worksheet." in text
        left_out = sum(map(int, re.findall(r"\((\d+) more", text)))
        assert len(re.findall(r"mistake \d", text)) + left_out == 5 * count
        stages.append("cut" if left_out else "whole" if "How likely some" in text else "undefined")
    assert [stage for stage, _ in groupby(stages)] == ["whole", "undefined", "cut"]


@pytest.mark.parametrize("name", ORDER)
def test_a_plan_builds_only_on_earlier_lessons_and_warns_the_route_that_skips_one(name):
    needed = glance(name)["Know already"]
    named = re.findall(r"From lesson (\d+), “(.+?)”( \(.+?\))?", needed)
    assert re.match(r"Pupils can \w", needed) and (named or name in ("time", "crab"))
    for number, title, warning in named:
        earlier = ORDER[: ORDER.index(name)][int(number) - 1]
        assert TOPICS[earlier].title == title
        skipped = earlier in ("time", "metres") and name != "metres"
        assert warning == (" (lower secondary skips it, so check)" if skipped else "")


def test_the_prompts_say_how_a_class_practises_and_keep_the_lessons_own_advice():
    visit = Visit("push", panels=["quiz", "levels"], around={"class_name": "7A"})
    visit.tell(prompts=True)
    for name in ("quiz", "levels"):
        _, words = visit.keeper.prompts[name]["plan"][0]
        assert all(each in words for each in ("whiteboard quiz", "three levels", "Core first."))


def test_a_plan_names_its_routes():
    assert [glance(name)["Routes"] for name in ("time", "push", "invent")] == [
        "Primary. It suits ages 9–10. A main idea.",
        "Primary and lower secondary. It suits ages 11–14, and will stretch a primary class. "
        "A main idea.",
        "Lower secondary. It suits ages 11–14.",
    ]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_overview(paper):
    (text,) = pdf_pages(print_pack(None, paper).files["unit-overview.pdf"])
    titles = [f"{number}. {topic.title}" for number, topic in enumerate(TOPICS.values(), 1)]
    marks = ["ages 9–11", "ages 11–14", "15 minutes", "Play the games", *titles, "The test."]
    places = list(map(text.index, marks))
    assert places == sorted(places) and "40 minutes" in text[places[-1] :]
    rows = {name: text[a:b] for name, a, b in zip(ORDER, places[4:], places[5:], strict=False)}
    assert [name for name in ORDER if "Main idea" in rows[name]] == "time metres push teams".split()
    assert all(topic.notes.aim in rows[name] for name, topic in TOPICS.items())
    assert "Years 4–5 Measurement 4.MD.A.1–2" in rows["time"]
    assert [rows[name].split()[-2:] for name in ("time", "push", "risk")] == [
        ["1", "skip"],
        ["6", "6"],
        ["skip", "7"],
    ]


def test_the_notes_panel_filters_by_route_and_prints_the_overview():
    notes = Driver(page("notes"))
    for route, numbers in (("primary", "1 2 3 4 5 6 8"), ("secondary", "3 4 5 6 7 8 9 10")):
        shown = notes.fill("route", route).page.select("tbody th span")
        assert [each.text for each in shown] == numbers.split()
    notes.press("Download the unit overview")
    assert pdf_pages(notes.downloads["unit-overview.pdf"])[0].startswith("The unit at a glance")
    text = notes.press("Our class regatta").text
    assert "Lesson 4: Our class regatta" in text and "median The middle value" in text
