"""Getting back what a pupil wrote, after a spreadsheet has made it a date or a duration."""

import re
from datetime import date, time, timedelta
from fractions import Fraction
from typing import Any

from dicelab.classroom.cells import MONTHS, as_text
from dicelab.games.cross_country.results import unmangled
from dicelab.questions.question import WORDED, Question
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip
from dicelab.words.wording import listed

MONTH = rf"({'|'.join(MONTHS)})[a-z]*"


def _fractions(cell: Any) -> list[tuple[int, int]] | None:
    """The top and bottom that a date could have been typed as, or None if it is no date."""
    text = tidy(cell).removesuffix(" 00:00:00")
    if parts := re.fullmatch(rf"{MONTH}[-/ ](\d\d?)|(\d\d?)[-/ ]{MONTH}", text):
        month, other = MONTHS.index(parts[1] or parts[4]) + 1, int(parts[2] or parts[3])
        return [(month, other)] + ([(other, month)] if other <= 31 else [])
    if parts := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", text):
        year, orders = int(parts[1]), [(int(parts[2]), int(parts[3]))]
    elif parts := re.fullmatch(r"(\d\d?)[/.](\d\d?)[/.](\d{4}|\d\d)", text):
        year, a, b = int(parts[3]), int(parts[1]), int(parts[2])
        orders = [(month, day) for month, day in ((a, b), (b, a)) if month <= 12]
    else:
        return None
    # A day and month are given this year; a month and year are given the first of the month.
    recent = (date.today().year - year) % 100 <= 1
    found = [
        (month, year % 100) for month, day in orders if day == 1 and (year % 100 > 12 or not recent)
    ]
    if recent or not found:
        found += [pair for month, day in orders for pair in ((month, day), (day, month))]
    if len(orders) == 2 and not recent and 1 in orders[0]:
        found = [(max(orders[0]), year % 100)]  # 01/10/1936: January would have left both as 1
    return found


def recover(cell: Any, question: Question) -> str:
    """The answer as text. Raises a Slip when there is no being sure."""
    if question.unit in WORDED:
        return as_text(cell)
    is_clock = isinstance(cell, time | timedelta)
    if not is_clock and (pairs := _fractions(cell)) is not None:
        # A chance is at most 1, which settles which way up it was.
        fits = {f"{a}/{b}" for a, b in pairs if b and (question.unit != "chance" or a <= b)}
        if len(fits) != 1 or question.unit == "time":
            options = f" It could have been {listed(sorted(fits), 'or')}." if len(fits) > 1 else ""
            raise Slip(f"The spreadsheet made this a date.{options} Check the pupil's sheet.")
        return fits.pop()
    text = as_text(cell)
    if question.unit == "time":
        return _time(cell, text)
    if is_clock or text.count(":") == 2:
        raise Slip("The spreadsheet made this a time of day. Check the pupil's sheet.")
    if re.fullmatch(r"[1-5]\d{4}", text) and text != question.answer.replace(",", ""):
        raise Slip("This may be a date that lost its format. Check the pupil's sheet.")
    if isinstance(cell, float):
        exact = Fraction(cell).limit_denominator(10_000)
        # A fraction that the spreadsheet worked out has far more digits than anyone types.
        return str(exact) if len(text) > 12 and abs(exact - Fraction(cell)) < 1e-12 else text
    return text


def _time(cell: Any, text: str) -> str:
    if isinstance(cell, float) and re.fullmatch(r"\d\d\.\d", text):
        raise Slip(f"This could have been {text}0 or {text} minutes. Check the pupil's sheet.")
    if re.fullmatch(r"[01][.,]\d{4,}", text):  # a duration in days that lost its format
        days = float(text.replace(",", "."))
        text = as_text(
            timedelta(minutes=round(days * 1440)) if days > 0.5 else timedelta(days=days)
        )
    plain = unmangled(tidy(text))
    if plain.count(":") < 2 and plain == tidy(text):
        return text
    if not re.fullmatch(r"[2-4]\d:\d\d", plain):
        raise Slip("The spreadsheet made this a time of day. Check the pupil's sheet.")
    return plain
