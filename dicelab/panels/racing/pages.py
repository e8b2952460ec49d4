"""What is shown in place of the course: the rules, the score sheet, the podium."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.pictures.markup import tag

RULES, SERIES, PODIUM, STORY = "Rules", "Series", "Podium", "Story"


class Pages:
    showing: Kept[str]

    def __init__(self) -> None:
        self.showing = ""

    def turn_to(self, name: str) -> None:
        self.showing = "" if name == self.showing else name

    def close(self) -> None:
        self.showing = ""

    def button(self, draw: Draw, name: str) -> Markup:
        return draw.button(name, self.turn_to, name, on=name == self.showing)

    def view(self, draw: Draw, pages: Mapping[str, Callable[[], object]]) -> Markup | None:
        if not (make := pages.get(self.showing)):
            return None
        close = draw.button("Close", self.close, css="filled closer")
        about = {"role": "group", "aria_label": self.showing, "tabindex": 0}
        return tag("div", close, make(), css="sheet-page", data_key=self.showing, **about)
