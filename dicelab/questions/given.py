"""An answer as its author gave it, turned into the text and unit that a question stores."""

import re
from fractions import Fraction

from dicelab.games.cross_country.race_time import RaceTime, clock
from dicelab.questions.vocabulary import FOREIGN, UNITS
from dicelab.words.plain import as_fraction, is_number, plain
from dicelab.words.reading import read_chances, read_numbers, tidy
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import MINUS, number, rounded

MONEY = ("£", "$", "€")


def written(answer: object, unit: str) -> str:
    """An exact answer as text that reads back to the same value."""
    value = plain(answer)
    if isinstance(value, str | RaceTime) or unit == "choice":
        return str(value).strip()
    if not is_number(value):
        raise Slip(
            f'{quote(answer)} cannot be an answer. Give a number, a chance like "10 in 36", '
            'a time like "30:20", or one of some choices=["Yes", "No"].'
        )
    if unit == "time":
        return clock(as_fraction(value))
    if isinstance(value, int) and unit != "chance":
        return f"{value:,}".replace("-", MINUS)
    value = as_fraction(value)
    if unit != "chance" and rounded(value, 3) == value:
        return number(value, 3)
    return str(value).replace("-", MINUS)


def usual_name(unit: str) -> str:
    """The judge's own name for a unit, such as "m" for "metres". Any other stays as it is."""
    known = UNITS.get(unit.lower(), FOREIGN)
    return unit if unit == "time" or known in (FOREIGN, "things") else known


def with_unit(given: object) -> tuple[object, str]:
    """An answer with no unit given, and the unit that its form shows."""
    answer = plain(given)
    if isinstance(answer, RaceTime):
        return answer, "time"
    if not isinstance(answer, str):
        is_certain = isinstance(answer, Fraction) and answer in (0, 1)  # as chance() gives them
        return answer, "chance" if is_certain or is_number(answer) and 0 < answer < 1 else ""
    if answer.strip()[:1] in MONEY:
        return answer.strip()[1:], answer.strip()[0]
    text = tidy(answer)
    if re.fullmatch(r"\d+:\d\d", text):
        return answer, "time"
    if re.search("[/%a-z]", text) and any(0 <= each.value <= 1 for each in read_chances(text)):
        return answer, "chance"
    if (parts := re.fullmatch(r"(.*\d) ?([^\W\d]+|[°%])", answer.strip())) and read_numbers(
        parts[1]
    ):
        return parts[1], usual_name(parts[2])
    return answer, ""
