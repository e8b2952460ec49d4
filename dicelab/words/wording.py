"""Exact numbers, written for people. Each is rounded once, from the fraction."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor

Number = int | Fraction
MINUS = "−"


def rounded(value: Number, places: int = 0) -> Fraction:
    """Rounded as in school: a half goes away from zero."""
    size = Fraction(floor(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    return -size if value < 0 else size


def decimal(value: Number, places: int = 1) -> str:
    """35/9 as "3.9", with exactly this many decimal places."""
    near = rounded(value, places)
    whole, part = divmod(int(abs(near) * 10**places), 10**places)
    return (MINUS if near < 0 else "") + f"{whole:,}" + (f".{part:0{places}}" if places else "")


def number(value: Number, places: int = 2) -> str:
    """Like decimal(), but an exact value has no zeros on the end: "1,350", "0.65"."""
    needed = next((fewer for fewer in range(places) if rounded(value, fewer) == value), places)
    return decimal(value, needed)


def about(value: Number, places: int = 1) -> str:
    """Like number(), but saying "about" when it had to round."""
    return ("" if rounded(value, places) == value else "about ") + number(value, places)


def signed(value: Number) -> str:
    """A change: "+40", "−10" or "0"."""
    return ("+" if value > 0 else "") + number(value, 1)


def percent(chance: Number, places: int = 0) -> str:
    """5/18 as "28%". What can happen never reads as 0%, nor what can fail as 100%."""
    step = Fraction(1, 10**places)
    if chance > 0 and rounded(100 * chance, places) == 0:
        return f"under {decimal(step, places)}%"
    if chance < 1 and rounded(100 * chance, places) == 100:
        return f"over {decimal(100 - step, places)}%"
    return decimal(100 * chance, places) + "%"


def ways_in(ways: int, total: int) -> str:
    """A chance as the charts give it, then simplified: "10 in 36 (5/18, 28%)"."""
    chance = Fraction(ways, total)
    simplest = f"{chance}, " if chance.denominator not in (1, total) else ""
    return f"{ways} in {total} ({simplest}{percent(chance)})"


def counted(count: int, one: str, many: str = "") -> str:
    """A count with its noun: "1 square", "13 squares"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def ordinal(place: int) -> str:
    """1 as "1st"."""
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def unbroken(text: str) -> str:
    """So that a line never ends on a sign, or parts a number from a short unit."""
    return re.sub(r"(?<= [+−×÷=]) |(?<=\d) (?=(s|m|km)\b)", "\u00a0", text)


def listed(things: Iterable[object], last: str = "and") -> str:
    """A list in a sentence: "1, 2 and 5"."""
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def added(numbers: Sequence[int]) -> str:
    """As "2 + 3 + 1 = 6"."""
    return f"{' + '.join(map(str, numbers))} = {sum(numbers)}"


def by_size(value: Number, other: Number, under: str, equal: str, over: str) -> str:
    """The words for how one figure compares with another. A tie has words of its own."""
    return under if value < other else equal if value == other else over
