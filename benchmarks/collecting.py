"""Collecting pupils' notebooks as a whole command, against running them as a grader would."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from nbclient import NotebookClient
from visit import Visit

from benchmarks import report
from dicelab.hosting.folder import lessons_folder
from dicelab.work.drawer import IN_NOTEBOOK

LESSON = "push"


def write_class(pupils: int, folder: Path) -> Path:
    """Each made-up pupil guesses, does a set with some slips, and explains."""
    folder.mkdir()
    notebook = json.loads((lessons_folder() / f"{LESSON}.ipynb").read_bytes())
    for pupil in range(pupils):
        visit, random = Visit(LESSON, seed=pupil), Random(pupil)
        visit["predict"].press(random.choice(["Always push", "Always steady"]))
        while visit["practise"].panel.now:
            visit.practise(random.choice("rrrws"))
        visit["exit"].press("Open it now").fill("words", f"The mean is shared out, says {pupil}.")
        visit["hand in"].fill("name", f"Pupil {pupil}")
        notebook["metadata"][IN_NOTEBOOK] = {LESSON: visit.stored}
        (folder / f"{pupil}.ipynb").write_text(json.dumps(notebook))
    return folder


def collecting(folder: Path) -> float:
    command = [sys.executable, "-m", "dicelab", "collect", str(folder), f"--out={folder}-out"]
    times = []
    for _ in range(3):
        start = perf_counter()
        subprocess.run([*command, "--force"], check=True, capture_output=True)
        times.append(perf_counter() - start)
    return median(times)


def executing(folder: Path) -> float:
    """One after another, each in a new kernel."""
    start = perf_counter()
    for path in folder.iterdir():
        NotebookClient(nbformat.read(path, 4)).execute(stderr=subprocess.DEVNULL)
    return perf_counter() - start


def run() -> None:
    with TemporaryDirectory() as scratch:
        thirty, many = (write_class(pupils, Path(scratch, str(pupils))) for pupils in (30, 300))
        collected = collecting(thirty)
        report("30 notebooks: collecting / executing", collected, executing(thirty), "s", 0.05)
        report("Collecting: 300 notebooks / 30", collecting(many), collected, "s", 10)
