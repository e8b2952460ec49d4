"""Class lists: one name a line, or a register with the names and perhaps a level in it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dicelab.chance.reading import tidy
from dicelab.chance.slip import Slip, quote
from dicelab.chance.wording import listed
from dicelab.classroom import labels
from dicelab.classroom.account import HEADING_ROWS, Account, Choice, heading_words
from dicelab.classroom.levels import level_column, level_in, read_level
from dicelab.classroom.lines import Line, Table
from dicelab.classroom.names import (
    NameColumns,
    find_name_columns,
    has_letters,
    name_heading,
    same_name,
)

LONGEST_NAME = 60
ROLES = {"names": "Name, or part of it", "lists": "A list of its own", "levels": "Level"}
OTHER_HEADING = re.compile(r"(\w+ )?(name|id|e-?mail|level|tier|gender|dob|upn)|#|no|number")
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
    lines = [line for line in table.lines[:HEADING_ROWS] if not _is_a_fact(line)]
    best = max(lines, key=strength, default=None)
    return best if best and strength(best)[0] else None


def _is_a_fact(line: Line) -> bool:
    label, *rest = line.filled
    return len(rest) == 1 and (rest[0].isdecimal() or label[-1] == ":" and rest[0][-1] != ":")


def _group_header(table: Table) -> Line | None:
    """A row such as Boys, Girls or 7A, 7B, with a list of pupils under each."""
    first = next((line for line in table.lines[:HEADING_ROWS] if len(line.filled) > 1), None)
    groups = first and all(has_letters(each) and _names_a_group(each) for each in first.filled)
    return first if groups else None


def read_class_list(
    source: bytes | str, choice: Choice | None = None
) -> tuple[list[Pupil], Account]:
    account = Account(source, choice or Choice(), _header)
    header = _header(account.table)
    account.head(header or _group_header(account.table))
    levels = level_column(account)
    headed = account.header and all(map(_names_a_group, account.header.filled))
    wanted = headed and not header and not account.is_chosen("names")
    lists = account.assign("lists", account.filled_columns() if wanted else [])
    if lists:
        cells = [
            (line, line.text(column), level_in(account.heading(column)) or line.text(levels))
            for column in lists
            for line in account.body
            if line.cell(column) != ""
        ]
    else:
        cells = _one_a_row(account, levels)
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
    if len(body) == 1 and not account.header and not account.choice.columns and levels is None:
        if len(body[0].filled) > 2 and not any(map(labels.why_not_a_name, body[0].filled)):
            account.assign("lists", account.filled_columns())
            return [(body[0], name, "") for name in body[0].filled]  # Ada, Ben, Cara
    headed = find_name_columns(account)
    if account.header and not headed and not account.is_chosen("names"):
        raise account.ask("No column is headed as the pupils' names. Which one holds them?")
    if account.header and len(account.header.filled) > 1 or account.is_chosen("names"):
        columns = account.assign("names", headed)
    else:
        columns = account.assign("names", _likely_names(account, headed))
        _check_one_name_a_row(account, columns)
        between = ", " if account.table.separator == ", " else " "
    name = NameColumns(account, columns, between)
    return [
        (line, _turned(account, name(line)) if len(columns) == 1 else name(line), line.text(levels))
        for line in body
        if not account.repeats_headings(line)
    ]


def _likely_names(account: Account, headed: list[int]) -> list[int]:
    """With no headings to go by: columns of words that are not the same all the way down."""

    def is_names(column: int) -> bool:
        texts = account.sample(column)
        wordy = [text for text in texts if has_letters(text) and not labels.why_not_a_name(text)]
        varied = len(set(wordy)) > 1 or len(texts) < 3 or not column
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
    names = [
        re.sub(r"^(\d{1,3}[.)] ?|\d{1,3} |[-•*·] )(?=[^\W\d])", "", name) for _, name, _ in cells
    ]
    reasons = [labels.why_not_a_name(name) if name else "it has no name" for name in names]
    # A whole list of numbers, or of Miss and Master, is how that school names its pupils.
    usual = {
        why
        for why in (labels.IS_CODE, labels.IS_ADULT)
        if reasons.count(why) > 1 and "" not in reasons
    }
    section = None
    for (line, _, written), name, why in zip(cells, names, reasons, strict=True):
        if level_in(name) and not written:
            section = level_in(name)
            account.set_aside(line, "it sets the level of the pupils below", can_keep=False)
        elif not (why and why not in usual and account.set_aside(line, why, bool(name))):
            parts = None if written else LEVEL_AFTER_NAME.fullmatch(name)
            if parts and level_in(parts[2]) and not name.endswith(f"{parts[1]} Core"):
                name, written = parts[1], parts[2]
            if len(name) > LONGEST_NAME:
                raise Slip(
                    f"Row {line.number}: {quote(name)} is over {LONGEST_NAME} letters. Shorten it."
                )
            yield Pupil(name, read_level(account, line, written) or section)
