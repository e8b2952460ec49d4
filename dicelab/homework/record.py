"""homework.json: all that printing and marking need, so that later changes cannot alter a set."""

import json
from dataclasses import dataclass, fields
from typing import Any

from dicelab.chance.slip import Slip
from dicelab.exercises.judge import judge
from dicelab.exercises.question import Misconception, Mistake, Question

FORMAT = "dicelab homework"
VERSION = 1


@dataclass(frozen=True)
class Item:
    """A question on a sheet. Questions of one `kind` differ only in their numbers."""

    lesson: str
    kind: str
    question: Question


@dataclass(frozen=True)
class Sheet:
    """`code` is printed on the sheet: a letter for a version, or a number for a named pupil."""

    code: str
    name: str
    level: str
    example: Question
    items: list[Item]


@dataclass(frozen=True)
class Homework:
    topic: str
    title: str
    seed: int
    paper: str
    large_print: bool
    charts: list[dict[str, Any]]
    sheets: list[Sheet]

    @property
    def named(self) -> bool:
        return bool(self.sheets[0].name)

    @property
    def questions(self) -> int:
        return len(self.sheets[0].items)


def to_json(homework: Homework) -> bytes:
    record = {"format": FORMAT, "version": VERSION, **vars(homework)}
    return (
        json.dumps(record, ensure_ascii=False, default=vars, separators=(",", ":")).encode() + b"\n"
    )


def _question(data: dict[str, Any]) -> Question:
    mistakes = tuple(Mistake(answer, Misconception(*why)) for answer, why in data["mistakes"])
    tuples: dict[str, Any] = {name: tuple(data[name]) for name in ("working", "hints", "choices")}
    tuples.update(mistakes=mistakes, sketch=data["sketch"] or ())
    question = Question(**data | tuples)
    words = [
        question.text,
        question.answer,
        *question.working,
        *(each for _, why in mistakes for each in why),
    ]
    if not all(isinstance(each, str) for each in words):
        raise TypeError
    if question.unit != "explain":
        if judge(question, question.answer).state != "right":
            raise ValueError
        for mistake in mistakes:
            judge(question, mistake.answer)
    return question


def _sheet(data: dict[str, Any]) -> Sheet:
    items = [
        Item(str(each["lesson"]), str(each["kind"]), _question(each["question"]))
        for each in data["items"]
    ]
    return Sheet(
        str(data["code"]), str(data["name"]), str(data["level"]), _question(data["example"]), items
    )


def from_json(data: bytes) -> Homework:
    """The set in a homework.json, checked well enough to print and mark."""
    try:
        record = json.loads(data)
        if record["format"] != FORMAT:
            raise ValueError
        if record["version"] > VERSION:
            raise Slip("That homework.json is from a newer dicelab. Update dicelab to use it.")
        plain = {field.name: record[field.name] for field in fields(Homework)}
        plain["sheets"] = [_sheet(sheet) for sheet in record["sheets"]]
        homework = Homework(**plain)
        if {len(sheet.items) for sheet in homework.sheets} != {homework.questions or None}:
            raise ValueError
    except Slip:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, AssertionError, RecursionError):
        raise Slip(
            "That is not a whole homework.json. "
            "Use the one that came with the worksheets, unchanged."
        ) from None
    return homework
