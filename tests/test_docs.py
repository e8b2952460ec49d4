import doctest
import inspect
import re
import tomllib

import pytest
from driver import ROOT
from packaging.requirements import Requirement

import dicelab
import dicelab.classroom
import dicelab.teacher
import dicelab.widgets
from dicelab.cli import main
from dicelab.games.charts import chart_data

# From repo2docker 2026.4.0's lock file for Python 3.11. Its notebook wants jupyterlab<4.5.
BINDER_HAS = {
    "ipykernel": "7.0.1",
    "ipywidgets": "8.1.7",
    "jupyter_server": "2.17.0",
    "jupyterlab": "4.4.9",
    "markupsafe": "3.0.3",
    "nbconvert": "7.16.6",
    "notebook": "7.4.7",
    "platformdirs": "4.5.0",
}


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_the_library_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile("docs/library.md", module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
    assert all(
        re.search(rf"import .*\b{name}\b", read("docs/library.md")) for name in dicelab.__all__
    )


def examples():
    """One of each thing that the library page hands out, with its attributes filled in."""
    run = dicelab.CrossCountryRace(list("ABCDEF"), team_size=3, seed=1).play_round()
    regatta = dicelab.RowingRace(list("AB"), seed=1).play_round()
    runner, boat = run.runners[0], regatta.heat.boats[0]
    return [
        *(dicelab.dice(2), dicelab.RaceTime(1800), run.rules, regatta.rules, run.rules.push),
        *(run, run.turn, runner, runner.boxes[0], runner.boxes[0].roll, run.sections[0]),
        *(regatta, regatta.heat, boat, boat.strokes[0], run.rules.push.row(7), run.entered[0]),
    ]


PUBLIC = {
    name: getattr(module, name)
    for module in (dicelab, dicelab.widgets, dicelab.classroom, dicelab.teacher)
    for name in module.__all__
} | {type(each).__name__: type(each) for each in examples()}


def written(thing):
    """Its docstring, unless that is only the signature that a dataclass or NamedTuple makes up."""
    doc = thing.__doc__ or ""
    return "" if doc.startswith(f"{getattr(thing, '__name__', '')}(") and "\n" not in doc else doc


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_name_has_a_docstring(name):
    """A method or property has its own. A plain attribute is `named` in its class's."""
    thing = PUBLIC[name]
    assert written(thing)
    ours = [each for each in getattr(thing, "__mro__", ()) if each.__module__.startswith("dicelab")]
    members = [member for each in ours for member in vars(each)]
    members += [member for each in ours for member in inspect.get_annotations(each)]
    for example in examples():
        members += getattr(example, "__dict__", []) if type(example) is thing else []
    described, missing = " ".join(map(written, ours)), set()
    for member in members:
        found = getattr(thing, member, None)
        has_own = (inspect.isroutine(found) or isinstance(found, property)) and found.__doc__
        if not (member.startswith("_") or has_own or f"`{member}`" in described):
            missing.add(member)
    assert not missing


def test_the_rules_page_matches_the_charts():
    for chart in map(chart_data, [*dicelab.CrossCountry().charts, dicelab.Rowing().stroke]):
        rows = "; ".join(f"{rolls}: {effect}".lstrip(": ") for rolls, _, effect in chart["rows"])
        assert f"| {chart['title']} | {chart['dice']} | {rows} |" in read("docs/rules.md")


def test_the_readme_lists_every_command_and_its_links_lead_somewhere():
    assert all(f"`dicelab {name} " in read("README.md") for name in main.commands)
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / link).exists(), link


def test_binder_keeps_its_own_jupyter_and_pins_the_rest_within_our_ranges():
    lines = read("binder/requirements.txt").lower().splitlines()
    pins = dict(line.split("==") for line in lines if "==" in line)
    assert not pins.keys() & BINDER_HAS.keys()
    for needed in map(
        Requirement, tomllib.loads(read("pyproject.toml"))["project"]["dependencies"]
    ):
        assert (BINDER_HAS | pins)[needed.name] in needed.specifier
    assert lines[-1] == "." and read("binder/runtime.txt").strip() == "python-3.11"
