"""Who understood what, as plain data. The page, the report and the workbook all show this."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from typing import NamedTuple

from dicelab.questions.kinds import LEVELS
from dicelab.questions.question import Misconception
from dicelab.sheets.assessments import ASSESSMENTS
from dicelab.teacher.collecting.collection import Collection, LessonWork
from dicelab.words.wording import counted, listed, percent
from dicelab.work.record import Work
from dicelab.work.skills import Standing, score, standings
from dicelab.work.wording import check_in_words

ON_THEIR_COMPUTER = "Checked on each pupil's own computer. Their code is not run here."
BANDS = {
    "secure": "every question right first time",
    "got there": "a slip, but the last one right first time",
    "not yet": "the last one was not right first time",
}
PROGRESS = "Skills that each pupil can do, out of those in their sets, and their highest level."
SHARES = dict(zip(BANDS, ("all of them", "half or more", "under half"), strict=True))


@dataclass
class SkillColumn:
    skill: str
    level: str  # or "" for a question from before the practice
    can: str = ""  # how many of those who tried it are secure, or got there


@dataclass
class PupilRow:
    pupil: str
    right: int
    out_of: int
    is_finished: bool
    hints: int
    cells: list[Standing | None]


@dataclass
class Held:
    thought: str
    step: str
    pupils: list[str]


@dataclass
class Guessed:
    option: str
    is_right: bool
    pupils: list[str]


@dataclass
class Said:
    pupil: str
    words: str
    note: str


@dataclass
class LessonPicture:
    title: str
    figures: list[tuple[str, str]]
    missing: list[str]
    absent: list[str]  # those of them who were marked so
    columns: list[SkillColumn]
    rows: list[PupilRow]
    misconceptions: list[Held]
    prediction: str
    guesses: list[Guessed]
    exit_question: str
    good_answer: str
    explanations: list[Said]
    labs: list[Said]


class Progress(NamedTuple):
    """A pupil's cell for each lesson: its words, and its band if it has one."""

    pupil: str
    cells: list[tuple[str, str]]


def standings_in(work: Work) -> dict[str, Standing]:
    return standings(asked for _, asked in work.questions())


def misconceptions_in(work: Work) -> Iterator[Misconception]:
    for _, asked in work.questions():
        yield from filter(None, (verdict.misconception for verdict in asked.verdicts))


def labels(collection: Collection, hide_names: bool) -> dict[str, str]:
    """Hidden pupils are shuffled, or the order of the register would give them away."""
    if not hide_names:
        return {name: name for name in collection.pupils}
    salt = min((it.work.id for n in collection.lessons for it in n.by_pupil.values()), default="")
    shuffled = sorted(collection.pupils, key=lambda n: sha256(ascii(salt + n).encode()).digest())
    return {name: f"Pupil {place}" for place, name in enumerate(shuffled, 1)}


def _columns(lesson: LessonWork, works: dict[str, Work]) -> list[SkillColumn]:
    """The skills that anybody has tried, in the order that the lesson has them."""
    topic = lesson.topic
    order = [kind.skill for level in LEVELS for kind in topic.kinds(level)] if topic else []
    tried = {
        asked.skill: "homework" if work.sheet else level
        for work in works.values()
        for level, asked in work.questions()
        if standings([asked])
    }
    place = {skill: order.index(skill) if skill in order else -1 for skill in tried}
    in_order = sorted(tried, key=lambda skill: (bool(tried[skill]), place[skill]))
    return [SkillColumn(skill, tried[skill]) for skill in in_order]


def _grid(columns: list[SkillColumn], works: dict[str, Work]) -> list[PupilRow]:
    rows = []
    for pupil, work in works.items():
        found = standings_in(work)
        cells = [found.get(column.skill) for column in columns]
        hints = sum(asked.hints for task in work.tasks for asked in task.asked)
        rows.append(PupilRow(pupil, *score(work), work.is_finished, hints, cells))
    for place, column in enumerate(columns):
        bands = [cell.band for row in rows if (cell := row.cells[place])]
        column.can = f"{len(bands) - bands.count('not yet')} of {len(bands)}"
    return rows


