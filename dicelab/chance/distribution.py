"""Outcomes, and the number of ways to get each."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from html import escape
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from dicelab.chance.slip import Slip, require_whole
from dicelab.chance.wording import percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

Outcome = TypeVar("Outcome", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)
Result = TypeVar("Result", bound=Hashable)


class Distribution(Generic[Outcome]):
    """Equally likely ways, counted by outcome: Distribution({40: 10, -10: 26}).

    A list of outcomes works too, and counts one way for each entry.
    """

    def __init__(self, ways: Mapping[Outcome, int] | Iterable[Outcome]) -> None:
        counts: Any = ways if isinstance(ways, dict | Mapping) else Counter(ways)
        if set(map(type, counts.values())) - {int} or min(counts.values(), default=0) < 0:
            raise Slip("Ways are counted in whole numbers, 0 or more: write 10, not 10/36.")
        outcomes = list(filter(counts.get, counts))
        if not outcomes:
            raise Slip("A distribution needs at least one outcome that can happen.")
        try:
            outcomes = sorted(outcomes)
        except TypeError:
            pass  # Outcomes with no order keep the order they came in.
        self.ways: dict[Outcome, int] = {outcome: counts[outcome] for outcome in outcomes}
        self.total = sum(self.ways.values())

    def outcomes(self) -> list[Outcome]:
        """Everything that can happen, lowest first."""
        return list(self.ways)

    def items(self) -> list[tuple[Outcome, Fraction]]:
        """Each outcome with its chance."""
        return [(outcome, Fraction(ways, self.total)) for outcome, ways in self.ways.items()]

    def count(self, event: Callable[[Outcome], bool] | Outcome) -> int:
        """The number of ways that an event, or one outcome, happens."""
        if not callable(event):
            return self.ways.get(event, 0)
        return sum(ways for outcome, ways in self.ways.items() if event(outcome))

    def chance(self, event: Callable[[Outcome], bool] | Outcome) -> Fraction:
        """The chance of an event, or of one outcome."""
        return Fraction(self.count(event), self.total)

    def map(self, change: Callable[[Outcome], Result]) -> "Distribution[Result]":
        """The distribution of change(outcome)."""
        counts: dict[Result, int] = {}
        for outcome, ways in self.ways.items():
            changed = change(outcome)
            counts[changed] = counts.get(changed, 0) + ways
        return Distribution(counts)

    def combine(
        self, other: "Distribution[Other]", join: Callable[[Outcome, Other], Result]
    ) -> "Distribution[Result]":
        """The distribution of join(ours, theirs), where neither affects the other."""
        counts: dict[Result, int] = {}
        for theirs, their_ways in other.ways.items():
            for ours, our_ways in self.ways.items():
                joined = join(ours, theirs)
                counts[joined] = counts.get(joined, 0) + our_ways * their_ways
        return Distribution(counts)

    def __add__(self, other: "Distribution[Any]") -> "Distribution[Any]":
        if not isinstance(other, Distribution):
            return self.map(lambda outcome: outcome + other)
        return self.combine(other, operator.add)

    def mean(self) -> Any:
        """The exact mean: a Fraction for numbers, a RaceTime for race times."""
        # Measuring from the first outcome lets race times, which cannot be added, have a mean.
        ways: dict[Any, int] = self.ways
        first = next(iter(ways))
        try:
            beyond = sum(Fraction(outcome - first) * count for outcome, count in ways.items())
        except TypeError:
            raise Slip("Only numbers and times have a mean. Use .map() to get numbers.") from None
        return first + Fraction(beyond, self.total)

    def sample(self, count: int, seed: int | Random | None = None) -> list[Outcome]:
        """Outcomes drawn at random. The same seed draws the same ones."""
        require_whole(count, "The number of trials", 0, 10_000_000)
        random = seed if isinstance(seed, Random) else Random(seed)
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
        """A matplotlib bar chart of the chances."""
        from dicelab.pictures.figures import plot_chances

        return plot_chances(self.items(), title, ax)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and dict(self.items()) == dict(other.items())

    def __repr__(self) -> str:
        return f"Distribution({self.ways})"

    def _repr_html_(self) -> str:
        rows = ""
        for outcome, chance in self.items():
            ways = f"{self.ways[outcome]:,} in {self.total:,}" if self.total < 10**12 else ""
            rows += f"<tr><td>{escape(str(outcome))}</td><td>{ways}</td>"
            rows += f"<td>{percent(chance, 2)}</td></tr>"
        return f"<table><tr><th>Outcome</th><th>Chance</th><th>Percent</th></tr>{rows}</table>"


@lru_cache(maxsize=8, typed=True)
def dice(count: int) -> Distribution[int]:
    """The total of this many fair six-sided dice."""
    require_whole(count, "The number of dice", 0, 100)
    return sum([Distribution(range(1, 7))] * count, Distribution([0]))


@cache
def ways_to_roll(count: int, low: int, high: int) -> int:
    """How many rolls of this many dice total from low to high."""
    return dice(count).count(lambda total: low <= total <= high)
