"""Every table of exact odds, for whichever variations are on, with a simulation beside it."""

from fractions import Fraction
from math import log10

from dicelab.games.cross_country.rules import MOST_LAPS, CrossCountry
from dicelab.games.cross_country.tables import CrossCountryTables
from dicelab.games.odds_table import Figure, OddsTable
from dicelab.games.rowing.rules import MOST_SQUARES, Rowing
from dicelab.games.rowing.tables import RowingTables
from dicelab.panels.cross_country.race import LAPS
from dicelab.panels.layout import heading, note, row, split, table
from dicelab.panels.panel import Panel
from dicelab.pictures.markup import tag
from dicelab.words.reading import parse_whole
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

FIELD = [6, 2, 3, 4, 5, 7, 8, 9, 10]
WINDS = {"calm": "None", "die": "Roll the die for it", "blowing": "It is blowing"}
NOTES = {
    "cross-country": "A relay team has the odds of one runner doing that many laps.",
    "rowing": "Heats and double sculls change who rolls, but not a boat's odds in its race.",
}
LONGEST_DENOMINATOR = 16  # digits


def fraction(figure: Figure) -> str:
    """The figure before rounding. A whole number needs no fraction."""
    digits = int(log10(figure.exact.denominator)) + 1
    if digits > LONGEST_DENOMINATOR:
        return f"Too long to show: {digits:,} digits under the line"
    return figure.unrounded(figure.exact) if figure.exact.denominator > 1 else ""


class Odds(Panel):
    label = "Exact odds"

    def __init__(self) -> None:
        super().__init__()
        self.game = "cross-country"
        self.wet = self.fives = self.final_sprint = self.fractions = False
        self.shown: tuple[object, OddsTable] | None = None
        self.count = 0
        self.estimates: list[Fraction] = []

    def tables(self) -> CrossCountryTables | RowingTables:
        field = parse_whole(self.fields["field"], "The field", min(FIELD), max(FIELD))
        if self.game == "cross-country":
            rules = CrossCountry(parse_whole(self.fields["laps"], "Laps", 1, MOST_LAPS), self.wet)
            return CrossCountryTables(rules, field, 5 if self.fives else 3)
        squares, wind = (
            parse_whole(self.fields["squares"], "The number of squares", 1, MOST_SQUARES),
            self.fields["wind"],
        )
        return RowingTables(
            Rowing(squares, self.final_sprint, wind == "blowing"), field, wind == "die"
        )

    def table(self) -> OddsTable:
        """The chosen table. A change of table or rules starts its simulation afresh."""
        tables, title = self.tables(), self.fields["table"]
        if not self.shown or self.shown[0] != (tables, title):
            self.shown, self.count = ((tables, title), tables.by_title()[title]()), 0
        return self.shown[1]

    def simulate(self, count: int) -> None:
        odds = self.table()
        trials = odds.simulate(count, self.random)
        before = self.estimates if self.count else [Fraction()] * len(odds.figures)
        self.estimates = [
            figure.updated(estimate, self.count, trials)
            for figure, estimate in zip(odds.figures, before, strict=True)
        ]
        self.count += count
        self.say(f"The last column comes from {counted(self.count, 'simulated trial')}.")

    def line(self, place: int, figure: Figure) -> list[object]:
        bar = figure.is_chance and tag(
            "span", css="bar", style=f"width:{float(100 * figure.exact):.1f}%"
        )
        exact = self.fractions and fraction(figure)
        under = exact and tag("small", exact, css="fraction")
        cells: list[object] = [[figure.label, bar, under], tag("b", figure.write(figure.exact))]
        return cells + (
            [figure.write(self.estimates[place]).replace("never", "not seen")] if self.count else []
        )

    def options(self) -> object:
        if self.game == "cross-country":
            return [
                row(self.menu("Laps", "laps", LAPS), self.menu("Runners", "field", FIELD)),
                row(self.switch("Wet day", "wet"), self.switch("Teams of five", "fives")),
            ]
        squares = self.box(
            "Squares",
            "squares",
            self.nothing,
            value=str(Rowing().squares),
            live=self.nothing,
            css="answer",
        )
        return [
            row(squares, self.menu("Crews", "field", FIELD)),
            row(self.menu("Headwind", "wind", WINDS), self.switch("Final sprint", "final_sprint")),
        ]

    def view(self) -> object:
        usual = (
            CrossCountryTables(CrossCountry())
            if self.game == "cross-country"
            else RowingTables(Rowing())
        )
        controls = [
            self.tabs("game", {"cross-country": "Cross-country", "rowing": "Rowing"}),
            self.menu("Table", "table", list(usual.by_title())),
            self.options(),
            self.trials(self.simulate, "Simulate"),
            row(self.switch("Fractions", "fractions")),
            self.reply(NOTES[self.game]),
        ]
        try:
            odds = self.table()
        except Slip as slip:
            return split(tag("p", str(slip), css="reply again", role="alert"), controls)
        headings = ["What", "Exact", *([counted(self.count, "trial")] if self.count else [])]
        figures = table(
            self.fields["table"],
            headings,
            (self.line(*each) for each in enumerate(odds.figures)),
            css="odds tight",
        )
        return split(
            [heading(self.fields["table"]), odds.note and note(odds.note), figures], controls
        )
