"""Worksheets and their key, from a homework record."""

from collections.abc import Sequence

from dicelab.classroom.names import spellings
from dicelab.classroom.saving import xlsx_bytes
from dicelab.printing.output import Output
from dicelab.printing.typeset import typeset, unprintable
from dicelab.questions.question import Question
from dicelab.sheets.assessments import ASSESSMENTS, title_for_teacher
from dicelab.sheets.record import Homework, Sheet, to_json
from dicelab.teacher.answer_table import blank_answers
from dicelab.teacher.paging import paging
from dicelab.teacher.printed import Data, Sketchbook, in_key, on_sheet, worked
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

FILES = ("worksheets.pdf", "key.pdf", "homework.json", "answers.xlsx")


def _has_own_chart(question: Question, homework: Homework) -> bool:
    """Whether a question is about a chart other than those at the top of its sheet."""
    match question.sketch:
        case ["grid", _, charts]:
            usual = [chart["title"] for chart in homework.charts]
            return bool(usual) and not charts or any(title not in usual for title, *_ in charts)
    return False


def _sheet(sheet: Sheet, homework: Homework, pictures: Sketchbook, large: bool) -> Data:
    data: Data = {
        "code": sheet.code,
        "large": large,
        "own-charts": any(_has_own_chart(item.question, homework) for item in sheet.items),
        "example": sheet.example and worked(sheet.example, sheet.look_again, pictures),
        "questions": [on_sheet(item.question, pictures) for item in sheet.items],
    }
    return data | paging(data, homework.charts, pictures, homework.paper)._asdict()


def print_sheets(homework: Homework, sheets: Sequence[Sheet], large_print: bool = False) -> Output:
    """Just what pupils are given."""
    no_font, pictures = unprintable(sheet.name for sheet in sheets), Sketchbook()
    large = large_print or homework.large_print
    data = [
        _sheet(sheet, homework, pictures, large or sheet.large_print)
        | {"name": "" if sheet.name in no_font else sheet.name}
        for sheet in sheets
    ]
    about = {"title": homework.title, "number": homework.number, "charts": homework.charts}
    layout = {"sheets": data, "pictures": pictures.drawn}
    notices = [
        f"No font here can print {sheet.name}, so the name line of sheet {sheet.code} is blank. "
        "Write it in."
        for sheet in sheets
        if sheet.name in no_font
    ]
    return Output({FILES[0]: typeset("worksheets", homework.paper, **about, **layout)}, notices)


def print_one(homework: Homework, sheet: Sheet, large_print: bool = False) -> Output:
    """For a pupil who was away, or who needs bigger type. It has the questions that it had."""
    files, notices = print_sheets(homework, [sheet], large_print)
    return Output({f"sheet-{sheet.code}{'-large' * large_print}.pdf": files[FILES[0]]}, notices)


def find_sheet(sheets: Sequence[Sheet], wanted: str) -> Sheet:
    """By its letter or number, or its pupil's name."""
    named = [each for each in sheets if each.name and spellings(each.name) & spellings(wanted)]
    found = [each for each in sheets if each.code.lower() == wanted.strip().lower()] or named
    if len(found) == 1:
        return found[0]
    if found:
        codes = listed((each.code for each in found), "or")
        raise Slip(f"{quote(wanted)} could be sheet {codes}. Give its number.")
    mend = "a pupil's whole name, or a sheet's number" if sheets[0].name else "a sheet's letter"
    raise Slip(f"This set has no sheet for {quote(wanted)}. Give {mend}.")


def _key(homework: Homework) -> bytes:
    no_font = unprintable(sheet.name for sheet in homework.sheets)
    sheets = [
        {
            "code": sheet.code,
            "name": "" if sheet.name in no_font else sheet.name,
            "level": "" if homework.topic in ASSESSMENTS else sheet.level,
            "questions": [in_key(it.question) | {"skill": it.skill} for it in sheet.items],
        }
        for sheet in homework.sheets
    ]
    about = {"title": title_for_teacher(homework), "number": homework.number, "seed": homework.seed}
    return typeset("key", homework.paper, sheets=sheets, **about)


def print_homework(homework: Homework) -> Output:
    sheets, notices = print_sheets(homework, homework.sheets)
    others = _key(homework), to_json(homework), xlsx_bytes({"Answers": blank_answers(homework)})
    return Output(sheets | dict(zip(FILES[1:], others, strict=True)), notices)
