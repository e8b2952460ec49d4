"""Judging Python values, and making sure that a teacher's own question can be judged."""

from dataclasses import replace
from typing import Any

from dicelab.questions.answers import value_of
from dicelab.questions.feedback import Feedback
from dicelab.questions.judge import judge
from dicelab.questions.python_values import not_an_answer, one_value
from dicelab.questions.question import SEVERAL, WORDED, Question
from dicelab.questions.stored import DAMAGE, has_sound_frame
from dicelab.questions.verdict import Verdict
from dicelab.words.plain import as_fraction, is_number
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed


def check_value(question: Question, given: object) -> Feedback:
    """The judge's reply to text, a number or a race time."""
    value = one_value(given)
    if value is ...:
        return Feedback("blank", "Replace the ... with your answer.")
    if not isinstance(value, bool) and (why := not_an_answer(value, given)):
        return Feedback("again", why)
    verdict = judge_value(question, value)
    return Feedback(verdict.state, verdict.reply)


def judge_value(question: Question, value: Any) -> Verdict:
    typed = str(value)
    if is_number(value) and question.unit not in ("time", *WORDED):
        # Floats are a hair out from the exact value.
        for known in (question.answer, *(mistake.answer for mistake in question.mistakes)):
            if abs(as_fraction(value) - value_of(known, question)) < 1e-9:
                typed = known
    return judge(question, typed)


def cleared(question: Question) -> Question:
    """The question, less each predicted mistake that looks like the answer or an earlier one."""
    clear = tuple(
        mistake
        for mistake in question.mistakes
        if judge(question, mistake.answer).misconception == mistake.misconception
        and not (question.places and question.brief(mistake.answer) == question.brief())
    )
    return question if clear == question.mistakes else replace(question, mistakes=clear)


def readable(question: object) -> Question:
    """The question, once it is known to have words, and answers that the judge can read."""
    if not isinstance(question, Question):
        raise Slip(f'{quote(question)} is not a question. Make one with Question("…?", answer).')
    if not question.text.strip():
        raise Slip("A question has no words. Give its text first, and then its answer.")
    if not has_sound_frame(question):
        raise Slip("A frame has up to 12 lines, or up to 12 rows that are all of one length.")
    for answer in (*(mistake.answer for mistake in question.mistakes), question.answer):
        if question.choices and answer not in question.choices:
            raise Slip(f"{quote(answer)} is not one of the choices: {listed(question.choices)}.")
        if question.unit not in ("choice", "explain") and not _reads(answer, question):
            raise Slip(
                f"I cannot read the answer {quote(answer)} to {quote(question.text)}. Give a "
                'number, a chance or a time. For a word, add choices=["…", "…"]. For an answer '
                'in sentences, add unit="explain".'
            )
    return question


def _reads(answer: str, question: Question) -> bool:
    try:
        judge(question, answer) if question.unit in SEVERAL else value_of(answer, question)
    except DAMAGE:
        return False
    return answer != question.answer or judge(question, answer).state == "right"


def vetted(question: Question) -> Question:
    """A readable question in which each wrong answer would get its own reply."""
    kept = cleared(readable(question)).mistakes
    for wrong, _ in set(question.mistakes) - set(kept):
        raise Slip(
            f"In {quote(question.text)}, I cannot tell the wrong answer {quote(wrong)} from the "
            "right one, or from another wrong one. Change it, or take it out."
        )
    return question
