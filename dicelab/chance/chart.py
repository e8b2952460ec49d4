"""A dice chart: what each roll does. Play, odds, questions and print all read these."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from dicelab.chance.distribution import Distribution, ways_to_roll
from dicelab.chance.reading import tidy
from dicelab.chance.slip import Slip, quote, require_whole
from dicelab.chance.wording import listed


class Row(NamedTuple):
    """Totals from low to high have this name, and add this many seconds or squares."""

    low: int
    high: int
    name: str
    effect: int

    @property
    def rolls(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True, init=False)
class Chart:
    """Chart("Hill", 2, [(2, 5, "Out of breath", 40), (6, 12, "Strong climb", -10)])."""

    title: str
    dice: int
    rows: tuple[Row, ...]
    _effects: Distribution[int] = field(init=False, repr=False, compare=False)

    def __init__(self, title: str, dice: int, rows: Iterable[tuple[int, int, str, int]]) -> None:
        require_whole(dice, "The number of dice on a chart", 0, 2)
        try:
            ordered = tuple(sorted(Row(*row) for row in rows))
        except TypeError:
            raise Slip("Write each row as (lowest roll, highest roll, name, effect).") from None
        object.__setattr__(self, "title", str(title))
        object.__setattr__(self, "dice", dice)
        object.__setattr__(self, "rows", ordered)
        self._check()
        effects = Distribution({row: self.ways(row) for row in ordered}).map(lambda row: row.effect)
        object.__setattr__(self, "_effects", effects)

    def _check(self) -> None:
        for row in self.rows:
            for total in (row.low, row.high):
                require_whole(total, f"A roll for {quote(row.name)}", self.dice, 6 * self.dice)
            require_whole(row.effect, f"The effect of {quote(row.name)}", -120, 120)
            if row.low > row.high:
                raise Slip(f"The rolls {row.rolls} are backwards. Put the lower one first.")
        left_out = []
        for total in self.totals:
            names = [quote(row.name) for row in self.rows if row.low <= total <= row.high]
            if len(names) > 1:
                raise Slip(f"A roll of {total} is covered twice, by {listed(names)}. Keep one.")
            if not names:
                left_out.append(total)
        if left_out:
            raise Slip(f"The chart leaves out {listed(left_out)}. Give every roll a row.")

    @property
    def totals(self) -> range:
        return range(self.dice, 6 * self.dice + 1)

    @property
    def all_ways(self) -> int:
        return int(6**self.dice)

    def row(self, total: int) -> Row:
        """The row that this total lands on."""
        require_whole(total, "The roll", self.totals[0], self.totals[-1])
        return next(row for row in self.rows if total <= row.high)

    def ways(self, row: Row) -> int:
        """How many rolls land on this row."""
        return ways_to_roll(self.dice, row.low, row.high)

    def at_least_once(self, row: Row, rolls: int) -> Fraction:
        """The chance of landing on this row at least once in so many rolls."""
        return 1 - (1 - Fraction(self.ways(row), self.all_ways)) ** rolls

    def effects(self) -> Distribution[int]:
        """The distribution of the seconds or squares that one roll adds."""
        return self._effects

    def changed(self, effect: Callable[[Row], int]) -> "Chart":
        """The same chart with other effects."""
        return Chart(self.title, self.dice, [(*row[:3], effect(row)) for row in self.rows])

    def to_data(self) -> list[Any]:
        """Plain lists, such that Chart(*data) is this chart."""
        return [self.title, self.dice, [list(row) for row in self.rows]]


def parse_rolls(text: str) -> tuple[int, int]:
    """The lowest and highest total in "2-5", "2 to 5" or "12"."""
    parts = re.fullmatch(r"(\d{1,3})(?: ?(?:-|to) ?(\d{1,3}))?", tidy(text))
    if not parts:
        raise Slip(f"I cannot read the rolls {quote(text)}. Write them like 2-5, or just 12.")
    return int(parts[1]), int(parts[2] or parts[1])
