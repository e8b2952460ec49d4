"""The exercises of the code lab."""

from dicelab.games.cross_country.race_time import clock
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import HUNDRED, gap_in_hundreds, new_time
from dicelab.topics.hill import PENALTY
from dicelab.topics.time.questions import START
from dicelab.topics.time.story import FAST, STUCK


def blanks() -> dict[str, Blank]:
    change = STUCK + PENALTY - FAST
    early, late = START - FAST, START + STUCK + PENALTY
    return {
        "finish": Blank(
            f"start + {STUCK} + {PENALTY} - {FAST}",
            "Begin with start, then use + and - with numbers of seconds.",
            new_time(START, change, ""),
        ),
        "gap": Blank(
            f'RaceTime.parse("{clock(late)}") - RaceTime.parse("{clock(early)}")',
            "Make both times with RaceTime.parse, and take one from the other.",
            Question("", late - early, "s", mistakes={HUNDRED: gap_in_hundreds(early, late)}),
        ),
    }
