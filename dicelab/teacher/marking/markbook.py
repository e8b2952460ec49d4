"""One set's marks as plain facts, which paper, screen and spreadsheet all write in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.classroom.names import same_name
from dicelab.questions.judge import judge
from dicelab.questions.verdict import Verdict
from dicelab.sheets.record import Homework, Sheet
from dicelab.teacher.collecting.register import Register
from dicelab.teacher.marking.scripts import PAPER, SCREEN, SPREADSHEET, Left, Mark, Marked, Script
from dicelab.words.slip import Slip

TRUST = (SCREEN, SPREADSHEET, PAPER)  # Of two attempts, the one from later in this counts.


class Tick(NamedTuple):
    """On paper, `given` is the predicted mistake that fits. `why` goes with an unread answer."""

    state: str = "right"
    given: str = ""
    why: str = ""


@dataclass
class Attempt:
    """`sheet` is the one that was done. `work`, `changed` and any `doubt` are of its hand-in."""

    name: str
    sheet: str
    ticks: list[Tick]
    source: str = PAPER
    is_absent: bool = False
    work: str = ""
    changed: int = 0
    doubt: str = ""  # the name on it, if that is not plainly this pupil's

    @property
    def is_untouched(self) -> bool:
        return self.source == PAPER and set(self.ticks) == {Tick()}

    def is_from(self, other: "Attempt") -> bool:
        """Whether they are one hand-in, or one pupil's row of a spreadsheet, read twice."""
        return (self.source, self.work) == (other.source, other.work)

    def holds(self, other: "Attempt") -> bool:
        """Whether reading it again has brought nothing new."""
        given = [tick.given for tick in self.ticks] == [tick.given for tick in other.ticks]
        return given and self.sheet == other.sheet or self.changed > other.changed


