"""The parts of a lesson. Each topic's file gives them through the functions of `Script`."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple, Protocol

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.questions.bank import require_topic
from dicelab.questions.question import Question
from dicelab.words.wording import Number


class Prediction(NamedTuple):
    question: str
    options: Sequence[str]
    right: str


def by_size(value: Number, other: Number, under: str, equal: str, over: str) -> str:
    """The words for how one figure compares with another. A tie has words of its own."""
    return under if value < other else equal if value == other else over


class Step(NamedTuple):
    """One step of the reveal. `sum` is the line to write on the board."""

    title: str
    text: str
    sum: str = ""
    picture: Markup | None = None


class Blank(NamedTuple):
    """A code-lab exercise: its model solution, and how to judge a value."""

    solution: str
    question: Question


class Notes(NamedTuple):
    aim: str
    common_core: str
    england: str
    equipment: str
    plan: Sequence[tuple[int, str, str]]  # minutes, stage, what happens
    questions: Sequence[tuple[str, str]]  # ask, expect
    support: str
    extension: str
    no_devices: str
    beware: str = ""


class Script(Protocol):
    CHARTS: Sequence[Chart]

    def prediction(self) -> Prediction: ...
    def steps(self) -> list[Step]: ...
    def blanks(self) -> dict[str, Blank]: ...
    def notes(self) -> Notes: ...


def script(topic: str) -> Script:
    found: Script = import_module(f"dicelab.topics.{require_topic(topic)}.story")
    return found


def blank(solution: str, hint: str, question: Question) -> Blank:
    """A blank judged as this question is, with a hint about the code."""
    return Blank(solution, replace(question, hints=(hint,)))
