"""Reading a typed answer in the unit that its question asks for."""

import re
from fractions import Fraction

from dicelab.chance.reading import Reading, read_chances, read_numbers, tidy
from dicelab.cross_country.race_time import MINUTE, read_clock
from dicelab.exercises.question import Question

SPELLINGS = {
    "km": "km|kms|kilomet(?:re|er)s?",
    "m": "m|met(?:re|er)s?",
    "s": "s|secs?|seconds?",
    "min": "mins?|minutes?",
    "squares": "sq|squares?",
}
# (typed in, asked in): the power of ten between them
POWERS = {("km", "m"): 3, ("m", "km"): -3}
COUNTED = "ways?|rolls?|crews?|races?|pairs?|sets?|points?|times|places?|wins?|strokes?|bars?"


def split_unit(text: str) -> tuple[str, str]:
    """ "0.65 km" as ("0.65", "km"). The name of a thing counted is simply dropped."""
    text = re.sub(r" ?(?:a|per|each|/) ?(?:roll|push|stroke|lap)$", "", text)
    for unit, spellings in SPELLINGS.items():
        if parts := re.fullmatch(rf"(.*\d) ?(?:{spellings})", text):
            return parts[1], unit
    return re.sub(rf"(?<=\d) ?(?:{COUNTED})$", "", text), ""


def read_time(typed: str, question: Question) -> tuple[int, int] | None:
    """Minutes and seconds as written, so that 30:70 can be told from 31:10."""
    text = tidy(typed)
    if re.fullmatch(r"\d\d", text):
        return int(text), 0
    digits, unit = split_unit(text)
    if unit == "s" and not question.convert and re.fullmatch(r"\d,?\d{3}", digits):
        return divmod(int(digits.replace(",", "")), MINUTE)
    return read_clock(text)


def read_value(typed: str, question: Question) -> list[Reading]:
    """Every value that the text could mean. None at all means "ask again"."""
    text = tidy(typed)
    if both := re.fullmatch(r"(-?\d+/\d+),? (?:about|or|=|≈) ?-?[\d,.]+(.*)", text):
        text = both[1] + both[2]  # as the key writes it: the fraction, then a decimal
    if question.unit == "chance":
        return read_chances(text)
    digits, unit = split_unit(text)
    readings = read_numbers(digits)
    if readings and unit in ("", question.unit):
        return readings
    if question.convert:
        return []
    if (power := POWERS.get((unit, question.unit))) is not None:
        return [Reading(value * Fraction(10) ** power) for value, _ in readings]
    if question.unit == "s" and (clock := read_clock(text)) and clock[1] < MINUTE:
        return [Reading(Fraction(clock[0] * MINUTE + clock[1]))]
    return []


def read_choice(typed: str, question: Question) -> str | None:
    """The one choice that the text names."""
    words = set(re.findall(r"\w+", tidy(typed)))
    named = [each for each in question.choices if set(re.findall(r"\w+", tidy(each))) <= words]
    if not named:
        named = [each for each in question.choices if tidy(each).startswith(tidy(typed))]
    return named[0] if len(named) == 1 and "not" not in words else None
