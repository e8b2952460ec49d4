"""Pupils' levels in a class list. They are known by their words, as schools head them many ways."""

import re
from difflib import get_close_matches

from dicelab.classroom.account import Account, heading_words
from dicelab.classroom.lines import Line
from dicelab.words.reading import tidy
from dicelab.words.slip import quote

LEVEL_WORDS = {
    "sup": "support",
    "supp": "support",
    "core": "core",
    "ext": "extension",
    "extended": "extension",
}
INITIALS = {"s": "support", "c": "core", "e": "extension"}
LEVEL_HEADING = re.compile(r"\b(levels?|tiers?|difficulty)\b")


def level_in(text: str) -> str | None:
    """The level that a word names. The long ones may be misspelt, but Corey is a pupil."""
    word = re.sub(r"( (group|level|set|sheet|table))?:?$", "", tidy(text))
    near = len(word) < 12 and get_close_matches(word, ["support", "extension"], 1, 0.8)
    return LEVEL_WORDS.get(word) or (near[0] if near else None)


def level_columns(account: Account) -> list[int]:
    found = []
    for column in account.columns:
        heading, texts = heading_words(account.heading(column)), account.sample(column)
        if LEVEL_HEADING.search(heading):
            if any(map(level_in, texts)) or texts and set(map(tidy, texts)) <= set(INITIALS):
                found.append(column)
            elif texts and not account.is_chosen("levels"):
                account.notes.append(
                    f"Column {account.label(column)} does not say support, core or extension, "
                    "so it sets nobody's level."
                )
        elif (
            account.mostly(column, level_in) or column and not heading and any(map(level_in, texts))
        ):
            found.append(column)
    maths = [column for column in found if "math" in account.heading(column).lower()]
    columns = account.assign("levels", maths or found)
    side_by_side = len(set(map(account.heading, columns))) == 1 and account.header
    if len(columns) > 1 and not side_by_side:
        raise account.ask(f"Which column holds the levels: {account.labels(columns)}?")
    return columns


def read_level(account: Account, line: Line, written: str) -> str | None:
    if not re.search(r"\w", written):
        return None
    level = level_in(written) or INITIALS.get(tidy(written))
    if level is None:
        raise account.ask(
            f"Row {line.number}: {quote(written)} is no level. Write support, core or extension, "
            "or do not use that column."
        )
    if not level.startswith(tidy(written).split()[0]):
        account.notes.append(f"Read {quote(written)} as {level}.")
    return level
