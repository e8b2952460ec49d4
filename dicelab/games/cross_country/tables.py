"""The tables of the odds page, for any cross-country rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import Any

from dicelab.chance.compare import outright_chances, total_of
from dicelab.chance.distribution import Distribution
from dicelab.games.cross_country.duel import duel
from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import clock, seconds_change
from dicelab.games.cross_country.rules import CHOICES, MOST_RUNNERS, CrossCountry
from dicelab.games.cross_country.teams import (
    COUNTING,
    place_sets,
    team_margin,
    team_score,
    team_scores,
)
from dicelab.games.cross_country.trials import run, run_duels
from dicelab.games.odds_table import Figure, OddsTable, chart_table
from dicelab.words.slip import require_whole
from dicelab.words.wording import MINUS, decimal, signed

STEP = 10  # every time in the game is a multiple of this


def _near_share(times: Distribution[int], share: Fraction) -> int:
    """The first time that at least this share of races beat or equal."""
    so_far = zip(times.ways, accumulate(times.ways.values()), strict=True)
    return next(time for time, ways in so_far if ways >= share * times.total)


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

    def _races(self, plans: Sequence[str]) -> Callable[[int, Random], list[Any]]:
        return lambda count, random: list(
            zip(*(run(self.rules, plan, count, random) for plan in plans), strict=True)
        )

    def time_or_faster(self) -> OddsTable:
        pushed = self.rules.seconds("push")
        low, high = (_near_share(pushed, Fraction(share, 100)) for share in (4, 92))
        step = max(1, round((high - low) / 6 / STEP)) * STEP

        def figure(seat: int, plan: str, limit: int) -> Figure:
            exact = self.rules.seconds(plan).chance(lambda time: time <= limit)
            label = f"{clock(limit)} or faster, always {plan}"
            return Figure(label, exact, lambda race: race[seat][0] <= limit)

        limits = range(low, low + 7 * step, step)
        figures = [figure(*each, limit) for each in enumerate(CHOICES) for limit in limits]
        return OddsTable(figures, self._races(CHOICES))

    def means(self) -> OddsTable:
        start = self.rules.start.seconds

        def mean_time(seconds: Fraction) -> str:
            return f"{clock(seconds)} ({signed(seconds - start)} s)"

        def exact_time(seconds: Fraction) -> str:
            return f"{clock(start)} {MINUS if seconds < start else '+'} {abs(seconds - start)} s"

        def figures(seat: int, plan: str) -> list[Figure]:
            times = self.rules.seconds(plan)
            fastest, slowest = Fraction(min(times.ways)), Fraction(max(times.ways))
            return [
                Figure(
                    f"Mean time, always {plan}",
                    times.mean(),
                    lambda r: r[seat][0],
                    mean_time,
                    unrounded=exact_time,
                ),
                Figure(f"Fastest, always {plan}", fastest, lambda r: r[seat][0], clock, min),
                Figure(f"Slowest, always {plan}", slowest, lambda r: r[seat][0], clock, max),
            ]

        def simulate(count: int, random: Random) -> list[Any]:
            laps = self.rules.laps
            pushes = self.rules.push.effects().sample(count, random)
            muds = self.rules.mud.effects().sample(count * laps, random)
            stuck = [shoe.effect in muds[n * laps : (n + 1) * laps] for n in range(count)]
            races = self._races(CHOICES)(count, random)
            return [(*race, *rest) for race, *rest in zip(races, pushes, stuck, strict=True)]

        shoe = self.rules.mud.rows[0]
        any_stuck = self.rules.mud.at_least_once(shoe, self.rules.laps)
        push = self.rules.push.effects().mean()
        rest = [
            Figure(
                "Mean cost of one push",
                push,
                lambda r: r[2],
                lambda s: f"{decimal(s, 2)} s",
                unrounded=lambda s: f"{s} s",
            ),
            Figure("A stuck shoe at least once", any_stuck, lambda r: r[3]),
        ]
        note = "The fastest and slowest times are so rare that a simulation seldom reaches them."
        return OddsTable(figures(0, "push") + figures(1, "steady") + rest, simulate, note)

    def head_to_head(self) -> OddsTable:
        faster, slower = outright_chances([self.rules.seconds(plan) for plan in CHOICES])
        wins = self.rules.win_chances(CHOICES)[0]
        figures = [
            Figure("The pusher is faster", faster, lambda r: r[0][0] < r[1][0]),
            Figure("They are level", 1 - faster - slower, lambda r: r[0][0] == r[1][0]),
            Figure("The pusher is slower", slower, lambda r: r[0][0] > r[1][0]),
            Figure("The pusher wins, after tie-breaks", wins, lambda r: r[0] < r[1]),
        ]
        return OddsTable(figures, self._races(CHOICES), "Always push against always steady.")

    def winning_time(self) -> OddsTable:
        plans = ["push"] * self.runners
        best = self.rules.winning_times(plans).map(lambda time: int(time.seconds))
        low, high = (_near_share(best, Fraction(share, 100)) for share in (5, 90))
        step = max(1, round((high - low) / 5 / STEP)) * STEP
        tops = range(low, low + 5 * step, step)

        def figure(label: str, event: Callable[[int], bool]) -> Figure:
            return Figure(label, best.chance(event), event)

        def band(top: int) -> Figure:
            since = f"{clock(top - step + STEP)} to " if step > STEP else ""
            return figure(since + clock(top), lambda time: top - step < time <= top)

        figures = [
            figure(f"{clock(low)} or faster", lambda time: time <= low),
            *map(band, tops[1:]),
            figure(f"{clock(tops[-1] + STEP)} or slower", lambda time: time > tops[-1]),
        ]

        def simulate(count: int, random: Random) -> list[Any]:
            return [min(race)[0] for race in self._races(plans)(count, random)]

        return OddsTable(figures, simulate, f"{self.runners} runners who always push.")

    def shared_time(self) -> OddsTable:
        count = self.runners
        shared = self.rules.shared_fastest_chance(["push"] * count)
        lone = self.rules.win_chances(["steady"] + ["push"] * (count - 1))[0]

        def is_shared(race: Any) -> bool:
            first, second = sorted(race[1:])[:2]
            return bool(first[0] == second[0])

        figures = [
            Figure(f"{count} pushers: the fastest time is shared", shared, is_shared),
            Figure(
                f"One steady runner wins a race of {count} against pushers",
                lone,
                lambda race: race[0] < min(race[1:count]),
            ),
        ]
        return OddsTable(figures, self._races(["steady"] + ["push"] * count))

    def teams(self) -> OddsTable:
        size, counting = self.team_size, COUNTING[self.team_size]
        scores = team_scores(size, counting)
        outcomes = {
            places: (team_score(places, counting), team_margin(places, counting))
            for places in place_sets(size)
        }
        margins = Distribution(margin for _, margin in outcomes.values())

        def score(total: int) -> Figure:
            label = f"Score {total} ({scores.count(total)} in {scores.total})"
            return Figure(label, scores.chance(total), lambda trial: trial[0] == total)

        def result(word: str, event: Callable[[int], bool]) -> Figure:
            label = f"{word} total ({margins.count(event)} in {margins.total})"
            return Figure(label, margins.chance(event), lambda trial: event(trial[1]))

        def simulate(count: int, random: Random) -> list[Any]:
            trials = []
            for race in self._races(["push"] * 2 * size)(count, random):
                order = sorted(range(2 * size), key=race.__getitem__)
                trials.append(outcomes[tuple(n for n, seat in enumerate(order, 1) if seat < size)])
            return trials

        results = [
            result("Lower", lambda margin: margin < 0),
            result("Level", lambda margin: margin == 0),
            result("Higher", lambda margin: margin > 0),
        ]
        note = f"Teams of {size}, best {counting} count. Everyone follows the same plan."
        return OddsTable([*map(score, scores.ways), *results], simulate, note)

    def five_races(self) -> OddsTable:
        lower, higher = outright_chances(
            [total_of(self.rules.seconds(plan), RACES_EACH) for plan in CHOICES]
        )

        def simulate(count: int, random: Random) -> list[Any]:
            gaps = [a[0] - b[0] for a, b in self._races(CHOICES)(count * RACES_EACH, random)]
            return [sum(gaps[n : n + RACES_EACH]) for n in range(0, len(gaps), RACES_EACH)]

        figures = [
            Figure("The pusher has the lower total", lower, lambda gap: gap < 0),
            Figure("The totals are level", 1 - lower - higher, lambda gap: gap == 0),
            Figure("The steady runner has the lower total", higher, lambda gap: gap > 0),
        ]
        return OddsTable(figures, simulate, "One pusher and one steady runner run five races each.")

    def best_play(self) -> OddsTable:
        rivals = {"best": "best play", "push": "always push", "steady": "always steady"}

        def figure(seat: int, rival: str) -> Figure:
            exact = duel(self.rules, "best", rival)
            return Figure(f"Wins against {rivals[rival]}", exact, lambda races: races[seat])

        def simulate(count: int, random: Random) -> list[Any]:
            return list(
                zip(*(run_duels(self.rules, r, count, random) for r in rivals), strict=True)
            )

        note = "Two runners. The first in turn reads the score sheet and plays best."
        return OddsTable([figure(*each) for each in enumerate(rivals)], simulate, note)
