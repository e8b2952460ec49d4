"""Marking a table of answers against a homework record."""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from dicelab.classroom import labels
from dicelab.classroom.account import Account, TableChoice
from dicelab.classroom.cells import as_text
from dicelab.classroom.lines import Line
from dicelab.classroom.names import same_name, spellings
from dicelab.questions.judge import judge
from dicelab.questions.verdict import Verdict
from dicelab.sheets.record import Homework, Sheet
from dicelab.teacher.answer_table import AnswerTable, find_answers
from dicelab.teacher.marking.recovery import recover
from dicelab.teacher.marking.scripts import Mark, Marked, Script
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

NOT_TRIED = re.compile(r"[-–—?./ _]*")
ABSENT = re.compile(
    r"\W*(was |is |off )?(a|ab|abs\w*|away|ill|illness|sick|off|unwell|n/?a|holiday|excused|missing"
    r"|nhi|dns|not (in|here|handed in|submitted))\b(?!.*\d).{0,20}"
)
FEW_RECOGNISED = 1 / 3


class HandedIn(NamedTuple):
    """A line of the table, with the pupil and the sheet that it belongs to."""

    line: Line
    name: str
    sheet: Sheet


def mark(
    homework: Homework, source: bytes | str, choice: TableChoice | None = None
) -> tuple[Marked, Account]:
    table, marked = find_answers(homework, source, choice), Marked(homework)
    if lost := [f"Q{n}" for n in range(1, homework.questions + 1) if n not in table.questions]:
        marked.problems.append(("No column", f"{listed(lost)} had no column, and went unmarked."))
    rows = _rows(table, marked)
    for found in rows.values():
        filled = [row for row in found if _written(table, row.line)] or found[:1]
        if len({tuple(map(row.line.text, table.questions.values())) for row in filled}) == 1:
            for again in filled[1:]:
                why = f"it is the same as row {filled[0].line.number}"
                table.account.set_aside(again.line, why, can_keep=False)
            _mark_row(table, filled[0], marked)
        else:
            where = listed(row.line.number for row in filled)
            why = f"is in rows {where}. Keep one, or tell the pupils apart"
            marked.leave(filled[0].name, filled[0].sheet.code, "Repeated", why)
    for sheet in homework.sheets if homework.named else []:
        if sheet.code not in rows:
            marked.leave(sheet.name, sheet.code, "Missing", "has no answers")
    if not marked.scripts:
        why = " ".join([text for sort, text in marked.problems if sort != "Missing"][:3])
        mend = why or "Fill in the answers, save the file, and try again."
        raise table.account.ask(f"There is nothing to mark. {mend}")
    if not table.is_labelled and _few_recognised(marked):
        table.account.notes.append(
            "Few of these answers are right, or are mistakes that we know. Are they for this set?"
        )
    return marked, table.account


def _few_recognised(marked: Marked) -> bool:
    tried = [mark.verdict for mark in marked.marks() if mark.verdict.state in ("right", "wrong")]
    known = sum(each.state == "right" or bool(each.misconception) for each in tried)
    return known / (len(tried) or 1) < FEW_RECOGNISED


def _written(table: AnswerTable, line: Line) -> list[str]:
    return [text for column in table.questions.values() if (text := line.text(column))]


def _is_absent(table: AnswerTable, line: Line) -> bool:
    said = [text for text in _written(table, line) if not NOT_TRIED.fullmatch(text)]
    return bool(said) and all(ABSENT.fullmatch(tidy(text)) for text in said)


def _rows(table: AnswerTable, marked: Marked) -> dict[object, list[HandedIn]]:
    """Each pupil's rows. Those that belong to nobody are accounted for."""
    homework, account, rows = marked.homework, table.account, dict[object, list[HandedIn]]()
    register: dict[str, list[Sheet]] = {}
    for sheet in homework.sheets:
        for key in spellings(sheet.name):
            register.setdefault(key, []).append(sheet)
    names = list(map(table.name, account.body))
    for line, name, why in zip(account.body, names, labels.why_not_names(names), strict=True):
        code = line.text(table.code)
        if account.repeats_headings(line) or not name and line.filled == [code]:
            continue  # The second is a spare row of our own blank table.
        namesakes = {s.code: s for key in spellings(name) for s in register.get(key, []) if name}
        is_label = why in (labels.IS_SUMMARY, labels.IS_TITLE, labels.IS_ADULT) and not namesakes
        if is_label and account.set_aside(line, why):
            continue
        is_empty = not _written(table, line) or _is_absent(table, line)
        is_empty |= not name and not re.search(r"\d", "".join(_written(table, line)))
        if is_empty and not name and not (homework.named and code):
            account.set_aside(line, "it has no name and no answers", can_keep=False)
            continue
        try:
            code = "" if ABSENT.fullmatch(tidy(code)) and len(code) > 1 else code
            sheet = _sheet_for(homework, name, code, list(namesakes.values()), is_empty)
        except Slip as slip:
            who = quote(name) if name else "this pupil"
            marked.problems.append(("Unknown", f"Row {line.number}: {who} {slip}."))
            continue
        if not (name or sheet.name):
            marked.problems.append(
                ("No name", f"Row {line.number} is marked under its row number.")
            )
        elif sheet.name and name and same_name(name) != same_name(sheet.name):
            account.notes.append(f"Row {line.number}: {quote(name)} is {sheet.name}.")
        pupil = sheet.code if homework.named else same_name(name) or line.number
        rows.setdefault(pupil, []).append(
            HandedIn(line, sheet.name or name or f"Row {line.number}", sheet)
        )
    return rows


