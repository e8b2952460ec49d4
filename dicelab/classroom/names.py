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
HEADINGS = {
    "first": r"((pupil|student|legal|preferred|your) )?(first ?name|forename|given name|first)s?",
    "last": r"((pupil|student|legal|preferred|your) )?(last ?name|surname|family name|last)s?",
    "whole": r"(what is )?((your|pupil|student|child)('?s)? )?(full )?names?|(pupil|student|child|runner)s?",
    "level": r"(worksheet |homework )?(level|tier|difficulty)",
}


class Pupil(NamedTuple):
    name: str
    level: str | None = None


def name_columns(line: Line) -> dict[str, int]:
    """Which cells of this line head a first name, last name, whole name or level."""
    found: dict[str, int] = {}
    for column, cell in enumerate(line.cells):
        words = re.sub(r" ?\(.*\)|[?:*]", "", heading_words(cell)).replace("-", " ").strip()
        for part, form in HEADINGS.items():
            if re.fullmatch(form, words):
                found.setdefault(part, column)
    return found if found.keys() - {"level"} else {}


def name_in(line: Line, columns: dict[str, int]) -> str:
    parts = (
        ["whole"]
        if "whole" in columns and not {"first", "last"} <= columns.keys()
        else ["first", "last"]
    )
    if parts == ["whole"] and "last" in columns:
        parts.append("last")
    return " ".join(" ".join(line.text(columns.get(part)) for part in parts).split())


def read_class_list(source: bytes | str) -> list[Pupil]:
    lines = read_table(source)
    header = next((line for line in lines[:20] if name_columns(line)), None)
    if header is None:
        pupils = [_without_headings(line) for line in lines]
    else:
        columns = name_columns(header)
        body = [
            line for line in lines if line.number > header.number and line.cells != header.cells
        ]
        if len(header.cells) == 1:
            pupils = [_without_headings(line) for line in body]
        else:
            pupils = [
                _pupil(line, name_in(line, columns), line.text(columns.get("level")))
                for line in body
            ]
    if not pupils:
        raise Slip("The class list has headings but no names. Put one name on each line.")
    return pupils


def _without_headings(line: Line) -> Pupil:
    cells = [str(cell) for cell in line.cells if cell != ""]
    level = cells.pop() if len(cells) > 1 and tidy(cells[-1]) in LEVEL_WORDS else ""
    if len(cells) > 1 and cells[0].isdecimal():
        cells.pop(0)  # a register number
    if len(cells) > 2:
        raise Slip(
            f"Row {line.number} has {len(cells)} parts, and I cannot tell which is the name. "
            "Put one name on each line, or add a heading row with Name in it."
        )
    return _pupil(line, " ".join(" ".join(cells).split()), level)


def _pupil(line: Line, name: str, level: str) -> Pupil:
    if not name:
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
