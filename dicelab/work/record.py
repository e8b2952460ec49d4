"""The facts of one pupil's work on one lesson. None of them is a score: that is judged afresh."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from time import time
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from dicelab.classroom.results import Query, Result
from dicelab.questions.judge import judge
from dicelab.questions.question import Question
from dicelab.questions.stored import ChartData
from dicelab.questions.verdict import Verdict
from dicelab.words.rebuilding import Added

MOST_TRIES = 20
LONGEST_EXPLANATION = 4000
LONGEST_SET = 20
ABSENT = "absent"  # in place of where a sheet was marked from

Outcome = Literal[
    "right first time", "right later", "answer shown", "not yet", "unread", "not tried"
]


def now() -> int:
    return int(1000 * time())


@dataclass(eq=False)
class Asked:
    """A question as it was asked. `kind` and `seed` would draw it again."""

    question: Question
    skill: str = ""
    kind: str = ""
    seed: str = ""
    second_try: bool = False
    tries: list[str] = field(default_factory=list)
    typing: str = ""  # what is in the box now
    hints: int = 0
    shown: bool = False  # The pupil pressed Show me.
    left: bool = False  # The pupil has moved on from it.
    ticked: Added[bool | None] = None  # a teacher's own mark, from paper

    @cached_property
    def _judged(self) -> dict[str, Verdict]:
        return {}

    @property
    def verdicts(self) -> list[Verdict]:
        for typed in set(self.tries) - self._judged.keys():
            self._judged[typed] = judge(self.question, typed)
        return [self._judged[typed] for typed in self.tries]

    @property
    def outcome(self) -> Outcome:
        """A try that could not be read counts neither for nor against."""
        marks = [each.state for each in self.verdicts if each.state in ("right", "wrong")]
        if self.ticked is not None:
            return "right first time" if self.ticked else "not yet"
        if self.shown:
            return "answer shown"
        if "right" in marks:
            return "right first time" if marks[0] == "right" else "right later"
        return "not yet" if marks else "unread" if self.tries else "not tried"

    @property
    def is_marked(self) -> bool:
        """Practice that is skipped is a miss, or skipping would look like knowing."""
        return self.outcome not in ("not tried", "unread") or self.left and bool(self.kind)

    @property
    def is_settled(self) -> bool:
        return self.outcome in ("right first time", "right later", "answer shown")


@dataclass(eq=False)
class Task:
    """A set of `length` practice questions, and then a second try at each skill that went wrong."""

    level: str
    length: int
    from_link: bool = False
    asked: list[Asked] = field(default_factory=list)

    @property
    def first_tries(self) -> list[Asked]:
        return [each for each in self.asked if not each.second_try]

    @property
    def to_try_again(self) -> list[Asked]:
        """One question for each skill that was missed, in the order that they came."""
        over = [each for each in self.first_tries if each.left or each.is_settled]
        missed = [each for each in over if each.outcome != "right first time"]
        return list({each.kind: each for each in missed}.values())

    @property
    def is_finished(self) -> bool:
        over = sum(each.left or each.is_settled for each in self.asked)
        return over >= self.length + len(self.to_try_again)


class Guess(NamedTuple):
    question: str
    options: list[str]
    right: str
    chosen: str


@dataclass
class Explanation:
    question: str
    good_answer: str
    words: str = ""
    compared: bool = False  # The pupil has seen the good answer.


@dataclass
class LabCheck:
    """A code-lab exercise. Its `state` is the best that a check on the pupil's computer gave."""

    state: str = "blank"
    hints: int = 0
    solution_seen: bool = False


class Entered(NamedTuple):
    """The results in a lesson's results panel, and the rules that they were played under."""

    rules: str
    results: list[Result]
    queries: list[Query]


class InventedChart(NamedTuple):
    """Its rows are as typed (rolls, name, effect), so a half-made chart is kept too."""

    rows: list[tuple[str, str, str]]
    steady: str = ""


