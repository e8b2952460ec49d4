"""What one cell of a table looks like, whatever the rules."""

import re
from datetime import time, timedelta
from functools import lru_cache
from typing import Any

from dicelab.classroom.lines import Line
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.results import plan_in, time_readings
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
ROLLS = re.compile(r"(\d{1,3})([.,]0+)?( ?rolls?)?")


def as_text(cell: Any) -> str:
    """A cell as a spreadsheet shows it. Durations become h:mm:ss."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, time):
        cell = timedelta(
            hours=cell.hour, minutes=cell.minute, seconds=cell.second + cell.microsecond / 1e6
        )
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), MINUTE)
        return f"{clock(abs(minutes))}:{seconds:02}"
    return str(cell)


@lru_cache(maxsize=256)
def plan_named(text: str) -> str:
    """The plan that a heading or title names, or "". Pushkar is a pupil."""
    named = re.search(r"\b(push(es|ed|ing|ers?)?|stead(y|ily|ies))(\b|\d)", tidy(text))
    return named and plan_in(text) or ""


@lru_cache(maxsize=4096)
def is_result(text: str) -> bool:
    """Whether this looks like a time or a number of rolls, whatever the rules."""
    if re.fullmatch(rf"{ROLLS.pattern}|\d+[:.,]\d+", tidy(text)):
        return True
    try:
        return 600 <= time_readings(text)[0] <= 30_000
    except Slip:
        return False


def has_result(line: Line) -> bool:
    return any(is_result(as_text(cell)) for cell in line.cells)


def tally(text: str, ones_are_marks: bool = False) -> int | None:
    """A frequency, from its digits or its tally marks."""
    if re.fullmatch(r"[|Il/\\卌 ]+", text) or ones_are_marks and re.fullmatch(r"[1 ]+", text):
        return len(text.replace(" ", "").replace("卌", "|" * 5))
    digits = re.fullmatch(r"(\d{1,9})([.,]0+)?|[-–]", text)
    return int(digits[1] or 0) if digits else None
