"""What the headings of a results table say."""

import re
from itertools import takewhile

from dicelab.classroom.account import heading_words
from dicelab.classroom.cells import has_result, is_result, plan_named
from dicelab.classroom.lines import Line, Table

PEOPLE = "crews|pupils|boats|runners|children|kids|people|students|pairs|groups|races"
HEADINGS = {  # the first that matches wins
    "form": r"time ?stamp|e-?mail|(start|completion|modified|submi\w+) time|\bsubmitted\b",
    "other": r"\bdate\b|^(format|id|#)$|^(points|feedback) - |\[(score|feedback)\]"
    r"|^race( no| number)?$"
    r"|\b(mean|average|best|age|year|place|position|rank|lane|notes?|comments?|cumulative)\b"
    r"|\b(difference|gap|split|lap ?\d|relative|percent\w*|roll (no|number))\b|%|^fx$|\w [x×*] \w",
    "count": rf"\b(freq|frequency|tally)\b|^(count|f|n|how many\??|{PEOPLE})$"
    rf"|^(number|no)\.? of times$|\b(number|no|how many|total)\.? (of )?({PEOPLE}|results)\b",
    "total": r"\btotal\b",
    "made-up marks": r"^made up",
    "rolls": r"\b(rolls|turns|throws|strokes)\b|\btimes\b.*\broll",
    "minutes": r"^(?!.*\b(secs?|seconds)\b).*\b(mins?|minutes)\b|^mm?$",
    "seconds": r"^(?!.*\b(mins?|minutes)\b).*\b(secs?|seconds)\b|^ss?$",
    "time": r"\b(times?|finish|minutes|mins?)\b",
    "plan": r"strateg|\bplan\b|tactic|push.*stead|stead.*push",
    "result": r"\b(race|result|run|heat|attempt|try) ?\d+|^(result|score|value)s?$|^r\d+$",
    "name": r"name|\b(runner|crew|pupil|student|player|boat|who|child|learner|team)s?\b",
}


def role(heading: str) -> str | None:
    words = heading_words(heading)
    return next((name for name, form in HEADINGS.items() if re.search(form, words)), None)


def is_heading(text: str) -> bool:
    return bool(role(text) or plan_named(text)) and not re.search(r"\d:\d\d", text)


def find_header(table: Table) -> Line | None:
    """The row above the first result that looks most like headings, if any does."""
    for line in table.top:
        races = list(map(str, range(1, len(line.cells))))
        if len(races) > 1 and role(line.text(0)) == "name" and line.filled[1:] == races:
            return line  # Name, 1, 2, 3
    above = list(takewhile(lambda line: not has_result(line), table.top))
    first = table.lines[len(above)] if len(above) < len(table.lines) else None
    alone = first is None or len(first.filled) == 1 or all(map(is_result, first.filled))
    wide = [
        line for line in above if len(line.filled) > 1 or alone and not plan_named(line.text(0))
    ]
    known = {line.number: sum(map(is_heading, line.filled)) for line in wide}
    named = [line for line in wide if any(role(text) for text in line.filled)]
    if named or any(known.values()) and all(known[line.number] > 1 for line in wide[-1:]):
        return max(reversed(wide), key=lambda line: known[line.number])
    # Unknown words over two columns of results are headings. "Vole, absent" is a pupil.
    if wide and first and sum(map(is_result, first.filled)) > 1:
        return wide[-1]
    return None
