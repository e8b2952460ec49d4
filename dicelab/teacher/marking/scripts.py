"""A class's marked answers, wherever they came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.questions.verdict import Verdict
from dicelab.sheets.record import Homework, Item, Sheet

PAPER, SCREEN, SPREADSHEET = "paper", "the screen", "a spreadsheet"


class Left(NamedTuple):
    """A pupil who has no marks, and why."""

    name: str
    code: str
    sort: str
    problem: str


class Mark(NamedTuple):
    number: int
    item: Item
    given: str
    verdict: Verdict


class Script(NamedTuple):
    """One pupil's marked answers.

    `seat` is the code of their own sheet, which may not be the one that they did. `hand_in` is the
    id of their work on screen, and when it was changed.
    """

    name: str
    sheet: Sheet
    marks: list[Mark]
    seat: str
    source: str = SPREADSHEET
    hand_in: tuple[str, int] = ("", 0)
    doubt: str = ""  # the name on that hand-in, if it is not plainly this pupil's
    passed_over: tuple[tuple[str, int], ...] = ()  # their hand-ins that do not count

    def count(self, *states: str) -> int:
        return sum(
            mark.verdict.state in states and mark.item.kind != "explain" for mark in self.marks
        )

    @property
    def out_of(self) -> int:
        """Answers left for the teacher count neither for nor against."""
        return self.count("right", "wrong", "blank")


@dataclass
class Marked:
    homework: Homework
    scripts: list[Script] = field(default_factory=list)
    problems: list[tuple[str, str]] = field(default_factory=list)  # what sort, and about whom
    unmarked: list[Left] = field(default_factory=list)

    def marks(self) -> list[Mark]:
        return [mark for script in self.scripts for mark in script.marks]

    def leave(self, name: str, code: str, sort: str, why: str) -> None:
        """Leave a pupil unmarked. They still have a row in the marks."""
        who = f"{name} (sheet {code})" if self.homework.named and code else name
        self.keep_out(Left(name, code, sort, f"{who} {why}."))

    def keep_out(self, left: Left) -> None:
        self.problems.append((left.sort, left.problem))
        self.unmarked.append(left)
