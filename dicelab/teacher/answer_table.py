"""The table of answers: the blank one that goes with a set, and finding our way in a filled one."""

import re
import zlib
from typing import NamedTuple

from dicelab.classroom.account import Account, TableChoice, heading_words
from dicelab.classroom.lines import Line, Table
from dicelab.classroom.names import NameColumns, find_name_columns, has_letters, name_heading
from dicelab.sheets.record import Homework
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip
from dicelab.words.wording import listed

BLANK_ROWS = 40
SET = re.compile(r"set (\w+-\d+) \(([0-9a-f]{6})\)", re.IGNORECASE)
CODE = re.compile(r"(\d+[.)] )?(which |your |what )?(work)?(sheet|version)\b")
NUMBERED = re.compile(r"(\d{1,2})(?:$|[.):] |[.)]$)")
QUESTION = re.compile(
    r"(?:\d+[.)] )?(?:(?:your )?answers? (?:to|for) )?"
    r"(q|qu|question|answer|response)[ ._#]*(\d{1,2})\b"
)
# Forms put their own marking beside each answer.
SCORE = re.compile(
    r"\[(score|feedback|points)\]$|^(points|feedback|score|marks?|right answer) ?[-:\d]"
    r"|^\D{0,9}\d+ ?[-:(]? ?(score|marks?|points|feedback|comments?|working|correct\??)\)?$"
    r"|/ ?\d+[.,]\d\d$"
)
TICKS = set(
    "0 1 0.0 1.0 0.00 1.00 0,00 1,00 ✓ ✔ ✗ ✘ x y n true false right wrong correct incorrect".split()
)
NOT_ANSWERS = (
    "Those columns hold scores, not the pupils' answers. dicelab needs what each pupil wrote, "
    "so export the responses instead."
)


class AnswerTable(NamedTuple):
    account: Account
    name: NameColumns
    code: int | None
    questions: dict[int, int]  # each question's column
    width: int  # of the headings, less the cell that names the set
    is_labelled: bool


def set_name(homework: Homework) -> str:
    return f"{homework.topic}-{homework.number}"


def set_label(homework: Homework) -> str:
    """One seed gives other questions at another level, so they are summed up in the label too."""
    asked = [
        (sheet.code, item.question.wording) for sheet in homework.sheets for item in sheet.items
    ]
    check = zlib.crc32("".join(map("".join, asked)).encode(errors="replace"))
    return f"Set {set_name(homework)} ({check >> 8:06x})"


def blank_answers(homework: Homework) -> list[list[str]]:
    """The table for a teacher to fill in. Its label is a cell, to survive saving as CSV."""
    empty = [""] * homework.questions
    only = homework.sheets[0].code if len(homework.sheets) == 1 else ""
    rows = (
        [[sheet.name, sheet.code, *empty] for sheet in homework.sheets]
        if homework.named
        else [["", only, *empty]] * BLANK_ROWS
    )
    numbers = [f"Q{n + 1}" for n in range(homework.questions)]
    return [["Name", "Sheet", *numbers, set_label(homework)], *rows]


def roles(homework: Homework) -> dict[str, str]:
    numbers = {f"Q{n}": f"Answers to Q{n}" for n in range(1, homework.questions + 1)}
    return {"names": "Name, or part of it", "sheets": "Sheet letter or number"} | numbers


def _numbers(line: Line, homework: Homework) -> tuple[dict[int, list[int]], bool]:
    """The columns headed as each question, and whether the headings leave no doubt of it."""
    texts = {tidy(item.question.text): n for n, item in enumerate(homework.sheets[0].items, 1)}
    sure: dict[int, list[int]] = {}
    bare: dict[int, list[int]] = {}
    responses: dict[int, list[int]] = {}
    shifted = False
    for column, cell in enumerate(line.cells):
        heading = tidy(cell)
        parts, numbered = QUESTION.match(heading), NUMBERED.match(heading)
        number = int(parts[2]) if parts else texts.get(heading[numbered.end() if numbered else 0 :])
        if SCORE.search(heading):
            continue
        if number:
            is_response = parts and parts[1] in ("answer", "response")
            (responses if is_response else sure).setdefault(number, []).append(column)
        elif numbered and (name_heading(str(cell)) or CODE.match(heading)):
            shifted = True  # The form counts "What is your name?" as a question.
        elif numbered:
            bare.setdefault(int(numbered[1]), []).append(column)
    if sure or responses:
        return (sure if shifted else bare | sure) | responses, True
    return (dict(enumerate(bare.values(), 1)) if shifted else bare), not shifted


