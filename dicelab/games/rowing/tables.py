"""The tables of the odds page, for any rowing rules."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import inf, sqrt
from random import Random
from typing import Any

from dicelab.chance.distribution import Distribution, dice
from dicelab.games.odds_table import Figure, OddsTable, Simulation, chart_table, repeated, together
from dicelab.games.rowing.odds import fewest_rolls
from dicelab.games.rowing.rules import (
    SPRINT_ZONE,
    WIND,
    Crossing,
    Rowing,
    leading_lanes,
    squares_moved,
    strokes_of,
)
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
        """The rules that a race may be rowed under."""
        if not self.wind_die:
            return Distribution([self.rules])
        return dice(WIND.dice).map(self.rules.in_wind)

    def _exact(self, figure: Callable[[Rowing], Fraction]) -> Fraction:
        return sum((chance * figure(rules) for rules, chance in self.weather.items()), Fraction())

    def _in_all_weathers(self, simulation: Callable[[Rowing], Simulation]) -> Simulation:
        """Each trial rolls for its weather, and is then simulated under those rules."""

        def simulate(count: int, random: Random) -> list[Any]:
            days = Counter(self.weather.sample(count, random))
            return [
                trial for day, races in days.items() for trial in simulation(day)(races, random)
            ]

        return simulate

    def _races(self, crews: int, sum_up: Callable[[list[Crossing]], Any]) -> Simulation:
        return self._in_all_weathers(lambda rules: repeated(partial(row, rules), crews, sum_up))

    def charts(self) -> OddsTable:
        charts = []
        for rules in sorted(self.weather.ways, key=lambda rules: rules.headwind):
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

            return Figure(label, self._exact(chance), lambda rolls: above < rolls <= (upto or inf))

        figures = [
            band(f"{low} rolls or fewer", 0, low),
            band(f"{low + 1} to {middle} rolls", low, middle),
            band(f"{middle + 1} to {high} rolls", middle, high),
            band(f"{high + 1} rolls or more", high, None),
            band(f"The middle two together: {low + 1} to {high} rolls", low, high),
        ]
        winners_rolls = self._races(crews, lambda race: race[leading_lanes(race)[0]].rolls)
        note = "One crew, rowed to the line." if crews == 1 else f"The winner of {crews} crews."
        return OddsTable(figures, winners_rolls, note)

    def means(self) -> OddsTable:
        def one_crew(rules: Rowing) -> Simulation:
            return together({"stroke": strokes_of(rules).sample, "crew": partial(row, rules)})

        def places(count: int) -> Callable[[Fraction], str]:
            return lambda value: decimal(value, count)

        stroke = self._exact(lambda rules: strokes_of(rules).mean())
        mean, crab = self._exact(Rowing.mean_rolls), self._exact(Rowing.crab_chance)
        least = Fraction(min(fewest_rolls(rules.course) for rules in self.weather.ways))
        figures = [
            Figure("Mean first stroke, in squares", stroke, lambda race: race["stroke"], places(2)),
            Figure("Mean rolls", mean, lambda race: race["crew"].rolls, places(4)),
            Figure("Fewest rolls", least, lambda race: race["crew"].rolls, places(0), min),
            Figure("At least one crab", crab, lambda race: race["crew"].crab),
        ]
        note = "One crew. A simulation seldom sees the fewest rolls."
        return OddsTable(figures, self._in_all_weathers(one_crew), note)

    def close_finishes(self) -> OddsTable:
        same, photo = self._exact(Rowing.same_round_chance), self._exact(Rowing.photo_finish_chance)
        figures = [
            Figure("Both finish in the same round", same, lambda two: two[0].rolls == two[1].rolls),
            Figure("A photo finish", photo, lambda two: len(leading_lanes(two)) > 1),
        ]
        return OddsTable(figures, self._races(2, list), "Two crews.")
