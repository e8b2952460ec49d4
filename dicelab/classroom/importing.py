"""From a table to class results. Nothing is dropped or altered unseen."""

import re
from collections.abc import Sequence

from dicelab.chance.summary import median
from dicelab.classroom import labels
from dicelab.classroom.account import Account, TableChoice, whole
from dicelab.classroom.cells import ROLLS, as_text, has_result, plan_named, tally
from dicelab.classroom.columns import Columns, Slot
from dicelab.classroom.doubts import Entry, doubted, set_aside_summaries, set_aside_totals
from dicelab.classroom.headings import find_header, is_heading
from dicelab.classroom.lines import MOST_RESULTS, Line
from dicelab.classroom.results import FORMATS, ClassResults, Query, Result
from dicelab.classroom.shapes import as_rows, unmerged
from dicelab.games import GAMES, game_of, read_rules
from dicelab.games.cross_country.results import time_readings
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip, quote


def load(
    source: bytes | str, rules: Sequence[object], choice: TableChoice | None = None, plan: str = ""
) -> tuple[ClassResults, Account]:
    """Results for whichever of these rules fit. `plan` serves a table that gives none."""
    account = Account(source, choice, lambda table: any(map(has_result, as_rows(table).top)))
    account.table = as_rows(account.table)
    account.notes += account.table.notes
    account.head(find_header(account.table))
    is_ours = _is_ours(account)
    if is_ours:
        rules = _played(account, rules)
    else:
        set_aside_summaries(account)
    columns = Columns(account)
    found = _RowReader(columns, _fitting(rules, columns), plan, is_ours).read()
    if not found.results and not found.queries:
        raise Slip("There are headings but no results under them. Add the results and try again.")
    found.notes = account.words()
    return found, account


def _is_ours(account: Account) -> bool:
    """Whether dicelab saved this. If so, every row is a result or a query, whatever it says."""
    headed = [n for n in account.columns if account.heading(n).lower() == "format"]
    versions = {text for n in headed for text in account.sample(n) if text.isdecimal()}
    if versions - set(map(str, FORMATS)):
        raise Slip("This file is in a newer dicelab format. Update dicelab to open it.")
    return bool(account.assign("format", headed if versions else []))


def _played(account: Account, offered: Sequence[object]) -> Sequence[object]:
    """The rules on offer, but with any that the file names in place of that game's."""
    columns = account.assign("rules", account.headed(lambda heading: heading == "rules"))
    named = {read_rules(text) for n in columns for line in account.body if (text := line.text(n))}
    if len(named) > 1:
        raise Slip("These results were played under different rules. Keep each in its own file.")
    for played in named:
        account.notes.append(f"The file says which rules were played: {game_of(played).title}.")
        offered = [played if type(rules) is type(played) else rules for rules in offered]
    return offered


def _fitting(offered: Sequence[object], columns: Columns) -> object:
    """The first rules whose game has results like these."""
    account, measure = columns.account, columns.measure
    if measure is None and len(offered) > 1:
        texts = [tidy(text) for slot in columns.slots for text in account.sample(slot.column)]
        texts = [text for text in texts if re.search(r"\d", text)]
        counts = [int(each[1]) for each in map(ROLLS.fullmatch, texts) if each]
        measure = "rolls" if 2 * len(counts) > len(texts) else "seconds"
        if measure == "rolls" and 28 <= median(counts) <= 33:
            raise Slip("These could be minutes or rolls. Head the column Time or Rolls.")
    for rules in offered:
        if measure in (None, game_of(rules).measure):
            return rules
    found = next(name for name, game in GAMES.items() if game.measure == measure)
    raise Slip(
        f"These are {found} results, but {game_of(offered[0]).name} results are needed here."
    )


