"""The notebooks' shape. nbval runs the notebooks themselves."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup
from driver import ROOT

from dicelab.teacher.pack import sections
from dicelab.topics import CODE_ONLY, NOTEBOOKS, TOPICS
from dicelab.widgets import menu


def notebook(name):
    return nbformat.read(ROOT / "lessons" / f"{name}.ipynb", 4)


def source(name):
    return "\n".join(cell.source for cell in notebook(name).cells)


def test_every_notebook_is_listed_and_links_back_to_the_start():
    assert {path.stem for path in (ROOT / "lessons").glob("*.ipynb")} == {*NOTEBOOKS, *CODE_ONLY}
    for name in (*NOTEBOOKS[1:], *CODE_ONLY):
        assert "(start.ipynb)" in source(name)


def test_the_menu_has_a_link_and_a_scene_for_each_lesson():
    items = BeautifulSoup(menu()._repr_html_(), "html.parser")("li")
    assert [item.a["href"] for item in items if item.img] == [f"{name}.ipynb" for name in TOPICS]
    assert items[0].text == " Lesson 1 Beat the clock Add and take away minutes and seconds."


@pytest.mark.parametrize("name", TOPICS)
def test_a_lesson_has_its_steps_and_shows_its_panels(name):
    assert re.findall(r"^## (.*)", source(name), re.M) == [
        "The question",
        "Predict",
        "Try it",
        "Reveal",
        "Practise",
        "Code lab",
        "Hand in",
        "What next?",
    ]
    assert set(re.findall(r'lesson.show\("(.*)"\)', source(name))) >= {
        *TOPICS[name].panels,
        "scene",
        "quiz",
        "levels",
        "exit",
    }
    prediction = TOPICS[name].prediction
    assert prediction.right in prediction.options
    assert sum(minutes for minutes, _, _ in TOPICS[name].notes.plan) == 50
    assert all(section.rows for section in sections(TOPICS[name]))


@pytest.mark.slow
def test_changing_a_chart_fails_a_notebook(tmp_path):
    shutil.copytree(ROOT / "dicelab", tmp_path / "dicelab")
    shutil.copy(ROOT / "lessons" / "invent.ipynb", tmp_path)
    rules = tmp_path / "dicelab" / "games" / "cross_country" / "rules.py"
    rules.write_text(rules.read_text("utf-8").replace('climb", 10', 'climb", 20'), "utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "invent.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "The pusher's chance: 0.517" in done.stdout


def test_live_panels_load_no_heavy_library():
    code = """
import sys
from dicelab.topics import TOPICS
from dicelab.widgets import EVERY_LESSON, PAGES, Lesson, page
from dicelab.topics import TOPICS
for topic in TOPICS:
    for name in EVERY_LESSON | TOPICS[topic].panels:
        Lesson(topic).show(name)
for name in PAGES:
    page(name)
print(*sorted({"pandas", "matplotlib", "numpy", "typst", "openpyxl"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
