"""Choosing cross-country's variations, for a race, the record board or the odds."""

from dataclasses import replace

from dicelab.games.cross_country.rules import MOST_LAPS, CrossCountry
from dicelab.games.cross_country.tables import CrossCountryTables
from dicelab.games.odds_table import OddsTable
from dicelab.panels.draw import Draw, redraw
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.layout import row
from dicelab.panels.odds_options import OddsOptions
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


class CrossCountryOdds(OddsOptions):
    field = "Runners"
    note = "A relay team has the odds of one runner doing that many laps."

    def __init__(self, rules: CrossCountry) -> None:
        self.conditions, self.fives = Conditions(rules), Switch("Teams of five")
        self.titles = list(CrossCountryTables(rules).by_title())

    def view(self, draw: Draw, changed: Action, field: object) -> object:
        return [
            row(self.conditions.view(draw, changed)),
            row(field, draw.switch(self.fives, changed)),
        ]

    def table(self, title: str, players: int) -> OddsTable:
        tables = CrossCountryTables(self.conditions.rules, players, 5 if self.fives.on else 3)
        return tables.by_title()[title]()
