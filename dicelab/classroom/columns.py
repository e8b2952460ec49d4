"""Working out which column is which. When that is unclear, we ask."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from dicelab.chance.reading import tidy
from dicelab.chance.slip import Slip, quote
from dicelab.chance.wording import listed
from dicelab.classroom.cells import as_text, plan_in, time_readings
from dicelab.classroom.tables import Line

SAMPLE = 200
ROLES = {  # the first that matches wins
    "ignore": r"time ?stamp|\bdate\b|e-?mail|(start|completion|modified|submi\w+) time|^id$|^#$"
    r"|\b(mean|average|best|age|year|place|lane|notes?|comments?|tally)\b|^race( no| number)?$",
    "count": r"frequency|^count$|(number of|how many) (crews|pupils|boats|runners|races)|^crews$",
    "total": r"\btotal\b",
    "made_up": r"^made up",
    "format": r"^format$",
    "seconds": r"^seconds$",
    "rolls": r"\b(rolls|turns|throws|strokes)\b",
    "time": r"\b(times?|finish|minutes|secs|seconds)\b",
    "plan": r"strateg|\bplan\b|tactic|push.*stead|stead.*push",
    "value": (
        r"\b(race|result|run|heat|attempt|try) ?\d+|^(result|score|value)s?$|^r\d+$|^(always "
        r")?(push|steady)\w*$"
    ),
    "name": r"name|\b(runner|crew|pupil|student|player|boat|who|child|learner)s?\b",
}


class Choice(NamedTuple):
    """Columns that a person picked, each by heading or by number from 1, or "none"."""

    results: Sequence[str] = ()
    name: str | None = None
    plan: str | None = None


class Columns(NamedTuple):
    header: Line | None
    results: list[int]
    names: list[int]
    plan: int | None
    made_up: int | None
    frequency: int | None
    game: str | None
    doubtful: list[Line]


class Unclear(Slip):
    """The columns could be read in more than one way."""

    def __init__(self, why: str, headings: list[str]) -> None:
        shown = listed(f"{n} {quote(heading)}" for n, heading in enumerate(headings[:12], 1))
        super().__init__(f"{why} The columns are {shown}.")
        self.headings = headings


def heading_words(cell: object) -> str:
    return tidy(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", str(cell)))


def role(cell: object) -> str | None:
    words = heading_words(cell)
    return next((name for name, form in ROLES.items() if re.search(form, words)), None)


def is_result(text: str) -> bool:
    if re.fullmatch(r"\d{1,3}([.,]0+)?( ?rolls?)?|\d+[:.,]\d+", tidy(text)):
        return True
    try:
        return 600 <= time_readings(text)[0] <= 30_000
    except Slip:
        return False


def has_result(line: Line) -> bool:
    return any(is_result(as_text(cell)) for cell in line.cells)


def _header(lines: Sequence[Line]) -> tuple[Line | None, list[Line]]:
    """The headings, and any rows above the first result that might be results gone wrong."""
    above = list(takewhile(lambda line: not has_result(line), lines[:30]))
    listed_alone = len(above) == len(lines) or is_result(as_text(lines[len(above)].cells[0]))
    wide = [line for line in above if len(line.cells) > 1 or listed_alone]
    known = {line.number: sum(role(cell) is not None for cell in line.cells) for line in wide}
    if any(known.values()):
        return max(reversed(wide), key=lambda line: known[line.number]), []
    titles = [line for line in above if len(line.cells) == 1 and " " in line.text(0)]
    return (above[-1] if 0 < len(above) < len(lines) else None), [
        line for line in above if line not in titles
    ]


def _picked(given: str, headings: list[str]) -> int:
    found = [n for n, heading in enumerate(headings) if tidy(heading) == tidy(given)]
    if len(found) == 1:
        return found[0]
    if given.isdecimal() and len(given) < 5 and 1 <= int(given) <= len(headings):
        return int(given) - 1
    raise Unclear(f"There is no single column {quote(given)}. Give its number.", headings)


def _chosen(given: str, headings: list[str]) -> list[int]:
    return [] if given == "none" else [_picked(given, headings)]


def find_columns(lines: Sequence[Line], choice: Choice) -> Columns:
    header, doubtful = _header(lines)
    body = [line for line in lines[: SAMPLE + 30] if not header or line.number > header.number]
    width = max(len(line.cells) for line in [*body, header or lines[0]])
    headings = [(header or lines[0]).text(n) for n in range(width)]
    titled = header and body and len(header.cells) == 1 and not is_result(as_text(body[0].cells[0]))
    roles = [role(each) if header and not (titled and width > 1) else None for each in headings]
    texts = [[as_text(line.cell(n)) for line in body if line.cell(n) != ""] for n in range(width)]

    def having(*wanted: str) -> list[int]:
        return [n for n, each in enumerate(roles) if each in wanted]

    def mostly(test: Callable[[str], object]) -> list[int]:
        unknown = (n for n, each in enumerate(roles) if each is None and texts[n])
        return [n for n in unknown if 2 * sum(bool(test(t)) for t in texts[n]) > len(texts[n])]

    for n in having("count"):
        if not any(text.isdecimal() for text in texts[n]):
            roles[n] = "name"  # "Crews" can head names as well as frequencies.
    if any(text != "1" for n in having("format") for text in texts[n] if text.isdecimal()):
        raise Slip("This file is in a newer dicelab format. Update dicelab to open it.")
    results = [_picked(given, headings) for given in choice.results]
    if not results:
        results = (
            having("time", "rolls", "value")
            or having("seconds")
            or having("total")
            or mostly(is_result)
        )
        series = all(roles[n] == "value" or re.search(r"\d", headings[n]) for n in results)
        clocks = all(":" in text for n in results for text in texts[n])
        mixed = having("time") and having("rolls")
        if not results:
            raise Unclear("I cannot find the times or rolls. Which column holds them?", headings)
        bare = not header and len(results) == width and (len(lines) == 1 or clocks)
        if mixed or len(results) > 1 and not (bare or (series if header else clocks)):
            raise Unclear("More than one column could hold the results. Which is it?", headings)
    plans = _chosen(choice.plan, headings) if choice.plan else having("plan") or mostly(plan_in)
    names = _chosen(choice.name, headings) if choice.name else having("name")
    if not names and not choice.name:
        names = [n for n in mostly(lambda text: not text[0].isdigit()) if n not in results + plans]
    parts = [n for n in names if re.search("first|last|sur|fore|given|family", headings[n].lower())]
    if len(names) > 1 and len(parts) < len(names):
        names = [n for n in names if "name" in headings[n].lower() and texts[n]] or names
    if len(names) > 1 and len(parts) < len(names) or len(plans) > 1:
        what = "plans" if len(plans) > 1 else "names"
        raise Unclear(f"More than one column could hold the {what}. Which is it?", headings)
    kinds = {roles[n] for n in results}
    timed = plans or kinds & {"time", "seconds"}
    game = "rowing" if "rolls" in kinds else "cross-country" if timed else None
    plan, made_up, count = (
        next(iter(each), None) for each in (plans, having("made_up"), having("count"))
    )
    named = any(not given.isdecimal() for given in choice.results)
    return Columns(header, results, names, plan, made_up, count, game, [] if named else doubtful)
