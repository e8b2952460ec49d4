"""The club record board."""

from typing import ClassVar
from weakref import WeakSet

from dicelab.classroom.account import Account, Choice
from dicelab.classroom.record_sheets import ROLES, RecordSheet, read_record_sheet
from dicelab.classroom.records import Record, RecordBoard, new_record
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import MOST_LAPS, CrossCountry
from dicelab.panels.cross_country.race import LAPS
from dicelab.panels.layout import heading, note, row, split, table
from dicelab.panels.panel import Panel
from dicelab.panels.preview import Preview, chips
from dicelab.pictures.markup import tag
from dicelab.words.reading import parse_whole
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, ordinal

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
        self.sheet = Preview(self, self.read, ROLES)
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

    def read(self, source: bytes | str, choice: Choice) -> tuple[RecordSheet, Account]:
        return read_record_sheet(source, self.board.records(), choice)

    def add_sheet(self) -> None:
        self.sheet.read_again()  # Another page may have added to the board since.
        added = self.board.add(self.sheet.settled().records)
        self.sheet.forget()
        self.say(f"Added {counted(added, 'new record')}.", "right")

    def preview(self) -> object:
        if (found := self.sheet.found) is None:
            return self.sheet.view()
        known = f", and {found.known:,} on the board already" * bool(found.known)
        return self.sheet.view(
            counted(len(found.records), "new record") + known,
            chips(
                [clock(each.seconds), self.names and tag("small", each.name)]
                for each in found.records
            ),
            self.button("Add these", self.add_sheet, css="main", off=not found.records),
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
            row(
                self.button("Download CSV", self.save),
                self.upload("Upload CSV", self.sheet.take_file),
            ),
        ]
        return [split(self.best(), controls), self.preview()]
