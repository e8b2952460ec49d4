"""Readies a notebook's IPython for a beginner."""

import os
import re
from traceback import extract_stack
from typing import Any

from IPython.display import display
from ipywidgets import interactive

from dicelab.pictures.palette import MATPLOTLIB_STYLE
from dicelab.questions.feedback import Feedback
from dicelab.words.mends import told
from dicelab.words.slip import Slip

BARE_CALL = re.compile(r"\w+\.(check|hint|solution)\(")


class Tutor:
    """Shortens errors, and shows the replies that a cell's last line did not."""

    def __init__(self, shell: Any) -> None:
        self.unseen: list[Feedback] = []
        show = shell._showtraceback  # Every traceback passes through here, even an explorer's.
        shell._showtraceback = lambda kind, error, lines: show(
            kind, error, lines if isinstance(error, Slip) else told(error)
        )
        formatters = shell.display_formatter.formatters
        formatters["text/html"].for_type(Feedback, self._seen)
        formatters["text/html"].for_type(
            interactive, lambda _: "<i>Run the cells above, and then this one, to explore.</i>"
        )
        shell.events.register("post_run_cell", self._show_unseen)
        os.environ.setdefault("MATPLOTLIBRC", str(MATPLOTLIB_STYLE))  # This loads nothing.

    def make_sure_of(self, feedback: Feedback) -> None:
        """A line that only asks must get its reply. One that names or prints it needs no help."""
        lines = (frame.line or "" for frame in extract_stack(limit=4))
        if any(map(BARE_CALL.match, lines)):
            self.unseen.append(feedback)

    def _seen(self, feedback: Feedback) -> str:
        self.unseen = [each for each in self.unseen if each is not feedback]
        return feedback._repr_html_()

    def _show_unseen(self, _: object) -> None:
        unseen, self.unseen = self.unseen, []
        display(*unseen)


def tutor_of(shell: Any) -> Tutor:
    """The shell's one tutor, however many lessons it has."""
    if not hasattr(shell, "dicelab_tutor"):
        shell.dicelab_tutor = Tutor(shell)
    return shell.dicelab_tutor
