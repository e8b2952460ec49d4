"""The site's kernel: it runs one page at a time, and carries messages to its widgets."""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from dicelab.hosting.site.inside.shell import WIDGET, CellOutput, Shell
from dicelab.hosting.site.inside.stand_ins import AnyWidget, install
from dicelab.words.slip import NotFetched

# In JSON. What people type cannot match, as its quotation marks are escaped for HTML.
NOTEBOOK_LINK = re.compile(r'( href=\\"[^"\\:]+)\.ipynb(?=[#?\\])')


def as_json(message: object) -> str:
    """A panel's links lead to notebooks, and here they must lead to pages."""
    return NOTEBOOK_LINK.sub(r"\1.html", json.dumps(message))


def sum_of(outputs: list[CellOutput]) -> int:
    """The same for two runs of a cell that differ only within their panels."""
    shown = [WIDGET in each.get("data", ()) or each for each in outputs]
    return zlib.crc32(json.dumps(shown).encode())


class Kernel:
    """`post` takes JSON and any files to the page."""

    def __init__(self, post: Callable[..., None]) -> None:
        self.post, self.shell, self.ids = post, Shell(), count(1)
        self.widgets: dict[int, AnyWidget] = {}
        self.is_live = False
        AnyWidget.kernel = self
        install(self.shell)

    def add(self, widget: AnyWidget) -> int:
        self.widgets[model_id := next(self.ids)] = widget
        return model_id

    def tell(self, widget: AnyWidget, news: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        if self.is_live:
            self.post(as_json({"model": widget.model_id, **news}), *buffers)

    def begin(self) -> None:
        self.widgets, self.is_live = {}, False
        self.shell.begin()

    def open(self, sources: list[str]) -> dict[str, Any]:
        self.begin()
        cells = [{"outputs": it, "sum": sum_of(it)} for it in map(self.shell.run, sources)]
        self.is_live = True
        return {"cells": cells, "models": {key: it.state for key, it in self.widgets.items()}}

    def receive(self, text: str, buffers: Sequence[bytes]) -> None:
        said = json.loads(text)
        if "asked" in said:
            self.post(as_json({"answers": said["asked"], **self.open(said["sources"])}))
        elif widget := self.widgets.get(said["model"]):  # or else its page has been left
            with suppress(NotFetched):  # A press says so itself. Nothing may end Python.
                widget.listener(widget, said["content"], buffers)
