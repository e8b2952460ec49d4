import doctest
import re
import tomllib

from driver import ROOT
from packaging.requirements import Requirement

import dicelab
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
