"""Minutes and seconds."""

import re
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from functools import total_ordering
from typing import Any, overload

from wrapt import register_post_import_hook

from dicelab.pictures.cards import watch_face
from dicelab.words.plain import as_fraction, is_number, plain
from dicelab.words.reading import LONGEST, tidy
from dicelab.words.slip import Mismatch, Slip, quote
from dicelab.words.wording import MINUS, Number, rounded, signed

MINUTE = 60
CLOCK_FORMS = (
    r"(?:0?0:)?(\d+) ?[:.,;] ?(\d{2,3})(?: ?(?:minutes?|mins?|s))?",
    r"(\d+) ?(?:minutes?|mins?|m|')[.,]?(?: ?(?:and )?(\d+) ?(?:seconds?|secs?|s|\"|'')?)?",
    r"(\d+) (\d\d)",
)


def read_clock(text: str) -> tuple[int, int] | None:
    """The minutes and seconds in tidy text, just as written: 29:90 is (29, 90)."""
    for form in CLOCK_FORMS if len(text) <= LONGEST else ():
        if parts := re.fullmatch(form, text):
            return int(parts[1]), int(parts[2] or 0)
    return None


def seconds_change(seconds: Number) -> str:
    """A change of time: "+40 s"."""
    return f"{signed(seconds)} s"


def plus_seconds(seconds: int) -> str:
    """A change of time inside a sum: "+ 40 s" or "− 10 s"."""
    return f"{MINUS if seconds < 0 else '+'} {abs(seconds)} s"


@total_ordering
@dataclass(frozen=True, init=False, eq=False, slots=True)
class RaceTime:
    """A time on the stopwatch. A mean keeps its exact `seconds`, but shows rounded."""

    seconds: Number
    _shown: str

    def __init__(self, seconds: "Number | str | timedelta | RaceTime") -> None:
        # Whole seconds skip the reading, which the benchmark of exact odds would feel.
        given = seconds if type(seconds) is int else _as_seconds(seconds)
        if given < 0:
            raise Slip("A race time cannot go below 0:00. Take away fewer seconds.")
        object.__setattr__(self, "seconds", given)
        object.__setattr__(self, "_shown", clock(given))

    @classmethod
    def parse(cls, text: str) -> "RaceTime":
        """The time in "30:30", "30.30" or "30 min 30 s"."""
        clock = read_clock(tidy(text))
        if clock is None:
            raise Slip(f"{quote(text)} is not a time. Write minutes and seconds, like 30:20.")
        if clock[1] >= MINUTE:
            raise Slip(f"{quote(text)} is not a time: a minute has 60 seconds, so stop at 59.")
        return cls(clock[0] * MINUTE + clock[1])

    def __add__(self, other: "RaceTime | Number | str") -> "RaceTime":
        if _does_its_own_sums(other):
            return NotImplemented
        return RaceTime(self.seconds + _seconds(other))

    __radd__ = __add__

    @overload
    def __sub__(self, other: "RaceTime | str") -> Number: ...
    @overload
    def __sub__(self, other: Number) -> "RaceTime": ...
    def __sub__(self, other: "RaceTime | Number | str") -> "RaceTime | Number":
        """Less some seconds, a time; less another time, the seconds between them."""
        if _does_its_own_sums(other):
            return NotImplemented
        left = self.seconds - _seconds(other)
        return left if isinstance(plain(other), TIMES) else RaceTime(left)

    def __rsub__(self, other: str) -> Number:
        return _reading(other) - self.seconds

    def __mul__(self, times: Number) -> "RaceTime":
        if _does_its_own_sums(times):
            return NotImplemented
        return RaceTime(self.seconds * _number(times))

    __rmul__ = __mul__

    def __truediv__(self, parts: Number) -> "RaceTime":
        if _does_its_own_sums(parts):
            return NotImplemented
        return RaceTime(Fraction(self.seconds, _number(parts)))

    def __eq__(self, other: object) -> bool:
        given = plain(other)
        if isinstance(given, str) and not any(map(str.isdigit, given)):
            return False  # a word, such as "slow", in a list beside some times
        if isinstance(given, TIMES) or is_number(given):
            return self.seconds == _reading(given)
        return NotImplemented

    def __hash__(self) -> int:
        # Hashing as its text does lets a time be found in {"30:00", "30:10"}.
        return hash(self._shown)

    def __lt__(self, other: "RaceTime | str") -> bool:
        if isinstance(other, RaceTime):
            return self.seconds < other.seconds
        return NotImplemented if _does_its_own_sums(other) else self.seconds < _reading(other)

    def __str__(self) -> str:
        return self._shown

    def __format__(self, layout: str) -> str:
        return format(str(self), layout)

    def __round__(self, places: int = 0) -> "RaceTime":
        return RaceTime(rounded(self.seconds * Fraction(10) ** places) / Fraction(10) ** places)

    def __float__(self) -> float:
        return float(self.seconds)  # pandas needs this for a column's mean and median.

    def __repr__(self) -> str:
        whole, part = divmod(self.seconds, 1)
        return f"RaceTime.parse('{clock(whole)}')" + (f" + {part!r}" if part else "")

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self._shown)

    def _repr_html_(self) -> str:
        return watch_face(self._shown, "to the nearest second" if self.seconds % 1 else "")


