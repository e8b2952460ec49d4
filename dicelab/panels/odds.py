"""Every table of exact odds, for whichever variations are on, with a simulation beside it."""

from fractions import Fraction
from math import log10
from random import Random

from dicelab.games import GAMES, game_of
from dicelab.games.odds_table import Figure, OddsTable
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.games import ON_SCREEN
from dicelab.panels.layout import heading, note, row, split, table
from dicelab.panels.panel import Panel
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

FIELD = [6, 2, 3, 4, 5, 7, 8, 9, 10]
LONGEST_DENOMINATOR = 16  # digits


def fraction(figure: Figure) -> str:
    """The figure before rounding. A whole number needs no fraction."""
    digits = int(log10(figure.exact.denominator)) + 1
    if digits > LONGEST_DENOMINATOR:
        return f"Too long to show: {digits:,} digits under the line"
    return figure.unrounded(figure.exact) if figure.exact.denominator > 1 else ""


class Odds(Panel):
    label = "Exact odds"

    def __init__(self, rules: object = None) -> None:
        first = game_of(rules).name if rules else None
        self.game = Menu("game", {name: name.capitalize() for name in GAMES}, first)
        self.options = {
            name: ON_SCREEN[name].odds(rules if name == first else game.standard())
            for name, game in GAMES.items()
        }
        self.field, self.fractions = Menu("field", FIELD), Switch("Fractions")
        self.random = Random()
        self.change_game()

    def change_game(self) -> None:
        self.title = Menu("table", self.options[self.game.value].titles)
        self.work_out()

    def work_out(self) -> None:
        """A change of table or rules starts the simulation afresh."""
        self.count = 0
        self.estimates: list[Fraction] = []
        self.odds: OddsTable | Slip
        try:
            self.odds = self.options[self.game.value].table(self.title.value, self.field.value)
        except Slip as slip:
            self.odds = slip

    def simulate(self, count: int) -> str:
        if isinstance(self.odds, Slip):
            raise self.odds
        figures, trials = self.odds.figures, self.odds.simulate(count, self.random)
        before = self.estimates or [Fraction()] * len(figures)
        self.estimates = [
            figure.updated(estimate, self.count, trials)
            for figure, estimate in zip(figures, before, strict=True)
        ]
        self.count += count
        return f"The last column comes from {counted(self.count, 'simulated trial')}."

    def line(self, place: int, figure: Figure) -> list[object]:
        bar = figure.is_chance and tag(
            "span", css="bar", style=f"width:{float(100 * figure.exact):.1f}%"
        )
        exact = self.fractions.on and fraction(figure)
        under = exact and tag("small", exact, css="fraction")
        cells: list[object] = [[figure.label, bar, under], tag("b", figure.write(figure.exact))]
        return cells + (
            [figure.write(self.estimates[place]).replace("never", "not seen")] if self.count else []
        )

    def view(self, draw: Draw) -> object:
        options, odds, title = self.options[self.game.value], self.odds, self.title.value
        controls = [
            draw.tabs(self.game, self.change_game),
            draw.menu(self.title, "Table", self.work_out),
            options.view(draw, self.work_out, draw.menu(self.field, options.field, self.work_out)),
            draw.trials("Simulate", self.simulate),
            row(draw.switch(self.fractions)),
            draw.reply(options.note),
        ]
        if isinstance(odds, Slip):
            return split(tag("p", str(odds), css="reply again", role="alert"), controls)
        headings = ["What", "Exact", *([counted(self.count, "trial")] if self.count else [])]
        lines = (self.line(*each) for each in enumerate(odds.figures))
        figures = table(title, headings, lines, css="odds tight")
        return split([heading(title), odds.note and note(odds.note), figures], controls)
