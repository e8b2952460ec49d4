"""Another level, or large print, for one pupil or version within a set."""

from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu
from dicelab.panels.layout import note, row
from dicelab.panels.pager import Pager
from dicelab.panels.panel import Action
from dicelab.pictures.markup import tag
from dicelab.questions.kinds import LEVELS
from dicelab.sheets.setting import Seat

Who = tuple[str, int]  # a name, and how many before it share it, so that the list can be edited


class Seating:
    """Part of a panel."""

    def __init__(self) -> None:
        self.levels: dict[Who, str] = {}
        self.large: set[Who] = set()
        self.pager = Pager(40, "Earlier pupils", "Later pupils")
        self.seat([])

    def seat(self, usual: list[Seat]) -> None:
        names = [seat.name for seat in usual]
        self.usual = {(it.name, names[:n].count(it.name)): it for n, it in enumerate(usual)}
        choices = {level: level.title() for level in LEVELS}
        self.menus = {
            who: Menu(f"level {place + 1}", choices, self.levels.get(who, seat.level))
            for place, (who, seat) in enumerate(self.usual.items())
        }

    @property
    def seats(self) -> list[Seat]:
        return [Seat(who[0], menu.value, who in self.large) for who, menu in self.menus.items()]

    def note_levels(self) -> None:
        for who, menu in self.menus.items():
            if menu.value != self.levels.get(who, self.usual[who].level):
                self.levels[who] = menu.value

    def enlarge(self, who: Who) -> None:
        self.large ^= {who}

    def view(self, draw: Draw, changed: Action, has_levels: bool) -> object:
        def line(who: Who) -> object:
            name = who[0] or f"Sheet {chr(ord('A') + who[1])}"
            large = {"on": who in self.large, "aria_label": f"Large print for {name}"}
            return row(
                tag("p", name, css="grow"),
                has_levels and draw.menu(self.menus[who], f"Level for {name}", changed, css="bare"),
                draw.button("Large print", self.enlarge, who, css="switch", **large),  # type: ignore[arg-type]
            )

        shown, turning = self.pager.view(draw, list(self.menus))
        about = note("Large print here keeps every question, so it may take a second leaf.")
        inside = [about, tag("div", map(line, shown), css="seating"), turning and row(turning)]
        title = "Another level, or large print, for some" if has_levels else "Large print for some"
        return tag("details", tag("summary", title), tag("div", inside, css="stack"))
