"""Worksheets and their key, from a homework record."""

import json
from typing import Any

from dicelab.classroom.saving import xlsx_bytes
from dicelab.pictures.sketches import sketch
from dicelab.printing.output import Output
from dicelab.printing.typeset import picture, typeset, unprintable
from dicelab.questions.question import Question
from dicelab.sheets.record import Homework, to_json
from dicelab.teacher.answer_table import blank_answers
from dicelab.words.slip import Slip

FILES = ("worksheets.pdf", "key.pdf", "homework.json", "answers.xlsx")


def _question(question: Question, pictures: dict[str, dict[str, str]]) -> dict[str, Any]:
    key = json.dumps(question.sketch) if question.sketch else None
    if key and key not in pictures:
        try:
            pictures[key] = picture(sketch(question.sketch)) | {"kind": question.sketch[0]}
        except (ValueError, TypeError, AttributeError):
            raise Slip(
                "That homework.json holds a picture I cannot draw. Use it unchanged."
            ) from None
    return {
        "text": question.text,
        "explain": question.unit == "explain",
        "choices": question.choices,
        "unit": question.measure,
        "picture": key,
        "answer": question.shown(),
        "short": question.brief(),
        "working": question.working,
        "mistakes": [
            f"If they wrote {question.shown(wrong)}"
            + (f", they probably thought {why.thought}." if why.thought else f": {why.reply}")
            for wrong, why in question.mistakes
        ],
    }


def _has_own_chart(question: Question, homework: Homework) -> bool:
    """Whether a question is about a chart other than those at the top of its sheet."""
    match question.sketch:
        case ["grid", _, charts]:
            usual = [chart["title"] for chart in homework.charts]
            return not charts or any(title not in usual for title, *_ in charts)
    return False


def print_homework(homework: Homework) -> Output:
    no_font = unprintable(sheet.name for sheet in homework.sheets)
    pictures: dict[str, dict[str, str]] = {}
    sheets = [
        {
            "code": sheet.code,
            "name": "" if sheet.name in no_font else sheet.name,
            "level": sheet.level,
            "own-charts": any(_has_own_chart(item.question, homework) for item in sheet.items),
            "example": sheet.example and _question(sheet.example, pictures),
            "questions": [_question(item.question, pictures) for item in sheet.items],
        }
        for sheet in homework.sheets
    ]
    data = {"title": homework.title, "seed": homework.seed, "sheets": sheets}
    layout = {"large": homework.large_print, "charts": homework.charts, "pictures": pictures}
    worksheets = typeset("worksheets", homework.paper, **layout, **data)
    key = typeset("key", homework.paper, **data)
    files = (worksheets, key, to_json(homework), xlsx_bytes({"Answers": blank_answers(homework)}))
    notices = [
        f"No font here can print {sheet.name}, so the name line of sheet {sheet.code} is blank. "
        "Write it in."
        for sheet in homework.sheets
        if sheet.name in no_font
    ]
    return Output(dict(zip(FILES, files, strict=True)), notices)
