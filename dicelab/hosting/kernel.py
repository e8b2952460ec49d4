"""An IPython extension that readies a kernel for a code-free page."""

import os
from typing import Any

from IPython.display import HTML, display

from dicelab.hosting.failure import explain
from dicelab.pictures.palette import MATPLOTLIB_STYLE


def load_ipython_extension(shell: Any) -> None:
    # Every traceback passes through here, even one from a slider that is moved later.
    shell._showtraceback = lambda kind, error, lines: display(HTML(explain(error)))
    shell.show_usage_error = lambda error: display(HTML(explain(error)))
    # Neither of these loads matplotlib.
    shell.config.InlineBackend.figure_formats = {"retina"}
    os.environ.setdefault("MATPLOTLIBRC", str(MATPLOTLIB_STYLE))
    display({"text/plain": os.getcwd()}, raw=True)  # The page looks here for its pictures.