def _teach_matplotlib(units: Any) -> None:
    from dicelab.pictures.time_axis import TimeAxis

    units.registry[RaceTime] = TimeAxis(RaceTime)


# Panels never load matplotlib, so this waits until somebody does.
register_post_import_hook(_teach_matplotlib, "matplotlib.units")


TIMES = (RaceTime, str, timedelta)


def _does_its_own_sums(other: object) -> bool:
    """A distribution, an array or a Series works out a sum for each of its values."""
    return hasattr(other, "__array_ufunc__")


def _as_seconds(time: object) -> Number:
    given = plain(time)
    if isinstance(given, TIMES):
        given = _reading(given)
    # A float is refused, as 30.5 may well be minutes.
    if not is_number(given) or isinstance(given, float):
        raise Slip(
            f"{quote(time)} is not a time. Give whole seconds, RaceTime(1830), or "
            'minutes and seconds, RaceTime("30:30").'
        )
    return int(given) if given.denominator == 1 else given


def _reading(time: object) -> Number:
    """The seconds on the stopwatch. A bare number is refused, as 30 could be 30:00 or 0:30."""
    if isinstance(time, RaceTime):
        return time.seconds
    given = plain(time)
    if isinstance(given, timedelta):
        return as_fraction(given.total_seconds())
    if isinstance(given, str):
        return RaceTime.parse(given).seconds
    # Not a Mismatch: pandas takes a TypeError from == to mean False.
    raise Slip(
        f'{quote(time)} is not a time. Write a time in quote marks, like time <= "30:00", '
        "or use its seconds, like time.seconds <= 1800."
    )


def _seconds(change: object) -> Number:
    return _reading(change) if isinstance(plain(change), TIMES) else _number(change)


def _number(value: object) -> Number:
    given = plain(value)
    if not is_number(given):
        raise Mismatch(f"{quote(value)} is not a number. Use one, like time + 40 or time * 2.")
    return given if isinstance(given, int) else as_fraction(given)


def clock(seconds: Number) -> str:
    """1830 as "30:30", to the nearest second."""
    minutes, left = divmod(seconds if isinstance(seconds, int) else int(rounded(seconds)), MINUTE)
    return f"{minutes}:{left:02}"


def explain_jump(before: int, change: int) -> list[str]:
    """How to work out a new time, stopping at each whole minute on the way."""
    steps, now, left = [], before, change
    while left:
        to_minute = MINUTE - now % MINUTE if left > 0 else -(now % MINUTE or MINUTE)
        hop = min(left, to_minute, key=abs)
        steps.append(f"{clock(now)} {plus_seconds(hop)} = {clock(now + hop)}")
        now, left = now + hop, left - hop
    return steps or [f"{clock(before)} stays as it is"]