@dataclass
class Markbook:
    """Pupils are known by their sheet's number, or on a set with no names by their name.

    Once it is `on_paper`, anyone who is not yet in it is all right. A pupil's `spare` attempts do
    not count, but can be chosen instead. `names` is the class list for a set with none. `problems`
    and `left` are what was last found in each source.
    """

    pupils: dict[str, Attempt] = field(default_factory=dict)
    spare: dict[str, list[Attempt]] = field(default_factory=dict)
    on_paper: bool = False
    names: list[str] = field(default_factory=list)
    problems: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    left: list[Left] = field(default_factory=list)

    def all_right(self, homework: Homework) -> dict[str, Attempt]:
        """The class, in order, as the grid starts."""
        right, first = [Tick()] * homework.questions, homework.sheets[0].code
        if homework.named:
            return {it.code: Attempt(it.name, it.code, [*right]) for it in homework.sheets}
        return {same_name(name): Attempt(name, first, [*right]) for name in self.names}

    def register(self, homework: Homework) -> dict[str, Attempt]:
        """Everyone to be marked, in the order of the class."""
        usual = self.all_right(homework)
        for key, left in self._left(homework).items():
            if key in usual and left.sort == "Absent":
                usual[key].is_absent = True
        everyone = usual | self.pupils
        return {key: it for key, it in everyone.items() if self.on_paper or key in self.pupils}

    def _key(self, homework: Homework, name: str, code: str) -> str:
        if homework.named:
            return code
        everyone = dict.fromkeys([*self.names, *(it.name for it in self.pupils.values())])
        known = Register(list(everyone)).whole(name)
        return same_name(
            Register(self.names).whole(name) or Register(self.names).partly(name) or known or name
        )

    def _left(self, homework: Homework) -> dict[str, Left]:
        return {self._key(homework, each.name, each.code): each for each in self.left}

    def name_pupils(self, homework: Homework, names: list[str]) -> None:
        """Marks follow a name that is spelt better, or is changed where it stands in the list."""
        old, new = self.names, Register(names).pupils
        if self.pupils and len(old) > 3 and 2 * len(set(old) & set(new)) < len(old):
            raise Slip(
                "Most of those names are new, and this class has marks. For another class, press "
                "Another class."
            )
        pairs = zip(old, new, strict=False) if len(old) == len(new) else ()
        renamed = {same_name(a): same_name(b) for a, b in pairs if a not in new and b not in old}
        before, spare = self.pupils, self.spare
        self.names, self.pupils, self.spare = new, {}, {}
        listed = {same_name(name): name for name in new}
        for own, pupil in before.items():
            key = renamed.get(own) or self._key(homework, pupil.name, "")
            key = own if key in self.pupils or key != own and key in before else key
            pupil.name, self.pupils[key] = listed.get(key, pupil.name), pupil
            self.spare[key] = spare.get(own, [])

    def _place(self, key: str, new: Attempt) -> None:
        """An attempt that is here already keeps its pupil, and any marks that have been changed."""
        for whose, counted in self.pupils.items():
            for old in (counted, *self.spare.get(whose, [])):
                if old.is_from(new) and (new.work or whose == key):
                    if not old.holds(new):
                        old.sheet, old.ticks = new.sheet, new.ticks
                    old.changed = max(old.changed, new.changed)
                    return
        self._join(key, new)

    def _join(self, key: str, new: Attempt) -> None:
        there = self.pupils.get(key)
        if there and not (there.is_untouched or there.is_absent and there.source == PAPER):
            ranked = sorted(
                (there, new), key=lambda it: (TRUST.index(it.source), not it.doubt, it.changed)
            )
            loser, new = ranked
            self.spare.setdefault(key, []).append(loser)
        self.pupils[key] = new

    def add(self, marked: Marked, source: str) -> None:
        homework, left = marked.homework, {each.problem for each in marked.unmarked}
        self.problems[source] = [each for each in marked.problems if each[1] not in left]
        self.left = marked.unmarked if source == SPREADSHEET else self.left
        keys = [self._key(homework, it.name, it.seat) for it in marked.scripts]
        listed = {same_name(name): name for name in self.names}
        for key, script in zip(keys, marked.scripts, strict=True):
            key = key if homework.named or keys.count(key) == 1 else same_name(script.name)
            ticks = [
                Tick(it.state, given, it.reply * (it.state == "again"))
                for *_, given, it in script.marks
            ]
            about = listed.get(key, script.name), script.sheet.code, ticks, script.source
            self._place(key, Attempt(*about, False, *script.hand_in, script.doubt))

    def choices(self, homework: Homework, key: str) -> list[Attempt]:
        """What could count for this pupil instead. Paper that is all right leaves no trace."""
        spare, counted = self.spare.get(key, []), self.pupils.get(key)
        has_paper = not counted or any(it.source == PAPER for it in (counted, *spare))
        fresh = None if has_paper or not self.on_paper else self.all_right(homework).get(key)
        return [*spare, fresh] if fresh else spare

    def choose(self, homework: Homework, key: str, place: int) -> None:
        chosen, spare = self.choices(homework, key)[place], self.spare.get(key, [])
        self.spare[key] = [self.pupils[key], *(each for each in spare if each is not chosen)]
        self.pupils[key] = chosen

    def give(self, homework: Homework, key: str, to: str) -> None:
        """Settle whose a hand-in is."""
        attempt = self.pupils.pop(key)
        if spare := self.spare.get(key):
            self.pupils[key] = spare.pop()
        attempt.name, attempt.doubt = self.all_right(homework)[to].name, ""
        self._join(to, attempt)

    def queries(self) -> list[tuple[str, str]]:
        """What the teacher should look at, for as long as it is so."""
        found = [each for problems in self.problems.values() for each in problems]
        for key, it in self.pupils.items():
            spare = [each for each in self.spare.get(key, []) if not each.is_untouched]
            if it.doubt:
                words = f"A hand-in with the name “{it.doubt}” counts as {it.name}’s."
                found.append(("Check the name", words))
            if spare:
                others = " and ".join(f"one from {each.source}" for each in spare)
                words = f"{it.name}’s marks are from {it.source}. There is also {others}."
                found.append(("Twice", words))
            blanks = sum(tick.state == "blank" for tick in it.ticks)
            if self.on_paper and it.source != PAPER and not spare and 2 * blanks > len(it.ticks):
                words = f"{it.name}’s marks are from {it.source}, with most not tried."
                found.append(("Unfinished", f"{words} Did they use paper instead?"))
        return found

    def marked(self, homework: Homework) -> Marked:
        marked, left = Marked(homework, problems=self.queries()), self._left(homework)
        sheets, everyone = {it.code: it for it in homework.sheets}, self.register(homework)
        for key, pupil in everyone.items():
            seat = key if homework.named else pupil.sheet
            if pupil.is_absent:
                marked.leave(pupil.name, seat, "Absent", "was absent")
            elif key in self.pupils or key not in left or left[key].sort == "Missing":
                passed_over = [(it.work, it.changed) for it in self.spare.get(key, []) if it.work]
                marked.scripts.append(_script(pupil, sheets[pupil.sheet], seat, passed_over))
            else:  # A row that the spreadsheet queried must not pass for all right.
                marked.keep_out(left[key])
        for key, each in left.items():
            if key not in everyone:
                marked.keep_out(each)
        for key, it in self.all_right(homework).items():
            if key not in everyone and key not in left:
                marked.leave(it.name, it.sheet * homework.named, "Missing", "has no answers")
        return marked


def _script(pupil: Attempt, sheet: Sheet, seat: str, passed_over: list[tuple[str, int]]) -> Script:
    marks = []
    for number, (item, tick) in enumerate(zip(sheet.items, pupil.ticks, strict=True), 1):
        why = judge(item.question, tick.given).misconception if tick.state == "wrong" else None
        verdict = Verdict(tick.state, why.reply if why else tick.why, why)  # type: ignore[arg-type]
        marks.append(Mark(number, item, "" if pupil.source == PAPER else tick.given, verdict))
    hand_in = pupil.work, pupil.changed
    return Script(pupil.name, sheet, marks, seat, pupil.source, hand_in, "", tuple(passed_over))
