"""A dice chart: what each roll does. Play, odds, questions and print all read these."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from dicelab.chance.distribution import Distribution, ways_to_roll
from dicelab.chance.distribution import dice as total_of_dice
from dicelab.pictures.cards import card
from dicelab.words.plain import is_missing
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip, quote, require_list, require_whole
from dicelab.words.wording import counted, listed, signed

Unit = Literal["seconds", "squares", "wind"]
DICE_WORDS = ("no roll", "one die", "two dice")
ROW_FORM = "Write each row as (lowest roll, highest roll, name, effect), and put them in a list."


class Row(NamedTuple):
    """Totals from `low` to `high` have this `name`, and add `effect` seconds or squares."""

    low: int
    high: int
    name: str
    effect: int

    @property
    def rolls(self) -> str:
        """The totals as a chart prints them: "2–5", or "12"."""
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def _read_row(given: object, dice: int) -> Row:
    parts = require_list(given, ROW_FORM)
    if len(parts) != len(Row._fields) or is_missing(parts[2]):
        raise Slip(ROW_FORM)
    name = str(parts[2])
    low, high = (require_whole(n, f"A roll for {quote(name)}", dice, 6 * dice) for n in parts[:2])
    row = Row(low, high, name, require_whole(parts[3], f"The effect of {quote(name)}", -120, 120))
    if low > high:
        raise Slip(f"The rolls {row.rolls} are backwards. Put the lower one first.")
    return row


@dataclass(frozen=True, init=False, repr=False)
class Chart:
    """Chart("Hill", 2, [(2, 5, "Out of breath", 40), (6, 12, "Strong climb", -10)]).

    It has a `title`, a number of `dice`, and `rows` that cover each total once. `unit` says what
    the effects count. The rules that take a chart set that, so it is never stored.
    """

    title: str
    dice: int
    rows: tuple[Row, ...]
    unit: Unit = field(compare=False)
    _effects: Distribution[int] = field(init=False, compare=False)

    def __init__(
        self,
        title: str,
        dice: int,
        rows: Iterable[tuple[int, int, str, int]],
        *,
        unit: Unit = "seconds",
    ) -> None:
        dice = require_whole(dice, "The number of dice on a chart", 0, 2)
        ordered = tuple(sorted(_read_row(row, dice) for row in require_list(rows, ROW_FORM)))
        object.__setattr__(self, "title", str(title))
        object.__setattr__(self, "dice", dice)
        object.__setattr__(self, "rows", ordered)
        object.__setattr__(self, "unit", unit)
        self._check()
        effects = total_of_dice(dice).map(self.effect_by_total().get)
        object.__setattr__(self, "_effects", effects)

    def _check(self) -> None:
        left_out = []
        for total in self.totals:
            names = [row.name for row in self.rows if row.low <= total <= row.high]
            if len(names) > 1:
                both = listed(map(quote, names))
                raise Slip(f"A roll of {total} is covered twice, by {both}. Keep one.")
            if not names:
                left_out.append(total)
        if left_out:
            raise Slip(f"The chart leaves out {listed(left_out)}. Give every roll a row.")

    @property
    def totals(self) -> range:
        """Every total that the chart's dice can show."""
        return range(self.dice, 6 * self.dice + 1)

    @property
    def all_ways(self) -> int:
        """How many rolls there are: 36 for two dice."""
        return int(6**self.dice)

    def row(self, total: int) -> Row:
        """The row that this total lands on."""
        if type(total) is not int or total not in self.totals:
            total = require_whole(total, "The roll", self.totals[0], self.totals[-1])
        return next(row for row in self.rows if total <= row.high)

    def ways(self, row: Row) -> int:
        """How many rolls land on this row."""
        if not isinstance(row, Row):
            raise Slip("Give one of the chart's rows, like chart.ways(chart.row(7)).")
        return ways_to_roll(self.dice, row.low, row.high)

    def at_least_once(self, row: Row, rolls: int) -> Fraction:
        """The chance of landing on this row at least once in so many rolls."""
        rolls = require_whole(rolls, "The number of rolls", 0, 2000)
        return 1 - (1 - Fraction(self.ways(row), self.all_ways)) ** rolls

    def effects(self) -> Distribution[int]:
        """The distribution of the seconds or squares that one roll adds."""
        return self._effects

    def effect_by_total(self) -> dict[int, int]:
        """The seconds or squares that each total adds."""
        return {total: row.effect for row in self.rows for total in range(row.low, row.high + 1)}

    def changed(self, effect: Callable[[Row], int]) -> "Chart":
        """The same chart with other effects."""
        rows = [row._replace(effect=effect(row)) for row in self.rows]
        return Chart(self.title, self.dice, rows, unit=self.unit)

    def counting(self, unit: Unit) -> "Chart":
        """The same chart, with its effects in this unit."""
        return self if unit == self.unit else replace(self, unit=unit)

    def to_data(self) -> list[Any]:
        """Plain lists, such that Chart(*data) equals this chart."""
        return [self.title, self.dice, [list(row) for row in self.rows]]

    def __repr__(self) -> str:
        return f"Chart({self.title!r}, {self.dice}, {list(map(tuple, self.rows))})"

    def _repr_html_(self) -> Markup:
        chances = (f"{self.ways(row)} in {self.all_ways}" for row in self.rows)
        rows = ((*words, chance) for words, chance in zip(chart_rows(self), chances, strict=True))
        title = f"{self.title} ({DICE_WORDS[self.dice]})"
        return card(title, ("Roll", "Name", "Effect", "Chance"), rows)


def effect_words(chart: Chart, effect: int) -> str:
    """An effect in the chart's own unit: "+40 s", "3 squares"."""
    if chart.unit == "wind":
        return "weak strokes move 0" if effect else "no change"
    return counted(effect, "square") if chart.unit == "squares" else f"{signed(effect)} s"


def chart_rows(chart: Chart) -> list[tuple[str, str, str]]:
    """Roll, name and effect for each row."""
    return [
        (row.rolls if chart.dice else "", row.name, effect_words(chart, row.effect))
        for row in chart.rows
    ]


def parse_rolls(text: str) -> tuple[int, int]:
    """The lowest and highest total in "2-5", "2 to 5" or "12"."""
    parts = re.fullmatch(r"(\d{1,3})(?: ?(?:-|to) ?(\d{1,3}))?", tidy(text))
    if not parts:
        raise Slip(f"I cannot read the rolls {quote(text)}. Write them like 2-5, or just 12.")
    return int(parts[1]), int(parts[2] or parts[1])
