"""A question as the templates need it: its parts, and the room that its work needs."""

import json
import re
from collections.abc import Iterable
from math import ceil
from typing import Any

from dicelab.pictures.sketches import is_drawn_on, sketch
from dicelab.printing.typeset import picture
from dicelab.questions.frames import choices_of, is_table, pieces
from dicelab.questions.question import Question
from dicelab.questions.several import flaw_in_words
from dicelab.words.slip import Slip

Data = dict[str, Any]

# In millimetres, at the usual size of type.
WIDTHS = {"grid": 42, "part-grid": 48, "bars": 88, "axes": 104, "time-line": 125, "places": 90}
PLACES = dict.fromkeys(("grid", "part-grid"), "beside")
PLACES |= dict.fromkeys(("bars", "axes"), "beside the answer")
WIDE, TEXT_WIDTH, LETTER, LINE = 116, 168, 1.95, 5.2
ROOMS = {  # the least height of each, and its share of the page's spare height
    "squares": (17, 1),
    "lines": (18, 0.8),
    "jottings": (0, 0.7),
    "reason": (9, 0.5),
    "answer": (10, 0.2),
    "none": (1, 0.2),
}
LIST_ACROSS, BOX_LETTERS, ROW = 6, 10, 9


class Sketchbook:
    """Each sketch is drawn once, however many sheets have it."""

    def __init__(self) -> None:
        self.drawn: dict[str, Data] = {}
        self._names: dict[str, str] = {}

    def name(self, question: Question) -> str | None:
        if not question.sketch:
            return None
        name = self._names.setdefault(json.dumps(question.sketch), str(len(self._names)))
        if name not in self.drawn:
            try:
                svg = sketch(question.sketch)
            except (ValueError, TypeError, AttributeError):
                raise Slip(
                    "That homework.json holds a picture I cannot draw. Use it unchanged."
                ) from None
            across, down = map(int, re.findall(r'viewBox="0 0 (\d+) (\d+)', svg)[0])
            width = WIDTHS.get(question.sketch[0], WIDE)
            place = PLACES.get(question.sketch[0], "under")
            size = {"width": width, "height": width * down / across, "place": place}
            self.drawn[name] = picture(svg) | size
        return self._names[json.dumps(question.sketch)]


def _room(question: Question) -> str:
    """A choice wants a reason. Boxes are their own working, and so is a chart to draw."""
    rooms = {"explain": "lines", "choice": "reason", "fill-in": "jottings", "list": "none"}
    return rooms.get(question.unit, "answer" if question.sketch[:1] == ["axes"] else "squares")


def _cell(cell: str) -> list[Any]:
    """Words, and for each box a list of its choices, which is empty for one to write in."""
    return [choices_of(piece) if n % 2 else piece for n, piece in enumerate(pieces(cell))]


def lines_height(lines: Iterable[str], across: float) -> float:
    return LINE * sum(ceil(len(line) * LETTER / across) for line in lines)


def rows_height(it: Data, across: float) -> float:
    """Of what comes after the text: working, a frame, choices, or slots for a list."""
    if "working" in it:
        return lines_height([*it["working"], "Answer"], across)
    if it["slots"]:
        return ROW * it["slots"] / LIST_ACROSS
    total: float = ROW * bool(it["choices"])
    for row in it["frame"]:
        pieces = [piece for cell in row for piece in cell]
        width = sum(len(each) if isinstance(each, str) else BOX_LETTERS for each in pieces)
        width += BOX_LETTERS * len(row) * (it["form"] == "order")
        is_plain = len(pieces) == 1 and it["room"] != "lines"
        lines = 1 if it["table"] and it["form"] != "order" else ceil(width * LETTER / across)
        total += lines * (LINE if is_plain else ROW)
    return total


def on_sheet(question: Question, pictures: Sketchbook) -> Data:
    is_list = question.unit == "list"
    # There are more places than sets, or they would say when to stop.
    sets = len(question.parts()) + sum(map(len, question.frame)) if is_list else 0
    data: Data = {
        "text": question.text,
        "form": question.unit if not question.measure else "",
        "unit": question.measure,
        "choices": question.choices,
        "frame": [list(map(_cell, row)) for row in question.frame],
        "table": is_table(question.frame),
        "picture": None if is_list else pictures.name(question),
        "room": _room(question),
        "slots": LIST_ACROSS * (sets // LIST_ACROSS + 1) * is_list,
        "set-size": len(question.parts()[0].split()) * is_list,
    }
    drawn, (least, share) = pictures.drawn.get(data["picture"]), ROOMS[data["room"]]
    if drawn and drawn["place"] != "under" and data["room"] == "squares":  # It fills that space.
        across = TEXT_WIDTH - drawn["width"]
        text = lines_height([question.text] * (drawn["place"] == "beside"), across)
        least = max(least, int(drawn["height"] - text - rows_height(data, across) - 2))
    return data | {"least": least, "share": share}


def worked(question: Question, again: str, pictures: Sketchbook) -> Data:
    return {
        "text": question.wording,
        "again": again,
        "working": question.working,
        "answer": question.shown(),
        "picture": pictures.name(question) if is_drawn_on(question.sketch) else None,
    }


def _did(question: Question, wrong: str) -> str:
    return flaw_in_words(question, wrong) or f"wrote {question.shown(wrong)}"


def in_key(question: Question) -> Data:
    return {
        "text": question.wording,
        "explain": question.unit == "explain",
        "answer": question.shown(),
        "short": question.at_a_glance(),
        "working": question.working,
        "mistakes": [
            f"If they {_did(question, wrong)}"
            + (f", they probably thought {why.thought}." if why.thought else f": {why.reply}")
            for wrong, why in question.mistakes
        ],
    }
