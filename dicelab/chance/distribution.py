"""Outcomes, and the number of ways to get each."""

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from html import escape
from math import log10
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from dicelab.chance.events import did_not_work, meant_by, passing
from dicelab.chance.operators import Operators
from dicelab.chance.ways import check_outcomes, read_ways
from dicelab.words.plain import exact, is_number, members, plain
from dicelab.words.slip import Mismatch, Slip, quote, require_whole
from dicelab.words.wording import percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

Outcome = TypeVar("Outcome", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)
Result = TypeVar("Result", bound=Hashable)

# Beyond these, combining two distributions would take many seconds.
MOST_PAIRS = 1_000_000
MOST_DIGITS = 500


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Distribution(Operators, Generic[Outcome]):
    """Equally likely ways, counted by outcome: Distribution({40: 10, -10: 26}).

    A list of outcomes works too, and counts one way for each entry. Once made, it never changes.
    """

    ways: Mapping[Outcome, int]
    total: int

    def __init__(self, ways: Mapping[Outcome, int] | Iterable[Outcome]) -> None:
        self._keep(read_ways(ways.ways if isinstance(ways, Distribution) else ways))

    @staticmethod
    def _of(counts: dict[Result, int]) -> "Distribution[Result]":
        """The distribution of counts that are plain already, so need no reading."""
        made: Distribution[Result] = object.__new__(Distribution)
        made._keep(counts)
        return made

    def _keep(self, counts: dict[Outcome, int]) -> None:
        if not counts:
            raise Slip("A distribution needs at least one outcome that can happen.")
        check_outcomes(counts)
        try:
            ordered = sorted(counts)  # type: ignore[type-var]
            if not all(map(operator.is_, ordered, counts)):
                counts = {outcome: counts[outcome] for outcome in ordered}
        except (TypeError, Slip):
            pass  # Outcomes with no order keep the order they came in.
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

    def map(self, change: Callable[[Outcome], Result]) -> "Distribution[Result]":
        """The distribution of change(outcome)."""
        if not callable(change):
            raise Mismatch("map needs a function, like .map(lambda total: 2 * total).")
        counts: dict[Result, int] = {}
        for outcome, ways in self.ways.items():
            try:
                changed = plain(change(outcome))
                counts[changed] = counts.get(changed, 0) + ways
            except TypeError as error:
                raise did_not_work(error, outcome) from None
        return self._of(counts)

    def combine(
        self, other: "Distribution[Other]", join: Callable[[Outcome, Other], Result]
    ) -> "Distribution[Result]":
        """The distribution of join(ours, theirs), where neither affects the other."""
        if not isinstance(other, Distribution) or not callable(join):
            raise Mismatch("combine needs a distribution and a function: .combine(dice(1), max).")
        if len(self.ways) * len(other.ways) > MOST_PAIRS:
            raise Slip(f"That is over {MOST_PAIRS:,} pairs of outcomes. Try it with .sample().")
        if log10(self.total * other.total) >= MOST_DIGITS:
            raise Slip(f"The ways would have over {MOST_DIGITS} digits. Try it with .sample().")
        counts: dict[Result, int] = {}
        for theirs, their_ways in other.ways.items():
            for ours, our_ways in self.ways.items():
                try:
                    joined = join(ours, theirs)
                    if type(joined) is not int:
                        joined = plain(joined)
                    counts[joined] = counts.get(joined, 0) + our_ways * their_ways
                except TypeError as error:
                    raise did_not_work(error, ours, theirs) from None
        return self._of(counts)

    def _with(self, other: Any, join: Callable[[Any, Any], Any]) -> "Distribution[Any]":
        """One sum, with another distribution or with a value that is certain."""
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

    def mean(self) -> Any:
        """The exact mean: a Fraction for numbers, a RaceTime for race times."""
        ways: Mapping[Any, int] = self.ways
        first = next(iter(ways))
        try:
            if all(is_number(outcome) for outcome in ways):
                return sum(exact(outcome) * count for outcome, count in ways.items()) / self.total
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
        random = _seeded(plain(seed))
        if self.total > 256:
            weights = [ways / self.total for ways in self.ways.values()]
            return random.choices(self.outcomes(), weights, k=count)
        # A byte for each roll is far quicker. Bytes past the last fair one are dropped.
        faces = [outcome for outcome, ways in self.ways.items() for _ in range(ways)]
        faces *= 256 // self.total
        picks = b""
        while len(picks) < count:
            picks += random.randbytes(count + 16).translate(None, bytes(range(len(faces), 256)))
        return list(map(faces.__getitem__, picks[:count]))

    def to_frame(self) -> "DataFrame":
        """A pandas table of outcome, exact chance and percent."""
        import pandas

        rows = [(outcome, chance, float(100 * chance)) for outcome, chance in self.items()]
        return pandas.DataFrame(rows, columns=["outcome", "chance", "percent"])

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
        rows = ""
        for outcome, chance in self.items():
            ways = f"{self.ways[outcome]:,} in {self.total:,}" if self.total < 10**12 else ""
            rows += f"<tr><td>{escape(str(outcome))}</td><td>{ways}</td>"
            rows += f"<td>{percent(chance, 2)}</td></tr>"
        return f"<table><tr><th>Outcome</th><th>Chance</th><th>Percent</th></tr>{rows}</table>"


def _seeded(seed: object) -> Random:
    if isinstance(seed, Random):
        return seed
    if isinstance(seed, int | str | bytes | None) or (isinstance(seed, float) and is_number(seed)):
        return Random(seed)
    raise Slip(f"The seed must be a whole number, like seed=1, not {quote(seed)}.")


def dice(count: int) -> Distribution[int]:
    """The total of this many fair six-sided dice."""
    return _dice(require_whole(count, "The number of dice", 0, 100))


@lru_cache(maxsize=8)
def _dice(count: int) -> Distribution[int]:
    return sum([Distribution(range(1, 7))] * count, Distribution([0]))


@cache
def ways_to_roll(count: int, low: int, high: int) -> int:
    """How many rolls of this many dice total from low to high."""
    return dice(count).count(lambda total: low <= total <= high)
