"""Exercises whose answer is a value. The one judge decides, and the reply speaks Python."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from dicelab.exercises.comparing import as_code
from dicelab.questions.answers import value_of
from dicelab.questions.checking import judge_value
from dicelab.questions.feedback import Feedback
from dicelab.questions.parts import Exercise
from dicelab.questions.python_values import not_an_answer, one_value
from dicelab.questions.question import Misconception, Question
from dicelab.words.plain import is_number, is_time, members
from dicelab.words.wording import by_size


def slip(reply: str) -> Misconception:
    """A wrong answer that comes of the code, and that no step of the reveal treats."""
    return Misconception("", reply, "")


UNCHANGED = slip("That is what the cell gave before. Change it, and then run it again.")
ONLY_NEAR = " If you used a simulation, that only comes near. This needs the exact chance."


@dataclass(frozen=True)
class Blank(Exercise):
    question: Question

    def check(self, name: str, given: Any) -> Feedback:
        value = one_value(given)
        if why := not_an_answer(value, given):
            return Feedback("again", why)
        verdict = judge_value(self.question, value)
        if verdict.state == "right" or verdict.misconception:
            return Feedback(verdict.state, verdict.reply)
        answer = value_of(self.question.answer, self.question)
        if why := self._wrong_form(name, value, answer):
            return Feedback("again", why)
        if verdict.state == "wrong":
            is_near = (
                self.question.unit == "chance" and is_number(value) and abs(value - answer) < 0.02
            )
            return Feedback("wrong", verdict.reply + ONLY_NEAR * is_near)
        if isinstance(value, str):
            return Feedback(
                "again", "That is text. Take the quote marks off, so that Python works it out."
            )
        if abs(value - answer) <= abs(answer) / 10:
            return Feedback(
                "again", "That is close. Let Python do the whole sum, and do not round."
            )
        return Feedback("wrong", f"That is too {by_size(value, answer, 'low', '', 'high')}.")

    def _wrong_form(self, name: str, value: Any, answer: Fraction) -> str:
        unit = self.question.unit
        if unit == "time" and not is_time(value):
            if value == answer:
                return f"Those are the right seconds. Make them a time: `RaceTime({value})`."
            return 'This needs a time. Add seconds to one, or write one like `RaceTime("28:05")`.'
        if unit != "time" and is_time(value):
            return (
                f"That is a time, and `{name}` is a number. One time minus another gives seconds."
            )
        if unit == "chance" and is_number(value) and not 0 <= value <= 1:
            return (
                f"A chance is from 0 to 1, and that is {as_code(value)}. Divide the ways by all "
                "the ways, like `7 / 20`, or a percentage by 100."
            )
        return ""


@dataclass(frozen=True)
class Items(Exercise):
    """A list, in any order. `mistakes` maps a reply to the list that earns it."""

    right: Sequence[Any]
    mistakes: Mapping[str, Sequence[Any]] = field(default_factory=dict)

    def check(self, name: str, given: Any) -> Feedback:
        items = members(given)
        if items is None:
            return Feedback("again", f"`{name}` needs to be a list, with square brackets round it.")
        found, right = _counts(items), _counts(self.right)
        if found == right:
            return Feedback("right", f"Yes! Those are all {len(self.right)}.")
        for reply, wrong in self.mistakes.items():
            if found == _counts(wrong):
                return Feedback("wrong", reply)
        for extra in found - right:
            why = (
                "is there twice. Keep one" if extra in right else "does not belong. Check it again"
            )
            return Feedback("wrong", f"`{extra}` {why}.")
        return Feedback(
            "wrong", f"Nothing there is wrong, but you have {(right - found).total()} more to find."
        )


def _counts(items: Sequence[Any]) -> Counter[str]:
    """By how they are written. A set of places is the same in any order."""
    return Counter(
        f"({', '.join(sorted(map(as_code, each)))})"
        if isinstance(each, tuple | frozenset)
        else as_code(each)
        for each in items
    )
