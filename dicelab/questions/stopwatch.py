"""Sums on the stopwatch, which lessons and the race itself ask."""

from dicelab.games.cross_country.race_time import MINUTE, explain_jump
from dicelab.questions.question import Misconception, Question
from dicelab.words.wording import counted

HUNDRED = Misconception(
    "a minute has 100 seconds", "A minute has 60 seconds, not 100.", "Sixty, not a hundred"
)
NO_CARRY = Misconception(
    "the seconds can go past 59",
    "You have 60 seconds or more there. Swap 60 of them for one whole minute.",
    "Stop at the whole minute",
)
ADDED = Misconception(
    "faster means adding",
    "A faster runner takes less time, so those seconds are taken away.",
    "Faster means less",
)
TAKEN = Misconception(
    "losing time means taking away",
    "A runner who is held up takes longer, so those seconds are added on.",
    "Faster means less",
)


def line_around(*times: int) -> list[object]:
    return ["time-line", min(times) // MINUTE * MINUTE, (max(times) // MINUTE + 1) * MINUTE]


def gap_in_hundreds(early: int, late: int) -> int:
    """The gap that comes of taking one time from the other as if a minute had 100 seconds."""
    return late - early + (100 - MINUTE) * (late // MINUTE - early // MINUTE)


def new_time(before: int, change: int, text: str) -> Question:
    """One jump on the stopwatch."""
    minutes, seconds = divmod(before, MINUTE)
    mistakes: dict[Misconception, int | str] = {}
    if change:
        mistakes[ADDED if change < 0 else TAKEN] = before - change
    if seconds + change >= MINUTE:
        mistakes[NO_CARRY] = f"{minutes}:{seconds + change}"
    if -40 <= seconds + change < 0:
        mistakes[HUNDRED] = f"{minutes - 1}:{100 + seconds + change}"
    way, tens = "back" if change < 0 else "forward", "" if 0 < abs(change) < 10 else " in tens"
    return Question(
        text,
        before + change,
        "time",
        explain_jump(before, change),
        (
            "Does this make the time bigger or smaller? Find the start on a number line.",
            f"Count {way} {counted(abs(change), 'second')}{tens}. "
            "Remember that 60 seconds make a minute.",
        ),
        mistakes,
        sketch=line_around(before, before + change),
    )
