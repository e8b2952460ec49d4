"""Rowing's variations on the odds page."""

from dicelab.games.odds_table import OddsTable
from dicelab.games.rowing.rules import MOST_SQUARES, Rowing
from dicelab.games.rowing.tables import RowingTables
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Menu, Switch
from dicelab.panels.layout import row
from dicelab.panels.odds_options import OddsOptions
from dicelab.panels.panel import Action
from dicelab.words.reading import parse_whole

WINDS = {"calm": "None", "die": "Roll the die for it", "blowing": "It is blowing"}


class RowingOdds(OddsOptions):
    field = "Crews"
    note = "Heats and double sculls change who rolls, but not a boat's odds in its race."

    def __init__(self, rules: Rowing) -> None:
        self.stroke, self.squares = rules.stroke, Box("squares", str(rules.squares))
        self.wind = Menu("wind", WINDS, "blowing" if rules.headwind else "calm")
        self.final_sprint = Switch("Final sprint", rules.final_sprint)
        self.titles = list(RowingTables(rules).by_title())

    def view(self, draw: Draw, changed: Action, field: object) -> object:
        return [
            row(draw.box(self.squares, "Squares", live=changed, css="answer"), field),
            row(draw.menu(self.wind, "Headwind", changed), draw.switch(self.final_sprint, changed)),
        ]

    def table(self, title: str, players: int) -> OddsTable:
        squares = parse_whole(self.squares.value, "The number of squares", 1, MOST_SQUARES)
        rules = Rowing(squares, self.final_sprint.on, self.wind.value == "blowing", self.stroke)
        return RowingTables(rules, players, self.wind.value == "die").by_title()[title]()
