"""Judging an answer: the same code serves the screen and the marking."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from dicelab.chance.reading import Reading, read_numbers, tidy
from dicelab.chance.wording import listed, rounded
from dicelab.cross_country.race_time import MINUTE
from dicelab.exercises.answers import read_choice, read_time, read_value, split_unit
from dicelab.exercises.question import Misconception, Question


class Verdict(NamedTuple):
    """ "again" means unread or unfinished: it is asked for again, and never counted wrong."""

    state: Literal["blank", "again", "right", "wrong"]
    reply: str
    misconception: Misconception | None = None


def judge(question: Question, typed: str) -> Verdict:
    if not typed.strip():
        return Verdict("blank", "Type your answer first.")
    if question.unit == "explain":
        return Verdict("again", "This answer is in words, so a person needs to read it.")
    if question.unit == "choice":
        return _judge_choice(question, typed)
    if question.unit == "time":
        return _judge_time(question, typed)
    return _judge_value(question, typed)


def _right(question: Question) -> Verdict:
    return Verdict("right", f"Yes! {question.shown()} is right.")


def _known(misconception: Misconception) -> Verdict:
    return Verdict("wrong", misconception.reply, misconception)


def _missed(too_high: bool) -> Verdict:
    return Verdict(
        "wrong", f"Not yet: that is too {'high' if too_high else 'low'}. Check each step."
    )


def _judge_choice(question: Question, typed: str) -> Verdict:
    chosen = read_choice(typed, question)
    if chosen is None:
        return Verdict("again", f"Choose one: {listed(question.choices, 'or')}.")
    if chosen == question.answer:
        return _right(question)
    why = dict(question.mistakes).get(chosen)
    return _known(why) if why else Verdict("wrong", "Not that one. Look at the numbers again.")


def _judge_time(question: Question, typed: str) -> Verdict:
    given, answer = read_time(typed, question), read_time(question.answer, question)
    assert answer
    if given is None:
        return Verdict(
            "again", "Write minutes and seconds, with two digits of seconds, like 28:05."
        )
    if given == answer:
        return _right(question)
    for mistake, why in question.mistakes:
        if given == read_time(mistake, question):
            return _known(why)
    if given[1] >= MINUTE:
        return Verdict("wrong", "A minute has 60 seconds, so the seconds never go past 59.")
    return _missed(given > answer)


def _rounds_to(reading: Reading, value: Fraction) -> bool:
    return reading.places is not None and rounded(value, reading.places) == reading.value


def _sensible(reading: Reading, value: Fraction, question: Question) -> bool:
    """The value itself, a whole percent, or a rounding that keeps two figures."""
    if reading.value == value:
        return True
    if reading.places is None or not reading.value or not _rounds_to(reading, value):
        return False
    if question.unit == "chance":
        return reading.places >= 2
    return reading.places >= question.places and abs(reading.value) * 10**reading.places >= 10


def _judge_value(question: Question, typed: str) -> Verdict:
    readings, answer = read_value(typed, question), read_value(question.answer, question)[0].value
    if not question.unit and re.fullmatch(rf"{answer} ?(/|in|out of) ?\d+", tidy(typed)):
        return Verdict("again", "You have written a chance. This question only asks how many.")
    if not readings:
        return _unread(question, typed)
    if any(reading.value == answer for reading in readings):
        if any(tidy(typed).replace(",", "") == mistake for mistake, _ in question.mistakes):
            return Verdict(
                "again",
                "That comma could mean thousands or a decimal. Leave it out, or use a point.",
            )
        return _right(question)
    near = any(_sensible(reading, answer, question) for reading in readings)
    if near and not question.exact:
        return _right(question)
    for mistake, why in question.mistakes:
        value = read_value(mistake, question)[0].value
        if any(_sensible(reading, value, question) for reading in readings):
            return _known(why)
    if near:
        return Verdict("again", "That is rounded. This question wants the exact answer.")
    value, places = readings[0]
    if question.unit == "chance" and not 0 <= value <= 1:
        if places is not None and 1 < value <= 100 and "%" not in typed:
            return Verdict("again", "Out of how many? Write it like 7 in 20, or add a % sign.")
        return Verdict("wrong", "A chance is never below 0 or above 1. Put the ways first.")
    cut_short = places and abs(value - answer) < Fraction(1, 10**places)
    if value and answer.denominator > 1 and (cut_short or _rounds_to(readings[0], answer)):
        return Verdict("again", "Close. Give another decimal place, and check your rounding.")
    if value == -answer:
        return Verdict("wrong", "The size is right. Now check the sign: plus or minus?")
    return _missed(value > answer)


def _unread(question: Question, typed: str) -> Verdict:
    if question.unit == "chance":
        return Verdict("again", "I cannot read that. Write a chance like 7 in 20, 7/20 or 35%.")
    digits, unit = split_unit(tidy(typed))
    if unit and read_numbers(digits):
        # "13 squares" for a question in metres is a known mistake, not a slip of the pen.
        bare = _judge_value(replace(question, exact=False), digits)
        if bare.misconception:
            return bare
    if question.measure and (unit or question.convert):
        return Verdict("again", f"Give your answer as a number, in {question.measure}.")
    return Verdict("again", "I cannot read that. Type one number, like 75 or 4.5.")
