"""The exercises of the code lab."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import HUNDRED, gap_in_hundreds, new_time


def blanks() -> dict[str, Blank]:
    start = int(CrossCountry().start.seconds)
    early, late = start - 20, start + 70
    return {
        "finish": Blank(
            "start + 30 + 40 - 20",
            "Begin with start, then use + and - with numbers of seconds.",
            new_time(start, 30 + 40 - 20, ""),
        ),
        "gap": Blank(
            'RaceTime.parse("31:10") - RaceTime.parse("29:40")',
            "Make both times with RaceTime.parse, and take one from the other.",
            Question("", late - early, "s", mistakes={HUNDRED: gap_in_hundreds(early, late)}),
        ),
    }
