"""A question is plain data, so the screen, the worksheet, the key and marking can share it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from dicelab.games.cross_country.race_time import clock
from dicelab.questions.vocabulary import ALSO_CALLED
from dicelab.words.reading import read_numbers, tidy
from dicelab.words.wording import MINUS, Number, decimal, number, rounded

FORMS = ("time", "chance", "choice", "explain")  # any other unit is a measure, such as "m"


class Misconception(NamedTuple):
    """What a pupil probably thought, what we tell them, and the Reveal step that treats it."""

    thought: str
    reply: str
    step: str


class Mistake(NamedTuple):
    answer: str
    misconception: Misconception


@dataclass(frozen=True)
class Question:
    """`exact` refuses rounding, and `convert` refuses an answer left in another unit."""

    text: str
    answer: str
    unit: str
    working: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    choices: tuple[str, ...] = ()
    sketch: Sequence[Any] = ()
    exact: bool = False
    convert: bool = False
    places: int = 0  # decimal places that a rounded answer must keep

    @property
    def measure(self) -> str:
        """What to print after the answer box."""
        return "" if self.unit in FORMS else self.unit

    @property
    def is_count(self) -> bool:
        return self.unit == "" or self.unit in ALSO_CALLED

    def brief(self, answer: str | None = None) -> str:
        """An answer in the form that the question asks for: "35/9", or to its decimal places."""
        answer = self.answer if answer is None else answer
        return decimal(_value(answer), self.places) if self.places else answer

    def shown(self, answer: str | None = None) -> str:
        """An answer as a key gives it: "35/9, about 3.89 s"."""
        answer = self.answer if answer is None else answer
        if self.places:
            answer = self.brief(answer)
        elif self.unit not in FORMS and "/" in answer:
            answer += f", about {decimal(_value(answer), 2)}"
        unit = self.measure
        return f"{answer} {unit[:-1] if answer == '1' and len(unit) > 3 else unit}".strip()


def _value(answer: str) -> Fraction:
    return read_numbers(tidy(answer))[0].value


def written(value: Number | str, unit: str) -> str:
    """An exact answer as text that reads back to the same value."""
    if isinstance(value, str):
        return value
    if unit == "time":
        return clock(value)
    if unit != "chance" and rounded(value, 3) == value:
        return number(value, 3)
    return str(Fraction(value)).replace("-", MINUS)


def ask(
    text: str,
    answer: Number | str,
    unit: str,
    working: Sequence[str],
    hints: tuple[str, str],
    mistakes: Mapping[Misconception, Number | str],
    **more: Any,
) -> Question:
    """A question from exact values."""
    predicted = tuple(Mistake(written(value, unit), why) for why, value in mistakes.items())
    return Question(text, written(answer, unit), unit, tuple(working), hints, predicted, **more)


def explain(text: str, model_answer: str) -> Question:
    """A question answered in words, which a person marks."""
    return Question(text, model_answer, "explain")
