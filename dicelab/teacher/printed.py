"""A question as the templates need it: its parts, the room that its work needs, and its height."""

import json
import re
from math import ceil
from typing import Any

from dicelab.pictures.sketches import is_drawn_on, sketch
from dicelab.printing.typeset import picture
from dicelab.questions.frames import choices_of, is_table, pieces
from dicelab.questions.question import Question
from dicelab.words.slip import Slip

Data = dict[str, Any]

# In millimetres, at the usual size of type. A narrow picture stands beside its question.
WIDTHS = {"grid": 42, "part-grid": 48, "bars": 84, "axes": 84, "time-line": 125, "places": 90}
WIDE, BESIDE, TEXT_WIDTH, LETTER, LINE = 112, 85, 168, 1.95, 5.2
ROOMS = {"squares": 17, "reason": 9, "lines": 19, "none": 2}
LIST_ACROSS = 6


class Pictures:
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
            size = {"width": width, "height": width * down / across, "beside": width < BESIDE}
            self.drawn[name] = picture(svg) | size
        return self._names[json.dumps(question.sketch)]


def _room(question: Question) -> str:
    """Boxes are their own working, and a choice wants a reason."""
    rooms = {"explain": "lines", "choice": "reason", "fill-in": "none", "list": "none"}
    return rooms.get(question.unit, "squares")


def _cell(cell: str) -> list[Any]:
    """Words, and for each box a list of its choices, which is empty for one to write in."""
    return [choices_of(piece) if n % 2 else piece for n, piece in enumerate(pieces(cell))]


def _words(it: Data, across: float) -> float:
    lines = sum(ceil(len(each) * LETTER / across) for each in (it["text"], *it.get("working", ())))
    rows = len(it.get("frame", ())) + bool(it.get("choices")) + it.get("slots", 0) / LIST_ACROSS
    return LINE * lines + 8.5 * rows


def on_sheet(question: Question, pictures: Pictures) -> Data:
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
    drawn, least = pictures.drawn.get(data["picture"]), float(ROOMS[data["room"]])
    if drawn and drawn["beside"] and data["room"] == "squares":  # It fills the space beside.
        least = max(least, drawn["height"] - _words(data, TEXT_WIDTH - drawn["width"]) - 2)
    return data | {"least": least}


def worked(question: Question, pictures: Pictures) -> Data:
    return {
        "text": question.wording,
        "working": question.working,
        "answer": question.shown(),
        "picture": pictures.name(question) if is_drawn_on(question.sketch) else None,
    }


def height(it: Data, pictures: Pictures) -> float:
    """Roughly, to share the questions between the two sides of a leaf."""
    drawn = pictures.drawn.get(it["picture"], {"width": 0, "height": 0, "beside": False})
    is_beside = drawn["beside"] or "working" in it
    across = TEXT_WIDTH - drawn["width"] * is_beside * (1 if drawn["beside"] else 0.7)
    words = _words(it, across) + it.get("least", LINE)
    return 7 + (max(words, drawn["height"]) if is_beside else words + drawn["height"])


def in_key(question: Question) -> Data:
    return {
        "text": question.wording,
        "explain": question.unit == "explain",
        "answer": question.shown(),
        "short": question.at_a_glance(),
        "working": question.working,
        "mistakes": [
            f"If they wrote {question.shown(wrong)}"
            + (f", they probably thought {why.thought}." if why.thought else f": {why.reply}")
            for wrong, why in question.mistakes
        ],
    }
