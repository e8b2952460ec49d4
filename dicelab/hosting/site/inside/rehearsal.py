"""Run when a site is built, in the Python that it will have: tries each cell, and compiles.

It reads job.json and writes one line of tried.jsonl for each run of a cell.
"""

import ast
import json
import os
import py_compile
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from zipfile import ZipFile

from dicelab.hosting.site.inside.kernel import Kernel, sum_of
from dicelab.hosting.site.inside.libraries import Libraries
from dicelab.hosting.site.inside.shell import WIDGET
from dicelab.words.own_lines import in_words
from dicelab.words.slip import Slip

WORK = Path(sys.path[0]).parent
STAND_INS = ("ipywidgets", "IPython", "anywidget", "traitlets")
NEEDS = {"to_frame": "pandas", "plot": "matplotlib"}
LACKED = "which the site does not have"


def compile_to(name: str, source: Path) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    target, brief = str(WORK / "compiled" / f"{name}c"), name.partition("/")[2]
    level = 0 if "pyodide" in name else 2  # No other docstring is read, and they are large.
    py_compile.compile(str(source), target, brief, True, level, unchecked)


def compile_ahead(loaded: list[str]) -> None:
    """Most of Pyodide's start, and of ours, would be spent on compiling what it imports."""
    for source in sorted((WORK / "core").rglob("*.py")):
        compile_to(source.relative_to(WORK).as_posix(), source)
    archive = next(each for each in sys.path if each.endswith(".zip"))
    with ZipFile(archive) as library:
        for file in loaded:
            if file.startswith(archive):
                name = file.removeprefix(f"{archive}/")
                compile_to(f"stdlib/{name}", Path(library.extract(name, "/tmp/stdlib")))


def lurking(source: str, libraries: set[str]) -> str:
    """What would fail only later, when a button's function is called."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for each in node.names:
                name = getattr(node, "module", None) or each.name
                top = name.partition(".")[0]
                if top in STAND_INS and isinstance(node, ast.ImportFrom):
                    if not getattr(sys.modules.get(name), each.name, None):
                        return f"it uses {each.name}, {LACKED}"
                elif not (top in libraries or top in sys.modules or find_spec(top)):
                    return f"it needs {top}, {LACKED}"
        if isinstance(node, ast.Call) and (needed := NEEDS.get(getattr(node.func, "attr", ""))):
            return f"it needs {needed}, {LACKED}"
    return ""


def why_not(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"it needs {str(error.name).partition('.')[0]}, {LACKED}"
    if isinstance(error, ImportError):
        return str(error).partition(" (")[0]  # The rest is a path in the build's own folder.
    if isinstance(error, AttributeError) and getattr(error.obj, "__name__", "") in STAND_INS:
        return f"it uses {error.name}, {LACKED}"
    if isinstance(error, FileNotFoundError):
        return f"it opens {error.filename}, and no files are put on the site"
    if isinstance(error, SyntaxError) and (error.text or "").lstrip().startswith(("%", "!")):
        return "it has a line that starts with % or !, which only Jupyter can run"
    return (str(error) if isinstance(error, Slip) else in_words(error)).rstrip(".")


def try_cell(kernel: Kernel, source: str, libraries: set[str]) -> dict[str, Any]:
    outputs, error = kernel.shell.run(source), kernel.shell.error
    lacks = "" if isinstance(error, SyntaxError) else lurking(source, libraries)
    about = {"sum": sum_of(outputs), "lacks": lacks, "error": why_not(error) if error else ""}
    for each in outputs:
        if view := each.get("data", {}).get(WIDGET):
            state = kernel.widgets[view.pop("model_id")].state
            view.update(html=state["frame"]["html"], css=state["own_css"])
    return {"outputs": outputs, **about}


def main() -> None:
    job, kernel = json.loads((WORK / "job.json").read_bytes()), Kernel(print)
    import_module("dicelab.widgets")
    if sys.platform == "emscripten":
        files = {getattr(it, "__file__", None) or "" for it in list(sys.modules.values())}
        compile_ahead(sorted(files))
    # No page may show this computer's record board.
    os.chdir(mkdtemp(dir=WORK))
    os.environ["DICELAB_DATA"] = "."
    Libraries(job["libraries"], lambda name: (WORK / f"{name}.zip").read_bytes(), sys.path[0])
    with open(WORK / "tried.jsonl", "w") as tried:
        for sources in job["pages"]:
            kernel.begin()
            for source in sources:
                print(json.dumps(try_cell(kernel, source, set(job["libraries"]))), file=tried)
                tried.flush()
