"""The tables of the odds page, for any rowing rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import sqrt
from random import Random
from typing import Any

from dicelab.chance.distribution import Distribution
from dicelab.games.odds_table import Figure, OddsTable, chart_table
from dicelab.games.rowing.odds import fewest_rolls
from dicelab.games.rowing.rules import SPRINT_ZONE, WIND, Rowing, squares_moved
from dicelab.games.rowing.trials import row
from dicelab.words.slip import require_whole
from dicelab.words.wording import decimal

MOST_CREWS = 10


@dataclass(frozen=True)
class RowingTables:
    """With wind_die, each figure averages over the one wind roll that all crews share."""

    rules: Rowing
    crews: int = 6
    wind_die: bool = False

    def __post_init__(self) -> None:
        require_whole(self.crews, "The number of crews", 2, MOST_CREWS)

    def by_title(self) -> dict[str, Callable[[], OddsTable]]:
        return {
            "Stroke chart": self.charts,
            "Rolls to finish": lambda: self.rolls(1),
            "The winner's rolls": lambda: self.rolls(self.crews),
            "Means and crabs": self.means,
            "Close finishes": self.close_finishes,
        }

    @property
    def weather(self) -> Distribution[Rowing]:
        if not self.wind_die:
            return Distribution([self.rules])
        return WIND.effects().map(lambda blowing: replace(self.rules, headwind=bool(blowing)))

    def _exact(self, figure: Callable[[Rowing], Fraction]) -> Fraction:
        return sum((chance * figure(rules) for rules, chance in self.weather.items()), Fraction())

    def _races(self, crews: int) -> Callable[[int, Random], list[Any]]:
        """A trial is the crews of one race, with the fewest rolls first."""

        def simulate(count: int, random: Random) -> list[Any]:
            days = Distribution(self.weather.sample(count, random))
            boats = [boat for day, n in days.ways.items() for boat in row(day, n * crews, random)]
            return [sorted(boats[n : n + crews]) for n in range(0, len(boats), crews)]

        return simulate

    def charts(self) -> OddsTable:
        charts = []
        for rules in self.weather.ways:
            title = "Headwind" if rules.headwind else "Stroke"
            charts.append(replace(rules.chart(SPRINT_ZONE + 1), title=title))
            if rules.final_sprint:
                charts.append(replace(rules.chart(0), title=f"{title}, last {SPRINT_ZONE} squares"))
        return chart_table(charts, squares_moved)

    def rolls(self, crews: int) -> OddsTable:
        middle = max(2, round(self._exact(Rowing.mean_rolls)))
        width = max(2, round(sqrt(middle) / 2))
        low, high = middle - width, middle + width
        within = {rules: rules.finish_chances(high) for rules in self.weather.ways}

        def band(label: str, above: int, upto: int | None) -> Figure:
            def chance(rules: Rowing) -> Fraction:
                beyond = 0 if upto is None else (1 - within[rules][upto]) ** crews
                return (1 - within[rules][above]) ** crews - beyond

            def measure(race: Any) -> bool:
                rolls = race[0].rolls
                return bool(above < rolls and (upto is None or rolls <= upto))

            return Figure(label, self._exact(chance), measure)

        figures = [
            band(f"{low} rolls or fewer", 0, low),
            band(f"{low + 1} to {middle} rolls", low, middle),
            band(f"{middle + 1} to {high} rolls", middle, high),
            band(f"{high + 1} rolls or more", high, None),
            band(f"The middle two together: {low + 1} to {high} rolls", low, high),
        ]
        note = "One crew, rowed to the line." if crews == 1 else f"The winner of {crews} crews."
        return OddsTable(figures, self._races(crews), note)

    def means(self) -> OddsTable:
        def first_stroke(rules: Rowing) -> Distribution[int]:
            return rules.chart(rules.squares).effects()

        def simulate(count: int, random: Random) -> list[Any]:
            days = Distribution(self.weather.sample(count, random)).ways.items()
            strokes = [each for day, n in days for each in first_stroke(day).sample(n, random)]
            return [(*a, b) for a, b in zip(self._races(1)(count, random), strokes, strict=True)]

        def places(count: int) -> Callable[[Fraction], str]:
            return lambda value: decimal(value, count)

        stroke = self._exact(lambda rules: first_stroke(rules).mean())
        least = Fraction(min(fewest_rolls(rules.course) for rules in self.weather.ways))
        figures = [
            Figure("Mean first stroke, in squares", stroke, lambda t: t[1], places(2)),
            Figure("Mean rolls", self._exact(Rowing.mean_rolls), lambda t: t[0].rolls, places(4)),
            Figure("Fewest rolls", least, lambda t: t[0].rolls, places(0), min),
            Figure("At least one crab", self._exact(Rowing.crab_chance), lambda t: t[0].crab),
        ]
        return OddsTable(figures, simulate, "One crew. A simulation seldom sees the fewest rolls.")

    def close_finishes(self) -> OddsTable:
        same, photo = self._exact(Rowing.same_round_chance), self._exact(Rowing.photo_finish_chance)
        figures = [
            Figure("Both finish in the same round", same, lambda r: r[0].rolls == r[1].rolls),
            Figure("A photo finish", photo, lambda r: r[0][:2] == r[1][:2]),
        ]
        return OddsTable(figures, self._races(2), "Two crews.")
