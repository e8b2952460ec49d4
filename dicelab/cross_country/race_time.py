"""Minutes and seconds."""

import re
from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral
from typing import overload

from dicelab.chance.reading import LONGEST, tidy
from dicelab.chance.slip import Slip, quote
from dicelab.chance.wording import MINUS, Number, rounded, signed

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


@dataclass(frozen=True, order=True, slots=True)
class RaceTime:
    """A time on the stopwatch. A mean keeps its fraction of a second, but shows rounded."""

    seconds: Number

    def __post_init__(self) -> None:
        if type(self.seconds) is not int:
            if not isinstance(self.seconds, Integral | Fraction):
                raise Slip('Give whole seconds, RaceTime(1830), or use RaceTime.parse("30:30").')
            if self.seconds.denominator == 1:
                object.__setattr__(self, "seconds", int(self.seconds))
        if self.seconds < 0:
            raise Slip("A race time cannot go below 0:00. Take away fewer seconds.")

    @classmethod
    def parse(cls, text: str) -> "RaceTime":
        """The time in "30:30", "30.30" or "30 min 30 s"."""
        clock = read_clock(tidy(text))
        if clock is None:
            raise Slip(f"{quote(text)} is not a time. Write minutes and seconds, like 30:20.")
        if clock[1] >= MINUTE:
            raise Slip(f"{quote(text)} is not a time: a minute has 60 seconds, so stop at 59.")
        return cls(clock[0] * MINUTE + clock[1])

    def __add__(self, seconds: Number) -> "RaceTime":
        if isinstance(seconds, RaceTime):
            return RaceTime(self.seconds + seconds.seconds)
        return RaceTime(self.seconds + seconds)

    __radd__ = __add__

    @overload
    def __sub__(self, other: "RaceTime") -> Number: ...
    @overload
    def __sub__(self, other: Number) -> "RaceTime": ...
    def __sub__(self, other: "RaceTime | Number") -> "RaceTime | Number":
        """Less some seconds, a time; less another time, the seconds between them."""
        if isinstance(other, RaceTime):
            return self.seconds - other.seconds
        return RaceTime(self.seconds - other)

    def __str__(self) -> str:
        return clock(self.seconds)

    def __repr__(self) -> str:
        if isinstance(self.seconds, int):
            return f"RaceTime.parse('{self}')"
        return f"RaceTime({self.seconds!r})"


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
