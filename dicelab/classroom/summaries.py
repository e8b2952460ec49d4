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
        is_their_value = is_under_a_label and line is account.body[-1]
        figures = map(as_text, filter(None, line.cells))
        if says_so or is_their_value and all(map(is_result, figures)):
            account.set_aside(line, IS_SUMMARY)
        is_under_a_label = says_so and not has_result(line)
    _set_aside_extremes(account)


def _set_aside_extremes(account: Account) -> None:
    """Max is a pupil, except among the summaries at the foot, repeating somebody's result."""
    kept = account.kept(account.body)
    while kept and kept[-1].text(0).lower().strip(":") in EXTREMES:
        kept.pop()
    last = kept[-1].number if kept else 0
    foot = [line for line in account.body if line.number > last]
    above = account.body[: len(account.body) - len(foot)]
    seen = {as_text(cell) for line in above[:SAMPLE] for cell in line.cells}
    for line in account.kept(foot[::-1]):
        if len(foot) > 1 and set(map(as_text, filter(None, line.cells[1:]))) <= seen:
            account.set_aside(line, IS_SUMMARY)


def set_aside_totals(account: Account, columns: Sequence[int]) -> None:
    """A row at the foot with no words in it, whose numbers add up these columns."""
    body = list(filter(has_result, account.kept(account.body[:SAMPLE])))
    for place in range(max(2, len(body) - 2), len(body)):
        sums = [sum(_size(line.cell(column)) for line in body[:place]) for column in columns]
        if [_size(cell) for cell in body[place].cells if cell != ""] == sums:
            account.set_aside(body[place], "it is the total of the rows above")


def _size(cell: object) -> int:
    """A count, or a time in seconds. Anything else is 0."""
    parts = re.fullmatch(r"(\d{1,9})(?::(\d\d))?(?::00)?", as_text(cell))
    return (int(parts[1]) * 60 + int(parts[2]) if parts[2] else int(parts[1])) if parts else 0
