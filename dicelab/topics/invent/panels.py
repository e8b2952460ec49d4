"""The lesson's own panels."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from dicelab.chance.chart import Chart
from dicelab.games import game_of, race_from, read_rules, write_rules
from dicelab.games.charts import hill_grid, stroke_grid
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept, KeptPart
from dicelab.panels.fields import Box, Menu
from dicelab.panels.layout import note, row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.racing.panel import RacePanel
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.printing.pages import print_pages
from dicelab.printing.typeset import unprintable
from dicelab.topics.invent.designs import hill_design, hill_report, stroke_design, stroke_report
from dicelab.words.slip import Slip, quote
from dicelab.work.record import InventedChart

PARTS = ("rolls", "name", "effect")
MOST_ROWS = 11

TypedRows = Sequence[Sequence[str]]


class Editor:
    """The rows of one chart as typed, and the last rules that they made."""

    def __init__(
        self,
        name: str,
        unit: str,
        chart: Chart,
        design: Callable[[TypedRows], Any],
    ) -> None:
        self.name, self.unit, self.design = name, unit, design
        self.write([(r.rolls.replace("–", "-"), r.name, str(r.effect)) for r in chart.rows])

    @property
    def rows(self) -> TypedRows:
        return [[box.value for box in boxes] for boxes in self.boxes]

    def write(self, rows: TypedRows) -> None:
        self.boxes = [
            [Box(f"{self.name} {part} {n}", cell) for part, cell in zip(PARTS, cells, strict=True)]
            for n, cells in enumerate(rows)
        ]
        self.read()

    def read(self) -> None:
        try:
            self.rules, self.problem = self.design(self.rows), ""
        except Slip as slip:
            self.problem = f"{slip} The odds shown are for your last working chart."

    def add_row(self) -> Reply:
        self.write([*self.rows, ["", "", "0"]])
        return Reply(focus=self.boxes[-1][0])

    def remove_row(self, place: int) -> None:
        self.write([cells for n, cells in enumerate(self.rows) if n != place])

    def view(self, draw: Draw) -> object:
        titles, is_last = ("Rolls", "Name", self.unit), len(self.boxes) == 1
        cells = [*(tag("b", title, aria_hidden="true") for title in titles), tag("span")]
        for n, boxes in enumerate(self.boxes):
            for box, title in zip(boxes, titles, strict=True):
                cells.append(draw.box(box, f"{title}, row {n + 1}", live=self.read, css="bare"))
            label = f"Remove row {n + 1}"
            cells.append(draw.button("✕", self.remove_row, n, off=is_last, aria_label=label))
        return tag("div", cells, css="editor")


class Design(Panel):
    """Edit a hill or stroke chart, and watch the exact odds move."""

    label = "Design a chart"

    def __init__(self, room: Room) -> None:
        self.room = room
        self.chart = Menu("chart", {"hill": "Hill chart", "stroke": "Stroke chart"})
        self.editors: dict[str, Editor] = {}
        for name in self.chart.labels:
            self.reset(name)
        self.as_given = self.typed()
        for name in self.editors.keys() & room.work.charts.keys():
            rows, steady = room.work.charts[name]
            self.steady.value = steady if name == "hill" else self.steady.value
            self.editors[name].write(rows[:MOST_ROWS] or self.editors[name].rows)

    def typed(self) -> dict[str, InventedChart]:
        steady = {"hill": self.steady.value}
        return {
            name: InventedChart([(a, b, c) for a, b, c in editor.rows], steady.get(name, ""))
            for name, editor in self.editors.items()
        }

    def _before_keeping(self) -> None:
        changed = self.typed().items()
        self.room.work.charts = {name: it for name, it in changed if it != self.as_given[name]}

    def reset(self, name: str) -> None:
        rules = self.room.rules
        if name == "hill":
            self.steady = Box("steady", str(rules.steady.rows[0].effect))
            editor = Editor(
                name,
                "Seconds",
                rules.push,
                lambda rows: hill_design(rules, rows, self.steady.value),
            )
        else:
            editor = Editor(name, "Squares", Rowing().stroke, stroke_design)
        self.editors[name] = editor

    def working_rules(self) -> object:
        editor = self.editors[self.chart.value]
        return editor.design(editor.rows)

    def play(self) -> Reply:
        self.room.race = race = RacePanel(self.working_rules(), self.room)
        race.set_up(True)
        return Reply("Your game is ready. Go on to Play your game.", "right")

    def print_card(self) -> Reply:
        game = game_of(self.working_rules())
        for name in unprintable(each.name for chart in game.charts for each in chart.rows):
            raise Slip(f"No font here can print {quote(name)}. Give that row another name.")
        return Reply(download=("my-rules.pdf", print_pages([game.card(is_own=True)])))

    def view(self, draw: Draw) -> object:
        name = self.chart.value
        editor = self.editors[name]
        rules, problem = editor.rules, editor.problem
        if name == "hill":
            odds, grid = hill_report(rules), hill_grid(rules.push)
        else:
            odds, grid = stroke_report(rules), stroke_grid(rules.stroke)
        controls = [
            draw.tabs(self.chart),
            editor.view(draw),
            row(
                name == "hill"
                and draw.box(self.steady, "Steady costs", live=editor.read, unit="s", css="answer"),
                draw.button("Add a row", editor.add_row, off=len(editor.boxes) == MOST_ROWS),
                draw.button("Reset", self.reset, name, css="quiet"),
            ),
            draw.reply(
                problem or odds.challenge, "again" if problem else "right" if odds.met else "hint"
            ),
        ]
        buttons = row(
            draw.button("Play this game", self.play, main=True, off=bool(problem)),
            draw.button("Print its rules card", self.print_card, off=bool(problem)),
        )
        return split([grid, stats(*odds.figures)], controls, buttons)


class PlayDesign(Panel):
    """A race under the invented rules."""

    label = "Play your game"
    _styles = staticmethod(RacePanel._styles)

    def __init__(self, room: Room) -> None:
        self.room = room
        for text in room.work.races[-1:]:
            with suppress(Slip):
                room.race = RacePanel(race_from(text).rules, room)

    @property
    def rules(self) -> Kept[str]:
        race = self.room.race
        return write_rules(race.game.rules) if isinstance(race, RacePanel) else ""

    @rules.setter
    def rules(self, text: str) -> None:
        self.room.race = RacePanel(read_rules(text), self.room)

    @property
    def race(self) -> KeptPart[Panel | None]:
        return self.room.race

    def view(self, draw: Draw) -> object:
        if self.race:
            return self.race.view(draw)
        return note("Go back and design a chart, then press Play this game.")
