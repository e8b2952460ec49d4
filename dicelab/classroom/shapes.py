"""Results that are not laid out as a table, put into rows and columns."""

import re
from itertools import pairwise, zip_longest

from dicelab.classroom.account import Account
from dicelab.classroom.cells import as_text, has_result, is_result
from dicelab.classroom.headings import role
from dicelab.classroom.lines import Line, Table

LONGEST_TYPED = 500
PLAN = "((?i:push|steady))"
LABELLED = re.compile(rf"(?:(\D.*?): +|(\D+?)[ :=-]+)(?:{PLAN} +)?(\d.*?)(?: {PLAN})?")
NUMBERING = re.compile(r"^\d{1,2}[.)] (?=\S)")
TIMES_OVER = re.compile(r"(\d+(?::\d\d)?) ?(?:[x×]|: ) ?(\d)")  # 19 x 2


def as_rows(table: Table) -> Table:
    lines = table.lines
    if _is_sideways(lines):
        turned = zip_longest(*(line.cells for line in lines), fillvalue="")
        note = "This table runs across the page, so its columns are counted as rows."
        rows = [Line(number, list(cells)) for number, cells in enumerate(turned, 1) if any(cells)]
        return table._replace(lines=rows, notes=[*table.notes, note])
    if len(lines) > LONGEST_TYPED or all(re.fullmatch(r"\d\d \d0", _first(n)) for n in lines):
        return table  # 30 20 is a time
    lines = [line._replace(cells=_listed(line)) for line in lines]
    split = [line._replace(cells=_parts(_first(line)) + line.cells[1:]) for line in lines]
    gained = [after for before, after in zip(lines, split, strict=True) if after != before]
    rest = [line for line in lines if has_result(line) and len(line.cells) > 1]
    labelled = sum(len(_parts(_first(line))) > 1 for line in lines)
    numbered = sum(bool(re.search(r"\d", _first(line))) for line in lines)
    is_typed = 2 * labelled > numbered and not any(map(_is_a_numbered_name, gained if rest else []))
    return table._replace(lines=split if is_typed else lines)


def _first(line: Line) -> str:
    return as_text(line.cells[0])


def _listed(line: Line) -> list[object]:
    """A line's cells, less the "1." that numbers it, and with "20 and 22" as two."""
    *cells, last = [
        NUMBERING.sub("", cell) if isinstance(cell, str) and not n else cell
        for n, cell in enumerate(line.cells)
    ]
    ends = last.split(" and ") if isinstance(last, str) else []
    return [*cells, *(ends if ends and all(map(is_result, ends)) else [last])]


def _is_sideways(lines: list[Line]) -> bool:
    """Rolls, 19, 20 above Frequency, 2, 3."""
    roles = [role(_first(line)) for line in lines[:5]]
    results = [each in ("rolls", "time") for each in roles]
    headed = 1 < len(lines) < 5 and all(roles) and len(set(roles)) == len(roles)
    return headed and any(results) and has_result(lines[results.index(True)])


def _parts(text: str) -> list[str]:
    """ "19 21 20", "Otter push 30:20" or "Push: 29:20", as cells."""
    label, rest = [], text
    if counted := TIMES_OVER.fullmatch(text):
        return list(counted.groups())
    if not is_result(text) and (parts := LABELLED.fullmatch(text)):
        label, rest = [parts[1] or parts[2], *filter(None, [parts[3] or parts[5]])], parts[4]
    values = rest.split() if all(map(is_result, rest.split())) else [rest]
    whole = re.fullmatch(r"\d\d \d0", rest) and label and is_result(rest.replace(" ", ":"))
    values = [rest] if whole and int(rest[:2]) > 27 else values
    return [*label, *values] if values and all(map(is_result, values)) else [text]


def _is_a_numbered_name(line: Line) -> bool:
    """In a table, "Crew 12, 19" has a name and one result."""
    label, first, *rest = map(as_text, line.cells)
    if not rest or not first.isdecimal() or label[-1].isdigit():
        return False
    return int(first) < 10 or not rest[0].isdecimal() or role(label) == "name"


def unmerged(account: Account, results: int, plan: int | None) -> list[Line]:
    """Saved as text, a plan or name merged down several rows is written only in the first."""
    rows = [line for line in account.body if line.cell(results) != ""]

    def starts(column: int | None) -> list[int]:
        return [place for place, line in enumerate(rows) if line.cell(column) != ""]

    tops = starts(plan)
    if plan is None or len(tops) < 2 or tops[0] or 2 * len(tops) > len(rows):
        return account.body
    names = [n for n, each in account.roles.items() if each == "names" and starts(n) == tops]
    if not names and len({rows[top].text(plan) for top in tops}) < len(tops):
        return account.body  # Some pupils just left their plan out.
    account.notes.append("An empty plan is taken from the row above, as in merged cells.")
    filled = {}
    for top, end in pairwise([*tops, len(rows)]):
        for line in rows[top + 1 : end]:
            columns = range(max(len(line.cells), len(rows[top].cells)))
            cells = [(rows[top] if n in (plan, *names) else line).cell(n) for n in columns]
            filled[line.number] = line._replace(cells=cells)
    return [filled.get(line.number, line) for line in account.body]
