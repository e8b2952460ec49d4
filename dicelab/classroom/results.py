"""A class's results, and the queries about them."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from dicelab.chance.summary import mean, median, modes, spread
from dicelab.classroom.cells import plan_in, possible_times, read_rolls, read_seconds
from dicelab.games.cross_country.pooling import RACES_EACH, split_sizes
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.games.rowing import trials
from dicelab.games.rowing.rules import Rowing
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import Number, listed, number

if TYPE_CHECKING:
    from pandas import DataFrame

FORMAT = 1
SUMMARY_HEADINGS = ("Group", "Results", "Mean", "Median", "Mode", "Range")


class Result(NamedTuple):
    """`value` is seconds in cross-country, and rolls in rowing."""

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
    rules: CrossCountry | Rowing
    results: list[Result] = field(default_factory=list)
    queries: list[Query] = field(default_factory=list)
    notes: list[str] = field(default_factory=list, compare=False)  # how its file was read

    @property
    def game(self) -> str:
        return "rowing" if isinstance(self.rules, Rowing) else "cross-country"

    @property
    def across(self) -> str:
        return "Rolls to finish" if self.game == "rowing" else "Race time"

    def read(self, text: str, plan: str = "", name: str = "", made_up: bool = False) -> Result:
        """The result that this text stands for, if the rules can produce it."""
        if isinstance(self.rules, Rowing):
            return Result(read_rolls(text, self.rules), None, name, made_up)
        if plan and not plan_in(plan):
            raise Slip(f"The plan {quote(plan)} is unclear. Write push or steady.")
        return Result(read_seconds(text, self.rules, plan_in(plan)), plan_in(plan), name, made_up)

    def simulate(self, pupils: int, random: Random) -> list[Result]:
        """Made-up results for a class: one row each in rowing, five races each in cross-country."""
        sizes = split_sizes(pupils)
        if isinstance(self.rules, Rowing):
            return [
                Result(boat.rolls, made_up=True) for boat in trials.row(self.rules, pupils, random)
            ]
        return [
            Result(time, plan, made_up=True)
            for plan, size in zip(CHOICES, sizes, strict=True)
            for time in self.rules.seconds(plan).sample(RACES_EACH * size, random)
        ]

    def write(self, value: Number | float) -> str:
        return number(Fraction(value), 1) if self.game == "rowing" else clock(Fraction(value))

    def groups(self) -> dict[str, list[int]]:
        """The values, by plan."""
        rowing = self.game == "rowing"
        groups: dict[str, list[int]] = {"Crews": []} if rowing else {"Push": [], "Steady": []}
        for result in self.results:
            name = "Crews" if rowing else (result.plan or "no plan given").capitalize()
            groups.setdefault(name, []).append(result.value)
        return groups

    def axis(self) -> range:
        """Every likely value and every value entered, in equal steps."""
        if isinstance(self.rules, Rowing):
            middle, step = round(self.rules.mean_rolls()), 1
            ends = [max(1, middle - 5), middle + 6]
        else:
            allowed, step = possible_times(self.rules, None), 10
            ends = [min(allowed), max(allowed)]
        values = [*ends, *(result.value for result in self.results)]
        return range(min(values), max(values) + 1, step)

    def expected(self) -> dict[str, dict[int, Fraction]]:
        """How many of each value the exact chances lead us to expect in each group."""
        if isinstance(self.rules, Rowing):
            within = self.rules.finish_chances(self.axis()[-1])
            chances = {"Crews": {n: b - a for n, (a, b) in enumerate(pairwise(within), 1)}}
        else:
            chances = {plan.title(): dict(self.rules.seconds(plan).items()) for plan in CHOICES}
        groups, axis = self.groups(), self.axis()
        return {
            name: {value: len(groups[name]) * each.get(value, Fraction()) for value in axis}
            for name, each in chances.items()
        }

    def summary(self) -> list[tuple[str, ...]]:
        """A row under SUMMARY_HEADINGS for each group that has results."""
        unit = "" if self.game == "rowing" else " s"
        return [
            (
                name,
                f"{len(values):,}",
                self.write(mean(values)),
                self.write(median(values)),
                listed(map(self.write, modes(values))) if len(modes(values)) < 3 else "several",
                f"{spread(values)}{unit}",
            )
            for name, values in self.groups().items()
            if values
        ]

    def rows(self) -> list[list[Any]]:
        """A table that reads back as these results and queries."""
        rowing = self.game == "rowing"
        table: list[list[Any]] = [
            [
                "name",
                *(["rolls"] if rowing else ["strategy", "time", "seconds"]),
                "made up",
                "format",
            ]
        ]
        for value, plan, name, made_up in self.results:
            middle = [value] if rowing else [plan or "", clock(value), value]
            table.append([name, *middle, "yes" if made_up else "", FORMAT])
        for _, text, _, name, written in self.queries:
            table.append(
                [name, *([text or "?"] if rowing else [written, text or "?", ""]), "", FORMAT]
            )
        return table

    def to_data(self) -> dict[str, Any]:
        """Plain data for JSON: game, results and queries."""
        rowing = self.game == "rowing"
        return {
            "game": self.game,
            "results": [
                {"name": name or None}
                | ({"rolls": value} if rowing else {"strategy": plan, "seconds": value})
                for value, plan, name, _ in self.results
            ],
            "queries": [{"row": q.row, "text": q.text, "reason": q.reason} for q in self.queries],
        }

    def to_frame(self) -> "DataFrame":
        """A pandas table with a row for each result."""
        import pandas

        columns = ["name", *(["rolls"] if self.game == "rowing" else ["strategy", "seconds"])]
        frame = pandas.DataFrame(self.to_data()["results"], columns=columns)
        return frame.assign(made_up=[result.made_up for result in self.results])

    def png(self, exact: bool = False) -> bytes:
        """The bar chart, drawn by matplotlib."""
        from dicelab.pictures.figures import tally_png

        axis = self.axis()
        counts = {name: Counter(values) for name, values in self.groups().items()}
        expected = self.expected() if exact else {}
        return tally_png(
            {name: [count[value] for value in axis] for name, count in counts.items()},
            {name: [float(each[value]) for value in axis] for name, each in expected.items()},
            [self.write(value) for value in axis],
            "Class results"
            + (" (includes made-up results)" if any(r.made_up for r in self.results) else ""),
            self.across,
        )
