"""Marking a table of answers against a homework record."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.chance.reading import tidy
from dicelab.chance.slip import Slip, quote
from dicelab.chance.wording import listed
from dicelab.classroom.cells import as_text
from dicelab.classroom.columns import heading_words
from dicelab.classroom.names import name_columns, name_in, same_name
from dicelab.classroom.tables import Line, read_sheets
from dicelab.exercises.judge import Verdict, judge
from dicelab.exercises.question import Misconception
from dicelab.homework.record import Homework, Item, Sheet
from dicelab.homework.recovery import recover

NOT_TRIED = ("", "-", "–", "—", "?")
ABSENT = ("", "abs", "absent", "away")


class Mark(NamedTuple):
    item: Item
    given: str
    verdict: Verdict


class Script(NamedTuple):
    """One pupil's marked answers."""

    name: str
    sheet: Sheet
    marks: list[Mark]

    def count(self, *states: str) -> int:
        return sum(
            mark.verdict.state in states and mark.item.kind != "explain" for mark in self.marks
        )

    @property
    def out_of(self) -> int:
        """Answers left for the teacher count neither for nor against."""
        return self.count("right", "wrong", "blank")


class Difficulty(NamedTuple):
    numbers: list[int]
    item: Item
    right: int
    marked: int


@dataclass
class Marked:
    homework: Homework
    scripts: list[Script] = field(default_factory=list)
    problems: list[tuple[str, str]] = field(default_factory=list)  # what sort, and about whom

    def hardest(self) -> list[Difficulty]:
        """Each kind of question, the lowest share of right answers first."""
        by_kind: dict[tuple[str, str], list[tuple[int, Mark]]] = {}
        for script in self.scripts:
            for number, mark in enumerate(script.marks, 1):
                if mark.item.kind != "explain" and mark.verdict.state != "again":
                    by_kind.setdefault((mark.item.lesson, mark.item.kind), []).append(
                        (number, mark)
                    )
        found = [
            Difficulty(
                sorted({n for n, _ in marks}),
                marks[0][1].item,
                sum(m.verdict.state == "right" for _, m in marks),
                len(marks),
            )
            for marks in by_kind.values()
        ]
        return sorted(found, key=lambda each: each.right / each.marked)

    def misconceptions(self) -> list[tuple[tuple[str, Misconception], int]]:
        """Each (lesson, misconception) with how many pupils showed it, commonest first."""
        counts: Counter[tuple[str, Misconception]] = Counter()
        for script in self.scripts:
            shown = [
                (m.item.lesson, m.verdict.misconception)
                for m in script.marks
                if m.verdict.misconception
            ]
            counts.update(list(dict.fromkeys(shown)))
        return counts.most_common()


def blank_answers(homework: Homework) -> list[list[str]]:
    """The table for a teacher to fill in."""
    empty = [""] * homework.questions
    only = homework.sheets[0].code if len(homework.sheets) == 1 else ""
    rows = (
        [[sheet.name, sheet.code, *empty] for sheet in homework.sheets]
        if homework.named
        else [["", only, *empty]] * 40
    )
    return [["Name", "Sheet", *(f"Q{n + 1}" for n in range(homework.questions))], *rows]


def _question_columns(line: Line, homework: Homework) -> dict[int, int]:
    """The column of each question, headed "Q3", "3", "Question 3: …" or by its own words."""
    texts = {tidy(item.question.text): n for n, item in enumerate(homework.sheets[0].items, 1)}
    found: dict[int, int] = {}
    for column, cell in enumerate(line.cells):
        parts = re.match(
            r"(?:(?:q|qu|question|answer)[ ._]*(\d{1,2})\b|(\d{1,2})(?:$|[.):] |\)$))", tidy(cell)
        )
        number = int(parts[1] or parts[2]) if parts else texts.get(tidy(cell))
        if number in found:
            raise Slip(f"Two columns are headed as question {number}. Remove or rename one.")
        if number:
            found[number] = column
    return found


