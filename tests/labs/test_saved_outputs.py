"""With no kernel, a notebook reads as a lesson, and what it shows is what it would show today."""

import json
import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from pupil import exercise_in, notebook, tags

from dicelab.topics import CODE_ONLY, NOTEBOOKS
from tools.saved_outputs import refreshed, run

ALL = [*NOTEBOOKS, *CODE_ONLY]


def stale_cells(saved):
    fresh = refreshed(saved, lambda output: None)
    pairs = zip(saved.cells, fresh.cells, strict=True)
    return [cell.source for cell, other in pairs if cell != other], fresh.metadata


@pytest.mark.every_lesson
@pytest.mark.parametrize("name", ALL)
def test_the_saved_outputs_are_fresh(name):
    saved = notebook(name)
    assert stale_cells(saved) == ([], saved.metadata), f"Run: python run.py refresh {name}"


def test_a_changed_panel_table_chart_or_figure_is_found():
    saved = notebook("push")
    for cell in saved.cells:
        cell.source = cell.source.replace("return 40", "return 50").replace(
            'w("roll")', 'w("count")'
        )
    stale = "\n".join(stale_cells(saved)[0])
    for words in ('show("count")', "rolls.pivot", "plt.plot(means", "print(push.mean())"):
        assert words in stale
    assert "rolls.head" not in stale


@pytest.mark.parametrize("name", ALL)
def test_what_a_notebook_saves(name):
    saved = notebook(name)
    nbformat.validate(saved)
    assert saved.metadata.voila.template == "dicelab"
    assert "vnd.jupyter.widget" not in json.dumps(saved)
    assert not re.search("Run All(?! Above)", json.dumps(saved))
    for cell in saved.cells:
        if cell.cell_type != "code":
            continue
        prints = "print(" in cell.source and "explorer" not in tags(cell)
        assert ("nbval-check-output" in tags(cell)) == (prints or "menu()" in cell.source)
        assert not (exercise_in(cell) and cell.outputs)
        if re.fullmatch(r'(lesson.show|page)\("[^"]+"\)', cell.source):
            assert cell.metadata.jupyter.source_hidden and cell.metadata.editable is False
            assert [set(each.data) for each in cell.outputs] == [{"image/png", "text/plain"}]


def exported(lesson):
    return BeautifulSoup(HTMLExporter().from_notebook_node(lesson)[0], "html.parser").main


def test_an_export_has_stills_tables_and_plots():
    page = exported(notebook("push"))
    assert len(page.select(".jp-RenderedImage img")) == 12 + 2
    assert len(page.select("table.dataframe")) == 2 and "35/9 is about 3.9" in page.text


def test_so_has_an_export_of_a_lesson_that_was_run_and_saved():
    lesson = run(notebook("time"))
    del lesson.metadata["widgets"]  # as JupyterLab saves it
    page = exported(lesson)
    assert len(page.select(".dl[inert]")) == 10 and "Out of breath" in page.select(".dl")[1].text
    assert "this one, to explore." in page.text and "interactive(children" not in page.text
