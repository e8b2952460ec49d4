"""Runs a page's cells as IPython would, and gives their outputs as a notebook has them."""

import ast
import io
import random
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType, SimpleNamespace
from typing import Any

from dicelab.hosting.failure import explain
from dicelab.hosting.site.inside.stand_ins import AnyWidget, Stack, Written
from dicelab.pictures.markup import tag

WIDGET = "application/vnd.jupyter.widget-view+json"
FORMS = {"html": "text/html", "svg": "text/html", "markdown": "text/markdown"}
FORMS["latex"] = FORMS["markdown"]

CellOutput = dict[str, Any]


class Shell:
    dicelab_tutor = None  # It is for the code labs.

    def __init__(self) -> None:
        self.own_ways: dict[type, Callable[[Any], None]] = {}
        formatter = SimpleNamespace(for_type=self.own_ways.__setitem__)
        self.display_formatter = SimpleNamespace(ipython_display_formatter=formatter)
        self.execution_count, self.printed = 0, io.StringIO()
        self.outputs: list[CellOutput] = []
        self.error: BaseException | None = None

    def begin(self) -> None:
        """Each page starts as a new kernel would, but for the modules that are loaded."""
        vars(self).pop("dicelab_keepers", None)
        random.seed()
        sys.modules["__main__"] = main = ModuleType("__main__")
        self.names = vars(main)
        self.names.update(display=self.display, get_ipython=lambda: self)

    def run(self, source: str) -> list[CellOutput]:
        self.execution_count += 1
        self.outputs, self.error = [], None
        with redirect_stdout(self.printed), redirect_stderr(io.StringIO()):
            try:
                self._run(source)
            except (Exception, SystemExit):
                self.showtraceback()
        self._end_printing()
        return self.outputs

    def _run(self, source: str) -> None:
        cell = ast.parse(source)
        last = cell.body[-1] if cell.body and not source.rstrip().endswith(";") else None
        value = ast.Expression(last.value) if isinstance(last, ast.Expr) else None
        cell.body = cell.body[:-1] if value else cell.body
        exec(compile(cell, "<cell>", "exec"), self.names)
        if value and (thing := eval(compile(value, "<cell>", "eval"), self.names)) is not None:
            self.display(thing)

    def showtraceback(self) -> None:
        self.error = error = sys.exception()
        assert error
        self._show("text/html", explain(error))

    def display(self, *things: Any) -> None:
        for thing in things:
            if own := [way for kind, way in self.own_ways.items() if isinstance(thing, kind)]:
                own[0](thing)
            elif isinstance(thing, AnyWidget):
                self._show(WIDGET, {"model_id": thing.model_id})
            elif isinstance(thing, Stack):
                for place, child in enumerate(thing.children):
                    for title in thing.titles[place : place + 1]:
                        self._show("text/html", tag("h3", title[:1].upper(), title[1:]))
                    self.display(child)
            elif isinstance(thing, Written):
                self._show(thing.kind, thing.data)
            elif isinstance(thing, type):
                self._show("text/plain", repr(thing))
            elif hasattr(thing, "_ipython_display_"):
                thing._ipython_display_()
            else:
                self._show(*_best_form(thing))

    def _show(self, kind: str, data: object) -> None:
        self._end_printing()
        self.outputs.append({"output_type": "display_data", "data": {kind: data}})

    def _end_printing(self) -> None:
        if text := self.printed.getvalue():
            self.outputs.append({"output_type": "stream", "name": "stdout", "text": text})
            self.printed.seek(0)
            self.printed.truncate()


def _best_form(thing: object) -> tuple[str, str]:
    for form, kind in FORMS.items():
        if written := getattr(thing, f"_repr_{form}_", str)():
            return kind, written
    return "text/plain", repr(thing)