def _find_table(source: bytes | str, homework: Homework) -> tuple[Line, list[Line]]:
    for _, lines in read_sheets(source):
        for line in lines[:20]:
            if (name_columns(line) or _code_column(line) is not None) and _question_columns(
                line, homework
            ):
                return line, [
                    each for each in lines if each.number > line.number and each.cells != line.cells
                ]
    raise Slip("I cannot find the headings. The answers need a Name column, then Q1, Q2 and so on.")


def _code_column(header: Line) -> int | None:
    heads = (
        n
        for n, cell in enumerate(header.cells)
        if re.search(r"^(which |your )?(work)?(sheet|version)\b", heading_words(cell))
    )
    return next(heads, None)


def _sheet_for(homework: Homework, name: str, code: str) -> Sheet:
    """The one sheet that this row can belong to."""
    sheets = homework.sheets
    if homework.named and name:
        sheets = [sheet for sheet in sheets if same_name(sheet.name) == same_name(name)]
        if not sheets:
            raise Slip("is not on the class list. Check the spelling")
    if code:
        sheets = [
            sheet
            for sheet in sheets
            if tidy(sheet.code) == re.sub(r"^(sheet|version) |\.0$", "", tidy(code))
        ]
        if not sheets:
            raise Slip(f"did not have sheet {quote(code)}. Check the Sheet column")
    if len(sheets) > 1:
        raise Slip(
            f"could have sheet {listed([sheet.code for sheet in sheets[:6]], 'or')}. "
            "Add it in a Sheet column"
        )
    return sheets[0]


def _mark(item: Item, cell: object) -> Mark:
    try:
        given = "" if cell in NOT_TRIED else recover(cell, item.question)
    except Slip as slip:
        return Mark(item, as_text(cell), Verdict("again", str(slip)))
    return Mark(item, given, judge(item.question, given))


def mark(homework: Homework, source: bytes | str) -> Marked:
    header, body = _find_table(source, homework)
    names, code, columns = (
        name_columns(header),
        _code_column(header),
        _question_columns(header, homework),
    )
    if extra := [f"Q{n}" for n in columns if n > homework.questions]:
        raise Slip(
            f"This homework has no {listed(extra, 'or')}. Are these answers for another set?"
        )
    marked, rows = Marked(homework), dict[object, list[tuple[Line, str, Sheet]]]()
    absent = [f"Q{n}" for n in range(1, homework.questions + 1) if n not in columns]
    if absent:
        marked.problems.append(("No column", f"{listed(absent)} had no column, and went unmarked."))
    for line in body:
        name = name_in(line, names)
        if all(line.text(column).lower() in ABSENT for column in columns.values()):
            if name and not homework.named:
                marked.problems.append(("Missing", f"{name} has no answers."))
            continue
        try:
            sheet = _sheet_for(homework, name, line.text(code))
        except Slip as slip:
            marked.problems.append(
                ("Unknown", f"Row {line.number}: {quote(name) if name else 'this pupil'} {slip}.")
            )
            continue
        if not (name or sheet.name):
            marked.problems.append(
                ("No name", f"Row {line.number} is marked under its row number.")
            )
        who = sheet.code if homework.named else same_name(name) or line.number
        rows.setdefault(who, []).append((line, sheet.name or name or f"Row {line.number}", sheet))
    for (line, name, sheet), *others in rows.values():
        if others:
            where = listed([line.number, *(other.number for other, _, _ in others)])
            marked.problems.append(
                ("Repeated", f"{name} is in rows {where}. Keep one, or tell the pupils apart.")
            )
            continue
        unmarked = Verdict("again", "There was no column for this question.")
        marks = [
            _mark(item, line.cell(columns[n])) if n in columns else Mark(item, "", unmarked)
            for n, item in enumerate(sheet.items, 1)
        ]
        marked.scripts.append(Script(name, sheet, marks))
    missing = [sheet for sheet in homework.sheets if homework.named and sheet.code not in rows]
    marked.problems += [
        ("Missing", f"{sheet.name} (sheet {sheet.code}) has no answers.") for sheet in missing
    ]
    if not marked.scripts:
        why = " ".join(text for sort, text in marked.problems[:3] if sort != "Missing")
        raise Slip(
            "There is nothing to mark. "
            f"{why or 'Fill in the answers, save the file, and try again.'}"
        )
    return marked
