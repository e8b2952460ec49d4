"""A panel is plain Python: some state, a view of it, and actions that change it."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from dicelab.panels.draw import Draw

Tone = Literal["", "right", "wrong", "again", "hint"]
Prompts = list[tuple[str, str]]  # a heading, and what stands under it


class Reply(NamedTuple):
    """What an action tells the page. It stands until the next action."""

    text: str = ""
    tone: Tone = ""
    focus: object = None  # a field, or a button's (action, *arguments)
    download: tuple[str, bytes] | None = None
    stored: bool = False  # A file has changed, which other panels on the page may show.


# An action that takes a while yields a reply for each stage.
Action = Callable[..., Reply | str | Iterator[Reply] | None]


class Panel:
    """Subclass this. Keep what it remembers in attributes, and draw them in view().

    Its buttons call its methods, and the text that one returns is shown as the reply.
    Its `label` names it for screen readers. `after_reveal` holds it back until the reveal.
    """

    label = "Panel"
    after_reveal = False

    def view(self, draw: "Draw") -> object:
        """What to show now: a list of text, and of things made by `draw`. It changes nothing."""
        return "This panel has nothing to show yet. Give it a view(self, draw) method."

    @staticmethod
    def _styles() -> str:
        """CSS that other panels should not have to load."""
        return ""

    def _prompts(self) -> Prompts:
        """What a teacher should know about it just now, and the class should not see."""
        return []

    def __repr__(self) -> str:
        return f"<dicelab panel: {self.label}>"
