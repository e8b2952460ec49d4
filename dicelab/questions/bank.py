"""The question bank: every kind of question, by topic and level."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from importlib import import_module
from random import Random
from typing import NamedTuple

from dicelab.chance.chart import Chart
from dicelab.questions.judge import judge
from dicelab.questions.question import Question
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

TOPICS = (
    *("time", "metres", "push", "teams", "crab"),
    *("data", "averages", "risk", "strategy", "invent"),
)
LEVELS = ("support", "core", "extension")
DRAWS = 200
PICKY = 12  # draws spent looking for a new answer

Maker = Callable[[Random], Question]


def cleared(question: Question) -> Question:
    """The question, less each predicted mistake that looks like the answer or an earlier one."""
    clear = tuple(
        mistake
        for mistake in question.mistakes
        if judge(question, mistake.answer).misconception == mistake.misconception
        and not (question.places and question.brief(mistake.answer) == question.brief())
    )
    return replace(question, mistakes=clear)


class Kind(NamedTuple):
    level: str
    make: Maker

    @property
    def name(self) -> str:
        return self.make.__name__

    def question(self, seed: object) -> Question:
        """The question for this seed. Numbers that would hide a mistake are drawn again."""
        random = Random(f"{self.name} {seed}")
        for _ in range(DRAWS):
            if (question := self.make(random)) == cleared(question):
                return question
        raise RuntimeError(f"The mistakes of {self.name} always collide")


@dataclass
class Topic:
    """`charts` are printed on the topic's worksheets; `exit` is answered in words."""

    charts: list[Chart]
    exit: Question
    kinds: list[Kind] = field(default_factory=list)

    def kind(self, level: str) -> Callable[[Maker], Maker]:
        def add(make: Maker) -> Maker:
            self.kinds.append(Kind(level, make))
            return make

        return add

    def at(self, level: str) -> list[Kind]:
        if level not in LEVELS:
            raise Slip(f"There is no level {quote(level)}. Choose {listed(LEVELS, 'or')}.")
        return [kind for kind in self.kinds if kind.level == level]

    def next_question(self, level: str, count: int, seed: int, seen: set[str]) -> Question:
        """The count-th question of a level: kinds take turns, with new numbers where possible."""
        kinds = self.at(level)
        return fresh(kinds[count % len(kinds)], f"{seed} {count}", seen)


def fresh(kind: Kind, seed: object, seen: set[str]) -> Question:
    """A question whose words and answer are new for its kind, as far as the kind allows.

    It is added to `seen`.
    """
    best = None
    for draw in range(DRAWS):
        question = kind.question(f"{seed} {draw}")
        if question.text not in seen:
            best = question
            if f"{kind.name} {question.answer}" not in seen or draw >= PICKY:
                break
    best = best or question
    seen.update((best.text, f"{kind.name} {best.answer}"))
    return best


def require_topic(name: str) -> str:
    if name not in TOPICS:
        raise Slip(f"There is no topic {quote(name)}. Choose {listed(TOPICS, 'or')}.")
    return name


def topic(name: str) -> Topic:
    found: Topic = import_module(f"dicelab.topics.{require_topic(name)}.questions").topic
    return found
