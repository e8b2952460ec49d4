"""Choosing the laps and the weather."""

from dataclasses import replace

from dicelab.games.cross_country.rules import MOST_LAPS, CrossCountry
from dicelab.panels.draw import Draw, redraw
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.panel import Action

LAPS = {2: "2 laps (standard)", 3: "3 laps (longer race)"} | {
    n: str(n) for n in range(1, MOST_LAPS + 1) if n not in (2, 3)
}


class Conditions:
    def __init__(self, rules: CrossCountry) -> None:
        self.given = rules
        self.laps, self.wet = Menu("laps", LAPS, rules.laps), Switch("Wet day", rules.wet)

    @property
    def rules(self) -> CrossCountry:
        return replace(self.given, laps=self.laps.value, wet=self.wet.on)

    def view(self, draw: Draw, changed: Action = redraw) -> object:
        return [draw.menu(self.laps, "Laps", changed), draw.switch(self.wet, changed)]
