"""Kinds of question. Questions of one kind differ only in their numbers."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from dicelab.questions.checking import cleared
from dicelab.questions.question import Question
from dicelab.words.calling import call_with

LEVELS = ("support", "core", "extension")
DRAWS = 60
PICKY = 12  # draws spent looking for a new answer

Source = Question | Callable[..., Question]


class Kind(NamedTuple):
    """One fixed question, or a function of a Random and, if it needs them, the rules."""

    source: Source
    rules: object

    @property
    def varies(self) -> bool:
        return callable(self.source)

    @property
    def name(self) -> str:
        if isinstance(self.source, Question):
            return self.source.text
        return getattr(self.source, "__name__", "question")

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
        """A question whose words and answer are new, as far as can be. It is added to `seen`."""
        best = None
        for draw in range(DRAWS if self.varies else 1):
            question = self.question(f"{seed} {draw}")
            if question.text not in seen:
                best = question
                if f"{self.name} {question.answer}" not in seen or draw >= PICKY:
                    break
        best = best or question
        seen.update((best.text, f"{self.name} {best.answer}"))
        return best
