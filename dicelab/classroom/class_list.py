"""Class lists: one name a line, or a register with the names and perhaps a level in it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from dicelab.classroom import labels
from dicelab.classroom.account import Account, TableChoice, heading_words
from dicelab.classroom.levels import level_columns, level_in, read_level
from dicelab.classroom.lines import Line, Table
from dicelab.classroom.names import (
    NameColumns,
    differ,
    find_name_columns,
    has_letters,
    name_heading,
    same_name,
)
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

LONGEST_NAME = 60
ROLES = {"names": "Name, or part of it", "lists": "A list of its own", "levels": "Level"}
OTHER_HEADING = re.compile(r"(\w+ )?(name|id|e-?mail|level|tier|gender|dob|upn)|#|no|number")
NUMBERING = re.compile(r"^(\d{1,3}[.)] ?|\d{1,3} |[-•*·] )(?=[^\W\d])")
ADDRESS = re.compile(r"(?<=\w) ?<\S+@\S+>$")
STAFF = {"teacher", "co-teacher", "staff", "owner"}
LEVEL_AFTER_NAME = re.compile(r"(.+?)(?: ?[,:–—(\[] ?| ?- ?| )(\w+)[)\]]?")


class Pupil(NamedTuple):
    name: str
    level: str | None = None


def _names_a_group(text: str) -> bool:
    return bool(level_in(text)) or labels.why_not_a_name(text) in (labels.IS_TITLE, labels.IS_CODE)


def _header(table: Table) -> Line | None:
    def strength(line: Line) -> tuple[int, int, int, int]:
        found = [each for each in map(name_heading, line.filled) if each]
        others = sum(bool(OTHER_HEADING.fullmatch(heading_words(each))) for each in line.filled)
        sure = any(each.is_sure for each in found)
        return 2 * sure or bool(found or others), len(line.filled), others, -line.number

    # "Pupils, 28" is a footer, and "Name:, Mr Badger" is part of a title.
    lines = [line for line in table.top if not _is_a_fact(line)]
    best = max(lines, key=strength, default=None)
    return best if best and strength(best)[0] else None


def _is_a_fact(line: Line) -> bool:
    label, *rest = line.filled
    return len(rest) == 1 and (rest[0].isdecimal() or label[-1] == ":" and rest[0][-1] != ":")


def _group_header(table: Table) -> Line | None:
    """A row such as Boys, Girls or 7A, 7B, with a list of pupils under each."""
    first = next((line for line in table.top if len(line.filled) > 1), None)
    groups = first and all(has_letters(each) and _names_a_group(each) for each in first.filled)
    return first if groups else None


def _unknown_header(table: Table) -> Line | None:
    """A first row of words, over a column of numbers or class codes."""
    first, *rest = table.top
    over_codes = any(
        all(re.search(r"\d", line.text(column)) for line in rest) and len(rest) > 1
        for column, cell in enumerate(first.cells)
        if cell != ""
    )
    is_words = len(first.filled) > 1 and not re.search(r"\d", "".join(first.filled))
    return first if over_codes and is_words else None


def _could_be_a_class(table: Table) -> bool:
    plain = [line for line in table.top if line.text(0).istitle()]
    return bool(_header(table)) or sum(not labels.why_not_a_name(n.text(0)) for n in plain) > 1


def _lists(account: Account, header: Line | None) -> list[int]:
    """Columns that each hold pupils of their own: Boys and Girls, or Name and Name."""
    if not header:
        is_groups = account.header and all(map(_names_a_group, account.header.filled))
        return account.filled_columns() if is_groups else []
    first, *rest = columns = find_name_columns(account) or [0]
    alike = all(account.heading(n) == account.heading(first) for n in rest)
    return columns if rest and alike and differ(account, first, rest[0]) else []


def _typed_across(account: Account) -> list[tuple[Line, str, str]]:
    """Several pupils on a line: "Ada, Ben, Cy", or "Support: Ada, Ben"."""
    if account.header or any(account.choice.columns.values()) or account.roles:
        return []
    cells = []
    for line in account.body:
        label, colon, first = line.filled[0].partition(":")
        names = [first.strip(), *line.filled[1:]] if colon and level_in(label) else line.filled
        addressed = all(ADDRESS.search(name) for name in names)
        alone = len(account.body) == 1 and (len(names) > 2 or addressed)
        odd = not addressed and any(map(labels.why_not_a_name, names))
        if names == line.filled and (odd or not alone):
            return []
        cells += [(line, name, label if names != line.filled else "") for name in names if name]
    account.assign("lists", account.filled_columns())
    return cells


def read_class_list(
    source: bytes | str, choice: TableChoice | None = None
) -> tuple[list[Pupil], Account]:
    account = Account(source, choice, _could_be_a_class)
    header = _header(account.table)
    account.head(header or _group_header(account.table) or _unknown_header(account.table))
    levels = level_columns(account)
    lists = account.assign("lists", [] if account.is_chosen("names") else _lists(account, header))
    if lists:
        beside = dict(zip(lists, cycle(levels), strict=False))
        cells = [
            (line, line.text(n), level_in(account.heading(n)) or line.text(beside.get(n)))
            for n in lists
            for line in account.body
            if line.cell(n) != ""
        ]
    else:
        cells = _typed_across(account) or _one_a_row(account, next(iter(levels), None))
    pupils = list(_pupils(account, cells))
    if not pupils:
        first = f" {account.aside[-1]}" if account.aside else ""
        raise account.ask(f"I can find no pupils' names there. Put one on each line.{first}")
    counts = Counter(same_name(pupil.name) for pupil in pupils)
    if twice := {pupil.name: 0 for pupil in pupils if counts[same_name(pupil.name)] > 1}:
        account.notes.append(f"On the list more than once: {listed(list(twice)[:10])}.")
    return pupils, account


def _one_a_row(account: Account, levels: int | None) -> list[tuple[Line, str, str]]:
    body, between = account.body, " "
    headed = find_name_columns(account)
    if account.header and not headed and not account.is_chosen("names"):
        raise account.ask("No column is headed as the pupils' names. Which one holds them?")
    if account.header and len(account.header.filled) > 1 or account.is_chosen("names"):
        columns = account.assign("names", headed)
        _check_widths(account)
    else:
        columns = account.assign("names", _likely_names(account, headed))
        _check_one_name_a_row(account, columns)
        between = ", " if account.table.separator == ", " else " "
    name = NameColumns(account, columns, between)
    cells = []
    for line in body:
        is_staff = STAFF & {text.lower() for text in line.filled[1:]}
        if account.repeats_headings(line) or is_staff and account.set_aside(line, labels.IS_ADULT):
            continue
        written = _turned(account, name(line)) if len(columns) == 1 else name(line)
        cells.append((line, written, line.text(levels)))
    return cells


def _check_widths(account: Account) -> None:
    """Under Name, Class, the row Brook, Ada, 7A has a comma in its name."""
    if not account.header or account.table.separator != ", " or account.is_chosen("names"):
        return
    for line in account.body:
        if len(line.cells) > account.header.width and len(line.cells) - 1 not in account.roles:
            raise account.ask(
                f"Row {line.number} has more cells than there are headings. "
                'If a name has a comma in it, put " round the name.'
            )


def _likely_names(account: Account, headed: list[int]) -> list[int]:
    """With no headings to go by: columns of words that are not the same all the way down."""

    def is_names(column: int) -> bool:
        texts = account.sample(column)
        wordy = [text for text in texts if has_letters(text) and not labels.why_not_a_name(text)]
        own = {text.lower() for text in wordy} - labels.BETWEEN  # Red and Blue are houses.
        varied = 2 * len(own) > len(texts) or bool(own) and len(texts) < 3 or not column
        return (
            varied
            and any(len(text) > 1 for text in wordy)
            and (not column or 2 * len(wordy) > len(texts))
        )

    free = account.free(account.columns)
    return sorted({*headed, *filter(is_names, free)}) or free[:1]


def _check_one_name_a_row(account: Account, columns: list[int]) -> None:
    """Two bare columns are a first name and a surname, unless they could be two lists."""
    if len(columns) < 2:
        return
    rows = [[line.text(column) for column in columns] for line in account.body]
    rows = [row for row in rows if any(row[1:])]
    whole_names = 2 * sum(" " in row[0] for row in rows) > len(rows)
    plurals = all(text.endswith("s") or text.lower() in labels.BETWEEN for text in rows[0])
    if len(columns) > 2 or whole_names or plurals or not all(row[0] for row in rows):
        raise account.ask(
            f"Is {quote(', '.join(filter(None, rows[0])))} one pupil, several pupils, or headings? "
            "Choose the columns, or put one name on each line."
        )


def _turned(account: Account, name: str) -> str:
    """ "Brook, Ada" as "Ada Brook"."""
    last, _, first = map(str.strip, name.partition(","))
    if not (last and first) or "," in first or level_in(first) or tidy(first) in ("jr", "sr"):
        return name
    account.notes.append("Names written surname first have been turned round.")
    return f"{first} {last}"


def _pupils(account: Account, cells: list[tuple[Line, str, str]]) -> Iterator[Pupil]:
    names = [NUMBERING.sub("", ADDRESS.sub("", name)) for _, name, _ in cells]
    reasons = labels.why_not_names(names)
    section = None
    for (line, _, written), name, why in zip(cells, names, reasons, strict=True):
        if level_in(name) and not written:
            section = level_in(name)
            account.set_aside(line, "it sets the level of the pupils below", can_keep=False)
        elif not (why and account.set_aside(line, why if name else "it has no name", bool(name))):
            parts = None if written else LEVEL_AFTER_NAME.fullmatch(name)
            if parts and level_in(parts[2]) and not name.endswith(f"{parts[1]} Core"):
                name, written = parts[1], parts[2]
            if len(name) > LONGEST_NAME:
                raise Slip(
                    f"Row {line.number}: {quote(name)} is over {LONGEST_NAME} letters. Shorten it."
                )
            yield Pupil(name, read_level(account, line, written) or section)
