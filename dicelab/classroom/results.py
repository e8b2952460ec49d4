"""A class's results, and the queries about them."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd
from typing import TYPE_CHECKING, Any, NamedTuple

from dicelab.chance.summary import mean, median, modes, spread
from dicelab.games import game_of, write_rules
from dicelab.games.game import Game
from dicelab.pictures.saved_tally import Tally, tally_svg
from dicelab.words.slip import quote
from dicelab.words.wording import listed

if TYPE_CHECKING:
    from pandas import DataFrame

FORMATS = (1, 2)  # The second adds the rules, and is needed only for a variation.
SUMMARY_HEADINGS = ("Group", "Results", "Mean", "Median", "Mode", "Range")


class Result(NamedTuple):
    """`value` is in its game's measure, such as seconds or rolls."""

    value: int
    plan: str | None = None
    name: str = ""
    made_up: bool = False


class Query(NamedTuple):
    """Something that a person must look at. It keeps its row's name and plan as written."""

    row: int
    text: str
    reason: str
    name: str = ""
    plan: str = ""

    def __str__(self) -> str:
        return f"Row {self.row}, {quote(self.text)}: {self.reason}"


@dataclass
class ClassResults:
    """The `results` that a class got under some `rules`, and the `queries` about its rows."""

    rules: Any
    results: list[Result] = field(default_factory=list)
    queries: list[Query] = field(default_factory=list)
    notes: list[str] = field(default_factory=list, compare=False)  # how its file was read

    @property
    def _game(self) -> Game[Any]:
        return game_of(self.rules)

    @property
    def game(self) -> str:
        """The name of the game."""
        return self._game.name

    @property
    def has_made_up(self) -> bool:
        """Whether the computer rolled any of them."""
        return any(result.made_up for result in self.results)

    def groups(self) -> dict[str, list[int]]:
        """The values, by plan."""
        groups: dict[str, list[int]] = {
            self._group(plan): [] for plan in self._game.plans or [None]
        }
        for result in self.results:
            groups.setdefault(self._group(result.plan), []).append(result.value)
        return groups

    def _group(self, plan: str | None) -> str:
        return plan.title() if plan else self._game.everyone

    def axis(self) -> range:
        """Every likely value and every value entered, in equal steps."""
        values = {*self._game.likely(), *(result.value for result in self.results)}
        low = min(values)
        return range(low, max(values) + 1, gcd(*(value - low for value in values)) or 1)

    def expected(self) -> dict[str, dict[int, Fraction]]:
        """How many of each value the exact chances lead us to expect in each group."""
        groups, axis, expected = self.groups(), self.axis(), {}
        for plan in self._game.plans or [None]:
            name, chances = self._group(plan), self._game.chances(plan, axis[-1])
            expected[name] = {n: len(groups[name]) * chances.get(n, Fraction()) for n in axis}
        return expected

    def summary(self) -> list[tuple[str, ...]]:
        """A row under SUMMARY_HEADINGS for each group that has results."""
        write = self._game.write
        return [
            (
                name,
                f"{len(values):,}",
                write(mean(values)),
                write(median(values)),
                listed(map(write, modes(values))) if len(modes(values)) < 3 else "several",
                f"{spread(values)}{self._game.unit}",
            )
            for name, values in self.groups().items()
            if values
        ]

    def _columns(self, *own: str) -> list[str]:
        return ["name", *["strategy"] * bool(self._game.plans), *dict.fromkeys(own)]

    def rows(self, with_rules: bool = True) -> list[list[Any]]:
        """A table that reads back as these results and queries."""
        game = self._game
        rows: list[dict[str, Any]] = [
            {"name": name, "strategy": plan or "", "made up": "yes" * made_up}
            | {game.heading: game.write(value), game.measure: value}
            for value, plan, name, made_up in self.results
        ]
        rows += [
            {"name": query.name, "strategy": query.plan, game.heading: query.text or "?"}
            for query in self.queries
        ]
        columns = [*self._columns(game.heading, game.measure), "made up"]
        cells = ([row.get(column, "") for column in columns] for row in rows)
        about: dict[str, object] = {"format": FORMATS[0]}
        if with_rules and self.rules != game.standard():
            about = {"format": FORMATS[1], "rules": write_rules(self.rules)}
        return [[*columns, *about], *([*row, *about.values()] for row in cells)]

    def to_data(self) -> dict[str, Any]:
        """Plain data for JSON: game, results and queries."""
        measure = self._game.measure
        columns = self._columns(measure)
        rows = (
            {"name": r.name or None, "strategy": r.plan, measure: r.value} for r in self.results
        )
        return {
            "game": self.game,
            "results": [{column: row[column] for column in columns} for row in rows],
            "queries": [{"row": q.row, "text": q.text, "reason": q.reason} for q in self.queries],
        }

    def to_frame(self) -> "DataFrame":
        """A pandas table with a row for each result."""
        import pandas

        columns = self._columns(self._game.measure)
        frame = pandas.DataFrame(self.to_data()["results"], columns=columns)
        return frame.assign(made_up=[result.made_up for result in self.results])

    def _tally(self, exact: bool) -> Tally:
        axis = self.axis()
        counts = {name: Counter(values) for name, values in self.groups().items()}
        expected = self.expected() if exact else {}
        return Tally(
            {name: [count[value] for value in axis] for name, count in counts.items()},
            {name: [float(each[value]) for value in axis] for name, each in expected.items()},
            [self._game.write(value) for value in axis],
            "Class results" + " (includes made-up results)" * self.has_made_up,
            self._game.across,
        )

    def png(self, exact: bool = False) -> bytes:
        """The bar chart, drawn by matplotlib."""
        from dicelab.pictures.figures import tally_png

        return tally_png(*self._tally(exact))

    def svg(self, exact: bool = False) -> bytes:
        """The same chart, with no need of matplotlib."""
        return tally_svg(self._tally(exact))
