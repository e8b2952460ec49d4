"""The one Jupyter widget: it shows a panel's HTML and sends back what was pressed."""

from pathlib import Path
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from dicelab.pictures import palette

STATIC = Path(__file__).parent / "static"
COLOURS = "".join(
    f"--{name.lower().replace('_', '-')}:{value};"
    for name, value in vars(palette).items()
    if isinstance(value, str) and value.startswith("#")
)


class Surface(anywidget.AnyWidget):
    _esm = "".join(
        (STATIC / name).read_text("utf-8") for name in ("patch.js", "lifeline.js", "panel.js")
    )
    _css = f".dl{{{COLOURS}}}\n" + (STATIC / "panel.css").read_text("utf-8")
    frame = traitlets.Dict().tag(sync=True)
    owner = traitlets.Unicode().tag(
        sync=True
    )  # tells this panel's saved text from an earlier one's

    def __init__(self, frame: dict[str, Any]) -> None:
        super().__init__(frame=frame, owner=uuid4().hex)
        self.panel: Any = None
        self.answers = 0
        self.on_msg(self._pressed)

    def _pressed(self, _: object, content: dict[str, Any], buffers: list[Any]) -> None:
        self.panel.receive(content, buffers)

    def show(self, frame: dict[str, Any], done: bool) -> None:
        """`done` ends the page's wait. It is a count, so that even an unchanged frame is sent."""
        self.answers += done
        self.frame = frame | {"done": done and self.answers}

    def __repr__(self) -> str:
        return "A dicelab panel. Run this cell to use it."
