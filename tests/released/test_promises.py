"""What was released still works. nbval runs the released notebooks, which lie beside this file."""

import doctest
from pathlib import Path

import pytest
from driver import ROOT

from dicelab.cli import main

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/library.md"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def test_the_library_page(release, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(release / "library.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_every_command_and_flag(release):
    for name, *flags in map(str.split, (release / "commands.txt").read_text().splitlines()):
        command = main if name == "dicelab" else main.commands[name]
        assert set(flags) <= {flag for option in command.params for flag in option.opts}, name


def test_every_lesson_address(release):
    names = {notebook.name for notebook in release.glob("*.ipynb")}
    assert names and names <= {notebook.name for notebook in (ROOT / "lessons").iterdir()}
