"""Numbers and chances, read as children type them. Nothing here evaluates text."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from dicelab.words.plain import as_fraction, is_number, plain
from dicelab.words.slip import Slip, quote

LONGEST = 60
LOOKALIKES = str.maketrans("−–—‐⁄÷’′″”", "----//''\"\"")


class Reading(NamedTuple):
    """A typed number. Places counts its decimal places, and is None for a fraction."""

    value: Fraction
    places: int | None = None


def tidy(text: object) -> str:
    """Lower-case text with plain signs and single spaces, less "about" and a full stop."""
    plain = re.sub(r"(\d)([¼-¾⅐-⅞])", r"\1 \2", str(text)).translate(LOOKALIKES)
    plain = unicodedata.normalize("NFKC", plain).translate(LOOKALIKES)
    plain = " ".join(plain.lower().split()).removesuffix(".")
    return re.sub(r"^(about|roughly|approx\.?|[=≈~]) ?", "", plain)


def read_numbers(text: str) -> list[Reading]:
    """Every number that tidy text could mean, likeliest first: "1,350" is 1350 or 1.35."""
    signed = re.fullmatch(r"(-|minus|\+|) ?(.+)", text)
    if not signed or len(text) > LONGEST:
        return []
    sign, digits = -1 if signed[1] in ("-", "minus") else 1, signed[2]
    if parts := re.fullmatch(r"(?:(\d+) )?(\d+) ?/ ?(\d+)", digits):
        whole, top, bottom = (int(part or 0) for part in parts.groups())
        return [Reading(sign * (whole + Fraction(top, bottom)))] if bottom else []
    readings = []
    digits = re.sub(r" ?([.,]) ?", r"\1", digits)
    if re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?", digits):
        readings.append(re.sub("[, ]", "", digits))
    if re.fullmatch(r"\d+|\d*[.,]\d+", digits):
        readings.append(digits.replace(",", "."))
    return [Reading(sign * Fraction(each), len(each.partition(".")[2])) for each in readings]


def read_chances(text: str) -> list[Reading]:
    """Every chance that tidy text could mean, impossible ones such as 40/36 included."""
    text = re.sub(r"^a | chance$", "", text)
    if parts := re.fullmatch(r"(.+?) ?(%|per ?cent)", text):
        return [
            Reading(value / 100, None if places is None else places + 2)
            for value, places in read_numbers(parts[1])[-1:]
        ]
    if parts := re.fullmatch(r"([\d, ]+?) ?(?:in|out ?of|of|over|/) ?([\d, ]+)", text):
        top, bottom = read_numbers(parts[1]), read_numbers(parts[2])
        return [Reading(top[0].value / bottom[0].value)] if top and bottom and bottom[0][0] else []
    return read_numbers(text)[-1:]


def parse_chance(text: str) -> Fraction:
    """The chance in "10 in 36", "10 out of 36", "5/18", "28%", "0.28" or "0,28"."""
    given = plain(text)
    readings = [Reading(as_fraction(given))] if is_number(given) else read_chances(tidy(given))
    if not readings:
        raise Slip(f"{quote(text)} is not a chance. Write it like 10 in 36, 5/18, 28% or 0.28.")
    if not 0 <= readings[0].value <= 1:
        raise Slip(f"A chance is from 0 to 1, and {quote(text)} is not. Is a % sign missing?")
    return readings[0].value


def parse_whole(text: str, what: str, low: int, high: int) -> int:
    """The whole number from low to high that somebody typed for `what`."""
    for value, _ in read_numbers(tidy(text))[:1]:
        if value.denominator == 1 and low <= value <= high:
            return int(value)
    found = f"not {quote(text)}" if text.strip() else "but the box is empty"
    raise Slip(f"{what} must be a whole number from {low:,} to {high:,}, {found}.")