def _header(table: Table, homework: Homework) -> Line | None:
    def strength(line: Line) -> tuple[bool, int]:
        who = any(name_heading(text) or CODE.match(heading_words(text)) for text in line.filled)
        headings = list(map(tidy, line.filled))
        if not who:
            return False, sum(bool(QUESTION.match(each)) for each in headings)
        scores = sum(bool(SCORE.search(each)) for each in headings)
        return True, len(_numbers(line, homework)[0]) + scores

    best = max(table.top, key=lambda line: (all(strength(line)), strength(line)))
    return best if any(strength(best)) else None


def _check_set(account: Account, homework: Homework) -> int | None:
    """Refuse another set's table. Gives the column of our own label, if it is there."""
    ours = set_label(homework)
    for line in account.table.top:
        for column, cell in enumerate(line.cells):
            if SET.fullmatch(str(cell)) and str(cell).lower() != ours.lower():
                raise Slip(
                    f"Those answers are for {cell}, but this homework.json is {ours}. "
                    "Use the homework.json that came with them."
                )
            if SET.fullmatch(str(cell)):
                return column
    return None


def find_answers(
    homework: Homework, source: bytes | str, choice: TableChoice | None
) -> AnswerTable:
    account = Account(source, choice, lambda table: _header(table, homework))
    label = _check_set(account, homework)
    account.head(_header(account.table, homework))
    header = account.header or Line(0, [])
    if {"Right", "Out of"} <= set(header.filled):
        raise Slip("That is marks.xlsx, which holds marks. Choose the table of answers instead.")
    found, is_sure = _numbers(header, homework)
    numbers = range(1, homework.questions + 1)
    columns = {n: account.assign(f"Q{n}", found.get(n, [])) for n in numbers}
    codes = account.assign("sheets", account.headed(CODE.match)[:1])
    corner = [0] if not account.heading(0) and account.mostly(0, has_letters) else []
    name = NameColumns(account, account.assign("names", find_name_columns(account) or corner))
    questions = {number: each[0] for number, each in columns.items() if each}
    if not any(account.is_chosen(f"Q{n}") for n in numbers):
        _check_headings(account, homework, found, is_sure)
    if twice := [number for number, each in columns.items() if len(each) > 1]:
        raise account.ask(f"Two columns are headed as question {twice[0]}. Which is it?")
    if not questions:
        raise account.ask("No column is headed Q1, Q2 and so on. Which ones hold the answers?")
    if not (name.parts or codes or account.is_chosen("names")):
        raise account.ask("No column is headed Name. Which one holds the names?")
    cells = {tidy(text) for column in questions.values() for text in account.sample(column)}
    if len(questions) > 2 and cells & TICKS and cells <= TICKS | {"-", "abs", "absent"}:
        raise Slip(NOT_ANSWERS)
    width = len(header.cells) - (label == len(header.cells) - 1)
    return AnswerTable(account, name, next(iter(codes), None), questions, width, label is not None)


def _check_headings(
    account: Account, homework: Homework, found: dict[int, list[int]], is_sure: bool
) -> None:
    headings = [tidy(account.heading(column)) for column in account.columns]
    if not found and any(SCORE.search(each) and re.search(r"\d", each) for each in headings):
        raise Slip(NOT_ANSWERS)
    if extra := [f"Q{n}" for n in found if n > homework.questions]:
        raise account.ask(f"This homework has no {listed(extra, 'or')}. Are these for another set?")
    if found and not is_sure:
        raise account.ask(
            "The form numbers its other questions too, so its numbers may not be the sheet's. "
            f"Is column {account.label(found[1][0])} the answer to Q1?"
        )
