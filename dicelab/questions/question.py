"""A question is plain data, so the screen, the worksheet, the key and marking can share it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from dicelab.questions.feedback import Feedback
from dicelab.questions.frames import BETWEEN, Frame, boxes_in, in_words, lettered, unit_of
from dicelab.questions.given import MONEY, usual_name, with_unit, written
from dicelab.questions.vocabulary import ALSO_CALLED
from dicelab.words.reading import read_numbers, tidy
from dicelab.words.rebuilding import Added
from dicelab.words.slip import Slip, require_flag, require_list, require_whole
from dicelab.words.wording import counted, decimal, percent

FEW_SETS = 3  # A longer list is only counted, where there is little room.
SEVERAL = ("fill-in", "order", "list")  # Their answers have several parts.
WORDED = ("choice", "explain", *SEVERAL)  # Their answers are not one value.
FORMS = ("time", "chance", *WORDED)  # any other unit is a measure, such as "m"


class Misconception(NamedTuple):
    """What a pupil probably thought, what we tell them, and the Reveal step that treats it.

    A teacher's own wrong answer has only its reply.
    """

    thought: str
    reply: str
    step: str

    @property
    def in_words(self) -> str:
        """For the teacher's report."""
        thought = self.thought[:1].upper() + self.thought[1:]
        return thought or f"The mistake that you answer with “{self.reply}”"


class Mistake(NamedTuple):
    answer: str
    misconception: Misconception


@dataclass(frozen=True, init=False)
class Question:
    """Question("What is the chance of a double?", "6 in 36").

    The `answer` to its `text` is a chance, a time, a number in some `unit`, or one of `choices`.
    `hints` and `working` are lists of sentences, and `mistakes` maps each wrong answer to its
    reply. `exact` refuses rounding, `places` asks for that many decimal places, and `convert`
    refuses another unit. A `sketch` names a picture to work on, and a `frame` is some lines, or
    the rows of a table, to show under the text.
    """

    text: str
    answer: str
    unit: str
    working: tuple[str, ...]
    hints: tuple[str, ...]
    mistakes: tuple[Mistake, ...]
    choices: tuple[str, ...]
    sketch: Sequence[Any]
    exact: bool
    convert: bool
    places: int
    frame: Added[Frame]

    def __init__(
        self,
        text: str,
        answer: object,
        unit: str | None = None,
        working: Iterable[str] = (),
        hints: Iterable[str] = (),
        mistakes: Mapping[Any, Any] | Sequence[Mistake] = (),
        choices: Iterable[object] = (),
        sketch: Sequence[Any] = (),
        exact: bool = False,
        convert: bool = False,
        places: int = 0,
        frame: Iterable[str | Iterable[object]] = (),
    ) -> None:
        options = _texts(choices, "choices")
        if options:
            unit = "choice"
        elif unit is None:
            answer, unit = with_unit(answer)
        unit = usual_name(str(unit))
        vars(self).update(  # Setting them one by one is what a frozen class forbids.
            text=str(text),
            answer=written(answer, unit),
            unit=unit,
            working=_texts(working, "working"),
            hints=_texts(hints, "hints"),
            mistakes=_mistakes(mistakes, unit),
            choices=options,
            sketch=sketch,
            exact=require_flag(exact, "exact"),
            convert=require_flag(convert, "convert"),
            places=require_whole(places, "places", 0, 9),
            frame=tuple(_texts(row, "frame") for row in _rows(frame)),
        )

    def check(self, answer: object) -> Feedback:
        """Feedback on an answer, given as text or as a Python value."""
        from dicelab.questions.checking import check_value, vetted  # The judge imports this file.

        return check_value(vetted(self), answer)

    @property
    def wording(self) -> str:
        """All of its words on one line, with those of its frame."""
        if not self.frame or self.unit == "explain":
            return self.text
        if self.unit == "order":
            return f"{self.text} {lettered(self.frame[0])}."
        if self.unit == "list":
            return f"{self.text} Given: {BETWEEN.join(self.frame[0])}."
        return f"{self.text} {in_words(self.frame)}"

    def parts(self, answer: str | None = None) -> list[str]:
        """An answer's value for each box, or each set of its list."""
        return (self.answer if answer is None else answer).split(BETWEEN)

    def _boxes(self, answer: str) -> list["Question"]:
        pairs = zip(self.parts(answer), map(unit_of, boxes_in(self.frame)), strict=True)
        return [Question("", part, unit, places=places) for part, (unit, places) in pairs]

    @property
    def measure(self) -> str:
        """What to print after the answer box."""
        return "" if self.unit in FORMS else self.unit

    @property
    def is_count(self) -> bool:
        """Whether the answer says how many of something there are."""
        return self.unit == "" or self.unit in ALSO_CALLED

    def brief(self, answer: str | None = None) -> str:
        """An answer in the form that the question asks for: "35/9", or to its decimal places."""
        answer = self.answer if answer is None else answer
        if self.unit == "fill-in":
            return BETWEEN.join(each.brief() for each in self._boxes(answer))
        if self.unit == "list" and answer == self.answer and len(self.parts()) > FEW_SETS:
            return counted(len(self.parts()), "more set" if self.frame else "set")
        return decimal(_value(answer), self.places) if self.places else answer

    def at_a_glance(self, answer: str | None = None) -> str:
        """For a marker's eye: boxes without their units, and a long list only counted."""
        return self.brief(answer) if self.unit in SEVERAL else self.shown(answer)

    def shown(self, answer: str | None = None) -> str:
        """An answer as a key gives it: "35/9, about 3.89 s"."""
        answer = self.answer if answer is None else answer
        if self.unit == "fill-in":
            return BETWEEN.join(each.shown() for each in self._boxes(answer))
        if self.places:
            answer = self.brief(answer)
        elif self.unit == "chance" and re.fullmatch(r"\d+/\d{5,}", answer):
            chance = Fraction(answer)  # Its numbers are too long to mean anything to a reader.
            answer = f"about {percent(chance, 2)}" if 0.001 < chance < 0.999 else answer
        elif self.unit not in FORMS and "/" in answer:
            answer += f", about {decimal(_value(answer), 2)}"
        unit = self.measure
        if unit in MONEY:
            return unit + answer + "0" * (answer[-2:-1] == ".")
        if unit in ("°", "%"):
            return answer + unit
        return f"{answer} {unit[:-1] if answer == '1' and len(unit) > 3 else unit}".strip()


