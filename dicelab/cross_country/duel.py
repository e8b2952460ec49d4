"""Best play for two runners who can see the score sheet, solved backwards from the finish.

A step is one runner taking one section. `lead` is how many seconds the first in turn is ahead.
"""

from fractions import Fraction
from functools import lru_cache
from math import lcm

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import Distribution
from dicelab.chance.plain import plain
from dicelab.chance.slip import Slip, quote, require_flag, require_whole
from dicelab.cross_country.rules import CHOICES, CrossCountry, sprints


class Duel:
    """The first runner's winning ways from every position, for one pair of styles."""

    def __init__(self, rules: CrossCountry, styles: tuple[str, str]) -> None:
        self.steps: list[dict[str, Distribution[int]]] = []
        for section in rules.sections()[:-1]:
            for seat, style in enumerate(styles):
                hills = {each: rules.hill(each) for each in CHOICES if style in (each, "best")}
                charts: dict[str, Chart] = {"roll": section.chart} if section.chart else hills
                self.steps.append({key: _gains(chart, seat) for key, chart in charts.items()})
        sprint = sprints()
        self.sprints = sprint.combine(sprint, lambda a, b: (b[0] - a[0], a[1] - b[1]))
        # totals[step] is the common denominator there; the 2 is the one-die tie-break.
        self.totals = [2 * self.sprints.total]
        for options in reversed(self.steps):
            self.totals.insert(0, self.totals[0] * lcm(*(each.total for each in options.values())))
        self.known: dict[tuple[int, int], int] = {}

    def ways(self, step: int, lead: int) -> int:
        if (step, lead) not in self.known:
            self.known[step, lead] = self._solve(step, lead)
        return self.known[step, lead]

    def ways_after(self, step: int, lead: int, option: str) -> int:
        gains = self.steps[step][option]
        scale = self.totals[step] // self.totals[step + 1] // gains.total
        won = 0
        for gain, ways in gains.ways.items():
            won += ways * self.ways(step + 1, lead + gain)
        return scale * won

    def _solve(self, step: int, lead: int) -> int:
        if step == len(self.steps):
            ahead = self.sprints.count(lambda end: (lead + end[0], end[1]) > (0, 0))
            return 2 * ahead + self.sprints.count((-lead, 0))
        options = [self.ways_after(step, lead, option) for option in self.steps[step]]
        return min(options) if step % 2 else max(options)


def _gains(chart: Chart, seat: int) -> Distribution[int]:
    return chart.effects().map(lambda seconds: seconds if seat else -seconds)


def _solved(race: CrossCountry, first: str, second: str) -> Duel:
    if not isinstance(race, CrossCountry):
        raise Slip('Give the rules first, like duel(CrossCountry(), "best", "push").')
    first, second = plain(first), plain(second)
    for style in (first, second):
        if not isinstance(style, str) or style not in ("best", *CHOICES):
            raise Slip(f'{quote(style)} is not a way to play. Use "best", "push" or "steady".')
    return _cached(race, (first, second))


_cached = lru_cache(maxsize=6)(Duel)


def duel(race: CrossCountry, first: str = "best", second: str = "best") -> Fraction:
    """The chance that the first in turn wins. Each plays "best", "push" or "steady"."""
    solved = _solved(race, first, second)
    return Fraction(solved.ways(0, 0), solved.totals[0])


def hill_chances(
    race: CrossCountry, lap: int, lead: int, *, first: bool = True, rival: str = "best"
) -> dict[str, Fraction]:
    """Your chance of winning after each choice on this lap's hill, playing best from then on.

    `lead` is how many seconds you are ahead on the score sheet as you choose. If you are not
    `first` in turn, the sheet already shows your rival's climb.
    """
    first = require_flag(first, "first")
    solved = _solved(race, *(("best", rival) if first else (rival, "best")))
    lap = require_whole(lap, "The lap", 1, race.laps)
    lead = require_whole(lead, "The lead in seconds", -10_000, 10_000)
    hill = [section.label for section in race.sections()].index(f"Hill {lap}")
    step = 2 * hill + (not first)
    chances = {}
    for choice in CHOICES:
        ways = solved.ways_after(step, lead if first else -lead, choice)
        chance = Fraction(ways, solved.totals[step])
        chances[choice] = chance if first else 1 - chance
    return chances