def _sheet_for(
    homework: Homework, name: str, code: str, namesakes: list[Sheet], is_empty: bool
) -> Sheet:
    """The one sheet that this row can belong to."""
    sheets = homework.sheets
    if homework.named and name:
        exact = [sheet for sheet in namesakes if same_name(sheet.name) == same_name(name)]
        sheets = namesakes if code else exact or namesakes
        if not sheets:
            near = get_close_matches(name, [sheet.name for sheet in homework.sheets], 1, 0.4)
            mend = f"If that is {near[0]}, write it so" if near else "Check the spelling"
            raise Slip(f"is not on the class list. {mend}")
    if code:
        wanted = re.sub(r"^(sheet|version) |\.0$", "", tidy(code))
        sheets = [sheet for sheet in sheets if tidy(sheet.code) == wanted]
        if not sheets:
            raise Slip(f"did not have sheet {quote(code)}. Check the Sheet column")
    if len(sheets) > 1 and is_empty and not homework.named:
        return replace(sheets[0], code="")  # With no answers, any will do.
    if len(sheets) > 1:
        codes = listed([sheet.code for sheet in sheets[:6]], "or")
        raise Slip(f"could have sheet {codes}. Add it in a Sheet column")
    return sheets[0]


def _mark_row(table: AnswerTable, row: HandedIn, marked: Marked) -> None:
    line, name, sheet = row
    if not _written(table, line):
        return marked.leave(name, sheet.code, "Missing", "has no answers")
    if _is_absent(table, line):
        return marked.leave(name, sheet.code, "Absent", "was absent")
    line = _with_whole_explanation(table, line, sheet)
    if _is_shifted(table, line, sheet):
        why = (
            f"has an extra cell in row {line.number}, so the answers may be under the wrong "
            'questions. Put " round any answer with a comma in it, such as "1,760"'
        )
        return marked.leave(name, sheet.code, "Query", why)
    no_column = Verdict("again", "There was no column for this question.")
    marks = [
        _mark(sheet, n, line.cell(table.questions[n]))
        if n in table.questions
        else Mark(n, item, "", no_column)
        for n, item in enumerate(sheet.items, 1)
    ]
    note, is_unread = marks[0].given, marks[0].verdict.state == "again"
    # A note such as "dentist" must not earn 0 and the answers.
    if is_unread and {mark.given for mark in marks} - {""} == {note} and not re.search(r"\d", note):
        why = f"has only {quote(note)} in row {line.number}. Type abs if they were absent"
        return marked.leave(name, sheet.code, "Query", why)
    marked.scripts.append(Script(name, sheet, marks, sheet.code))


def _mark(sheet: Sheet, number: int, cell: object) -> Mark:
    item = sheet.items[number - 1]
    try:
        given = "" if NOT_TRIED.fullmatch(str(cell)) else recover(cell, item.question)
    except Slip as slip:
        return Mark(number, item, as_text(cell), Verdict("again", str(slip)))
    return Mark(number, item, given, judge(item.question, given))


def _with_whole_explanation(table: AnswerTable, line: Line, sheet: Sheet) -> Line:
    """Commas in the last answer, which is in words, are that answer's own."""
    last, count = table.width - 1, len(sheet.items)
    is_last = table.questions.get(count) == last and sheet.items[-1].question.unit == "explain"
    if len(line.cells) <= table.width or not is_last:
        return line
    before = _mark(sheet, count - 1, line.cell(last)).verdict.state
    if before != "again" or "," not in table.account.table.separator:
        return line
    words = ", ".join(map(str, line.cells[last:]))
    return Line(line.number, [*line.cells[:last], words], table.width)


def _is_shifted(table: AnswerTable, line: Line, sheet: Sheet) -> bool:
    """Whether a comma that was not in quotes may have split one answer in two."""
    account = table.account
    if not account.table.separator or not account.header:
        return False
    if len(line.cells) > table.width:
        return True
    for number, column in table.questions.items() if "," in account.table.separator else ():
        head, tail = line.text(column), line.text(column + 1)
        is_number = head[-1:].isdigit() and tail[:1].isdigit()
        if is_number and _mark(sheet, number, head).verdict.state != "right":
            joined = _mark(sheet, number, f"{head},{tail}").verdict
            if line.width > account.header.width or joined.state == "right":
                return True
    return False
