"""The one adapter: it makes a panel an ipywidget."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from dicelab.panels.panel import Panel
from dicelab.panels.screen import Message, Screen
from dicelab.pictures import palette

STATIC = Path(__file__).parent / "static"
COLOURS = "".join(
    f"--{name.lower().replace('_', '-')}:{value};"
    for name, value in vars(palette).items()
    if isinstance(value, str) and value.startswith("#")
)


class PanelWidget(anywidget.AnyWidget):
    """`neighbours` share some state with this one, so they are redrawn after its actions."""

    _esm = "".join(
        (STATIC / name).read_text("utf-8") for name in ("patch.js", "lifeline.js", "panel.js")
    )
    _css = f".dl{{{COLOURS}}}\n" + (STATIC / "panel.css").read_text("utf-8")
    frame = traitlets.Dict().tag(sync=True)
    # Tells this panel's keepsakes from an earlier kernel's.
    owner = traitlets.Unicode().tag(sync=True)

    def __init__(self, panel: Panel, neighbours: Iterable["PanelWidget"] = ()) -> None:
        self.screen, self.neighbours = Screen(panel), neighbours
        super().__init__(frame=self.screen.first_frame().content, owner=uuid4().hex)
        self.on_msg(self._pressed)

    def _pressed(self, _: object, content: dict[str, Any], buffers: Sequence[Any]) -> None:
        self._deliver(self.screen.receive(content, buffers))
        for other in self.neighbours:
            if other is not self:
                other._deliver(other.screen.refresh())

    def _deliver(self, messages: Iterable[Message]) -> None:
        for content, buffers in messages:
            if "html" in content:
                self.frame = content
            else:
                self.send(content, list(buffers))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        words = "A dicelab panel. Run this cell to use it."
        return data | {"text/plain": words, "text/html": still_of(self.frame["html"])}, metadata

    def __repr__(self) -> str:
        return repr(self.screen.panel)


def still_of(html: str) -> str:
    """For a reader with no kernel, as in an export: the panel as it stood, not to be pressed."""
    caption = '<p class="still">A still picture. This works when the notebook is running.</p>'
    return f'<style>{PanelWidget._css}</style><div class="dl" inert>{html}{caption}</div>'
