"""Cross-country's variations on the odds page."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.cross_country.tables import CrossCountryTables
from dicelab.games.odds_table import OddsTable
from dicelab.panels.cross_country.conditions import Conditions
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Switch
from dicelab.panels.layout import row
from dicelab.panels.panel import Action
from dicelab.panels.venue import OddsOptions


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
