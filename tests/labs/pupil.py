"""A pupil at a notebook, in an IPython of this process."""

import io
import re
import sys
from contextlib import contextmanager, redirect_stdout
from textwrap import dedent

import matplotlib
import nbformat
from driver import ROOT
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from dicelab.topics import TOPICS
from dicelab.topics.labs import LABS

matplotlib.use("agg")
WITH_EXERCISES = TOPICS | LABS


def notebook(name):
    return nbformat.read(ROOT / "lessons" / f"{name}.ipynb", 4)


def tags(cell):
    return cell.metadata.get("tags", [])


def exercise_in(cell):
    asked = cell.cell_type == "code" and re.search(
        r"^lesson.check\((\w+)=\1\)\Z", cell.source, re.M
    )
    return asked and asked[1]


def solutions(name):
    return {
        key: dedent(each.solution).strip() for key, each in WITH_EXERCISES[name].exercises.items()
    }


class Pupil:
    def __init__(self, shell):
        self.shell, self.shown, self.errors = shell, [], []
        shell._showtraceback = lambda kind, error, lines: self.errors.append("\n".join(lines))
        shell.display_pub = DisplayPublisher(shell)
        shell.display_pub.publish = lambda data, *_, **__: self.shown.append(data["text/plain"])
        shell.display_pub.clear_output = lambda *_, **__: None
        shell.displayhook.write_output_prompt = lambda: None
        shell.displayhook.write_format_data = shell.display_pub.publish

    def run(self, code):
        """The cell's last value. What it showed, and any error, are kept until the next cell."""
        self.shown.clear()
        self.errors.clear()
        with redirect_stdout(io.StringIO()):
            return self.shell.run_cell(code, store_history=True).result

    def must_run(self, code):
        result = self.run(code)
        assert self.errors == [], self.errors[0]
        return result

    def tries(self, exercise, code):
        return self.must_run(f"{code}\nlesson.check({exercise}={exercise})")


@contextmanager
def pupil():
    settings = Config({"HistoryManager": {"enabled": False}})
    main, hook = sys.modules["__main__"], sys.excepthook
    try:
        someone = Pupil(InteractiveShell.instance(config=settings))
        someone.must_run("import matplotlib.pyplot as _plt; _show = _plt.show")
        someone.must_run("_plt.show = lambda: _plt.gcf().canvas.draw() or _plt.close('all')")
        yield someone
    finally:
        someone.run("_plt.show = _show")
        InteractiveShell.clear_instance()
        sys.modules["__main__"], sys.excepthook = main, hook
