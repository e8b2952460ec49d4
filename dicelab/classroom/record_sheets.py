"""Records in a spreadsheet: a board that was downloaded, or a club's own sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dicelab.classroom.account import Account, TableChoice, heading_words
from dicelab.classroom.cells import MONTHS, as_text
from dicelab.classroom.headings import role
from dicelab.classroom.labels import IS_SUMMARY, why_not_a_name
from dicelab.classroom.lines import Line, Table
from dicelab.classroom.names import NameColumns, find_name_columns
from dicelab.classroom.records import VERSION, Record, new_record
from dicelab.games.cross_country.results import time_readings
from dicelab.games.cross_country.rules import MOST_LAPS, CrossCountry
from dicelab.words.reading import parse_whole, tidy
from dicelab.words.slip import Slip, quote

ROLES = {
    "names": "Name, or part of it",
    "times": "Time",
    "laps": "Laps",
    "wet": "Wet day (yes or no)",
    "relay": "Relay (yes or no)",
    "dates": "Date",
}
HEADINGS = {
    "laps": r"(number of )?laps?",
    "wet": r"wet( day)?\??",
    "relay": r"relay\??",
    "dates": r"date|day|when",
    "seconds": "secs?|seconds",
    "id": "id",
    "format": "format",
}
YES, NO = ("yes", "y", "true", "1"), ("no", "n", "false", "0", "")
KINDS = {"wet": re.compile(r"\b(wet|rain\w*)\b"), "relay": re.compile(r"\brelays?\b")}
OTHERWISE = re.compile(r"dry|sun\w*|fine|cloud\w*|solo|individual|single|standard|normal")


class RecordSheet(NamedTuple):
    """`records` are those that the board does not have yet, and `known` counts the others."""

    records: list[Record]
    known: int


def _is_time(heading: str) -> bool:
    return role(heading) in ("time", "minutes") or heading_words(heading) in ("best time", "record")


def _header(table: Table) -> Line | None:
    headed = (
        line
        for line in table.top
        if any(_is_time(text) or heading_words(text) == "seconds" for text in line.filled)
    )
    return max(headed, key=lambda line: len(line.filled), default=None)


def read_record_sheet(
    source: bytes | str, board: Sequence[Record], choice: TableChoice | None = None
) -> tuple[RecordSheet, Account]:
    account = Account(source, choice, _header)
    account.head(_header(account.table))
    for each, form in HEADINGS.items():
        account.assign(each, account.headed(re.compile(form).fullmatch))
    account.assign("times", account.headed(_is_time))
    teams = account.headed(lambda words: role(words) == "name")[:1]
    name = NameColumns(account, account.assign("names", find_name_columns(account) or teams))
    titled = {kind for kind in KINDS if _find_kind(account, kind)}
    counts = Counter(account.roles.values())
    if not counts["times"] + counts["seconds"]:
        raise account.ask("No column is headed Time. Which one holds the times?")
    if twice := [each for each, count in counts.items() if count > 1 and each != "names"]:
        raise account.ask(f"More than one column could hold the {twice[0]}. Which is it?")
    rows = []
    for line in account.body:
        is_summary = why_not_a_name(name(line)) == IS_SUMMARY and not counts["id"]
        if account.repeats_headings(line) or is_summary and account.set_aside(line, IS_SUMMARY):
            continue
        try:
            rows.append(_read_line(account, line, name(line), titled))
        except Slip as slip:
            account.set_aside(line, str(slip).rstrip("."), can_keep=False)
    fresh = _not_on(board, rows, account)
    return RecordSheet(fresh, len(rows) - len(fresh)), account


def _find_kind(account: Account, kind: str) -> bool:
    """Find a column that says Wet or Relay in its cells. Gives whether a title says it for all."""
    if kind in account.roles.values() or account.is_chosen(kind):
        return False
    saying = [
        n for n in account.columns if any(KINDS[kind].search(tidy(t)) for t in account.sample(n))
    ]
    if account.assign(kind, account.free(saying)[:1]):
        return False
    titles = [account.table.sheet, *(each.text for each in account.aside)]
    if title := next((each for each in titles if KINDS[kind].search(tidy(each))), ""):
        account.notes.append(
            f"Every record is taken as {kind}, because of the title {quote(title)}."
        )
    return bool(title)


def _is_kind(kind: str, written: str) -> bool:
    text = tidy(written)
    if text in NO or OTHERWISE.fullmatch(text):
        return False
    if text in YES or KINDS[kind].match(text):
        return True
    raise Slip(f"Wet and relay are yes or no, not {quote(written)}.")


class _Entered(NamedTuple):
    number: int
    record: Record
    own_id: str
    is_dated: bool


def _read_line(account: Account, line: Line, name: str, titled: set[str]) -> _Entered:
    row = {each: as_text(line.cell(column)) for column, each in account.roles.items()}
    for column, each in account.roles.items():
        # A downloaded board fills in all of these. A club's sheet may leave a dry day empty.
        if each in ("laps", "wet", "relay") and not row[each]:
            if "format" in row or column >= line.width:
                raise Slip(f"It is cut short, with nothing under {quote(account.heading(column))}")
    parse_whole(row.get("format") or "1", "For this version of dicelab, the format", 1, VERSION)
    wet, relay = (kind in titled or _is_kind(kind, row.get(kind, "")) for kind in KINDS)
    if row.get("times", "").isdecimal() and re.fullmatch(r"\d\d?", row.get("seconds", "")):
        row["times"] += f":{row.pop('seconds'):0>2}"  # minutes and seconds apart
    rules = CrossCountry(parse_whole(row.get("laps") or "2", "Laps", 1, MOST_LAPS), wet)
    record = new_record(name, row.get("times") or row.get("seconds", ""), rules, relay)
    if row.get("seconds") and record.seconds not in time_readings(row["seconds"]):
        raise Slip(f"Its seconds, {quote(row['seconds'])}, differ from its time. Make them agree.")
    day = row.get("dates", "").removesuffix(" 00:00:00")[:24]
    return _Entered(
        line.number, record._replace(day=day or record.day), row.get("id", ""), bool(day)
    )


def _run(record: Record) -> tuple[object, ...]:
    return record.name.casefold(), record.seconds, record.laps, record.wet, record.relay


def _day(record: Record) -> list[int]:
    """A date's numbers, as a spreadsheet may have written them in another order."""
    months = [MONTHS.index(each) + 1 for each in re.findall("|".join(MONTHS), tidy(record.day))]
    return sorted(months + [int(part) % 100 for part in re.findall(r"\d+", record.day)])


def _not_on(board: Sequence[Record], rows: list[_Entered], account: Account) -> list[Record]:
    """A row is known by its id if it still says the same, and otherwise by what it says."""
    by_id, fresh, unmatched = {record.id: record for record in board}, [], []
    for row in rows:
        if row.own_id and row.own_id not in by_id:
            fresh.append(by_id.setdefault(row.own_id, row.record._replace(id=row.own_id)))
        elif not row.own_id or _run(by_id[row.own_id]) != _run(row.record):
            unmatched.append(row)
    spare: dict[object, list[Record]] = {}
    for record in board:
        spare.setdefault(_run(record), []).append(record)
    for number, record, own_id, is_dated in unmatched:
        twins = spare.get(_run(record), [])
        if twin := next((t for t in twins if not is_dated or _day(t) == _day(record)), None):
            twins.remove(twin)
            continue
        fresh.append(record)
        if own_id:
            account.notes.append(f"Row {number} has another record's id, so it is a new record.")
    return fresh
