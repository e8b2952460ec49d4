"""Building the site: what it needs, what it refuses, and what it writes."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from driver import FIXTURES, ROOT, dicelab
from made_up import NAME, write_notebook, write_teachers_notebook
from nbformat.v4 import new_code_cell, new_markdown_cell
from needs import need

from dicelab.hosting.shelf import shelf_at
from dicelab.hosting.site import supplies, trying
from dicelab.hosting.site.gathering import gather
from dicelab.hosting.site.inside.kernel import as_json
from dicelab.hosting.site.maths import typeset_maths
from dicelab.hosting.site.pages import HERE, PageWriter
from dicelab.hosting.site.writing import last_build, write_site
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.work.record import Work
from dicelab.work.text import write_work

# A code holds a digest of its sheet's questions and answers.
EVERY_CODE = """
from dicelab import CrossCountryRace, RowingRace
from dicelab.sheets.assessments import ASSESSMENTS
from dicelab.sheets.setting import set_homework
from dicelab.topics import TOPICS
for name in [*TOPICS, "mixed", *ASSESSMENTS]:
    for level in ["core"] if name in ASSESSMENTS else ["support", "core", "extension"]:
        for sheet in set_homework(name, level, versions=8, seed=len(name)).sheets:
            print(sheet.screen_codes[0])
for seed in range(20):
    for game in (CrossCountryRace, RowingRace):
        print(game(list("ABCDE"), seed=seed).play_to_end().moves)
