"""What a pupil's answers say about each skill. The pupil and the teacher are told the same."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from dicelab.work.record import Asked

Band = Literal["secure", "got there", "not yet"]


class Standing(NamedTuple):
    """`right` counts the questions that were right first time, out of those `tried`."""

    band: Band
    right: int
    tried: int


def standings(questions: Iterable[Asked]) -> dict[str, Standing]:
    """Secure if every question was right first time; got there if the last one was."""
    marks: dict[str, list[bool]] = {}
    for asked in questions:
        if asked.outcome not in ("not tried", "unread"):
            marks.setdefault(asked.skill, []).append(asked.outcome == "right first time")
    return {
        skill: Standing(
            "secure" if all(each) else "got there" if each[-1] else "not yet", sum(each), len(each)
        )
        for skill, each in marks.items()
    }


def right_first_time(questions: Iterable[Asked]) -> int:
    return sum(each.outcome == "right first time" for each in questions)