def _held(works: dict[str, Work]) -> list[Held]:
    held: dict[tuple[str, str], list[str]] = {}
    for pupil, work in works.items():
        for why in dict.fromkeys((it.in_words, it.step) for it in misconceptions_in(work)):
            held.setdefault(why, []).append(pupil)
    return sorted(
        (Held(*why, pupils) for why, pupils in held.items()), key=lambda it: -len(it.pupils)
    )


def _guesses(works: dict[str, Work]) -> tuple[str, list[Guessed]]:
    guesses = {pupil: work.guess for pupil, work in works.items() if work.guess}
    if not guesses:
        return "", []
    first = next(iter(guesses.values()))
    options = dict.fromkeys([*first.options, *(guess.chosen for guess in guesses.values())])
    return first.question, [
        Guessed(each, each == first.right, [n for n, it in guesses.items() if it.chosen == each])
        for each in options
    ]


def _labs(lesson: LessonWork, works: dict[str, Work]) -> Iterator[Said]:
    exercises = list(lesson.topic.exercises) if lesson.topic else []
    for pupil, work in works.items():
        if checks := work.checks:
            names = exercises or list(checks)
            right = sum(name in checks and checks[name].state == "right" for name in names)
            each = [f"{name}: {check_in_words(checks[name])}" for name in names if name in checks]
            yield Said(pupil, f"{right} of {len(names)}", "; ".join(each))


def lesson_picture(
    collection: Collection, lesson: LessonWork, called: dict[str, str]
) -> LessonPicture:
    works = {
        label: lesson.by_pupil[name].work
        for name, label in called.items()
        if name in lesson.by_pupil
    }
    columns = _columns(lesson, works)
    rows = _grid(columns, works)
    right, out_of = sum(row.right for row in rows), sum(row.out_of for row in rows)
    missing = collection.missing(lesson)
    of_class = f" of {len(works) + len(missing)}" * bool(collection.register)
    figures = [("Handed in", f"{len(works)}{of_class}")]
    if out_of:
        figures += [
            ("Finished a set", str(sum(row.is_finished for row in rows))),
            ("Right first time", percent(Fraction(right, out_of))),
        ]
    said = {name: work.explanation for name, work in works.items() if work.explained}
    explained = {name: each for name, each in said.items() if each}
    first = next(iter(explained.values()), None)
    return LessonPicture(
        lesson.title,
        figures,
        [label for name, label in called.items() if name in missing],
        [label for name, label in called.items() if name in missing and name in lesson.absent],
        columns,
        rows if columns else [],
        _held(works),
        *_guesses(works),
        first.question if first else "",
        first.good_answer if first else "",
        [
            Said(name, each.words.strip(), "has seen the good answer" * each.compared)
            for name, each in explained.items()
        ],
        list(_labs(lesson, works)),
    )


def progress(collection: Collection, called: dict[str, str]) -> list[Progress]:
    def cell(lesson: LessonWork, name: str) -> tuple[str, str]:
        if name not in lesson.by_pupil:
            return "absent" if name in lesson.absent else "missing", ""
        work = lesson.by_pupil[name].work
        if not (found := standings(asked for level, asked in work.questions() if level)):
            return "handed in", ""
        can = sum(each.band != "not yet" for each in found.values())
        lengths = {task.level: task.length for task in work.tasks if standings(task.asked)}
        kinds = {level: len(lesson.topic.kinds(level)) if lesson.topic else 0 for level in lengths}
        # A set that was left half done still has its other skills.
        skills = max(len(found), sum(min(lengths[level], kinds[level]) for level in lengths))
        band = "secure" if can == skills else "got there" if 2 * can >= skills else "not yet"
        is_levelled = not (work.sheet and work.sheet.topic in ASSESSMENTS)
        level = f", {max(lengths, key=LEVELS.index)}" * is_levelled
        return f"{can} of {counted(skills, 'skill')}{level}", band

    return [
        Progress(label, [cell(lesson, name) for lesson in collection.unit])
        for name, label in called.items()
    ]


def grouped_remarks(collection: Collection) -> list[tuple[str, str, str]]:
    """Remarks that say the same are told once, with their files."""
    sources: dict[tuple[str, str], list[str]] = {}
    for sort, source, words in collection.remarks:
        sources.setdefault((sort, words), []).append(source)
    return [(sort, listed(files), words) for (sort, words), files in sources.items()]
