"""What a typed answer means for its question: its parts in that unit, and how well they fit."""

import re
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from dicelab.games.cross_country.race_time import MINUTE
from dicelab.games.rowing.rules import SQUARE_METRES
from dicelab.questions import vocabulary as words
from dicelab.questions.grammar import Statement, Unread, statements
from dicelab.questions.question import Question
from dicelab.questions.sense import words_in
from dicelab.words.reading import Reading, tidy
from dicelab.words.wording import rounded

MEASURES = (
    {"m": 1, "km": 1000, "squares": SQUARE_METRES},
    {"s": 1, "time": 1, "min": MINUTE},
    {"chance": 100, "%": 1},
)
CALCULATOR_PLACES = 5  # From here on, a last digit that was cut off is as good as a rounded one.


class Fit(IntEnum):
    NONE = 0
    CLOSE = 1  # cut short, or rounded the wrong way
    ROUGH = 2  # rounded, to one figure
    FAIR = 3  # rounded, to two figures or a whole percent
    ENOUGH = 4  # and to as many places as the question wants
    EXACT = 5


class Part(NamedTuple):
    """A statement, and how many of the question's unit its own unit is: None for another kind.

    One that `stands` could be the whole answer. Others, such as the 13 squares of
    "13 squares = 650 m", can only agree with it.
    """

    stated: Statement
    size: Fraction | None
    stands: bool

    @property
    def value(self) -> Fraction:
        return self.stated.value * (self.size or 1)

    @property
    def clock(self) -> tuple[int, int]:
        return self.stated.clock or divmod(int(self.value), MINUTE)


def _size(unit: str, asked: str) -> Fraction | None:
    for measure in MEASURES:
        if unit in measure and asked in measure:
            return Fraction(measure[unit], measure[asked])
    counted = unit in words.ALSO_CALLED and asked in ("", "chance")
    if counted or unit in ("", asked, *words.ALSO_CALLED.get(asked, ())):
        return Fraction(1)
    return None


def _part(stated: Statement, question: Question) -> Part:
    asked, unit = question.unit, stated.unit
    if asked == "time" and unit in ("", "m") and not stated.is_sum:
        if stated.readings[0].places != 0 or stated.value >= 100:
            raise Unread  # 30.5 and 3020 could each be two times.
        stated = replace(stated, unit=(unit := "min"))
    if (share := stated.share) and share.joint != "/" and asked != "chance":
        given = re.findall(r"\d+", words.in_digits(tidy(question.text)))
        if share.joint == "in" or str(share.bottom) not in given:
            return Part(stated, None, False)
        stated = replace(stated, readings=(Reading(Fraction(share.top)),))  # "6 of the 36 rolls"
    size = _size(unit, asked)
    if asked == "time":
        converted = not stated.clock and (unit != "min" or stated.value.denominator != 1)
    else:
        converted = size != 1 and unit != "%" or bool(stated.clock)
    stands = size is not None and not (
        (converted and (question.convert or "squares" in (unit, asked)))
        or (stated.clock and stated.clock[1] >= MINUTE)
        or (stated.is_sum and asked == "time")  # There, doing the sum is the question.
    )
    return Part(stated, size, stands)


def read_parts(typed: str, question: Question) -> list[Part]:
    """The parts of an answer. Raises Unread."""
    if (unit := question.measure) and unit not in words.SPELLINGS:  # a teacher's own, such as cm
        typed = re.sub(rf"(?i)(?<![a-z]){re.escape(unit)}(?![a-z])", " ", typed)
    stated = statements(typed, question.unit == "time", words_in(question.text) & words_in(typed))
    return [_part(each, question) for each in stated]


def value_of(answer: str, question: Question) -> Fraction:
    """The value of an answer or predicted mistake, as dicelab writes them."""
    return _part(statements(answer)[0], question).value


def _fit(reading: Reading, value: Fraction, part: Part, question: Question) -> Fit:
    typed, most = reading
    if typed == value:
        return Fit.EXACT
    if most is None or not typed:
        return Fit.NONE
    step = Fraction(1, 10 ** min(most, 9))
    if part.stated.goes_on and abs(typed) + abs(typed) / step % 10 * step / 9 == abs(value):
        return Fit.EXACT if typed * value > 0 else Fit.NONE  # Its last digit recurs.
    close = abs(typed - value) < step and (
        most > 0 or part.stated.unit == "%" or rounded(value) == typed
    )
    cut = close and (most >= CALCULATOR_PLACES or part.stated.goes_on and abs(typed) < abs(value))
    # A spreadsheet adds zeros of its own, so 83.00% may be 83%.
    kept = [n for n in range(most + 1) if rounded(value, n) == typed] + [most] * cut
    if not kept:
        return Fit.CLOSE if close else Fit.NONE
    if question.unit == "chance":
        return Fit.ENOUGH if kept[-1] >= 2 or part.stated.unit == "%" else Fit.ROUGH
    if abs(typed) * 10 ** kept[-1] < 10:
        return Fit.ROUGH
    enough = kept[-1] >= question.places or typed == rounded(value, question.places)
    return Fit.ENOUGH if enough and part.size == 1 else Fit.FAIR


def fit(parts: list[Part], value: Fraction, question: Question) -> Fit:
    """How well the best part states this value, provided that every part agrees with it."""
    best = Fit.NONE
    for part in parts:
        own = value / (part.size or 1)
        found = max(_fit(reading, own, part, question) for reading in part.stated.readings)
        may_be_rough = part.stated.is_about or part.stated.readings[0].places
        if len(parts) > 1 and found < (Fit.ROUGH if may_be_rough else Fit.FAIR):
            return Fit.NONE
        best = max(best, found if part.stands else min(found, Fit.ROUGH))
    return best
