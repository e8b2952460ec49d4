"""The parts that a topic is made of."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from markupsafe import Markup

from dicelab.questions.feedback import Feedback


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


@dataclass(frozen=True)
class Exercise(ABC):
    """A code-lab exercise. `solution` is all the code that its cell needs above the check."""

    solution: str
    hints: tuple[str, str]

    @abstractmethod
    def check(self, name: str, given: Any) -> Feedback: ...


# Every lesson practises in these ways, so its own notes give only what is special to it.
WAYS_TO_PRACTISE = "The whiteboard quiz, then three levels (a pupil alone gets a practice set)."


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
    knows: str = ""  # what pupils need from outside the unit, to follow "Pupils can"
    builds_on: Sequence[tuple[str, str]] = ()  # an earlier lesson's name, and what they need of it
    words: Sequence[str] = ()  # terms in the glossary

    @property
    def timetable(self) -> list[tuple[int, int, str, str]]:
        """The plan as a teacher reads it: from and to which minute, the stage, what happens."""
        rows, minute = [], 0
        for minutes, stage, what in self.plan:
            said = f"{WAYS_TO_PRACTISE} {what}" if stage == "Practise" else what
            rows.append((minute, minute + minutes, stage, said))
            minute += minutes
        return rows
