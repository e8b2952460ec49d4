"""One order and two routes, on every page that shows them; and where a pupil's links can lead."""

import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from driver import ROOT
from made_up import write_notebook

from dicelab.hosting.folder import copy_lessons
from dicelab.hosting.shelf import Shelf
from dicelab.topics import CODE_ONLY, NOTEBOOKS, TOPICS
from dicelab.topics.unit import ROUTES
from dicelab.widgets import menu

LESSONS = ROOT / "lessons"
ORDER, GAMES = list(TOPICS), ["cross-country", "rowing"]
FOR_TEACHERS = {"teacher", "make-your-own"}
WITH_A_KEY = r"""worksheet["'(]|page\(["'](homework|notes|pack|marking|collect)["']"""


def cells(name):
    return nbformat.read(LESSONS / f"{name}.ipynb", 4).cells


def shown(cells):
    """Sources, and the HTML that was saved from them."""
    outputs = (output for cell in cells for output in cell.get("outputs", []))
    saved = [output.get("data", {}).get("text/html", "") for output in outputs]
    return "\n".join([*(cell.source for cell in cells), *saved])


def links(text):
    return re.findall(r"([\w-]+)\.ipynb", text)


def reached_from_start():
    reached = ["start"]
    for name in reached:
        if (LESSONS / f"{name}.ipynb").exists():
            reached += sorted(set(links(shown(cells(name)))) - set(reached))
    return set(reached)


def foot(name):
    """What the last cell says about routes, and then its line of links."""
    *notes, last = cells(name)[-1].source.split("\n\n")
    return notes, last


def test_the_start_page_has_the_games_and_then_numbered_lessons():
    first = [cell for cell in cells("start") if "code-lab" not in cell.metadata.tags]
    assert links(first[2].source) == GAMES and "menu()" in first[4].source
    cards = BeautifulSoup(first[4].outputs[0].data["text/html"], "html.parser")("li")
    assert [(card.em.text, card.a["href"]) for card in cards] == [
        (f"Lesson {number}", f"{name}.ipynb") for number, name in enumerate(ORDER, 1)
    ]
    assert not re.search("primary|secondary", str(cards), re.I)


def test_the_route_strips():
    strips = BeautifulSoup(menu()._repr_html_(), "html.parser").select(".route")
    assert [strip.text for strip in strips] == [
        "Primary route 1 2 3 4 5 6 8",
        "Lower secondary route 3 4 5 6 7 8 9 10",
    ]
    for stop in (stop for strip in strips for stop in strip("a")):
        assert links(stop["href"]) == [ORDER[int(stop.text) - 1]]


@pytest.mark.parametrize("name", [*GAMES, *ORDER])
def test_the_next_link_follows_the_order(name):
    later = ORDER[ORDER.index(name) + 1 :] if name in ORDER else ORDER
    wanted = [f"[Next: {TOPICS[each].title} →]({each}.ipynb)" for each in later[:1]]
    assert foot(name)[1].split(" · ") == ["[← All lessons](start.ipynb)", *wanted]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_pupil_who_reads_each_foot_walks_their_route(route):
    for at in GAMES:
        walked = []
        while True:
            notes, last = foot(at)
            ours = "".join(note for note in notes if f"The {route.title.lower()} route" in note)
            if "ends here" in ours:
                break
            at = links(ours or last)[-1]
            assert not ours or f"[lesson {ORDER.index(at) + 1}: {TOPICS[at].title}]" in ours
            assert at not in walked
            walked.append(at)
        assert walked == [topic.name for topic in route.lessons]


def test_links_from_the_start_reach_every_pupils_page_and_no_teachers():
    assert reached_from_start() == {*NOTEBOOKS, *CODE_ONLY} - FOR_TEACHERS


def test_no_page_within_a_pupils_reach_has_a_key_or_an_age():
    assert all(re.search(WITH_A_KEY, shown(cells(name))) for name in FOR_TEACHERS)
    reached = reached_from_start()
    assert not reached & FOR_TEACHERS
    for path in LESSONS.glob("*.ipynb"):
        if path.stem in reached:
            text = shown(cells(path.stem))
            assert not re.search(rf"{WITH_A_KEY}|\b(age[sd]?|years?) \d", text, re.I), path.name


def test_a_folders_start_page_does_not_list_an_edited_teachers_page(tmp_path):
    copy_lessons(tmp_path)
    for name in ("teacher", "mine"):
        write_notebook(tmp_path / f"{name}.ipynb", "1")
    listed = set(links(shown(Shelf(tmp_path).open("start.ipynb").cells)))
    assert {"mine", "rowing"} <= listed and not listed & FOR_TEACHERS


def test_an_old_copy_of_the_start_page_gives_way_to_todays(tmp_path):
    old = (ROOT / "tests" / "released" / "bb8e853" / "start.ipynb").read_text("utf-8")
    assert "teacher" in links(old)
    (tmp_path / "start.ipynb").write_text(old, "utf-8")
    assert "teacher" not in links(shown(Shelf(tmp_path).open("start.ipynb").cells))
