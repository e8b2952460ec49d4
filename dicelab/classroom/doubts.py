"""Rows of results that read well enough, but may not be what they seem."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import NamedTuple

from dicelab.chance.summary import mean
from dicelab.classroom.lines import Line
from dicelab.classroom.names import same_name
from dicelab.classroom.results import Result
from dicelab.words.wording import listed, rounded

RUN = 3  # this many nameless results in the same order are no accident


class Entry(NamedTuple):
    """A result, with the row and the text that it came from."""

    line: Line
    text: str
    result: Result


def doubted(entries: Sequence[Entry], is_form: bool, notes: list[str]) -> Iterator[tuple[int, str]]:
    """The place of each entry that a person should look at, and why."""
    yield from _sent_twice(entries, is_form, notes)
    if len(entries) < 3:
        return
    *above, last = [entry.result for entry in entries]
    if not last.name and all(result.name for result in above):
        if last.value == rounded(mean([result.value for result in above])):
            yield len(above), "This row has no name, and is the mean of the rest. Is it a result?"


def _sent_twice(
    entries: Sequence[Entry], is_form: bool, notes: list[str]
) -> Iterator[tuple[int, str]]:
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
                yield from (
                    (n, f"{name} has the same in row {first}. Was it sent twice?") for n in places
                )
        if len(seen) > usual or len(seen) == len(own) and usual > 1 and len(rows) == 1:
            notes.append(f"{name} is in rows {listed(list(own)[:10])}, and each is counted.")
    half = len(entries) // 2
    results = [entry.result for entry in entries]
    if half >= RUN and results[:half] == results[half:] and len(set(results)) > 1:
        notes.append("The second half is the same as the first. Was it pasted twice?")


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
