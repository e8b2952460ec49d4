"""Class lists: one name a line, or a table with name columns and perhaps a level."""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from dicelab.chance.reading import tidy
from dicelab.chance.slip import Slip, quote
from dicelab.classroom.columns import heading_words
from dicelab.classroom.tables import Line, read_table
from dicelab.cross_country.pooling import split_sizes

LONGEST_NAME = 60
LEVEL_WORDS = {"support": "support", "core": "core", "extension": "extension", "ext": "extension"}
HEADINGS = {  # the first that matches wins
    "other": r".*\b(user|file|teacher|school|class|parent)('?s)? ?name.*",
    "whole": r".*\b(full name|first and last name)\b.*",
    "first": r"(.* )?(first ?name|forename|given name)s?|first",
    "last": r"(.* )?(last ?name|surname|family name)s?|last",
    "name": r".*\bnames?\b.*|(pupil|student|child|learner|runner)s?",
    "level": r"(worksheet |homework )?(level|tier|difficulty)",
}
TITLE = r"(year|class|grade|form|set) ?\d.*|.*\b(class list|register)\b.*"

NameColumns = dict[str, list[int]]


class Pupil(NamedTuple):
    name: str
    level: str | None = None


def name_columns(line: Line) -> NameColumns:
    """Which cells of this line head a first name, last name, whole name or level."""
    found: NameColumns = {}
    for column, cell in enumerate(line.cells):
        words = re.sub(r" ?\(.*\)|[?:*]", "", heading_words(cell)).replace("-", " ").strip()
        if part := next((p for p, form in HEADINGS.items() if re.fullmatch(form, words)), None):
            found.setdefault(part, []).append(column)
    return found if found.keys() - {"level", "other"} else {}


def _filled(line: Line, columns: NameColumns, part: str) -> str:
    """A form can have two name columns, one of them empty."""
    return next(filter(None, map(line.text, reversed(columns.get(part, [])))), "")


def name_in(line: Line, columns: NameColumns) -> str:
    whole, first, last, name = (
        _filled(line, columns, p) for p in ("whole", "first", "last", "name")
    )
    given = first if last else name or first
    return " ".join((whole or f"{given or name} {last}").split())


def same_name(name: str) -> str:
    """A name less its case and commas, for matching."""
    return tidy(name.replace(",", " "))


def read_class_list(source: bytes | str) -> list[Pupil]:
    lines = read_table(source)
    header = max(filter(name_columns, lines[:20]), key=lambda line: len(line.cells), default=None)
    if header:
        lines = [
            each for each in lines if each.number > header.number and each.cells != header.cells
        ]
    elif re.fullmatch(TITLE, tidy(lines[0].text(0))):
        lines = lines[1:]
    if header and len(header.cells) > 1:
        columns = name_columns(header)
        pupils = [
            _pupil(each, name_in(each, columns), _filled(each, columns, "level")) for each in lines
        ]
    else:
        # "Otter, River" was typed so; "River,Otter" is two columns.
        typed = b", " in source if isinstance(source, bytes) else ", " in source
        pupils = [_without_headings(line, ", " if typed else " ") for line in lines]
    if not pupils:
        raise Slip("The class list has headings but no names. Put one name on each line.")
    return pupils


def _without_headings(line: Line, between: str) -> Pupil:
    cells = [str(cell) for cell in line.cells if cell != ""]
    level = cells.pop() if len(cells) > 1 and tidy(cells[-1]) in LEVEL_WORDS else ""
    if len(cells) > 1 and cells[0].isdecimal():
        cells.pop(0)  # a register number
    if len(cells) > 2 or len(cells) == 2 and re.search(r"\d", cells[1]):
        raise Slip(
            f"Row {line.number} has {len(cells)} parts, and I cannot tell which is the name. "
            "Put one name on each line, or add a heading row with Name in it."
        )
    return _pupil(line, re.sub(r"^\d+[.)] ", "", " ".join(between.join(cells).split())), level)


def _pupil(line: Line, name: str, level: str) -> Pupil:
    if not re.search(r"[^\W_]|[^\x00-\x7f]", name):
        raise Slip(f"Row {line.number} has no name. Add one, or remove the row.")
    if len(name) > LONGEST_NAME:
        raise Slip(f"Row {line.number}: {quote(name)} is over {LONGEST_NAME} letters. Shorten it.")
    if level and tidy(level) not in LEVEL_WORDS:
        raise Slip(
            f"Row {line.number}: {quote(level)} is no level. Use support, core or extension."
        )
    return Pupil(name, LEVEL_WORDS.get(tidy(level)))


def split_class(names: Sequence[str], random: Random) -> tuple[list[str], list[str]]:
    """Pushers and steady climbers, drawn at random and listed in the order given."""
    pushers = set(random.sample(range(len(names)), split_sizes(len(names))[0]))
    return (
        [name for place, name in enumerate(names) if place in pushers],
        [name for place, name in enumerate(names) if place not in pushers],
    )
