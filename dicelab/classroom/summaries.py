"""Rows of a results table that sum up the others."""

import re
from collections.abc import Sequence

from dicelab.classroom.account import SAMPLE, Account
from dicelab.classroom.cells import as_text, has_result
from dicelab.classroom.labels import IS_SUMMARY, SUMMARY, why_not_a_name

FOOT = 8
HAS_A_SUMMARY_WORD = re.compile("|".join(SUMMARY), re.IGNORECASE)  # a quick first look


def set_aside_summaries(account: Account) -> None:
    """Those that say what they are."""
    for line in account.body:
        for cell in line.cells[:3]:
            if isinstance(cell, str) and HAS_A_SUMMARY_WORD.search(cell):
                if why_not_a_name(cell) == IS_SUMMARY:
                    account.set_aside(line, IS_SUMMARY)
                    break
    # Max is a pupil, except among the summaries at the foot.
    foot, gone = account.body[-FOOT:], {each.row for each in account.aside}
    extremes = [line for line in foot if line.text(0).lower().strip(":") in ("max", "min", "best")]
    for line in extremes:
        if len(extremes) > 1 or line.number - 1 in gone:
            account.set_aside(line, IS_SUMMARY)


def set_aside_totals(account: Account, columns: Sequence[int]) -> None:
    """A row at the foot with no words in it, whose numbers add up these columns."""
    gone = {each.row for each in account.aside}
    body = [line for line in account.body[:SAMPLE] if line.number not in gone and has_result(line)]
    for place in range(max(2, len(body) - 2), len(body)):
        sums = [sum(_size(line.cell(column)) for line in body[:place]) for column in columns]
        if [_size(cell) for cell in body[place].cells if cell != ""] == sums:
            account.set_aside(body[place], "it is the total of the rows above")


def _size(cell: object) -> int:
    """A count, or a time in seconds. Anything else is 0."""
    parts = re.fullmatch(r"(\d{1,9})(?::(\d\d))?(?::00)?", as_text(cell))
    return (int(parts[1]) * 60 + int(parts[2]) if parts[2] else int(parts[1])) if parts else 0
