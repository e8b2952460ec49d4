"""Edit a hill or stroke chart, and watch the exact odds move."""

from dicelab.chance.chart import Chart
from dicelab.games import game_of
from dicelab.games.charts import hill_grid, stroke_grid
from dicelab.games.cross_country.rules import PUSH, STEADY, CrossCountry
from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.panels.layout import row, split, stats
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.printing.pages import print_pages
from dicelab.printing.typeset import unprintable
from dicelab.topics.invent.designs import hill_design, report, stroke_design
from dicelab.words.slip import Slip, quote

PARTS = ("rolls", "name", "effect")
STANDARD = {"hill": PUSH, "stroke": STROKE}
MOST_ROWS = 11


class Design(Panel):
    label = "Design a chart"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room, self.game = room, "hill"
        self.counts: dict[str, int] = {}
        self.working: dict[str, CrossCountry | Rowing] = {
            "hill": CrossCountry(),
            "stroke": Rowing(),
        }
        for self.game in reversed(STANDARD):
            self.reset()

    def rows(self) -> list[list[str]]:
        return [
            [self.fields[f"{self.game} {part} {n}"] for part in PARTS]
            for n in range(self.counts[self.game])
        ]

    def write(self, rows: list[list[str]]) -> None:
        self.counts[self.game] = len(rows)
        for n, cells in enumerate(rows):
            self.fields.update(
                {f"{self.game} {part} {n}": cell for part, cell in zip(PARTS, cells, strict=True)}
            )

    def reset(self) -> None:
        chart: Chart = STANDARD[self.game]
        if self.game == "hill":
            self.fields["steady"] = str(STEADY.rows[0].effect)
        self.write(
            [[each.rolls.replace("–", "-"), each.name, str(each.effect)] for each in chart.rows]
        )

    def add_row(self) -> None:
        self.write([*self.rows(), ["", "", "0"]])
        self.focus = f"{self.game} rolls {self.counts[self.game] - 1}"

    def remove_row(self, place: int) -> None:
        self.write([cells for n, cells in enumerate(self.rows()) if n != place])

    def rules(self) -> CrossCountry | Rowing:
        return (
            hill_design(self.rows(), self.fields["steady"])
            if self.game == "hill"
            else stroke_design(self.rows())
        )

    def play(self) -> None:
        self.room.invented = self.rules()
        self.room.changed("invented")
        self.say("Your game is ready to play, just below.", "right")

    def print_card(self) -> None:
        game = game_of(self.rules())
        for name in unprintable(row.name for chart in game.charts for row in chart.rows):
            raise Slip(f"No font here can print {quote(name)}. Give that row another name.")
        self.download("my-rules.pdf", print_pages([game.card(is_own=True)]))

    def editor(self) -> object:
        titles = ("Rolls", "Name", "Seconds" if self.game == "hill" else "Squares")
        cells: list[object] = [
            [tag("b", title, aria_hidden="true") for title in titles],
            tag("span"),
        ]
        for n in range(self.counts[self.game]):
            for part, title in zip(PARTS, titles, strict=True):
                cells.append(
                    self.box(
                        f"{title}, row {n + 1}",
                        f"{self.game} {part} {n}",
                        live=self.nothing,
                        css="bare",
                    )
                )
            cells.append(
                self.button(
                    "✕",
                    self.remove_row,
                    n,
                    off=self.counts[self.game] == 1,
                    aria_label=f"Remove row {n + 1}",
                )
            )
        return tag("div", cells, css="editor")

    def view(self) -> object:
        try:
            self.working[self.game] = self.rules()
            broken = ""
        except Slip as slip:
            broken = f"{slip} The odds shown are for your last working chart."
        rules = self.working[self.game]
        odds = report(rules)
        if broken or not self.message or self.tone != "right":
            self.say(
                broken or odds.challenge, "again" if broken else "right" if odds.met else "hint"
            )
        controls = [
            self.tabs("game", {"hill": "Hill chart", "stroke": "Stroke chart"}),
            self.editor(),
            row(
                self.game == "hill"
                and self.box("Steady costs", "steady", live=self.nothing, unit="s", css="answer"),
                self.button("Add a row", self.add_row, off=self.counts[self.game] == MOST_ROWS),
                self.button("Reset", self.reset),
            ),
            self.reply(),
        ]
        grid = stroke_grid(rules.stroke) if isinstance(rules, Rowing) else hill_grid(rules.push)
        buttons = row(
            self.button("Play this game", self.play, css="main", off=bool(broken)),
            self.button("Print its rules card", self.print_card, off=bool(broken)),
        )
        return split([grid, stats(*odds.figures)], controls, buttons)
