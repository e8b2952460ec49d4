"""Trying every page's cells before a site is built, and naming any that it could not run."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from dicelab.hosting.page import without_code_lab
from dicelab.words.slip import Slip, quote

PATIENCE = 120  # seconds, for any one cell
CODE = (
    "import os, sys; sys.path.insert(0, os.path.abspath('core')); "
    "from dicelab.hosting.site.inside.rehearsal import main; main()"
)
NO_NODE = (
    "Node.js was not found, so the notebooks were tried in this computer's Python, and the site "
    "will be slower to start. To mend both, install Node.js and build again."
)
MEND = (
    "Nothing was written. Change each of those cells, or give it the tag code-lab, which leaves it "
    "off the page. In JupyterLab, tags are in the panel with the cogs, on the right."
)

Tried = dict[str, Any]


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in without_code_lab(notebook.cells) if cell.cell_type == "code"]


def _rehearse(work: Path) -> tuple[list[Tried], str]:
    """What each cell gave, as far as it got, and why it got no further."""
    if node := shutil.which("node"):
        command = [node, str(Path(__file__).with_name("rehearse.mjs")), str(work), CODE]
    else:
        command = [sys.executable, "-I", "-S", "-B", "-c", CODE]
    tried, said = work / "tried.jsonl", work / "said.txt"
    tried.touch()
    why, started = "it stops Python", time.time()
    with said.open("w") as log:
        child = subprocess.Popen(
            command, cwd=work, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        try:
            while child.poll() is None:
                time.sleep(0.1)
                if time.time() - max(started, tried.stat().st_mtime) > PATIENCE:
                    why = f"it was still running after {PATIENCE} s"
                    break
        finally:
            child.kill()
            child.wait()
    if not (lines := tried.read_text().splitlines()):
        last = [line[:200] for line in said.read_text(errors="replace").splitlines()[-6:]]
        mend = "Pyodide would not start. It needs Node.js 18 or later, and its own files whole."
        raise Slip("\n".join([*last, "", mend]))
    return list(map(json.loads, lines)), why


def _faults(cell: NotebookNode, first: Tried, second: Tried) -> Iterator[str]:
    is_meant = "raises-exception" in cell.metadata.tags
    for run in (first, second):
        if why := run["lacks"] or not is_meant and run["error"]:
            yield why
        kinds = (kind for each in run["outputs"] for kind in each.get("data", ()))
        if first["sum"] != second["sum"] and "text/markdown" in kinds:
            yield "its Markdown changes each time, and the site writes that once. Use print or HTML"


def try_pages(
    notebooks: Mapping[str, NotebookNode], libraries: list[str], work: Path
) -> dict[str, list[tuple[Tried, Tried]]]:
    """Two runs of each code cell, so that what is left to chance can be told."""
    twice = [name for name in notebooks for _ in range(2)]
    pages = [[cell.source for cell in code_cells(notebooks[name])] for name in twice]
    (work / "job.json").write_text(json.dumps({"pages": pages, "libraries": libraries}))
    results, why_stopped = _rehearse(work)
    found, faults = {}, []
    for name, notebook in notebooks.items():
        cells = code_cells(notebook)
        own, results = results[: 2 * len(cells)], results[2 * len(cells) :]
        if is_cut_short := len(own) < 2 * len(cells):
            named = [(cells[len(own) % len(cells)], why_stopped)]
        else:
            found[name] = pairs = list(zip(own, own[len(cells) :], strict=False))
            whys = (next(_faults(it, *pair), "") for it, pair in zip(cells, pairs, strict=True))
            named = [(cell, why) for cell, why in zip(cells, whys, strict=True) if why]
        for cell, why in named:
            opening = quote(cell.source.strip().partition("\n")[0])
            faults.append(f"  {name}, cell {notebook.cells.index(cell) + 1}, {opening}: {why}.")
        if is_cut_short:
            break
    if faults:
        raise Slip("\n".join(["The site cannot run these cells:", *faults, MEND]))
    return found
