"""A class's work, sorted by lesson and by pupil, with the latest of any repeats."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.classroom.names import name_words
from dicelab.games import GAMES, game_of, read_rules
from dicelab.questions.topic import Topic
from dicelab.sheets.on_screen import HOMEWORK
from dicelab.teacher.collecting.afresh import topic_of
from dicelab.teacher.collecting.markings import earlier_goes, still_standing
from dicelab.teacher.collecting.naming import Naming
from dicelab.teacher.collecting.pile import Arrival, Pile, Remark
from dicelab.teacher.collecting.register import Register
from dicelab.topics import TOPICS
from dicelab.words.wording import listed
from dicelab.work.skills import score

BLANK = "Nothing has been done in it. Work that is put aside must be brought back first."
SORTS = (
    "Not counted",
    "Repeat",
    "Shared",
    "Started again",
    "Check the name",
    "Not on the list",
    "No name",
    "Name",
    "Judging",
)


@dataclass
class LessonWork:
    """Each pupil's work on one lesson, in the order of the class."""

    name: str
    title: str
    topic: Topic | None
    by_pupil: dict[str, Arrival] = field(default_factory=dict)
    absent: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        """Every set of homework has one name, so its title tells them apart."""
        return self.title if self.name == HOMEWORK.name else self.name


class Collection(NamedTuple):
    pupils: list[str]  # everyone on the class list, and then anyone else
    register: list[str]
    lessons: list[LessonWork]
    remarks: list[Remark]

    @property
    def unit(self) -> list[LessonWork]:
        """The lessons to show progress across. A race on its own page is no lesson."""
        lessons = [lesson for lesson in self.lessons if lesson.name not in GAMES]
        return lessons if len(lessons) > 1 else []

    def missing(self, lesson: LessonWork) -> list[str]:
        return [name for name in self.register if name not in lesson.by_pupil]


def _lesson_of(arrival: Arrival) -> LessonWork:
    work, topic = arrival.work, topic_of(arrival.work)
    game = game_of(read_rules(work.rules)) if work.rules else None
    varied = f" ({game.title})" if game and game.rules != game.standard() else ""
    return LessonWork(work.lesson, work.title[:80] + varied, topic)


def _in_order(name: str) -> list[str]:
    return [word.zfill(9) if word.isdecimal() else word for word in name_words(name)]


def _shared(lesson: LessonWork) -> list[Remark]:
    """A copy of a file keeps its id."""
    pupils: dict[str, list[str]] = {}
    for pupil, arrival in lesson.by_pupil.items():
        pupils.setdefault(arrival.work.id, []).append(pupil)
    words = "{} handed in work that began as one piece. Each is counted."
    return [
        Remark("Shared", lesson.by_pupil[names[-1]].source, words.format(listed(names)))
        for names in pupils.values()
        if len(names) > 1
    ]


def sort_out(pile: Pile, class_list: Register | None = None) -> Collection:
    class_list = class_list or Register()
    register, remarks = class_list.pupils, list(dict.fromkeys(pile.remarks))
    for arrival in pile.arrivals:
        if not arrival.work.has_answers:
            remarks.append(Remark("Not counted", arrival.source, BLANK))
    naming = Naming([it for it in still_standing(pile.arrivals) if it.work.has_answers], class_list)
    lessons: dict[tuple[str, ...], LessonWork] = {}
    for pupil, arrival, _, _ in reversed(naming.named()):
        work = arrival.work
        lesson = lessons.setdefault((work.lesson, work.title, work.rules), _lesson_of(arrival))
        if work.sheet and work.sheet.is_absent:
            lesson.absent.append(pupil)
            continue
        if words := earlier_goes(work):
            remarks.append(Remark("Started again", arrival.source, words))
        latest = lesson.by_pupil.setdefault(pupil, arrival)
        if latest is arrival:
            continue
        words = f"{pupil} handed in {lesson.title} again. The latest counts: {latest.source}."
        if latest.work.id != work.id:
            now, before = ("{} of {}".format(*score(it)) for it in (latest.work, work))
            words += (
                f" It was begun separately, and scores {now} to this one's {before}. "
                "If these are two pupils, put each one's full name on their file."
            )
        remarks.append(Remark("Repeat", arrival.source, words))
    others = {pupil for lesson in lessons.values() for pupil in lesson.by_pupil} - set(register)
    pupils = [*register, *sorted(sorted(others), key=_in_order)]
    for lesson in lessons.values():
        lesson.by_pupil = {
            name: lesson.by_pupil[name] for name in pupils if name in lesson.by_pupil
        }
        remarks += _shared(lesson)
    unit = {name: place for place, name in enumerate(TOPICS)}
    in_order = sorted(lessons.values(), key=lambda it: (unit.get(it.name, len(unit)), it.title))
    remarks = sorted(remarks + naming.remarks, key=lambda it: (SORTS.index(it.sort), it.source))
    return Collection(pupils, register, in_order, remarks)
