"""Kinds of question. Questions of one kind differ only in their numbers."""

from collections.abc import Callable, Sequence
from random import Random
from textwrap import shorten
from typing import Literal, NamedTuple, TypeVar

from dicelab.questions.checking import cleared
from dicelab.questions.question import Question
from dicelab.words.calling import call_with

LEVELS = ("support", "core", "extension")
DRAWS = 60
PICKY = 12  # draws spent looking for a new answer

Source = Question | Callable[..., Question]


Maker = TypeVar("Maker", bound=Callable[..., Question])


Style = Literal[
    "work it out",
    "small steps",
    "fill in a table",
    "read a chart",
    "finish a chart",
    "put in order",
    "make a list",
    "spot the mistake",
    "work backwards",
    "always, sometimes, never",
    "find the rule",
]


def nearest_levels(level: str) -> list[str]:
    return sorted(LEVELS, key=lambda each: abs(LEVELS.index(each) - LEVELS.index(level)))


class Level(NamedTuple):
    """A level's kinds in the order that they come, its worked example and its last question."""

    kinds: Sequence[Source]
    example: Source | None = None
    explain: Source | None = None


def skill(
    words: str, style: Style = "work it out", for_all: bool = False, tells: bool = False
) -> Callable[[Maker], Maker]:
    """Names what a kind of question tests, in words that follow "You can now".

    One that is `for_all` asks a lesson's main idea outright, so it has no other numbers. One that
    `tells` it in passing still varies. Practice keeps both back until the reveal.
    """

    def named(maker: Maker) -> Maker:
        vars(maker).update(skill=words, style=style, for_all=for_all, tells=tells)
        return maker

    return named


class Kind(NamedTuple):
    """One fixed question, or a function of a Random and, if it needs them, the rules."""

    source: Source
    rules: object

    @property
    def varies(self) -> bool:
        return callable(self.source) and not self.for_all

    @property
    def for_all(self) -> bool:
        return getattr(self.source, "for_all", False)

    @property
    def waits_for_reveal(self) -> bool:
        return self.for_all or getattr(self.source, "tells", False)

    @property
    def style(self) -> Style:
        return getattr(self.source, "style", "work it out")

    @property
    def name(self) -> str:
        if isinstance(self.source, Question):
            return self.source.text
        return getattr(self.source, "__name__", "question")

    @property
    def skill(self) -> str:
        if isinstance(self.source, Question):
            return f"Answer “{shorten(self.source.text, 60, placeholder='…')}”"
        words = " ".join(self.name.strip("<>").split("_"))
        usual = "Answer your teacher's questions" if words == "lambda" else f"Answer “{words}”"
        return getattr(self.source, "skill", usual)

    def draw(self, random: Random) -> Question:
        if isinstance(self.source, Question):
            return self.source
        return call_with(self.source, random, self.rules)

    def question(self, seed: object) -> Question:
        """The question for this seed. Numbers that would hide a mistake are drawn again."""
        random = Random(f"{self.name} {seed}")
        for _ in range(DRAWS):
            question = self.draw(random)
            if (clear := cleared(question)) == question:
                break
        return clear

    def fresh(self, seed: object, seen: set[str]) -> Question:
        return self.seeded(seed, seen)[1]

    def seeded(self, seed: object, seen: set[str]) -> tuple[str, Question]:
        """A question whose words and answer are new, as far as can be, and its own seed.

        It is added to `seen`.
        """
        best = None
        for draw in range(DRAWS if self.varies else 1):
            question = self.question(own := f"{seed} {draw}")
            if question.wording not in seen:
                best = own, question
                if f"{self.name} {question.answer}" not in seen or draw >= PICKY:
                    break
        own, question = best or (own, question)
        seen.update((question.wording, f"{self.name} {question.answer}"))
        return own, question
