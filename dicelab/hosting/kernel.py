"""An IPython extension that readies a kernel for a code-free page."""

import os
from typing import Any

from IPython.display import HTML, display

from dicelab.pictures.markup import tag
from dicelab.pictures.palette import MATPLOTLIB_STYLE
from dicelab.words.own_lines import in_words
from dicelab.words.slip import Slip


def explain(error: BaseException) -> str:
    """A Slip's own words, or else the error in one line."""
    if isinstance(error, Slip):
        return str(tag("p", str(error), css="failure", role="alert"))
    line = tag("code", in_words(error))
    return str(tag("p", "This part did not work. ", line, css="failure", role="alert"))


def load_ipython_extension(shell: Any) -> None:
    # Every traceback passes through here, even one from a slider that is moved later.
    shell._showtraceback = lambda kind, error, lines: display(HTML(explain(error)))
    shell.show_usage_error = lambda error: display(HTML(explain(error)))
    # Neither of these loads matplotlib.
    shell.config.InlineBackend.figure_formats = {"retina"}
    os.environ.setdefault("MATPLOTLIBRC", str(MATPLOTLIB_STYLE))
    display({"text/plain": os.getcwd()}, raw=True)  # The page looks here for its pictures.