class _RowReader:
    """Reads the rows of a table, once its columns are known."""

    def __init__(self, columns: Columns, rules: object, plan: str, is_ours: bool) -> None:
        self.account = account = columns.account
        self.columns, self.usual_plan, self.is_ours = columns, plan, is_ours
        self.game, self.found = game_of(rules), ClassResults(rules)
        self.entries: list[Entry] = []
        self.headings = account.header or Line(0, [])
        self.section = plan_named(account.table.sheet)
        if self.section:
            account.notes.append(f"The sheet's name says that these results are {self.section}.")
        self.plans_above: dict[int, str] = {}
        for line in account.table.lines[: len(account.table.lines) - len(account.body)]:
            if not self.starts_a_section(line) and line is not account.header:
                self.take_plans_above(line)

    def take_plans_above(self, line: Line) -> None:
        """Push and Steady, above the headings, each hold for the columns up to the next."""
        plans = {n: plan for n, cell in enumerate(line.cells) if (plan := plan_named(str(cell)))}
        if len(plans) > 1:
            self.account.notes.append(f"Row {line.number} gives the plans of the columns below it.")
            for start, plan in plans.items():
                self.plans_above |= dict.fromkeys(self.account.columns[start:], plan)

    def read(self) -> ClassResults:
        account, columns = self.account, self.columns
        first, body = columns.slots[0], account.body
        if not self.is_ours:
            set_aside_totals(account, columns.frequencies or [s.column for s in columns.slots])
            body = unmerged(account, first.column, first.plan)
        for line in account.kept(body):
            if not self.is_between_results(line):
                self.read_line(line)
            if len(self.entries) > MOST_RESULTS:
                raise Slip(f"That is over {MOST_RESULTS:,} results. Split the table up.")
        plain = not (self.is_ours or columns.frequencies)
        doubts = doubted(self.entries, columns.is_form, account.notes) if plain else {}
        for place, (line, text, result) in enumerate(self.entries):
            if place in doubts:
                self.query(line, text, doubts[place], result.name, result.plan or "")
            else:
                self.found.results.append(result)
        self.found.queries.sort(key=lambda query: query.row)
        return self.found

    def query(self, line: Line, text: str, reason: str, name: str, plan: str) -> None:
        self.found.queries.append(Query(line.number, text, reason, name, plan))

    def starts_a_section(self, line: Line) -> bool:
        """A row that holds only a plan, such as "Pushers", gives it to the rows below."""
        plan = len(line.filled) == 1 and plan_named(line.filled[0])
        in_column = self.columns.slots[0].plan == len(line.cells) - 1
        if not plan or in_column or not self.game.plans or has_result(line):
            return False
        self.section = plan
        self.account.notes.append(f"Row {line.number} says that the results below it are {plan}.")
        return True

    def is_between_results(self, line: Line) -> bool:
        """Take in, or set aside, a row that is not anybody's result."""
        first = self.columns.slots[0]
        if self.is_ours or as_text(line.cell(first.column))[:1].isdigit():
            return self.is_ours and self.account.repeats_headings(line)
        if has_result(line) and any(line.cell(slot.column) != "" for slot in self.columns.slots):
            return False
        if self.starts_a_section(line):
            return True
        as_wide = len(line.filled) == len(self.headings.filled) > 1
        if all(map(is_heading, line.filled)) and (as_wide or line.cells == self.headings.cells):
            self.headings = line
            return self.account.set_aside(line, "it is a row of headings", can_keep=False)
        return self.is_nobody(line) and self.account.set_aside(
            line, "it has no pupil and no result"
        )

    def is_nobody(self, line: Line) -> bool:
        """A title, a footer, a ruled line or a spare numbered row."""
        reasons, text = set(map(labels.why_not_a_name, line.filled)), whole(line)
        if reasons <= {labels.IS_TITLE, labels.IS_ADULT} or not re.search(r"[\w?]", text):
            return True
        if text.isdecimal():
            return len(line.cells) == 1 and not self.columns.frequencies
        at_top = not self.entries and not self.account.header
        return at_top and len(line.cells) == 1 and " " in text and is_heading(text)

    def read_line(self, line: Line) -> None:
        slots = [
            slot
            for slot in self.columns.slots
            if line.cell(slot.column) != "" or line.cell(slot.seconds) != ""
        ]
        if not slots:
            first = self.columns.slots[0]
            reason = "This row has no result. Add one, or remove the row."
            self.query(line, whole(line), reason, first.name(line), line.text(first.plan))
        made_up = line.text(self.columns.made_up).lower() in ("yes", "true", "1")
        for slot in slots:
            name, text = slot.name(line), as_text(line.cell(slot.column))
            headed = plan_named(self.headings.text(slot.heading))
            above = headed or self.plans_above.get(slot.column) or self.section
            plan = line.text(slot.plan) or above or self.usual_plan
            try:
                text = self.with_seconds(line, slot, text)
                self.check_width(line)
                for own, times in self.counts(line, plan):
                    entry = Entry(line, text, Result(*self.game.read(text, own), name, made_up))
                    self.entries += [entry] * times
            except Slip as slip:
                shown = whole(line) if self.columns.frequencies else text or whole(line)
                self.query(line, shown, str(slip), name, plan)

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
            times = self.frequency(line, column)
            if self.is_tally(column) and column + 1 in columns and line.cell(column + 1) != "":
                if times and times != self.frequency(line, column + 1):
                    raise Slip("The tally and the frequency differ. Which is right?")
                continue
            beside = column - 1 if column - 1 in columns else column
            own = plan_named(self.headings.text(column)) or plan_named(self.headings.text(beside))
            found += [(own or plan, times)] * bool(times)
        return found if columns else [(plan, 1)]

    def is_tally(self, column: int) -> bool:
        return "tally" in self.headings.text(column).lower()

    def frequency(self, line: Line, column: int) -> int:
        ones = self.is_tally(column) and set("".join(self.account.sample(column))) <= set("1 ")
        times = tally(line.text(column) or "0", ones)
        if times is None or times > MOST_RESULTS:
            raise Slip(f"{quote(line.text(column))} is no frequency. Write a whole number.")
        return times
