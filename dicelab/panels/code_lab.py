"""Checking the blanks of a code lab. Not tried, wrong and right are three states."""

from dataclasses import dataclass
from fractions import Fraction
from math import isfinite
from numbers import Real

from dicelab.games.cross_country.race_time import RaceTime
from dicelab.pictures import palette
from dicelab.pictures.markup import tag
from dicelab.questions.answers import value_of
from dicelab.questions.judge import judge
from dicelab.questions.topic import Blank, Script
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

STATES = {
    "blank": ("Not tried yet", palette.PALE_BLUE),
    "again": ("Try again", palette.PALE_GOLD),
    "wrong": ("Not yet", palette.PALE_ORANGE),
    "right": ("Right", palette.PALE_GREEN),
    "hint": ("Hint", palette.PALE_BLUE),
    "solution": ("One solution", palette.PALE_BLUE),
}


@dataclass(frozen=True, repr=False)
class Feedback:
    state: str
    reply: str

    def __repr__(self) -> str:
        return f"{STATES[self.state][0]}: {self.reply}"

    def _repr_html_(self) -> str:
        title, colour = STATES[self.state]
        style = f"background:{colour};color:{palette.INK};padding:.7em 1em;border-radius:.6em"
        return str(tag("div", tag("b", f"{title}: "), self.reply, style=style))


def find_blank(script: Script, name: str) -> Blank:
    blanks = script.blanks()
    if name not in blanks:
        raise Slip(f"There is no blank {quote(name)} in this lesson. It has {listed(blanks)}.")
    return blanks[name]


def check_blank(script: Script, name: str, value: object) -> Feedback:
    question = find_blank(script, name).question
    if value is ...:
        return Feedback(
            "blank", f'Replace the ... with your code. Stuck? Run lesson.hint("{name}").'
        )
    if not isinstance(value, Real | RaceTime | str):
        return Feedback(
            "again", f"That is a {type(value).__name__}. The blank needs a single value."
        )
    typed = str(value)
    if question.unit != "time" and isinstance(value, Real) and isfinite(value):
        # Floats are a hair out from the exact value.
        for known in (question.answer, *(mistake.answer for mistake in question.mistakes)):
            if abs(Fraction(str(value)) - value_of(known, question)) < 1e-9:
                typed = known
    verdict = judge(question, typed)
    return Feedback(verdict.state, verdict.reply)
