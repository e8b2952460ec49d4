"""The adapter that makes a panel an ipywidget."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from time import sleep
from typing import Any

import anywidget
import traitlets

from dicelab.panels.screen import Message, Screen
from dicelab.panels.styles import static
from dicelab.pictures import palette

COLOURS = "".join(
    f"--{name.lower().replace('_', '-')}:{value};"
    for name, value in vars(palette).items()
    if isinstance(value, str) and value.startswith("#")
)
WORDS_CSS = f".dl-word,.dl-bubble{{{COLOURS}}}\n" + static("words.css")
# Seconds. Without it, the kernel's sending thread waits for its turn while the work is being kept.
HEAD_START = 0.002
STYLES = static("panel.css", "questions.css", "board.css", "teacher.css")
PANEL_CSS = f".dl{{{COLOURS}}}\n{STYLES}{WORDS_CSS}"
PANEL_JS = static(
    "patch.js", "shared.js", "lifeline.js", "words.js", "grid.js", "sound.js", "panel.js"
)


class PanelWidget(anywidget.AnyWidget):
    """A lesson's panel calls `acted` after each press. `kept_as` names its keeper, and itself."""

    _esm, _css = PANEL_JS, PANEL_CSS
    own_css = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)
    kept_as = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        screen: Screen,
        acted: Callable[["PanelWidget"], None] = lambda _: None,
        kept_as: Mapping[str, str] | None = None,
    ) -> None:
        self.screen, self.acted = screen, acted
        frame, own_css = screen.first_frame().content, screen.panel._styles()
        super().__init__(frame=frame, own_css=own_css, kept_as=kept_as or {})
        self.on_msg(self._pressed)

    def _pressed(self, _: object, content: dict[str, Any], buffers: Sequence[Any]) -> None:
        self._deliver(self.screen.receive(content, buffers))
        if "action" not in content:  # a piece of an upload
            return
        sleep(HEAD_START)
        try:
            self.acted(self)
        finally:
            self.send({"done": True})  # Until the work is kept, the page holds what was typed.

    def type_in(self, content: dict[str, Any]) -> None:
        """As if from the page, which must be sent the text too."""
        list(self.screen.receive(content, []))
        self._deliver([self.screen.whole_frame()])
        self.acted(self)

    def refresh(self) -> None:
        self._deliver(self.screen.refresh())

    def _deliver(self, messages: Iterable[Message]) -> None:
        for content, buffers in messages:
            if "html" in content:
                self.frame = content
            else:
                self.send(content, list(buffers))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        words = "A dicelab panel. Run this cell to use it."
        still = still_of(self.frame["html"], self.own_css)
        return data | {"text/plain": words, "text/html": still}, metadata

    def __repr__(self) -> str:
        return repr(self.screen.panel)


def still_of(html: str, own_css: str) -> str:
    """For a reader with no kernel, as in an export: the panel as it stood, not to be pressed."""
    caption = '<p class="still">A still picture. This works when the notebook is running.</p>'
    css = PANEL_CSS + own_css
    return f'<style>{css}</style><div class="dl" inert>{html}{caption}</div>'
