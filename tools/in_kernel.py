"""An IPython extension that makes a notebook give the same outputs every time."""

import json
import random
from typing import Any

import dicelab.chance.rolls
import dicelab.widgets


def describe(figure: Any) -> tuple[dict[str, str], dict[str, str]]:
    """A chart's words, and its numbers. Its pixels would differ from one computer to the next."""
    words, numbers = [], []
    for ax in figure.axes:
        key = [text.get_text() for text in ax.get_legend().get_texts()] if ax.get_legend() else []
        words += [ax.get_title(), *key, ax.get_xlabel(), ax.get_ylabel()]
        points = [line.get_xydata() for line in ax.lines]
        points += [
            each.get_patch_transform().transform(each.get_path().vertices) for each in ax.patches
        ]
        numbers += [(each.round(6) + 0.0).tolist() for each in points]
    said = "; ".join(filter(None, words)) or "it has no title"
    return {"text/plain": f"A chart: {said}"}, {"numbers": json.dumps(numbers)}


def load_ipython_extension(shell: Any) -> None:
    vars(dicelab.widgets)["Random"] = lambda _: random.Random(1)
    vars(dicelab.chance.rolls)["SystemRandom"] = lambda: random.Random(1)
    shell.events.register("pre_run_cell", lambda _: random.seed(1))
    bundles = shell.display_formatter.mimebundle_formatter
    bundles.for_type_by_name("matplotlib.figure", "Figure", describe)
