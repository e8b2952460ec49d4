"""Outcomes, and the number of ways to get each."""

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import log10
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeVar

from dicelab.chance.events import did_not_work, how_to_ask, meant_by, passing
from dicelab.chance.ways import read_ways
from dicelab.pictures.cards import card
from dicelab.words.plain import as_fraction, is_number, is_time, members, plain
from dicelab.words.slip import Mismatch, Slip, quote, require_whole
from dicelab.words.wording import percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

Outcome = TypeVar("Outcome", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)
Changed = TypeVar("Changed", bound=Hashable)

# Beyond these, combining two distributions would take many seconds.
MOST_PAIRS = 1_000_000
MOST_DIGITS = 500


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Distribution(Generic[Outcome]):
    """Equally likely ways, counted by outcome: Distribution({40: 10, -10: 26}).

    A list of outcomes works too, and counts one way for each entry. `ways` maps each outcome to
    its ways, and `total` is their sum. Once made, a distribution never changes.
    """

    ways: Mapping[Outcome, int]
    total: int

    def __init__(self, ways: Mapping[Outcome, int] | Iterable[Outcome]) -> None:
        counts = read_ways(ways.ways if isinstance(ways, Distribution) else ways)
        with suppress(TypeError, Slip):  # Outcomes with no order keep the order they came in.
            counts = dict(sorted(counts.items(), key=operator.itemgetter(0)))
        object.__setattr__(self, "ways", MappingProxyType(counts))
        object.__setattr__(self, "total", sum(counts.values()))

    def outcomes(self) -> list[Outcome]:
        """Everything that can happen, lowest first."""
        return list(self.ways)

    def items(self) -> list[tuple[Outcome, Fraction]]:
        """Each outcome with its chance."""
        return [(outcome, Fraction(ways, self.total)) for outcome, ways in self.ways.items()]

    def count(self, event: Callable[[Outcome], bool] | object) -> int:
        """The number of ways that an event happens: a test, one outcome, or a list of them."""
        meant = passing(event, self.ways) if callable(event) else meant_by(event, self.ways)
        return sum(self.ways.get(outcome, 0) for outcome in meant)

    def chance(self, event: Callable[[Outcome], bool] | object) -> Fraction:
        """The chance of an event: a test, one outcome, or a list of them."""
        return Fraction(self.count(event), self.total)

    def map(self, change: Callable[[Outcome], Changed]) -> "Distribution[Changed]":
        """The distribution of change(outcome)."""
        if not callable(change):
            raise Mismatch("map needs a function, like .map(lambda total: 2 * total).")
        counts: dict[Changed, int] = {}
        for outcome, ways in self.ways.items():
            try:
                changed = plain(change(outcome))
                counts[changed] = counts.get(changed, 0) + ways
            except Exception as error:
                raise did_not_work(error, outcome) from None
        return Distribution(counts)

    def combine(
        self, other: "Distribution[Other]", join: Callable[[Outcome, Other], Changed]
    ) -> "Distribution[Changed]":
        """The distribution of join(ours, theirs), where neither affects the other."""
        if not isinstance(other, Distribution) or not callable(join):
            raise Mismatch("combine needs a distribution and a function: .combine(dice(1), max).")
        if len(self.ways) * len(other.ways) > MOST_PAIRS:
            raise Slip(f"That is over {MOST_PAIRS:,} pairs of outcomes. Try it with .sample().")
        if log10(self.total * other.total) >= MOST_DIGITS:
            raise Slip(f"The ways would have over {MOST_DIGITS} digits. Try it with .sample().")
        counts: dict[Changed, int] = {}
        for theirs, their_ways in other.ways.items():
            for ours, our_ways in self.ways.items():
                try:
                    joined = plain(join(ours, theirs))
                    counts[joined] = counts.get(joined, 0) + our_ways * their_ways
                except Exception as error:
                    raise did_not_work(error, ours, theirs) from None
        return Distribution(counts)

    def mean(self) -> Any:
        """The exact mean: a Fraction for numbers, a RaceTime for race times."""
        ways: Mapping[Any, int] = self.ways
        first = next(iter(ways))
        try:
            if all(is_number(outcome) for outcome in ways):
                return (
                    sum(as_fraction(outcome) * count for outcome, count in ways.items())
                    / self.total
                )
            # The gap between two race times is a number, so times are measured from the first.
            beyond = sum(Fraction(outcome - first) * count for outcome, count in ways.items())
        except (TypeError, Slip):
            raise Slip(
                "Only numbers and times have a mean. Use .map() to get them: "
                '.map(int) reads text like "19", and .map(RaceTime) reads text like "30:20".'
            ) from None
        return first + Fraction(beyond, self.total)

    def sample(self, count: int, seed: int | Random | None = None) -> list[Outcome]:
        """Outcomes drawn at random. The same seed draws the same ones."""
        count = require_whole(count, "The number of trials", 0, 10_000_000)
        chances = [ways / self.total for ways in self.ways.values()]
        return _seeded(plain(seed)).choices(self.outcomes(), chances, k=count)

    def to_frame(self) -> "DataFrame":
        """A pandas table: outcome, exact chance, percent, probability as a decimal, and ways.

        Race times have their seconds too.
        """
        import pandas

        rows = [
            (outcome, chance, float(100 * chance), float(chance), self.ways[outcome])
            for outcome, chance in self.items()
        ]
        table = pandas.DataFrame(rows, columns="outcome chance percent probability ways".split())
        times: list[Any] = [each for each in self.ways if is_time(each)]
        return table.assign(seconds=list(map(float, times))) if len(times) == len(rows) else table

    def plot(self, title: str = "", ax: "Axes | None" = None) -> "Axes":
        """A matplotlib bar chart of the chances. Give its axes to another plot() to compare."""
        from dicelab.pictures.chance_plot import Axes, can_share, plot_chances

        if isinstance(title, Axes) or not isinstance(ax, Axes | None):
            raise Mismatch('Give a title and one set of axes, like .plot("Push", ax=ax).')
        if ax is not None and not can_share(ax, self.outcomes()):
            raise Slip("Words and numbers cannot share an axis. Give this plot axes of its own.")
        return plot_chances(self.items(), "" if title is None else str(title), ax)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool):  # or chance(won == True) would give the chance of False
            self._not_one_value()
        return isinstance(other, Distribution) and set(self.items()) == set(other.items())

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self.ways),)

    def __repr__(self) -> str:
        return f"Distribution({dict(self.ways)})"

    def _repr_html_(self) -> str:
        columns = {"Outcome": [str(each) for each in self.ways]}
        if self.total < 10**12:  # A longer count is too long to read.
            columns["Chance"] = [f"{ways:,} in {self.total:,}" for ways in self.ways.values()]
        columns["Percent"] = [percent(chance, 2) for _, chance in self.items()]
        return card("Exact chances", list(columns), zip(*columns.values(), strict=True))

    def _with(self, other: Any, join: Callable[[Any, Any], Any]) -> "Distribution[Any]":
        """One sum. Each side is its own roll, so two - two is the gap between two rolls, not 0."""
        if not isinstance(other, Distribution):
            if members(other) is not None and not isinstance(other, tuple):
                raise Mismatch(f"{quote(other)} is several values. Put it in Distribution() first.")
            other = Distribution([other])
        for outcome in (*self.ways, *other.ways) if join is operator.mul else ():
            if isinstance(outcome, str | tuple):  # Python would take "2" * 3 to be "222"
                raise Mismatch(f"{quote(outcome)} is not a number. Use .map() to get numbers.")
        try:
            return self.combine(other, join)
        except ZeroDivisionError:
            raise Slip("That would divide by 0. Use .map() to say what 0 should give.") from None

    def __add__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.add)

    def __radd__(self, other: object) -> "Distribution[Any]":
        if isinstance(other, int) and other == 0:  # where sum() starts, whatever the outcomes are
            return self
        return self._with(other, lambda ours, theirs: theirs + ours)

    def __sub__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.sub)

    def __rsub__(self, other: object) -> "Distribution[Any]":
        return self._with(other, lambda ours, theirs: theirs - ours)

    def __mul__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.mul)

    def __rmul__(self, other: object) -> "Distribution[Any]":
        times = plain(other)
        if isinstance(times, int) and times > 1:
            raise Mismatch(
                f"{times} * roll could mean two things. For the total of {times} separate rolls, "
                f"write sum([roll] * {times}). For one roll times {times}, write roll * {times}."
            )
        return self * other

    def __truediv__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.truediv)

    def __rtruediv__(self, other: object) -> "Distribution[Any]":
        return self._with(other, lambda ours, theirs: theirs / ours)

    def __neg__(self) -> "Distribution[Any]":
        return self.map(operator.neg)  # type: ignore[arg-type]

    def __abs__(self) -> "Distribution[Any]":
        return self.map(abs)  # type: ignore[arg-type]

    def _not_one_value(self, *_: object) -> NoReturn:
        raise Mismatch(f"A distribution has many outcomes to compare. {how_to_ask(self.ways)}")

    def _not_a_list(self, *_: object) -> NoReturn:
        raise Mismatch(
            "A distribution is not a number or a list. Use its .outcomes(), .chance(), .mean(), "
            ".map(), .sample() or .plot()."
        )

    __lt__ = __le__ = __gt__ = __ge__ = _not_one_value
    __iter__ = __contains__ = __getitem__ = __float__ = __round__ = _not_a_list
    __floordiv__ = __mod__ = __pow__ = __rpow__ = __matmul__ = __rmatmul__ = _not_a_list
    # Left to itself, numpy takes a distribution for one number, and np.std(dice(2)) is 0.
    __array_function__ = _not_a_list
    __array_ufunc__ = None


def _seeded(seed: object) -> Random:
    if isinstance(seed, Random):
        return seed
    if isinstance(seed, int | str | bytes | None) or (isinstance(seed, float) and is_number(seed)):
        return Random(seed)
    raise Slip(f"The seed must be a whole number, like seed=1, not {quote(seed)}.")


def dice(count: int) -> Distribution[int]:
    """The total of this many fair six-sided dice."""
    return _dice(require_whole(count, "The number of dice", 0, 100))


@cache  # People write dice(2) inside their loops.
def _dice(count: int) -> Distribution[int]:
    return _dice(count - 1) + Distribution(range(1, 7)) if count else Distribution([0])


def ways_to_roll(count: int, low: int, high: int) -> int:
    """How many rolls of this many dice total from low to high."""
    return sum(ways for total, ways in dice(count).ways.items() if low <= total <= high)
