"""How a table was read. Every cell with something in it is used, or accounted for here."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.classroom.cells import as_text
from dicelab.classroom.lines import HEADING_ROWS, Line, Table
from dicelab.classroom.tables import read_tables
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import counted, listed

SAMPLE = 200  # rows that are looked at to tell what a column holds
MOST_TOLD = 50  # rows set aside that are named one by one


@dataclass(frozen=True)
class TableChoice:
    """What a person has settled. A column is given by heading, by number from 1, or as "none"."""

    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by role
    sheet: str | None = None
    heading_row: int | None = None  # 0 for none
    keep: Collection[int] = ()  # rows that are not to be set aside


class Aside(NamedTuple):
    row: int
    text: str
    why: str
    can_keep: bool

    def __str__(self) -> str:
        return f"Set aside row {self.row}, {quote(self.text)}: {self.why}."


class Unclear(Slip):
    """There is more than one way to read this. `account` holds the likeliest."""

    def __init__(self, question: str, account: "Account", about: str = "columns") -> None:
        super().__init__(question)
        self.account, self.about = account, about


def heading_words(heading: str) -> str:
    return tidy(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading))


def whole(line: Line) -> str:
    return ", ".join(as_text(cell) for cell in line.cells if cell != "")


class Account:
    """A reader opens a table, names its heading row, gives columns roles, and sets rows aside."""

    def __init__(
        self, source: bytes | str, choice: TableChoice | None, fits: Callable[[Table], object]
    ) -> None:
        """Take the sheet that was chosen, or else the only one that `fits`."""
        tables, choice = read_tables(source), choice or TableChoice()
        self.choice, self.sheets = choice, [table.sheet for table in tables if table.sheet]
        shown = [table for table in tables if not table.hidden] or tables
        likely = shown if len(shown) == 1 else list(filter(fits, shown)) or shown
        chosen = [table for table in tables if tidy(table.sheet) == tidy(choice.sheet or "?")]
        self.table = (chosen or likely)[0]
        self.notes = list(self.table.notes)
        self.roles: dict[int, str] = {}
        self.aside: list[Aside] = []
        self.header: Line | None = None
        self.body = self.table.lines
        if not chosen and (len(likely) > 1 or choice.sheet):
            if not self.sheets:
                raise Slip("That is not a workbook, so it has no sheets to choose from.")
            names = self.sheets if choice.sheet else [table.sheet for table in likely]
            raise Unclear(f"Which sheet is it: {listed(map(quote, names), 'or')}?", self, "sheet")

    def head(self, likeliest: Line | None) -> None:
        """Settle the heading row, which leaves the rows below it as the body."""
        lines, row = self.table.lines, self.choice.heading_row
        header = likeliest if row is None else next((n for n in lines if n.number == row), None)
        if row and not header:
            raise Slip(f"Row {row} is empty, so it cannot hold the headings. Choose another.")
        self.header, self.body = header, lines
        if header:
            above = lines.index(header)
            self.body = lines[above + 1 :]
            for line in lines[:above]:
                self.set_aside(line, "it is above the headings", can_keep=False)

    @property
    def columns(self) -> range:
        return range(max(len(line.cells) for line in self.table.lines[: SAMPLE + HEADING_ROWS]))

    def offered(self) -> list[int]:
        """The columns that a person may choose from."""
        top = self.body[:SAMPLE]
        return [n for n in self.columns if n in self.roles or any(line.text(n) for line in top)]

    def heading(self, column: int) -> str:
        return self.header.text(column) if self.header else ""

    def headed(self, test: Callable[[str], object]) -> list[int]:
        """The columns whose headings, as plain words, pass a test."""
        return [column for column in self.columns if test(heading_words(self.heading(column)))]

    def kept(self, lines: Sequence[Line]) -> list[Line]:
        """Those that are not set aside."""
        gone = {each.row for each in self.aside}
        return [line for line in lines if line.number not in gone]

    def sample(self, column: int) -> list[str]:
        """The first filled cells of a column, less rows that are set aside."""
        cells = (line.cell(column) for line in self.kept(self.body[:SAMPLE]))
        return [as_text(cell) for cell in cells if cell != ""]

    def mostly(self, column: int, test: Callable[[str], object]) -> bool:
        texts = self.sample(column)
        return 2 * sum(bool(test(text)) for text in texts) > len(texts)

    def is_chosen(self, role: str) -> bool:
        return bool(self.choice.columns.get(role))

    def _picked(self, role: str) -> list[int]:
        picked = []
        for given in self.choice.columns.get(role, ()):
            found = [n for n in self.columns if tidy(self.heading(n)) == tidy(given)]
            by_number = [n for n in self.columns if str(n + 1) == given.strip()]
            if given != "none" and not (by_number or len(found) == 1):
                raise self.ask(f"There is no single column {quote(given)}. Give its number.")
            picked += [] if given == "none" else by_number or found
        return list(dict.fromkeys(picked))

    def free(self, columns: Sequence[int]) -> list[int]:
        """Those that have no role yet, and that nobody has chosen one for."""
        taken = {*self.roles, *(n for role in self.choice.columns for n in self._picked(role))}
        return [column for column in columns if column not in taken]

    def assign(self, role: str, likeliest: Sequence[int]) -> list[int]:
        """Give this role to the columns that were chosen for it, or else to the likeliest."""
        columns = self._picked(role) if self.is_chosen(role) else self.free(likeliest)
        for column in columns:
            if self.roles.setdefault(column, role) != role:
                raise self.ask(f"Column {self.label(column)} is chosen for two things.")
        return columns

    def ask(self, question: str) -> Unclear:
        return Unclear(question, self)

    def set_aside(self, line: Line, why: str, can_keep: bool = True) -> bool:
        """Set a row aside, unless a person has asked to keep it. Says whether it was."""
        if can_keep and line.number in self.choice.keep:
            return False
        self.aside.append(Aside(line.number, whole(line), why, can_keep))
        return True

    def repeats_headings(self, line: Line) -> bool:
        """Two tables may be pasted together. If so, this sets the second heading row aside."""
        again = self.header is not None and line.cells == self.header.cells
        return again and self.set_aside(line, "it repeats the headings", can_keep=False)

    def label(self, column: int) -> str:
        if heading := self.heading(column):
            return f"{column + 1} {quote(heading)}"
        first = self.sample(column)[:1]
        return f"{column + 1} (starting {quote(first[0])})" if first else str(column + 1)

    def labels(self, columns: Sequence[int], last: str = "or") -> str:
        return listed(map(self.label, columns), last)

    def filled_columns(self) -> list[int]:
        """Those with a role, or with something in a row that was read."""
        lines = self.kept(self.body)
        filled = {n for line in lines for n, cell in enumerate(line.cells) if cell != ""}
        return sorted(filled | set(self.roles))

    def taken(self) -> list[str]:
        """Which sheet and columns were taken and which were left, then anything else to know."""
        said = []
        if others := [quote(name) for name in self.sheets if name != self.table.sheet]:
            said.append(f"Read sheet {quote(self.table.sheet)}, and not {listed(others, 'or')}.")
        by_role: dict[str, list[str]] = {}
        for column in self.filled_columns():
            by_role.setdefault(self.roles.get(column, ""), []).append(self.label(column))
        left = by_role.pop("", [])
        took = "; ".join(f"{role} from {_columns(labels)}" for role, labels in by_role.items())
        said += [f"Took {took}."] * bool(took) + [f"Did not use {_columns(left)}."] * bool(left)
        return said + list(dict.fromkeys(self.notes))

    def words(self) -> list[str]:
        aside, more = sorted(self.aside)[:MOST_TOLD], len(self.aside) - MOST_TOLD
        rest = [f"Set aside {counted(more, 'more row')}."] * (more > 0)
        return [*self.taken(), *map(str, aside), *rest]


def _columns(labels: list[str]) -> str:
    return f"column{'s' * (len(labels) > 1)} {listed(labels)}"
