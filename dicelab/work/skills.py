"""What a pupil's answers say about each skill. The pupil and the teacher are told the same."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from dicelab.work.record import Asked, Work

Band = Literal["secure", "got there", "not yet"]


class Standing(NamedTuple):
    """`right` counts the questions that were right first time, out of those `tried` or skipped."""

    band: Band
    right: int
    tried: int


def standings(questions: Iterable[Asked]) -> dict[str, Standing]:
    """Secure if every question was right first time; got there if the last one was."""
    marks: dict[str, list[bool]] = {}
    for asked in questions:
        if asked.is_marked:
            marks.setdefault(asked.skill, []).append(asked.outcome == "right first time")
    return {
        skill: Standing(
            "secure" if all(each) else "got there" if each[-1] else "not yet", sum(each), len(each)
        )
        for skill, each in marks.items()
    }


def right_first_time(questions: Iterable[Asked]) -> int:
    return sum(each.outcome == "right first time" for each in questions)


def score(work: Work) -> tuple[int, int]:
    """Practice questions right first time, and those reached. A second try is not counted."""
    marked = [each for task in work.tasks for each in task.first_tries if each.is_marked]
    return right_first_time(marked), len(marked)
