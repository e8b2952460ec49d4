"""`dicelab lab` on a folder that it has used before."""

import shutil

import nbformat
import pytest
from driver import FIXTURES, ROOT, dicelab
from nbformat.v4 import new_code_cell, new_output

from dicelab.hosting.folder import edition_of

OURS = {path.name: path.read_bytes() for path in ROOT.glob("lessons/*.ipynb")}


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.setattr("dicelab.hosting.lab.open_lab", lambda *_: None)
    return lambda: dicelab("lab", tmp_path).output.splitlines()[1:]


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def change(path, *, is_earlier=False, words=None):
    """Saves it as JupyterLab would after a run, perhaps from an earlier edition, perhaps edited."""
    notebook = nbformat.read(path, 4)
    if is_earlier:
        notebook.cells[1].source += " (an earlier title)"
        notebook.metadata.dicelab.edition = edition_of(notebook)
    notebook.metadata.language_info.version = "3.12.1"
    notebook.cells[3].outputs = [new_output("stream", text="ran")]
    notebook.cells.append(new_code_cell(words or ""))
    nbformat.write(notebook, path)


def test_a_new_folder_and_then_nothing_to_do(lab, tmp_path):
    assert lab() == [f"Copied in {len(OURS)} notebooks."]
    assert held(tmp_path) == OURS and lab() == []
    assert dicelab("lab", tmp_path / "push.ipynb").exit_code == 2


def test_the_released_lessons_are_refreshed_unless_they_were_edited(lab, tmp_path):
    for path in ROOT.glob("tests/released/bb8e853/*.ipynb"):
        shutil.copy(path, tmp_path)
    change(tmp_path / "time.ipynb")
    change(tmp_path / "push.ipynb", words="mine = 1")
    mine = held(tmp_path)["push.ipynb"]
    assert lab()[1:] == [
        "Refreshed 14 notebooks that had not been edited.",
        "Kept your own push.ipynb. A newer edition exists: rename yours, and run this again.",
    ]
    assert held(tmp_path) == OURS | {"push.ipynb": mine}


def test_each_fate_of_a_later_edition(lab, tmp_path):
    lab()
    change(tmp_path / "time.ipynb")
    change(tmp_path / "crab.ipynb", words="mine = 1")
    change(tmp_path / "data.ipynb", is_earlier=True)
    change(tmp_path / "risk.ipynb", is_earlier=True, words="mine = 1")
    (tmp_path / "push.ipynb").write_text("")
    (tmp_path / "teams.ipynb").write_text('{"cells": [{"source": "half a noteb')
    before = held(tmp_path)
    assert lab() == [
        "Copied in 1 notebook.",
        "Refreshed 1 notebook that had not been edited.",
        "Kept your own crab.ipynb.",
        "Kept your own risk.ipynb. A newer edition exists: rename yours, and run this again.",
        "I cannot read teams.ipynb as a notebook. To get a fresh copy, rename it.",
    ]
    assert held(tmp_path) == before | {name: OURS[name] for name in ("push.ipynb", "data.ipynb")}


@pytest.mark.parametrize(("version", "is_refreshed"), [(1, True), (2, False)])
def test_the_stamp_has_a_version(lab, tmp_path, version, is_refreshed):
    stored = (FIXTURES / "lesson-1.ipynb").read_text("utf-8")
    (tmp_path / "time.ipynb").write_text(stored.replace('"version": 1', f'"version": {version}'))
    lab()
    assert (held(tmp_path) == OURS) == is_refreshed


def test_a_refreshed_copy_keeps_its_pupils_work(lab, tmp_path):
    lab()
    work = nbformat.read(FIXTURES / "work-1" / "push.ipynb", 4).metadata.dicelab_work
    notebook = nbformat.read(path := tmp_path / "push.ipynb", 4)
    notebook.metadata.dicelab_work = work
    nbformat.write(notebook, path)
    change(path, is_earlier=True)
    assert lab() == ["Refreshed 1 notebook that had not been edited."]
    notebook = nbformat.read(path, 4)
    assert notebook.metadata.dicelab_work == work and "earlier" not in notebook.cells[1].source
