"""Rows of a results table that sum up the others."""

import re
from collections.abc import Sequence

from dicelab.classroom.account import SAMPLE, Account
from dicelab.classroom.cells import as_text, has_result, is_result
from dicelab.classroom.labels import IS_SUMMARY, SUMMARY, why_not_a_name

EXTREMES = ("max", "min", "best")
# A quick first look, which spares most cells of a long table the full test.
HAS_A_SUMMARY_WORD = re.compile("|".join(SUMMARY), re.IGNORECASE)


def set_aside_summaries(account: Account) -> None:
    """Those that say what they are."""
    is_under_a_label = False
    for line in account.body:
        words = (cell for cell in line.cells[:3] if isinstance(cell, str))
        says_so = any(
            HAS_A_SUMMARY_WORD.search(w) and why_not_a_name(w) == IS_SUMMARY for w in words
        )
        if (
            says_so
            or is_under_a_label
            and line is account.body[-1]
            and all(map(is_result, map(as_text, filter(None, line.cells))))
        ):
            account.set_aside(line, IS_SUMMARY)
        is_under_a_label = says_so and not has_result(line)
    _set_aside_extremes(account)


def _set_aside_extremes(account: Account) -> None:
    """Max is a pupil, except among the summaries at the foot, repeating somebody's result."""
    gone, rows, extremes = account.rows_aside(), list(account.body), []
    while rows and (rows[-1].number in gone or rows[-1].text(0).lower().strip(":") in EXTREMES):
        line = rows.pop()
        extremes += [line] * (line.number not in gone)
    seen = {as_text(cell) for line in rows[:SAMPLE] for cell in line.cells} if extremes else set()
    for line in extremes if len(account.body) - len(rows) > 1 else []:
        if set(map(as_text, filter(None, line.cells[1:]))) <= seen:
            account.set_aside(line, IS_SUMMARY)


def set_aside_totals(account: Account, columns: Sequence[int]) -> None:
    """A row at the foot with no words in it, whose numbers add up these columns."""
    gone = account.rows_aside()
    body = [line for line in account.body[:SAMPLE] if line.number not in gone and has_result(line)]
    for place in range(max(2, len(body) - 2), len(body)):
        sums = [sum(_size(line.cell(column)) for line in body[:place]) for column in columns]
        if [_size(cell) for cell in body[place].cells if cell != ""] == sums:
            account.set_aside(body[place], "it is the total of the rows above")


def _size(cell: object) -> int:
    """A count, or a time in seconds. Anything else is 0."""
    parts = re.fullmatch(r"(\d{1,9})(?::(\d\d))?(?::00)?", as_text(cell))
    return (int(parts[1]) * 60 + int(parts[2]) if parts[2] else int(parts[1])) if parts else 0
