"""One set's marks as plain facts, which paper, screen and spreadsheet all write in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.classroom.names import same_name
from dicelab.questions.judge import judge
from dicelab.questions.verdict import Verdict
from dicelab.sheets.record import Homework, Sheet
from dicelab.teacher.collecting.register import Register
from dicelab.teacher.marking.scripts import (
    PAPER,
    SCREEN,
    SPREADSHEET,
    Left,
    Mark,
    Marked,
    Script,
)

TRUST = (SCREEN, SPREADSHEET, PAPER)  # Where a pupil is in two, the later one counts.


class Tick(NamedTuple):
    """On paper, `given` is the predicted mistake that fits. `why` goes with an unread answer."""

    state: str = "right"
    given: str = ""
    why: str = ""


@dataclass
class PupilTicks:
    """`sheet` is the one that the pupil did. `work` and `changed` are those of their hand-in."""

    name: str
    sheet: str
    ticks: list[Tick]
    source: str = PAPER
    is_absent: bool = False
    work: str = ""
    changed: int = 0

    @property
    def is_untouched(self) -> bool:
        return self.source == PAPER and set(self.ticks) == {Tick()}


@dataclass
class Markbook:
    """Pupils are known by their sheet's number, or on a set with no names by their name.

    Once it is `on_paper`, anyone who is not yet in it is all right. `names` is the class list for
    a set with none. `problems` and `left` are what was last found in each source.
    """

    pupils: dict[str, PupilTicks] = field(default_factory=dict)
    on_paper: bool = False
    names: list[str] = field(default_factory=list)
    problems: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    left: list[Left] = field(default_factory=list)

    def register(self, homework: Homework) -> dict[str, PupilTicks]:
        """Everyone to be marked, in the order of the class."""
        right, first = [Tick()] * homework.questions, homework.sheets[0].code
        if homework.named:
            usual = {it.code: PupilTicks(it.name, it.code, [*right]) for it in homework.sheets}
        else:
            usual = {same_name(name): PupilTicks(name, first, [*right]) for name in self.names}
        for key, (_, _, sort, _) in self._left(homework).items():
            if key in usual and sort == "Absent":
                usual[key].is_absent = True
        everyone = usual | self.pupils
        return {key: it for key, it in everyone.items() if self.on_paper or key in self.pupils}

    def _key(self, homework: Homework, name: str, code: str) -> str:
        if homework.named:
            return code
        known = Register(
            list(dict.fromkeys([*self.names, *(it.name for it in self.pupils.values())]))
        )
        listed = Register(self.names)
        return same_name(known.whole(name) or listed.partly(name) or name)

    def _left(self, homework: Homework) -> dict[str, Left]:
        return {self._key(homework, each.name, each.code): each for each in self.left}

    def name_pupils(self, homework: Homework, names: list[str]) -> None:
        """Those who are here already keep their marks, under the list's spelling."""
        self.names, before, self.pupils = Register(names).pupils, self.pupils, {}
        listed = {same_name(name): name for name in self.names}
        for own, pupil in before.items():
            key = self._key(homework, pupil.name, "")
            key = own if key in self.pupils or key != own and key in before else key
            pupil.name, self.pupils[key] = listed.get(key, pupil.name), pupil

    def add(self, marked: Marked, source: str) -> None:
        """A hand-in that is here already keeps any marks that the teacher has changed."""
        homework, left = marked.homework, {each.problem for each in marked.unmarked}
        problems = [each for each in marked.problems if each[1] not in left]
        self.left = marked.unmarked if source == SPREADSHEET else self.left
        keys = [self._key(homework, it.name, it.seat) for it in marked.scripts]
        listed = {same_name(name): name for name in self.names}
        for key, script in zip(keys, marked.scripts, strict=True):
            key = key if homework.named or keys.count(key) == 1 else same_name(script.name)
            ticks = [
                Tick(v.state, given, v.reply * (v.state == "again"))
                for *_, given, v in script.marks
            ]
            name, there = listed.get(key, script.name), self.pupils.get(key)
            new = PupilTicks(name, script.sheet.code, ticks, script.source, False, *script.hand_in)
            if there and there.source == new.source == SCREEN and there.changed >= new.changed:
                continue
            if there and there.source != new.source and not (there.is_untouched or there.is_absent):
                loser, new = sorted((there, new), key=lambda it: TRUST.index(it.source))
                words = f"{name} has marks from {new.source} and from {loser.source}."
                problems.append(("Twice", f"{words} Those from {new.source} count."))
            self.pupils[key] = new
        self.problems[source] = problems

    def marked(self, homework: Homework) -> Marked:
        marked = Marked(homework, problems=[it for each in self.problems.values() for it in each])
        sheets, everyone = {it.code: it for it in homework.sheets}, self.register(homework)
        left = self._left(homework)
        for key, pupil in everyone.items():
            seat = key if homework.named else pupil.sheet
            if pupil.is_absent:
                marked.leave(pupil.name, seat, "Absent", "was absent")
            elif key in self.pupils or key not in left or left[key].sort == "Missing":
                marked.scripts.append(_script(pupil, sheets[pupil.sheet], seat))
            else:  # A row that the spreadsheet queried must not pass for all right.
                marked.keep_out(left[key])
        for key, each in left.items():
            if key not in everyone:
                marked.keep_out(each)
        waiting = {it.code: (it.name, it.code) for it in homework.sheets if it.name}
        for key, who in (waiting or {same_name(name): (name, "") for name in self.names}).items():
            if key not in everyone and key not in left:
                marked.leave(*who, "Missing", "has no answers")
        return marked


def _script(pupil: PupilTicks, sheet: Sheet, seat: str) -> Script:
    marks = []
    for number, (item, tick) in enumerate(zip(sheet.items, pupil.ticks, strict=True), 1):
        why = judge(item.question, tick.given).misconception if tick.state == "wrong" else None
        verdict = Verdict(tick.state, why.reply if why else tick.why, why)  # type: ignore[arg-type]
        marks.append(Mark(number, item, "" if pupil.source == PAPER else tick.given, verdict))
    return Script(pupil.name, sheet, marks, seat, pupil.source, (pupil.work, pupil.changed))
