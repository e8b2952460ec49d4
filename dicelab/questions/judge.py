"""Judging an answer: the same code serves the screen and the marking."""

import re
from dataclasses import replace
from fractions import Fraction

from dicelab.games.cross_country.race_time import MINUTE
from dicelab.questions.answers import Fit, Part, fit, read_parts, value_of
from dicelab.questions.choices import read_choice
from dicelab.questions.grammar import Unread
from dicelab.questions.question import WORDED, Misconception, Question
from dicelab.questions.sense import is_about_something_else, is_turned_round, words_in
from dicelab.questions.several import JUDGES, box_questions, parts_of
from dicelab.questions.verdict import Verdict, again, known
from dicelab.questions.vocabulary import NEARLY, NEGATION
from dicelab.words.reading import tidy
from dicelab.words.wording import listed

HOW_TO_WRITE = {
    "time": "Write minutes and seconds, with two digits of seconds, like 28:05.",
    "chance": "I cannot read that. Write a chance like 7 in 20, 7/20 or 35%.",
}


def judge(question: Question, typed: str) -> Verdict:
    if not typed.strip():
        return Verdict("blank", "Type your answer first.")
    if question.unit == "explain":
        return again("This answer is in words, so a person needs to read it.")
    if question.unit == "choice":
        return _judge_choice(question, typed)
    if question.unit in JUDGES:
        return JUDGES[question.unit](question, typed, judge)
    try:
        parts = read_parts(typed, question)
    except Unread:
        return _unread(question)
    if NEGATION.search(tidy(typed)):
        return again("That says what the answer is not. Write what it is.")
    answer = value_of(question.answer, question)
    if words_in(typed) & NEARLY and all(part.value == answer for part in parts):
        return again("Is it that number, or only close to it? Give just the number.")
    if is_about_something_else(typed, question):
        return again("Your words are about something else. Read the question again.")
    if is_turned_round(typed, question):
        return again("Your words say the opposite of what the question asks. Read it again.")
    return _judge_parts(question, parts, answer)


def why_unread(question: Question, typed: str) -> str:
    """What stops an answer from being read or being whole. The right answer plays no part."""
    if not typed.strip():
        return ""
    if question.unit == "fill-in":
        boxes = box_questions(question)
        parts = parts_of(typed, len(boxes)) or [""] * len(boxes)
        for place, (box, part) in enumerate(zip(boxes, parts, strict=True), 1):
            if why := why_unread(box, part) if part else "It is empty.":
                return f"Box {place}: {why}"
        return ""
    if question.unit not in WORDED:
        decoy = {"time": "987:07", "chance": "1/987653"}.get(question.unit, "987653")
        question = replace(question, answer=decoy, mistakes=())
    verdict = judge(question, typed)
    return verdict.reply if verdict.state == "again" else ""


def _right(question: Question) -> Verdict:
    shown = re.sub("^about", "About", question.shown())
    return Verdict("right", f"Yes! {shown} is right.")


def _unread(question: Question) -> Verdict:
    usual = "I cannot read that. Type one number, like 75 or 4.5."
    return again(HOW_TO_WRITE.get(question.unit, usual))


def _judge_choice(question: Question, typed: str) -> Verdict:
    chosen = typed if typed in question.choices else read_choice(typed, question)
    if chosen is None:
        return again(f"Choose one: {listed(question.choices, 'or')}.")
    if chosen == question.answer:
        return _right(question)
    why = dict(question.mistakes).get(chosen)
    return known(why) if why else Verdict("wrong", "Not that one. Look at the numbers again.")


def _judge_parts(question: Question, parts: list[Part], answer: Fraction) -> Verdict:
    if any(part.size is None for part in parts):
        return _wrong_unit(question, parts)
    found = fit(parts, answer, question)
    if found >= (Fit.EXACT if question.exact or question.unit == "time" else Fit.ENOUGH):
        mistakes = {value_of(mistake, question) for mistake, _ in question.mistakes}
        if all(part.value != answer and part.value in mistakes for part in parts):
            return again(
                "That comma could mean thousands or a decimal. Leave it out, or use a point."
            )
        return _right(question)
    stated = [part for part in parts if fit(parts, part.value, question)]
    if not stated:
        return again("The parts of your answer do not agree. Check them, and give just one.")
    if all(part.stated.is_sum for part in parts):
        return again("That is a sum. Work it out, and write what it makes.")
    if why := _mistake(question, parts):
        return known(why)
    if question.unit == "time" and parts[-1].clock[1] >= MINUTE:
        return Verdict("wrong", "A minute has 60 seconds, so the seconds never go past 59.")
    if not any(part.stands for part in parts):
        return _wrong_unit(question, parts)
    if found >= Fit.ENOUGH:
        return again("That is rounded. This question wants the exact answer.")
    if found and question.unit != "time" and (answer / (stated[0].size or 1)).denominator > 1:
        has_places = 0 < question.places <= (stated[0].stated.readings[0].places or 0)
        more = "Check" if has_places else "Give another decimal place, and check"
        return again(f"Close. {more} your rounding.")
    return _missed(question, stated[0], answer)


def _mistake(question: Question, parts: list[Part]) -> Misconception | None:
    """The predicted mistake that these parts state."""
    for mistake, why in question.mistakes:
        (predicted,) = read_parts(mistake, question)
        if question.unit == "time":
            if predicted.clock == parts[-1].clock:
                return why
        elif fit(parts, predicted.value, question) >= Fit.ENOUGH:
            return why
    return None


def _wrong_unit(question: Question, parts: list[Part]) -> Verdict:
    if question.unit in HOW_TO_WRITE:
        return _unread(question)
    if any(part.stated.share and part.stated.share.joint != "/" for part in parts):
        return again("You have written a chance. This question asks for a number.")
    # "13 squares" for a question in metres is a known mistake, not a slip of the pen.
    if why := _mistake(question, [Part(part.stated, Fraction(1), True) for part in parts]):
        return known(why)
    if question.measure:
        return again(f"Give your answer as a number, in {question.measure}.")
    return _unread(question)


def _missed(question: Question, part: Part, answer: Fraction) -> Verdict:
    stated, value = part.stated, part.value
    places = stated.readings[0].places
    if question.unit == "chance":
        value = min(each.value for each in stated.readings) * (part.size or 1)
        if not 0 <= value <= 1:
            if places is not None and 1 < value <= 100 and stated.unit != "%":
                return again("Out of how many? Write it like 7 in 20, or add a % sign.")
            return Verdict("wrong", "A chance is never below 0 or above 1. Put the ways first.")
    elif stated.share and stated.share.top == answer and question.is_count:
        return again("You have written a chance. This question only asks how many.")
    elif question.unit == "s" and places in (1, 2) and stated.unit != "s":
        if stated.value // 1 * MINUTE + stated.value % 1 * 100 == answer >= MINUTE:
            return again("Is that minutes and seconds? Write it with a colon, or in seconds.")
    if value == -answer:
        return Verdict("wrong", "The size is right. Now check the sign: plus or minus?")
    way = "high" if value > answer else "low"
    return Verdict("wrong", f"Not yet: that is too {way}. Check each step.")
