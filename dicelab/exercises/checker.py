"""A lab's check, hint and solution, however a pupil asks for them."""

import re
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from textwrap import dedent
from typing import Any

from dicelab.exercises.calling import Stopped
from dicelab.questions.feedback import Feedback
from dicelab.questions.parts import Exercise
from dicelab.questions.topic import Topic
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed
from dicelab.work.record import LabCheck


class Checker:
    """`checks` gives the part of the pupil's work in which it notes each exercise."""

    def __init__(self, topic: Topic, checks: Callable[[], dict[str, LabCheck]]) -> None:
        self.topic, self.checks = topic, checks
        self.latest = ""  # the exercise that was last checked

    @cached_property
    def exercises(self) -> Mapping[str, Exercise]:
        return self.topic.exercises

    def check(self, bare: tuple[Any, ...], named: dict[str, Any]) -> Feedback:
        if len(bare) + len(named) != 1:
            raise Slip(f"Check one exercise at a time, like {self._example('check')}.")
        name, value = named.popitem() if named else (self._typed("check"), bare[0])
        if not name:
            raise Slip(f"Say which exercise you mean, like {self._example('check')}.")
        exercise, self.latest = self._find(name), name
        if value is ...:
            feedback = Feedback("blank", "Replace the `...` with your code.")
        else:
            try:
                feedback = exercise.check(name, value)
            except Stopped as stopped:
                feedback = stopped.feedback
        if feedback.state != "blank" and self._noted(name).state != "right":
            self._noted(name).state = feedback.state
        return feedback if feedback.state == "right" else self._with_advice(feedback, name)

    def hint(self, given: object) -> Feedback:
        name = self._name(given, "hint")
        hints, noted = self._find(name).hints, self._noted(name)
        noted.hints = min(noted.hints + 1, len(hints))
        return self._with_advice(Feedback("hint", "\n".join(hints[: noted.hints])), name)

    def solution(self, given: object) -> Feedback:
        exercise = self._find(name := self._name(given, "solution"))
        self._noted(name).solution_seen = True
        return Feedback("solution", dedent(exercise.solution).strip())

    def _noted(self, name: str) -> LabCheck:
        return self.checks().setdefault(name, LabCheck())

    def _with_advice(self, feedback: Feedback, name: str) -> Feedback:
        asks = [
            f'Stuck? Add the line `lesson.hint("{name}")` to this cell, and run it.',
            f'For a bigger hint, run `lesson.hint("{name}")` again.',
            f'To see one way to do it, run `lesson.solution("{name}")`.',
        ]
        given = self.checks().get(name, LabCheck()).hints
        return replace(feedback, advice=asks[min(given, 2)])

    def _name(self, given: object, asked: str) -> str:
        """With its quote marks left off, a name reaches us as its value."""
        if isinstance(given, str):
            return given if given in self.exercises else self._typed(asked) or given
        if name := self._typed(asked) or (self.latest if given is None else ""):
            return name
        raise Slip(f"Say which exercise you mean, like {self._example(asked)}.")

    def _typed(self, asked: str) -> str:
        """The name in the brackets, on the line that is asking."""
        for frame in reversed(traceback.extract_stack()):
            found = re.search(rf"\.{asked}\( *(\w+) *\)", frame.line or "")
            if found and found[1] in self.exercises:
                return found[1]
        return ""

    def _example(self, asked: str) -> str:
        name = self.latest or next(iter(self.exercises), "gap")
        return f"lesson.check({name}={name})" if asked == "check" else f'lesson.{asked}("{name}")'

    def _find(self, name: str) -> Exercise:
        if name not in self.exercises:
            has = listed(self.exercises) or "none"
            raise Slip(f"There is no exercise {quote(name)} in this lesson. It has {has}.")
        return self.exercises[name]
