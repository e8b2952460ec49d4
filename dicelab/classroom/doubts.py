"""Rows that read well enough, but may not be results: summaries, totals and repeats."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from dicelab.chance.summary import mean
from dicelab.classroom.account import SAMPLE, Account
from dicelab.classroom.cells import as_text, has_result, is_result
from dicelab.classroom.labels import IS_SUMMARY, SUMMARY, why_not_a_name
from dicelab.classroom.lines import Line
from dicelab.classroom.names import same_name
from dicelab.classroom.results import Result
from dicelab.words.wording import listed, rounded

EXTREMES = ("max", "min", "best")
# A quick first look, which spares most cells of a long table the full test.
HAS_A_SUMMARY_WORD = re.compile("|".join(SUMMARY), re.IGNORECASE)
RUN = 3  # this many nameless results in the same order are no accident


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


class Entry(NamedTuple):
    """A result, with the row and the text that it came from."""

    line: Line
    text: str
    result: Result


def doubted(entries: Sequence[Entry], is_form: bool, notes: list[str]) -> dict[int, str]:
    """The place of each entry that a person should look at, and why."""
    doubts, results = _sent_twice(entries, is_form, notes), [entry.result for entry in entries]
    half = len(results) // 2
    if half >= RUN and results[:half] == results[half:] and len(set(results)) > 1:
        notes.append("The second half is the same as the first. Was it pasted twice?")
    if len(results) > 2:
        *above, last = results
        is_nameless = not last.name and all(result.name for result in above)
        if is_nameless and last.value == rounded(mean([result.value for result in above])):
            doubts[len(above)] = (
                "This row has no name, and is the mean of the rest. Is it a result?"
            )
    return doubts


def _sent_twice(entries: Sequence[Entry], is_form: bool, notes: list[str]) -> dict[int, str]:
    doubts: dict[int, str] = {}
    rows: dict[str, dict[int, list[int]]] = {}
    for place, (line, _, result) in enumerate(entries):
        if result.name:
            rows.setdefault(same_name(result.name), {}).setdefault(line.number, []).append(place)
    usual = median_low(map(len, rows.values())) if rows else 0
    for own in rows.values():
        if len(own) <= usual and not (is_form and len(own) == 2):
            continue
        name, seen = entries[next(iter(own.values()))[0]].result.name, dict[object, int]()
        for row, places in own.items():
            first = seen.setdefault(tuple(entries[n].result[:2] for n in places), row)
            if first != row and (usual == 1 or len(own) == 2 or first == row - 1):
                why = f"{name} has the same in row {first}. Was it sent twice?"
                doubts |= dict.fromkeys(places, why)
        if len(seen) > usual or len(seen) == len(own) and usual > 1 and len(rows) == 1:
            notes.append(f"{name} is in rows {listed(list(own)[:10])}, and each is counted.")
    return doubts


def not_yet_in(old: Sequence[Result], new: Sequence[Result]) -> list[Result]:
    """Those of `new` that do not look like a second loading of something in `old`."""
    if not any(result.name for result in new):
        places = (n for n, result in enumerate(old) if [result] == new[:1] and len(new) > 1)
        return [] if any(old[n : n + len(new)] == new for n in places) else list(new)
    spare, fresh = Counter(old), []
    for result in new:
        spare[result] -= 1
        fresh += [result] * (spare[result] < 0)
    return fresh
