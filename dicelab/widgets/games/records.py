"""The club record board."""

from typing import ClassVar
from weakref import WeakSet

from dicelab.chance.reading import parse_whole
from dicelab.chance.slip import Slip
from dicelab.chance.wording import counted, ordinal
from dicelab.classroom.records import Record, RecordBoard, new_record
from dicelab.cross_country.race_time import clock
from dicelab.cross_country.rules import MOST_LAPS, CrossCountry
from dicelab.pictures.markup import tag
from dicelab.widgets.games.cross_country import LAPS
from dicelab.widgets.layout import heading, note, row, split, table
from dicelab.widgets.panel import Panel

PAGE = 8


class Records(Panel):
    label = "Club record board"
    open_boards: ClassVar[WeakSet["Records"]] = WeakSet()

    def __init__(self) -> None:
        super().__init__()
        self.board = RecordBoard()
        self.wet = self.relay = self.names = False
        self.page = 0
        self.removed: Record | None = None
        self.fields["laps"] = "2"
        self.open_boards.add(self)

    @classmethod
    def show_everywhere(cls, rules: CrossCountry, relay: bool) -> None:
        for panel in cls.open_boards:
            panel.fields["laps"], panel.wet, panel.relay = str(rules.laps), rules.wet, relay
            panel.redraw()

    @property
    def rules(self) -> CrossCountry:
        return CrossCountry(parse_whole(self.fields["laps"], "Laps", 1, MOST_LAPS), self.wet)

    def add(self) -> None:
        record = new_record(self.fields["name"], self.fields["time"], self.rules, self.relay)
        self.board.add([record])
        self.fields.update(name="", time="")
        self.say(f"{clock(record.seconds)} is on the board.", "right")

    def remove(self, chosen: str) -> None:
        for record in self.board.records():
            if record.id == chosen:
                self.board.remove(record)
                self.removed = record
                self.say(f"Removed {clock(record.seconds)}.")

    def put_back(self) -> None:
        assert self.removed
        self.board.add([self.removed])
        self.removed = None

    def save(self) -> None:
        self.download("record-board.csv", self.board.to_csv())

    def uploaded(self, _: str, data: bytes) -> None:
        added, refused = self.board.add_csv(data)
        left_out = (
            f" {counted(len(refused), 'row')} left out. {' '.join(refused[:5])}" if refused else ""
        )
        self.say(
            f"Added {counted(added, 'new record')}.{left_out}", "again" if refused else "right"
        )

    def best(self) -> object:
        try:
            records = self.board.best(self.rules, self.relay)
        except Slip as slip:
            return tag("p", str(slip), css="reply again")
        self.page = min(self.page, max(len(records) - 1, 0) // PAGE)
        times = [record.seconds for record in records]
        rows = [
            (
                ordinal(times.index(each.seconds) + 1),
                tag("b", clock(each.seconds)),
                each.name if self.names else each.day,
                self.button(
                    "✕",
                    self.remove,
                    each.id,
                    aria_label=f"Remove {clock(each.seconds)}",
                    data_once="",
                ),
            )
            for each in records[self.page * PAGE :][:PAGE]
        ]
        paging = len(records) > PAGE and row(
            self.button("Faster", self.choose, "page", self.page - 1, off=not self.page),
            self.button(
                "Slower",
                self.choose,
                "page",
                self.page + 1,
                off=(self.page + 1) * PAGE >= len(records),
            ),
        )
        headings = ("Place", "Time", "Runner" if self.names else "Date", "Remove")
        title = heading(f"Best times: {self.rules.title}{', relay' if self.relay else ''}")
        return [
            title,
            table("Best times", headings, rows, css="tight")
            if rows
            else note("No times yet. Be the first!"),
            paging,
        ]

    def view(self) -> object:
        controls = [
            row(
                self.menu("Laps", "laps", LAPS),
                self.switch("Wet day", "wet"),
                self.switch("Relay", "relay"),
            ),
            self.box("Name (optional)", "name", self.add),
            row(
                self.box("Time on paper", "time", self.add, css="answer"),
                self.button("Add", self.add, css="main", data_once=""),
            ),
            self.reply(),
            row(
                self.switch("Names", "names"),
                self.removed and self.button("Put it back", self.put_back),
            ),
            row(self.button("Download CSV", self.save), self.upload("Upload CSV", self.uploaded)),
        ]
        return split(self.best(), controls)
