"""From a table to class results. Nothing is dropped or altered unseen."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dicelab.chance.reading import tidy
from dicelab.chance.slip import Slip, quote
from dicelab.chance.summary import median
from dicelab.classroom import labels
from dicelab.classroom.account import HEADING_ROWS, Account, Choice, whole
from dicelab.classroom.cells import as_text, has_result, plan_named, tally, time_readings
from dicelab.classroom.columns import Columns, Slot, find_columns, find_header, is_heading
from dicelab.classroom.doubts import Entry, doubted
from dicelab.classroom.limits import MOST_RESULTS
from dicelab.classroom.lines import Line
from dicelab.classroom.results import FORMAT, ClassResults, Query
from dicelab.classroom.shapes import as_rows
from dicelab.classroom.summaries import set_aside_summaries, set_aside_totals
from dicelab.cross_country.rules import CrossCountry
from dicelab.rowing.rules import Rowing

Rules = CrossCountry | Rowing
STANDARD_GAMES: dict[str, Rules] = {"cross-country": CrossCountry(), "rowing": Rowing()}


def load(
    source: bytes | str, games: Sequence[Rules], choice: Choice | None = None, plan: str = ""
) -> tuple[ClassResults, Account]:
    """Results for whichever of these games they are. `plan` serves a table that gives none."""
    account = Account(
        source,
        choice or Choice(),
        lambda table: any(map(has_result, as_rows(table).lines[:HEADING_ROWS])),
    )
    account.table = as_rows(account.table)
    account.notes += account.table.notes
    account.head(find_header(account.table.lines))
    set_aside_summaries(account)
    columns = find_columns(account)
    found = ClassResults(_game(games, columns, account))
    _Reader(account, columns, found, plan).read()
    if not found.results and not found.queries:
        raise Slip("There are headings but no results under them. Add the results and try again.")
    found.notes = account.words()
    return found, account


def _game(games: Sequence[Rules], columns: Columns, account: Account) -> Rules:
    game = columns.game
    if game is None and len(games) > 1:
        texts = [tidy(text) for slot in columns.slots for text in account.sample(slot.column)]
        texts = [text for text in texts if re.search(r"\d", text)]
        small = (re.fullmatch(r"(\d{1,3})([.,]0+)?( ?rolls?)?", text) for text in texts)
        counts = [int(each[1]) for each in small if each]
        game = "rowing" if 2 * len(counts) > len(texts) else "cross-country"
        if game == "rowing" and 28 <= median(counts) <= 33:
            raise Slip("These could be minutes or rolls. Head the column Time or Rolls.")
    for rules in games:
        if game in (None, ClassResults(rules).game):
            return rules
    raise Slip(
        f"These are {game} results, but {ClassResults(games[0]).game} results are needed here."
    )


class _Reader:
    def __init__(self, account: Account, columns: Columns, found: ClassResults, plan: str) -> None:
        self.account, self.columns, self.found, self.usual_plan = account, columns, found, plan
        self.entries: list[Entry] = []
        self.headings = account.header or Line(0, [])
        self.section = ""
        for line in account.table.lines[: len(account.table.lines) - len(account.body)]:
            self.starts_a_section(line)

    def read(self) -> None:
        account, columns = self.account, self.columns
        if columns.is_ours:
            self.check_format()
        else:
            set_aside_totals(account, columns.frequencies or [s.column for s in columns.slots])
        gone = {each.row for each in account.aside}
        for line in account.body if columns.is_ours else self.with_merged_cells():
            if line.number not in gone and not self.is_between_results(line):
                self.read_line(line)
            if len(self.entries) > MOST_RESULTS:
                raise Slip(f"That is over {MOST_RESULTS:,} results. Split the table up.")
        plain = not (columns.is_ours or columns.frequencies)
        doubts = dict(doubted(self.entries, columns.is_form, account.notes)) if plain else {}
        for place, (line, text, result) in enumerate(self.entries):
            if place in doubts:
                self.query(line, text, doubts[place], result.name, result.plan or "")
            else:
                self.found.results.append(result)
        self.found.queries.sort(key=lambda query: query.row)

    def check_format(self) -> None:
        (column,) = (n for n, role in self.account.roles.items() if role == "format")
        if any(text.isdecimal() and text != str(FORMAT) for text in self.account.sample(column)):
            raise Slip("This file is in a newer dicelab format. Update dicelab to open it.")

    def query(self, line: Line, text: str, reason: str, name: str, plan: str) -> None:
        self.found.queries.append(Query(line.number, text, reason, name, plan))

    def with_merged_cells(self) -> list[Line]:
        """Saved as text, a plan merged down several rows is written only in the first of them."""
        body, slot = self.account.body, self.columns.slots[0]
        rows = [line for line in body if line.cell(slot.column) != ""]
        starts = [n for n, line in enumerate(rows) if line.cell(slot.plan) != ""]
        groups = list(pairwise([*starts, len(rows)]))
        if len(starts) < 2 or starts[0] or 2 * len(starts) > len(rows):
            return body
        named = [n for n, role in self.account.roles.items() if role == "names"]
        merged = [n for n in named if [m for m, each in enumerate(rows) if each.cell(n)] == starts]
        if not merged and len({rows[n].text(slot.plan) for n in starts}) < len(starts):
            return body
        self.account.notes.append("An empty plan is taken from the row above, as in merged cells.")
        top = {line.number: rows[start] for start, end in groups for line in rows[start:end]}
        return [
            line._replace(
                cells=[
                    (top.get(line.number, line) if n in (slot.plan, *merged) else line).cell(n)
                    for n in range(max(len(line.cells), len(top.get(line.number, line).cells)))
                ]
            )
            for line in body
        ]

    def starts_a_section(self, line: Line) -> bool:
        """A row that holds only a plan, such as "Pushers", gives it to the rows below."""
        plan = len(line.filled) == 1 and plan_named(line.filled[0])
        in_column = self.columns.slots[0].plan == len(line.cells) - 1
        if not plan or in_column or self.found.game == "rowing" or has_result(line):
            return False
        self.section = plan
        self.account.notes.append(f"Row {line.number} says that the results below it are {plan}.")
        return True

    def is_between_results(self, line: Line) -> bool:
        """Take in, or set aside, a row that is not anybody's result."""
        first = self.columns.slots[0]
        if self.columns.is_ours or as_text(line.cell(first.column))[:1].isdigit():
            return self.columns.is_ours and self.account.repeats_headings(line)
        if has_result(line) and any(line.cell(slot.column) != "" for slot in self.columns.slots):
            return False
        if self.starts_a_section(line):
            return True
        if (
            all(map(is_heading, line.filled))
            and line.cell(first.column) != ""
            and (
                line.cells == self.headings.cells
                or len(line.filled) == len(self.headings.filled) > 1
            )
        ):
            self.headings = line
            return self.account.set_aside(line, "it is a row of headings", can_keep=False)
        reasons = set(map(labels.why_not_a_name, line.filled))
        if (
            reasons <= {labels.IS_TITLE, labels.IS_ADULT}
            or len(line.filled) == 1
            and (
                line.text(0).isdecimal()
                and first.column
                and not self.columns.frequencies
                or not self.entries
                and not self.account.header
                and " " in line.text(0)
                and is_heading(line.text(0))
            )
        ):
            return self.account.set_aside(line, "it holds no pupil and no result")
        return False

    def read_line(self, line: Line) -> None:
        slots = [
            slot
            for slot in self.columns.slots
            if line.cell(slot.column) != "" or line.cell(slot.seconds) != ""
        ]
        if not slots:
            first, reason = (
                self.columns.slots[0],
                "This row has no result. Add one, or remove the row.",
            )
            self.query(line, whole(line), reason, first.name(line), line.text(first.plan))
        for slot in slots:
            name, text = slot.name(line), as_text(line.cell(slot.column))
            plan = (
                line.text(slot.plan) or plan_named(self.headings.text(slot.heading)) or self.section
            )
            made_up = line.text(self.columns.made_up).lower() in ("yes", "true", "1")
            try:
                text = self.with_seconds(line, slot, text)
                self.check_width(line)
                for own, times in self.counts(line, plan or self.usual_plan):
                    entry = Entry(line, text, self.found.read(text, own, name, made_up))
                    self.entries += [entry] * times
            except Slip as slip:
                shown = whole(line) if self.columns.frequencies else text or whole(line)
                self.query(line, shown, str(slip), name, plan or self.usual_plan)

    def with_seconds(self, line: Line, slot: Slot, text: str) -> str:
        seconds = line.text(slot.seconds)
        if self.account.roles[slot.column] == "minutes":
            parts = [
                re.fullmatch(r"(\d+)(\.0+)?( ?[a-z]+)?", tidy(each)) for each in (text, seconds)
            ]
            if not (parts[0] and parts[1]):
                raise Slip("Minutes and seconds are each a whole number. For no seconds, write 0.")
            return f"{parts[0][1]}:{parts[1][1]:0>2}"
        if text and seconds and set(time_readings(seconds)).isdisjoint(time_readings(text)):
            raise Slip(f"The seconds column says {quote(seconds)}, which differs. Which is right?")
        return text or seconds

    def check_width(self, line: Line) -> None:
        width = len(self.headings.cells)
        beyond = line.text(width)[:1].isdigit() and width not in self.account.roles
        if beyond and self.account.roles.get(width - 1) == "results":
            raise Slip(
                "This row has more numbers than there are headings. Is a comma out of place?"
            )

    def counts(self, line: Line, plan: str) -> list[tuple[str, int]]:
        """How many times this row's result came up, under each plan."""
        columns, found = self.columns.frequencies, []
        for column in columns:
            is_tally = "tally" in self.headings.text(column).lower()
            if is_tally and column + 1 in columns and line.cell(column + 1) != "":
                continue  # Its frequency is beside it.
            times = tally(line.text(column) or "0", is_tally)
            if times is None or times > MOST_RESULTS:
                raise Slip(f"{quote(line.text(column))} is no frequency. Write a whole number.")
            beside = column - 1 if column - 1 in columns else column
            own = plan_named(self.headings.text(column)) or plan_named(self.headings.text(beside))
            found += [(own or plan, times)] * bool(times)
        return found if columns else [(plan, 1)]
