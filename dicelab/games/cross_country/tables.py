"""The tables of the odds page, for any cross-country rules."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import accumulate
from operator import itemgetter

from dicelab.chance.compare import outright_chances, total_of
from dicelab.chance.distribution import Distribution
from dicelab.games.cross_country.duel import duel
from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import clock, seconds_change
from dicelab.games.cross_country.rules import CHOICES, MOST_RUNNERS, CrossCountry, Finish
from dicelab.games.cross_country.teams import COUNTING, place_sets, team_margin, team_score
from dicelab.games.cross_country.trials import run, run_duels
from dicelab.games.odds_table import (
    Figure,
    OddsTable,
    Simulation,
    chart_table,
    repeated,
    together,
    ways_figure,
)
from dicelab.words.slip import require_whole
from dicelab.words.wording import MINUS, decimal, signed

STEP = 10  # every time in the game is a multiple of this


def _even_steps(times: Distribution[int], first: int, last: int, steps: int) -> tuple[int, int]:
    """A start and a step, to go from about the first percentile of these times to the last."""
    so_far = dict(zip(times.ways, accumulate(times.ways.values()), strict=True))
    low, high = (
        min(time for time in so_far if 100 * so_far[time] >= share * times.total)
        for share in (first, last)
    )
    return low, max(1, round((high - low) / steps / STEP)) * STEP


def _gap(race: dict[str, Finish]) -> int:
    """How many seconds longer the pusher took."""
    return race["push"].seconds - race["steady"].seconds


@dataclass(frozen=True)
class CrossCountryTables:
    rules: CrossCountry
    runners: int = 6
    team_size: int = 3

    def __post_init__(self) -> None:
        require_whole(self.runners, "The number of runners", 2, MOST_RUNNERS)

    def by_title(self) -> dict[str, Callable[[], OddsTable]]:
        return {
            "Section charts": lambda: chart_table(self.rules.charts, seconds_change),
            "This time or faster": self.time_or_faster,
            "Means and extremes": self.means,
            "Head to head": self.head_to_head,
            "Winning time": self.winning_time,
            "Shared fastest time": self.shared_time,
            "Team scores": self.teams,
            "Five races each": self.five_races,
            "Best play": self.best_play,
        }

    def _runner(self, plan: str) -> Simulation:
        return partial(run, self.rules, plan)

    def _one_of_each(self) -> dict[str, Simulation]:
        return {plan: self._runner(plan) for plan in CHOICES}

    def time_or_faster(self) -> OddsTable:
        times = {plan: self.rules.seconds(plan) for plan in CHOICES}
        low, step = _even_steps(times["push"], 4, 92, steps=6)

        def figure(plan: str, limit: int) -> Figure:
            exact = times[plan].chance(lambda time: time <= limit)
            label = f"{clock(limit)} or faster, always {plan}"
            return Figure(label, exact, lambda race: race[plan].seconds <= limit)

        figures = [figure(plan, low + n * step) for plan in CHOICES for n in range(7)]
        return OddsTable(figures, together(self._one_of_each()))

    def _mean_and_extremes(self, plan: str) -> list[Figure]:
        times, start = self.rules.seconds(plan), self.rules.start.seconds

        def seconds(race: dict[str, Finish]) -> int:
            return race[plan].seconds

        def rounded(mean: Fraction) -> str:
            return f"{clock(mean)} ({signed(mean - start)} s)"

        def in_full(mean: Fraction) -> str:
            return f"{clock(start)} {MINUS if mean < start else '+'} {abs(mean - start)} s"

        return [
            Figure(f"Mean time, always {plan}", times.mean(), seconds, rounded, unrounded=in_full),
            Figure(f"Fastest, always {plan}", Fraction(min(times.ways)), seconds, clock, min),
            Figure(f"Slowest, always {plan}", Fraction(max(times.ways)), seconds, clock, max),
        ]

    def means(self) -> OddsTable:
        push, mud, laps = self.rules.push.effects(), self.rules.mud, self.rules.laps
        shoe = mud.rows[0]
        any_stuck = mud.at_least_once(shoe, laps)
        stuck = repeated(mud.effects().sample, laps, lambda effects: shoe.effect in effects)
        figures = [
            *self._mean_and_extremes("push"),
            *self._mean_and_extremes("steady"),
            Figure(
                "Mean cost of one push",
                push.mean(),
                lambda race: race["cost"],
                lambda mean: f"{decimal(mean, 2)} s",
                unrounded=lambda mean: f"{mean} s",
            ),
            Figure("A stuck shoe at least once", any_stuck, lambda race: race["stuck"]),
        ]
        simulate = together({**self._one_of_each(), "cost": push.sample, "stuck": stuck})
        note = "The fastest and slowest times are so rare that a simulation seldom reaches them."
        return OddsTable(figures, simulate, note)

    def head_to_head(self) -> OddsTable:
        faster, slower = outright_chances([self.rules.seconds(plan) for plan in CHOICES])
        wins = self.rules.win_chances(CHOICES)[0]
        figures = [
            Figure("The pusher is faster", faster, lambda race: _gap(race) < 0),
            Figure("They are level", 1 - faster - slower, lambda race: _gap(race) == 0),
            Figure("The pusher is slower", slower, lambda race: _gap(race) > 0),
            Figure("The pusher wins, after tie-breaks", wins, lambda r: r["push"] < r["steady"]),
        ]
        note = "Always push against always steady."
        return OddsTable(figures, together(self._one_of_each()), note)

    def winning_time(self) -> OddsTable:
        best = self.rules.winning_times(["push"] * self.runners).map(lambda time: int(time.seconds))
        low, step = _even_steps(best, 5, 90, steps=5)
        high = low + 4 * step

        def figure(label: str, event: Callable[[int], bool]) -> Figure:
            return Figure(label, best.chance(event), event)

        def band(top: int) -> Figure:
            since = f"{clock(top - step + STEP)} to " if step > STEP else ""
            return figure(since + clock(top), lambda time: top - step < time <= top)

        figures = [
            figure(f"{clock(low)} or faster", lambda time: time <= low),
            *(band(top) for top in range(low + step, high + 1, step)),
            figure(f"{clock(high + STEP)} or slower", lambda time: time > high),
        ]
        simulate = repeated(self._runner("push"), self.runners, lambda race: min(race).seconds)
        return OddsTable(figures, simulate, f"{self.runners} runners who always push.")

    def shared_time(self) -> OddsTable:
        count = self.runners
        shared = self.rules.shared_fastest_chance(["push"] * count)
        lone = self.rules.win_chances(["steady"] + ["push"] * (count - 1))[0]

        def is_shared(race: dict[str, list[Finish]]) -> bool:
            first, second, *_ = sorted(race["pushers"])
            return first.seconds == second.seconds

        figures = [
            Figure(f"{count} pushers: the fastest time is shared", shared, is_shared),
            Figure(
                f"One steady runner wins a race of {count} against pushers",
                lone,
                lambda race: race["steady"] < min(race["pushers"][1:]),
            ),
        ]
        pushers = repeated(self._runner("push"), count, list)
        return OddsTable(figures, together({"steady": self._runner("steady"), "pushers": pushers}))

    def teams(self) -> OddsTable:
        size, counting = self.team_size, COUNTING[self.team_size]
        results = {
            places: {"score": team_score(places, counting), "margin": team_margin(places, counting)}
            for places in place_sets(size)
        }
        scores = Distribution(result["score"] for result in results.values())
        margins = Distribution(result["margin"] for result in results.values())

        def first_teams_result(race: list[Finish]) -> dict[str, int]:
            order = sorted(range(2 * size), key=lambda runner: race[runner])
            return results[tuple(place for place, runner in enumerate(order, 1) if runner < size)]

        figures = [
            *(ways_figure(f"Score {n}", "score", scores, n, n) for n in scores.ways),
            ways_figure("Lower total", "margin", margins, min(margins.ways), -1),
            ways_figure("Level total", "margin", margins, 0, 0),
            ways_figure("Higher total", "margin", margins, 1, max(margins.ways)),
        ]
        note = f"Teams of {size}, best {counting} count. Everyone follows the same plan."
        simulate = repeated(self._runner("push"), 2 * size, first_teams_result)
        return OddsTable(figures, simulate, note)

    def five_races(self) -> OddsTable:
        totals = [total_of(self.rules.seconds(plan), RACES_EACH) for plan in CHOICES]
        lower, higher = outright_chances(totals)
        figures = [
            Figure("The pusher has the lower total", lower, lambda gap: gap < 0),
            Figure("The totals are level", 1 - lower - higher, lambda gap: gap == 0),
            Figure("The steady runner has the lower total", higher, lambda gap: gap > 0),
        ]
        pair = together(self._one_of_each())
        simulate = repeated(pair, RACES_EACH, lambda races: sum(_gap(race) for race in races))
        return OddsTable(figures, simulate, "One pusher and one steady runner run five races each.")

    def best_play(self) -> OddsTable:
        rivals = {"best": "best play", "push": "always push", "steady": "always steady"}
        figures = [
            Figure(f"Wins against {words}", duel(self.rules, "best", rival), itemgetter(rival))
            for rival, words in rivals.items()
        ]
        simulate = together({rival: partial(run_duels, self.rules, rival) for rival in rivals})
        note = "Two runners. The first in turn reads the score sheet and plays best."
        return OddsTable(figures, simulate, note)
