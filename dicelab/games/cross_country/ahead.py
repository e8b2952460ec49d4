"""What lies ahead of each runner: the charts still to roll on, and the finishes that they give.

A finish is packed into one whole number, its rank. The lower rank is ahead, and runners of equal
rank are each as likely as the others to come out ahead in the end.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.compare import add_up
from dicelab.chance.distribution import Distribution, dice
from dicelab.chance.prospects import Prospect
from dicelab.games.cross_country.rules import SPRINT, Finish, finish

if TYPE_CHECKING:
    from dicelab.games.cross_country.race import CrossCountryRace, Runner

Route = tuple[Chart, ...]
SPRINTS = [(SPRINT.row(total).effect, total, ways) for total, ways in dice(2).ways.items()]


class Ends(NamedTuple):
    """A runner finishes on `start` plus one of these ranks, each with so many `ways`."""

    start: int
    ways: tuple[tuple[int, int], ...]

    def exactly(self) -> Distribution[int]:
        return Distribution({self.start + rank: ways for rank, ways in self.ways})


def climb_of(race: "CrossCountryRace", runner: "Runner", lap: int) -> Chart | None:
    """The chart for a hill still to come, or None where best play has yet to choose."""
    if runner is race.runner and race.turn and race.turn.chart:
        if race.sections[race.round] == ("Hill", lap, None):
            return race.turn.chart  # declared, but not yet rolled
    plan = runner.on(lap).computer or "push"
    return None if plan == "best" else race.rules.hill(plan)


def route_of(race: "CrossCountryRace", runner: "Runner") -> list[Chart | None]:
    """The chart for each section that is left before the sprint."""
    left = race.sections[len(runner.boxes) : -1]
    return [chart or climb_of(race, runner, lap) for _, lap, chart in left]


def ends_of(race: "CrossCountryRace") -> list[Ends]:
    """For a race in which best play has no choice left to make."""
    if race.round >= len(race.sections) - 1:
        return _ranked([_last_finishes(race, runner) for runner in race.runners])
    return [
        Ends(runner.seconds * len(SPRINT.rows), _ranks(tuple(filter(None, route_of(race, runner)))))
        for runner in race.runners
    ]


@lru_cache(maxsize=256)
def prospect(ends: Ends) -> Prospect:
    total = sum(ways for _, ways in ends.ways)
    chances = {ends.start + rank: ways / total for rank, ways in ends.ways}
    return Prospect(chances, min(chances), max(chances))


@lru_cache(maxsize=256)
def seconds_over(route: Route) -> Distribution[int]:
    """Built from the end, so that each move finds the rest of its route already worked out."""
    return add_up([seconds_over(route[1:]), route[0].effects()] if route else [])


@lru_cache(maxsize=256)
def _ranks(route: Route) -> tuple[tuple[int, int], ...]:
    """Before anyone sprints, two on one row of the sprint chart are as good as level."""
    rows = list(enumerate(reversed(SPRINT.rows)))
    sprints = [(row.effect * len(rows) + behind, SPRINT.ways(row)) for behind, row in rows]
    return tuple(
        (seconds * len(rows) + sprint, ways * more)
        for seconds, ways in seconds_over(route).ways.items()
        for sprint, more in sprints
    )


def _last_finishes(race: "CrossCountryRace", runner: "Runner") -> Mapping[Finish, int]:
    """How a runner can stand once the sprints, or the tie dice now being rolled, are in."""
    if len(runner.boxes) < len(race.sections):
        return {finish(runner.seconds + effect, total): ways for effect, total, ways in SPRINTS}
    is_tie = race.turn and race.turn.kind == "tie-break"
    if is_tie and _finish(runner) == _finish(race.runner):  # level with the roller, so yet to roll
        return Counter(_finish(runner, face) for face in dice(1).ways)
    return {_finish(runner): 1}


def _finish(runner: "Runner", *more_dice: int) -> Finish:
    return finish(runner.seconds, runner.boxes[-1].roll.total, *runner.tie_dice, *more_dice)


def _ranked(field: list[Mapping[Finish, int]]) -> list[Ends]:
    ranks = {end: rank for rank, end in enumerate(sorted({end for each in field for end in each}))}
    return [Ends(0, tuple((ranks[end], ways) for end, ways in each.items())) for each in field]
