"""marks.xlsx, for a class's hand-ins."""

import re

from dicelab.classroom.lines import lines_of
from dicelab.classroom.saving import Rows, xlsx_bytes
from dicelab.pictures.palette import PALE_GOLD, PALE_GREEN, PALE_ORANGE
from dicelab.teacher.collecting.collection import Collection
from dicelab.teacher.collecting.growth import HEADINGS, growth
from dicelab.teacher.collecting.picture import (
    BANDS,
    ON_THEIR_COMPUTER,
    PROGRESS,
    LessonPicture,
    labels,
    lesson_picture,
    progress,
)
from dicelab.teacher.collecting.table import COLUMNS, work_rows
from dicelab.teacher.delivery import seal
from dicelab.words.storable import storable_data
from dicelab.words.wording import listed

FILLS = dict(zip(BANDS, (PALE_GREEN, PALE_GOLD, PALE_ORANGE), strict=True))


def _marks(picture: LessonPicture, pupils: list[str]) -> Rows:
    """In the order of the class list, with a row for anyone missing, to copy into a mark book."""
    skills = [column.skill for column in picture.columns]
    rows: dict[str, list[object]] = {
        name: [name, "", "", "absent" if name in picture.absent else "missing"]
        for name in picture.missing
    }
    for row in picture.rows:
        bands = [cell.band if cell else "" for cell in row.cells]
        finished = "yes" if row.is_finished else "no"
        rows[row.pupil] = [row.pupil, row.right, row.out_of, finished, row.hints, *bands]
    headings = ["Name", "Right first time", "Out of", "Finished", "Hints", *skills]
    return [headings, *(rows[name] for name in pupils if name in rows)]


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else value


def collected_workbook(collection: Collection) -> bytes:
    called = labels(collection, hide_names=False)
    pictures = [lesson_picture(collection, lesson, called) for lesson in collection.lessons]
    sheets: dict[str, Rows] = {}
    if collection.unit:
        rows = (
            [pupil, *(words for words, _ in cells)] for pupil, cells in progress(collection, called)
        )
        sheets["Progress"] = [["Name", *(each.title for each in collection.unit)], *rows]
    if tables := growth(collection):
        sheets["Before and after"] = [HEADINGS, *(row for _, rows in tables for row in rows)]
    for place, picture in enumerate((each for each in pictures if each.rows), 1):
        title = " ".join(re.sub(r"[\[\]:*?/\\']", " ", picture.title).split())[:20]
        name = f"Marks {place}, {title}" if len(pictures) > 1 else "Marks"
        sheets[name] = _marks(picture, collection.pupils)
    sheets["Misconceptions"] = [
        ["Lesson", "How many", "They probably thought", "Step to teach again", "Pupils"],
        *(
            [each.title, len(held.pupils), held.thought, held.step, listed(held.pupils)]
            for each in pictures
            for held in each.misconceptions
        ),
    ]
    sheets["Guesses"] = [
        ["Lesson", "Question", "Guess", "The answer", "How many", "Pupils"],
        *(
            [
                each.title,
                each.prediction,
                it.option,
                _cell(it.is_right),
                len(it.pupils),
                listed(it.pupils),
            ]
            for each in pictures
            for it in each.guesses
        ),
    ]
    sheets["Explanations"] = [
        ["Lesson", "Name", "Wrote", "Note"],
        *(
            [each.title, it.pupil, it.words, it.note]
            for each in pictures
            for it in each.explanations
        ),
    ]
    sheets["Lab checks"] = [
        ["Lesson", "Name", "Right", ON_THEIR_COMPUTER],
        *([each.title, it.pupil, it.words, it.note] for each in pictures for it in each.labs),
    ]
    sheets["Everything"] = [
        [column.capitalize() for column in COLUMNS],
        *([_cell(row.get(column)) for column in COLUMNS] for row in work_rows(collection)),
    ]
    sheets["Files"] = [["What", "File", "Why"], *collection.remarks]
    sheets["Key"] = [["In the marks", "Means"], *BANDS.items(), ["Progress", PROGRESS]]
    sheets = storable_data(sheets)
    sheets["Key"] = [*sheets["Key"], seal(map(lines_of, sheets.values()))]
    return xlsx_bytes(sheets, FILLS)