"""


def refusal(*arguments):
    done = dicelab("site", *arguments)
    assert done.exit_code == 2
    return done.stderr


@pytest.fixture(scope="module")
def pyodide(tmp_path_factory):
    need("npm")
    work = tmp_path_factory.mktemp("npm")
    supplies.get_pyodide(None, work)
    return (work / "npm").rename(work / "pyodide")


def test_what_is_missing_is_named_and_nothing_is_written(tmp_path, monkeypatch):
    out = ("--out", tmp_path / "site")
    monkeypatch.setenv("PATH", "")
    assert "needs npm, which comes with Node.js" in refusal(*out)
    assert "has no pyodide.mjs" in refusal(*out, "--pyodide", tmp_path)
    for name in supplies.RUNTIME:
        (tmp_path / name).touch()
    (tmp_path / "package.json").write_text('{"version": "0.27.1"}')
    assert "holds Pyodide 0.27.1, and the site needs 314" in refusal(*out, "--pyodide", tmp_path)
    assert "no notebook or folder “lost”" in refusal(*out, "lost")
    assert "with --repo" in refusal(*out, "--ref", "main")
    assert not out[1].exists()


def test_pip_with_nowhere_to_look(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(Slip, match="(?s)openpyxl.*pip could not get"):
        supplies.get_wheels(("openpyxl",), tmp_path)


def test_a_build_replaces_the_last_and_nothing_else(tmp_path):
    def files():
        return {it.relative_to(tmp_path).as_posix() for it in tmp_path.rglob("[!.]*")}

    (tmp_path / "notes.txt").touch()
    assert "already has notes.txt" in refusal("--out", tmp_path)
    write_site({"a.html": b"1", "files/1/x": b""}, tmp_path, last_build(tmp_path, force=True))
    write_site({"a.html": b"2", "files/2/x": b""}, tmp_path, last_build(tmp_path, force=False))
    assert files() == {"notes.txt", "a.html", "files", "files/2", "files/2/x"}
    assert (tmp_path / "a.html").read_text() == "2"
    (tmp_path / "files" / ".dicelab-site.json").write_text('{"files": ["../notes.txt", "2/x"]}')
    assert last_build(tmp_path / "files", force=False) == ["2/x"]


def test_the_first_list_of_a_sites_files_is_read(tmp_path):
    shutil.copy(FIXTURES / "site-files-1.json", tmp_path / ".dicelab-site.json")
    assert last_build(tmp_path, False) == ["files/4e7f00e5d714/pyodide.asm.wasm.bin", "index.html"]


def test_which_notebooks_are_taken(tmp_path):
    for name in ("push", "teacher", "week 1/dice"):
        write_notebook(tmp_path / f"{name}.ipynb", "'mine'")
    shutil.copy(ROOT / "lessons" / "first-steps.ipynb", tmp_path)
    found = gather(shelf_at(tmp_path), pupils_only=True)
    assert {"time.ipynb", "week 1/dice.ipynb"} <= found.keys()
    assert not {"teacher.ipynb", "first-steps.ipynb"} & found.keys()
    assert found["push.ipynb"].cells[0].source == "'mine'"
    assert 'href="week%201/dice.ipynb"' in found["start.ipynb"].cells[0].source
    write_notebook(tmp_path / "Index.ipynb")
    assert "same address as the front page" in refusal(tmp_path, "--out", tmp_path / "site")


def test_a_pupils_notebook_is_neither_run_nor_published(tmp_path):
    work = Work("push", "Push or steady?", "", 1, name="Wren")
    kept = {"push": {"version": 1, "stamp": "a", "work": write_work(work), "aside": []}}
    write_notebook(tmp_path / "handed in" / "mine.ipynb", "1", dicelab_work=kept)
    said = refusal(tmp_path, "--out", tmp_path / "site")
    assert "pupils' work, which must not go on a site: mine.ipynb (“Wren”)" in said


def test_a_panels_links_lead_to_pages_and_typed_text_is_left_alone():
    typed = ' href="a.ipynb"'
    html = tag("p", typed, tag("input", value="b.ipynb"), tag("a", href="rowing.ipynb#race"))
    sent = BeautifulSoup(json.loads(as_json(html)), "html.parser")
    assert (sent.text, sent.input["value"]) == (typed, "b.ipynb")
    assert sent.a["href"] == "rowing.html#race"


def test_a_link_or_picture_that_the_site_lacks_is_named(tmp_path):
    words = "[Sheet](sheet.pdf) [Next](push.ipynb#reveal) ![A die](die.png)"
    write_notebook(tmp_path / "week 1" / "a.ipynb", new_markdown_cell(words))
    writer = PageWriter(gather(shelf_at(tmp_path), False), tmp_path, "static", None)
    page = BeautifulSoup(writer.write("week 1/a.ipynb", []), "html.parser")
    assert [each["href"] for each in page.select("main a")] == ["start.html", "push.html#reveal"]
    assert writer.notes == [
        "week 1/a.ipynb links to sheet.pdf, which is not on the site.",
        "In week 1/a.ipynb, the picture die.png is missing.",
    ]


def test_maths_becomes_mathml_and_its_words_stay_words():
    prose = r"<i>&lt;b&gt; $\frac{1}{6}$ $$\text{&lt;b&gt;}$$ <span>$</span>5 <code>$a$</code></i>"
    page = BeautifulSoup(f'<p class="jp-MarkdownOutput">{prose}</p>', "html.parser")
    typeset_maths(page)
    assert [each.text for each in page.select("mfrac mn")] == ["1", "6"]
    assert [each["display"] for each in page.select("math")] == ["inline", "block"]
    assert page.text == "<b> 16 <b> $5 $a$" and not page.b


@pytest.mark.slow
@pytest.mark.parametrize("has_node", [True, False])
def test_each_cell_that_cannot_run_is_named(has_node, pyodide, tmp_path, monkeypatch):
    write_teachers_notebook(tmp_path / "mine")
    write_notebook(
        tmp_path / "mine" / "more.ipynb",
        "def later():\n    import numpy",
        "def chart(it):\n    it.plot()",
        "open('7A.csv')",
        "from IPython.display import Markdown\nimport random\nMarkdown(str(random.random()))",
        new_code_cell("import pandas", metadata={"tags": ["code-lab"]}),
        new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
    )
    if not has_node:
        monkeypatch.setenv("PATH", "")
    said = refusal(tmp_path / "mine", "--out", tmp_path / "site", "--pyodide", pyodide)
    named = [line.strip().split(", cell ") for line in said.splitlines() if ", cell " in line]
    reasons = {(name, int(rest.partition(",")[0])): rest for name, rest in named}
    expected = {
        ("more.ipynb", 1): "it needs numpy",
        ("more.ipynb", 2): "it needs matplotlib",
        ("more.ipynb", 3): "it opens 7A.csv",
        ("more.ipynb", 4): "its Markdown changes each time",
        (NAME, 3): "“1 / 0”: ZeroDivisionError",
        (NAME, 4): "not -1",
        (NAME, 5): "SyntaxError",
        (NAME, 6): "starts with %",
        (NAME, 8): "it needs pandas",
        (NAME, 9): "it needs matplotlib",
        (NAME, 10): "it uses interact",
        (NAME, 11): "it uses Label",
        (NAME, 12): "it uses IntProgress",
    }
    assert reasons.keys() == expected.keys()
    assert [place for place, words in expected.items() if words not in reasons[place]] == []
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_a_cell_that_never_ends_is_named(pyodide, tmp_path, monkeypatch):
    monkeypatch.setattr(trying, "PATIENCE", 20)
    monkeypatch.setenv("PATH", "")  # Without Node, the lessons take much less than that.
    mine = write_notebook(tmp_path / "a.ipynb", new_markdown_cell("Hi"), "1", "while True: pass")
    said = refusal(mine, "--out", tmp_path / "site", "--pyodide", pyodide)
    assert "a.ipynb, cell 3, “while True: pass”: it was still running" in said


@pytest.mark.slow
def test_pyodide_deals_the_same_sheets_and_races_as_this_python(pyodide):
    work, wheels = pyodide.parent, supplies.get_wheels(supplies.EVERY_PAGE, pyodide.parent)
    shutil.copytree(ROOT / "dicelab", work / "dicelab")
    for files in wheels.values():
        write_site(files, work, [])
    kept = f"import sys\nsys.stdout = open('there', 'w')\n{EVERY_CODE}\nsys.stdout.close()"
    subprocess.run([need("node"), HERE / "rehearse.mjs", work, kept], check=True)
    here = subprocess.check_output([sys.executable, "-c", EVERY_CODE], text=True).splitlines()
    assert len(here) > 300 and (work / "there").read_text().splitlines() == here


@pytest.mark.slow
def test_the_site_tells_nothing_of_the_computer_that_built_it(built_site):
    written = [path for path in built_site.rglob("*") if path.suffix in (".html", ".js", ".json")]
    text = "".join(path.read_text("utf-8") for path in written)
    assert "Push or steady?" in text and os.fspath(ROOT) not in text
