"""The club record board."""

from dicelab.classroom.account import Account, TableChoice
from dicelab.classroom.record_sheets import ROLES, RecordSheet, read_record_sheet
from dicelab.classroom.records import LONGEST_TEAM, Record, RecordBoard, new_record
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CrossCountry, has_own_hill
from dicelab.panels.cross_country.variations import Conditions
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Switch
from dicelab.panels.layout import chips, heading, note, row, split, table
from dicelab.panels.pager import Pager
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.preview import Preview
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, ordinal


class Records(Panel):
    label = "Club record board"

    def __init__(self, rules: CrossCountry) -> None:
        if has_own_hill(rules):
            raise Slip("The record board is for the standard charts. Give only laps and wet.")
        self.board, self.conditions = RecordBoard(), Conditions(rules)
        self.relay, self.names = Switch("Relay"), Switch("Names")
        self.name, self.time = Box("name"), Box("time")
        self.pager, self.sheet = Pager(8, "Faster", "Slower"), Preview(self.read, ROLES)
        self.removed: Record | None = None

    def show_latest(self) -> None:
        """A race on this page has added its times."""
        if latest := self.board.latest():
            self.conditions = Conditions(CrossCountry(latest.laps, latest.wet))
            self.relay.on = bool(latest.relay)

    def add(self) -> Reply:
        record = new_record(self.name.value, self.time.value, self.conditions.rules, self.relay.on)
        self.board.add([record])
        self.name.value = self.time.value = ""
        return Reply(f"{clock(record.seconds)} is on the board.", "right")

    def remove(self, record: Record) -> str:
        self.board.remove(record)
        self.removed = record
        return f"Removed {clock(record.seconds)}."

    def put_back(self) -> None:
        assert self.removed
        self.board.add([self.removed])
        self.removed = None

    def save(self) -> Reply:
        return Reply(download=("record-board.csv", self.board.to_csv()))

    def read(self, source: bytes | str, choice: TableChoice) -> tuple[RecordSheet, Account]:
        return read_record_sheet(source, self.board.records(), choice)

    def add_sheet(self) -> Reply:
        self.sheet.read_again()  # Another page may have added to the board since.
        added = self.board.add(self.sheet.settled().records)
        self.sheet.forget()
        return Reply(f"Added {counted(added, 'new record')}.", "right")

    def found(self, draw: Draw, found: RecordSheet) -> tuple[str, object, object]:
        known = f", and {found.known:,} on the board already" * bool(found.known)
        return (
            counted(len(found.records), "new record") + known,
            chips(
                [clock(r.seconds), self.names.on and tag("small", r.name)] for r in found.records
            ),
            draw.button("Add these", self.add_sheet, main=True, off=not found.records),
        )

    def best(self, draw: Draw) -> object:
        rules = self.conditions.rules
        try:
            records = self.board.best(rules, self.relay.on)
        except Slip as slip:
            return tag("p", str(slip), css="reply again")

        def line(record: Record) -> tuple[object, ...]:
            time, key = clock(record.seconds), f"remove {record.id}"
            remove = draw.button(
                "✕", self.remove, record, key=key, once=True, aria_label=f"Remove {time}"
            )
            place = 1 + sum(other.seconds < record.seconds for other in records)
            return (
                ordinal(place),
                tag("b", time),
                tag("span", record.name, css="who-ran") if self.names.on else record.day,
                remove,
            )

        shown, paging = self.pager.view(draw, records)
        who = "Runners" if self.relay.on else "Runner"
        headings = ("Place", "Time", who if self.names.on else "Date", "Remove")
        times = table("Best times", headings, map(line, shown), css="tight")
        title = heading(f"Best times: {rules.title}{', relay' if self.relay.on else ''}")
        return [title, times if records else note("No times yet. Be the first!"), row(paging)]

    def view(self, draw: Draw) -> object:
        who, longest = ("Runners' names", LONGEST_TEAM) if self.relay.on else ("Name", 0)
        controls = [
            row(self.conditions.view(draw), draw.switch(self.relay)),
            draw.box(self.name, f"{who} (optional)", enter=self.add, longest=longest),
            row(
                draw.box(self.time, "Time on paper", enter=self.add, css="answer"),
                draw.button("Add", self.add, main=True, once=True),
            ),
            draw.reply(),
            row(
                draw.switch(self.names), self.removed and draw.button("Put it back", self.put_back)
            ),
            row(
                draw.button("Download CSV", self.save),
                draw.upload("Upload CSV", self.sheet.take_file),
            ),
            tag("span", hidden="", data_when_stored=draw.offer(self.show_latest)),
        ]
        return [split(self.best(draw), controls), self.sheet.view(draw, self.found)]
