"""The parts that a topic is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from dicelab.questions.question import Question


class Prediction(NamedTuple):
    question: str
    options: Sequence[str]
    right: str


class Step(NamedTuple):
    """One step of the reveal. `sum` is the line to write on the board."""

    title: str
    text: str
    sum: str = ""
    picture: Markup | None = None


class Blank(NamedTuple):
    """A code-lab exercise: its model solution, a hint about the code, and how to judge a value."""

    solution: str
    hint: str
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