def _value(answer: str) -> Fraction:
    return read_numbers(tidy(answer))[0].value


def _rows(frame: Any) -> list[Any]:
    mend = 'Give the frame as a list of lines, or of rows, like frame=[["Rolls", 19, 20], …].'
    return [frame] if isinstance(frame, str) else require_list(frame, mend)


def _texts(given: object, name: str) -> tuple[str, ...]:
    mend = f'Give the {name} as a list, like {name}=["…", "…"].'
    return (given,) if isinstance(given, str) else tuple(map(str, require_list(given, mend)))


def _mistakes(given: Any, unit: str) -> tuple[Mistake, ...]:
    """From {wrong answer: reply}, or {misconception: wrong answer}, where answers may collide."""
    if isinstance(given, list | tuple) and all(isinstance(each, Mistake) for each in given):
        return tuple(given)
    if not isinstance(given, Mapping) or "" in given.values():
        raise Slip('Give each wrong answer with its reply, like mistakes={12: "Count again."}.')
    return tuple(
        Mistake(written(value, unit), key)
        if isinstance(key, Misconception)
        else Mistake(written(key, unit), Misconception("", str(value), ""))
        for key, value in given.items()
    )


def explain(
    text: str, model_answer: str, starters: Iterable[str] = (), sketch: Sequence[Any] = ()
) -> Question:
    """A question answered in words, which a person marks. Each starter begins a sentence."""
    return Question(text, model_answer, "explain", sketch=sketch, frame=starters)
