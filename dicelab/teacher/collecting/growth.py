"""A route's check against its test, skill by skill, for the pupils who did both."""

from typing import NamedTuple

from dicelab.teacher.collecting.collection import Collection
from dicelab.topics.unit import ROUTES
from dicelab.words.wording import counted
from dicelab.work.skills import Standing, standings

HEADINGS = ("Skill", "Right in the check", "Right in the test")


class Growth(NamedTuple):
    title: str
    rows: list[tuple[str, str, str]]


def _sat(collection: Collection, paper: str) -> dict[str, dict[str, Standing]]:
    """Each pupil's skills on this paper. Of two sittings, the later counts."""
    found = [
        (work.changed, pupil, standings(asked for _, asked in work.questions()))
        for lesson in collection.lessons
        for pupil, (_, work, _) in lesson.by_pupil.items()
        if work.sheet and work.sheet.topic == paper
    ]
    return {pupil: skills for _, pupil, skills in sorted(found, key=lambda each: each[0])}


def growth(collection: Collection) -> list[Growth]:
    tables = []
    for route in ROUTES:
        before, after = (_sat(collection, f"{route.name}-{paper}") for paper in ("check", "test"))
        both = [(before[pupil], after[pupil]) for pupil in before if pupil in after]
        rows = []
        for skill in dict.fromkeys(skill for early, _ in both for skill in early):
            pairs = [(a[skill].right, b[skill].right) for a, b in both if skill in a and skill in b]
            if pairs:
                early, late = (f"{sum(it)} of {len(pairs)}" for it in zip(*pairs, strict=True))
                rows.append((skill, early, late))
        if rows:
            tables.append(Growth(f"Before and after: {counted(len(both), 'pupil')} did both", rows))
    return tables
