"""homework.json: all that printing and marking need, so that later changes cannot alter a set."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any

from dicelab.chance.rolls import LARGEST_SEED
from dicelab.games import read_rules
from dicelab.questions.judge import judge
from dicelab.questions.kinds import LEVELS
from dicelab.questions.question import WORDED, Question
from dicelab.questions.stored import DAMAGE, can_draw, has_sound_frame, within
from dicelab.words.rebuilding import Added, rebuild
from dicelab.words.slip import Slip
from dicelab.words.storable import storable_json

FORMAT = "dicelab homework"
VERSION = 2
PAPER_SIZES = ("a4", "letter")
MOST_SHEETS = 500


@dataclass(frozen=True)
class Item:
    """A question on a sheet. Questions of one `kind` differ only in their numbers."""

    lesson: str
    kind: str
    question: Question
    skill: Added[str] = ""


@dataclass(frozen=True)
class Sheet:
    """`code` is printed on the sheet: a letter for a version, or a number for a named pupil.

    `screen_codes` open it on screen, with replies later and at once. A follow-up's example is the
    pupil's own question, and `look_again` says what went wrong with it.
    """

    code: str
    name: str
    level: str
    example: Question | None
    items: list[Item]
    large_print: Added[bool] = False
    screen_codes: Added[list[str]] = field(default_factory=list)
    look_again: Added[str] = ""


@dataclass(frozen=True)
class Homework:
    """Pupils see its `number`, and never its `seed`. `rules` are written only for a variation."""

    topic: str
    title: str
    seed: int
    paper: str
    large_print: bool
    charts: list[dict[str, Any]]
    sheets: list[Sheet]
    number: Added[int] = -1
    rules: Added[str] = ""

    @property
    def named(self) -> bool:
        return bool(self.sheets[0].name)

    @property
    def questions(self) -> int:
        return len(self.sheets[0].items)

    @property
    def has_explain(self) -> bool:
        return self.sheets[0].items[-1].kind == "explain"

    @property
    def scored(self) -> int:
        return self.questions - self.has_explain


def to_json(homework: Homework) -> bytes:
    return storable_json({"format": FORMAT, "version": VERSION, **vars(homework)}).encode() + b"\n"


@dataclass(frozen=True)
class _Chart:
    title: str
    dice: str
    rows: list[tuple[str, str, str]]


def _need(*facts: object) -> None:
    if not all(facts):
        raise ValueError


def _filled(*texts: str) -> bool:
    return all(text.strip() for text in texts)


def _check_question(question: Question) -> None:
    _need(
        _filled(question.text, question.answer, *question.working, *question.choices),
        _filled(*(why.reply for _, why in question.mistakes)),
        all(_filled(why.thought) == _filled(why.step) for _, why in question.mistakes),
        can_draw(question.sketch),
        has_sound_frame(question),
    )
    if question.unit == "explain":
        return
    _need(judge(question, question.answer).state == "right")
    for wrong, _ in question.mistakes:
        _need(question.unit in WORDED or re.search(r"\d", wrong), question.shown(wrong))
        _need(question.unit not in WORDED or judge(question, wrong).state == "wrong")
    judge(question, "987654")  # A wrong answer is compared with each mistake, so all must read.


def _check(homework: Homework) -> None:
    sheets = homework.sheets
    _need(
        re.fullmatch(r"[\w-]+", homework.topic),  # It names the download.
        _filled(homework.title),
        within(homework.seed, 0, LARGEST_SEED),
        within(homework.number, 0, LARGEST_SEED),
        not homework.rules or read_rules(homework.rules),
        homework.paper in PAPER_SIZES,
        all(rebuild(_Chart, chart).rows for chart in homework.charts),
        1 <= len(sheets) <= MOST_SHEETS,
        len({sheet.code for sheet in sheets}) == len(sheets),
    )
    for sheet in sheets:
        in_words = [item.question.unit == "explain" for item in sheet.items]
        _need(
            _filled(sheet.code),
            _filled(sheet.name) if homework.named else not sheet.name,
            sheet.level in LEVELS,
            len(in_words) == homework.questions > 1,
            in_words == [False] * (homework.questions - 1) + [homework.has_explain],
            len(sheet.screen_codes) in (0, 2),
            all(re.fullmatch(r"[A-Z\d-]+", code) for code in sheet.screen_codes),
            in_words == [item.kind == "explain" for item in sheet.items],
            all(_filled(item.lesson, item.kind) for item in sheet.items),
        )
        for question in filter(None, (sheet.example, *(item.question for item in sheet.items))):
            _check_question(question)


def from_json(data: bytes) -> Homework:
    """The set in a homework.json, with every part checked, so that it prints and marks."""
    if data[:2] == b"PK":
        raise Slip("That is a zip or a workbook. Unzip the set, and choose its homework.json.")
    try:
        record = json.loads(data)  # This reads UTF-16 and byte-order marks too.
        _need(record.pop("format") == FORMAT)
        version = rebuild(int, record.pop("version"))
        if version <= VERSION:
            _need(version >= 1)
            homework = rebuild(Homework, record)
            if version == 1:  # Its sheets are in pupils' hands with the seed as their number.
                homework = replace(homework, number=homework.seed)
                _need(homework.has_explain)
            _check(homework)
            return homework
    except DAMAGE:
        raise Slip(
            "That is not a whole homework.json. "
            "Use the one that came with the worksheets, unchanged."
        ) from None
    raise Slip("That homework.json is from a newer dicelab. Update dicelab to use it.")
