"""A class's marked homework, and what it shows."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.questions.judge import Verdict
from dicelab.questions.question import Misconception
from dicelab.teacher.record import Homework, Item, Sheet


class Mark(NamedTuple):
    item: Item
    given: str
    verdict: Verdict


class Script(NamedTuple):
    """One pupil's marked answers."""

    name: str
    sheet: Sheet
    marks: list[Mark]

    def count(self, *states: str) -> int:
        return sum(
            mark.verdict.state in states and mark.item.kind != "explain" for mark in self.marks
        )

    @property
    def out_of(self) -> int:
        """Answers left for the teacher count neither for nor against."""
        return self.count("right", "wrong", "blank")


class Unmarked(NamedTuple):
    """A pupil with no script, who still has a row in the marks."""

    name: str
    code: str
    why: str


class Difficulty(NamedTuple):
    numbers: list[int]
    item: Item
    right: int
    marked: int


@dataclass
class Marked:
    homework: Homework
    scripts: list[Script] = field(default_factory=list)
    problems: list[tuple[str, str]] = field(default_factory=list)  # what sort, and about whom
    unmarked: list[Unmarked] = field(default_factory=list)

    def hardest(self) -> list[Difficulty]:
        """Each kind of question, the lowest share of right answers first."""
        by_kind: dict[tuple[str, str], list[tuple[int, Mark]]] = {}
        for script in self.scripts:
            for number, mark in enumerate(script.marks, 1):
                if mark.item.kind != "explain" and mark.verdict.state != "again":
                    by_kind.setdefault((mark.item.lesson, mark.item.kind), []).append(
                        (number, mark)
                    )
        found = [
            Difficulty(
                sorted({n for n, _ in marks}),
                marks[0][1].item,
                sum(m.verdict.state == "right" for _, m in marks),
                len(marks),
            )
            for marks in by_kind.values()
        ]
        return sorted(found, key=lambda each: each.right / each.marked)

    def misconceptions(self) -> list[tuple[tuple[str, Misconception], int]]:
        """Each (lesson, misconception) with how many pupils showed it, commonest first."""
        counts: Counter[tuple[str, Misconception]] = Counter()
        for script in self.scripts:
            shown = [
                (m.item.lesson, m.verdict.misconception)
                for m in script.marks
                if m.verdict.misconception
            ]
            counts.update(list(dict.fromkeys(shown)))
        return counts.most_common()
