"""The notebooks' shape and their code labs. nbval runs the notebooks themselves."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup
from driver import ROOT

from dicelab.teacher.pack import sections
from dicelab.topics import NOTEBOOKS, TOPICS
from dicelab.widgets import menu

REFRESH = "jupyter nbconvert --execute --inplace --ExecutePreprocessor.record_timing=False"


def notebook(name):
    return nbformat.read(ROOT / "lessons" / f"{name}.ipynb", 4)


def source(name):
    return "\n".join(cell.source for cell in notebook(name).cells)


def test_the_start_page_links_everything_and_everything_links_back():
    assert {path.stem for path in (ROOT / "lessons").glob("*.ipynb")} == {
        *NOTEBOOKS,
        "make-your-own",
    }
    for name in NOTEBOOKS[1:]:
        assert (f"({name}.ipynb)" in source("start")) != (name in TOPICS)  # menu() links those
        assert "(start.ipynb)" in source(name)


def test_the_menu_has_a_link_and_an_icon_for_each_lesson():
    items = BeautifulSoup(menu()._repr_html_(), "html.parser")("li")
    assert [item.a["href"] for item in items if item.img] == [f"{name}.ipynb" for name in TOPICS]
    assert items[0].text == " Beat the clock Ages 9–10. Add and take away minutes and seconds."


def test_the_saved_menu_is_up_to_date():
    [saved] = [output for cell in notebook("start").cells for output in cell.get("outputs", [])]
    is_fresh = saved.data["text/html"] == menu()._repr_html_()
    assert is_fresh, f"The saved menu is stale. Run: {REFRESH} lessons/start.ipynb"


@pytest.mark.parametrize("name", [*NOTEBOOKS, "make-your-own"])
def test_a_notebook_asks_for_our_look_and_saves_only_checked_output(name):
    assert notebook(name).metadata.voila.template == "dicelab"
    for cell in notebook(name).cells:
        checked = "nbval-check-output" in cell.metadata.get("tags", [])
        assert bool(cell.get("outputs")) == checked
        assert checked == ("print(" in cell.source or "menu()" in cell.source)


@pytest.mark.parametrize("name", TOPICS)
def test_a_lesson_has_six_steps_and_shows_its_panels(name):
    assert re.findall(r"^## (.*)", source(name), re.M) == [
        "The question",
        "Predict",
        "Try it",
        "Reveal",
        "Practise",
        "Code lab",
    ]
    assert set(re.findall(r'lesson.show\("(.*)"\)', source(name))) >= {*TOPICS[name].panels, "exit"}
    prediction = TOPICS[name].prediction
    assert prediction.right in prediction.options
    assert sum(minutes for minutes, _, _ in TOPICS[name].notes.plan) == 50
    assert all(section.rows for section in sections(TOPICS[name]))


@pytest.mark.parametrize("name", TOPICS)
def test_model_solutions_pass_and_wrong_ones_fail(name):
    space = {}
    for cell in notebook(name).cells:
        if cell.cell_type == "code" and ".plot" not in cell.source:
            exec(cell.source, space)
    lesson, blanks = space["lesson"], TOPICS[name].blanks
    assert set(re.findall(r"^(\w+) = \.\.\.$", source(name), re.M)) == set(blanks)
    for blank, (solution, _, question) in blanks.items():
        right = eval(solution, space)
        wrong = right + 10 if question.unit == "time" else right / 2
        states = [
            lesson.check(**{blank: value}).state for value in (space[blank], right, wrong, [1])
        ]
        assert states == ["blank", "right", "wrong", "again"]
        for answer, why in question.mistakes:
            assert lesson.check(**{blank: answer}).reply == why.reply
        assert solution in repr(lesson.solution(blank)) and lesson.hint(blank).reply


def test_changing_a_chart_fails_a_notebook(tmp_path):
    shutil.copytree(ROOT / "dicelab", tmp_path / "dicelab")
    shutil.copy(ROOT / "lessons" / "push.ipynb", tmp_path)
    rules = tmp_path / "dicelab" / "games" / "cross_country" / "rules.py"
    rules.write_text(
        rules.read_text("utf-8").replace('"Out of breath", 40', '"Out of breath", 50'), "utf-8"
    )
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "push.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "20/3" in done.stdout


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