@dataclass
class SheetFacts:
    """A homework sheet, whose questions are its work's one task. `charts` go with each in turn."""

    code: str  # what opens it on screen
    topic: str  # or what else its set is called in commands, such as "mixed"
    number: int  # of its set
    letter: str  # or number, within the set
    replies: bool = False  # They come at once.
    has_hints: bool = False
    example: Question | None = None
    explain: Question | None = None
    charts: list[list[ChartData]] = field(default_factory=list)
    marked_from: str = ""  # such as "paper", if a teacher's marking wrote this and not the pupil
    marked_at: int = 0
    passed_over: list[tuple[str, int]] = field(default_factory=list)  # hand-ins, by id and change
    earlier_goes: int = 0  # at this sheet, which were put aside where this one was done

    @property
    def is_marked(self) -> bool:
        return bool(self.marked_from)

    @property
    def is_absent(self) -> bool:
        return self.marked_from == ABSENT


@dataclass(eq=False)
class Work:
    """`changed` is in milliseconds since 1970. `id` stays the same until it is started afresh."""

    lesson: str
    title: str
    rules: str
    seed: int
    id: str = field(default_factory=lambda: uuid4().hex[:12])
    changed: int = 0
    name: str = ""
    guess: Guess | None = None
    revealed: bool = False
    worked_out: bool = False
    steps: list[Asked] = field(default_factory=list)  # questions from outside the practice
    tasks: list[Task] = field(default_factory=list)
    explanation: Explanation | None = None
    checks: dict[str, LabCheck] = field(default_factory=dict)
    races: list[str] = field(default_factory=list)  # resume texts, with the latest last
    results: Entered | None = None
    charts: dict[str, InventedChart] = field(default_factory=dict)
    panels: dict[str, Any] = field(default_factory=dict)  # how far each has got
    sheet: Added[SheetFacts | None] = None
    votes: Added[dict[str, dict[str, str]]] = field(default_factory=dict)  # hands, as typed
    results_at: Added[int] = 0  # when they last changed
    races_used: Added[list[int]] = field(default_factory=list)  # whose results are among them
    races_sent: Added[list[int]] = field(default_factory=list)  # to the lessons that pool results

    def questions(self) -> Iterator[tuple[str, Asked]]:
        """Each with its level, or with "" if it was not in the practice."""
        yield from (("", each) for each in self.steps)
        yield from ((task.level, each) for task in self.tasks for each in task.asked)

    @property
    def explained(self) -> str:
        return self.explanation.words.strip() if self.explanation else ""

    @property
    def has_answers(self) -> bool:
        """Whether there is anything for a teacher to see."""
        if self.sheet:
            given = (each.tries or each.typing.strip() for _, each in self.questions())
            return self.sheet.is_marked or any((self.explained, *given))
        results = self.results and (self.results.results or self.results.queries)
        some = (self.guess, self.explained, self.checks, self.races, results, self.charts)
        return any((*some, *self.questions()))

    @property
    def still_to_do(self) -> list[int]:
        """The numbers of a sheet's questions that have nothing in them."""
        if not self.sheet:
            return []
        given = [each.tries or each.typing.strip() for each in self.tasks[0].asked]
        given += [self.explained] * bool(self.sheet.explain)
        return [number for number, each in enumerate(given, 1) if not each]

    @property
    def is_blank(self) -> bool:
        some = (self.name, self.panels, self.revealed, self.sheet, self.votes, self.results_at)
        return not (self.has_answers or any(some))

    def to_hand_in(self) -> "Work":
        """Less the panels' own state, which may hold a pasted class list, and is never marked."""
        tasks = [task for task in self.tasks if task.asked]
        if sheet := self.sheet:
            tasks = [
                replace(it, asked=[_final(a, sheet.replies) for a in it.asked]) for it in tasks
            ]
        return replace(self, panels={}, votes={}, tasks=tasks)

    @property
    def is_finished(self) -> bool:
        if self.sheet:  # It has no second tries.
            return all(each.outcome != "not tried" for _, each in self.questions())
        return any(task.is_finished for task in self.tasks)


def _final(asked: Asked, replies: bool) -> Asked:
    """On a sheet, what is in the box is an answer even if unchecked, and a gap is a miss."""
    typed = [asked.typing] if asked.typing.strip() else []
    is_read = replies and asked.outcome not in ("not tried", "unread")
    return replace(asked, tries=asked.tries if is_read else typed, left=True)
