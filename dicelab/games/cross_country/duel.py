"""Best play for two runners who can see the score sheet, solved backwards from the finish.

A step is one runner taking one section. `lead` is how many seconds the first in turn is ahead.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm
from typing import NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.compare import first_place_chances
from dicelab.chance.distribution import Distribution
from dicelab.games.cross_country.rules import CHOICES, SPRINT, CrossCountry, finishes
from dicelab.games.race import Player
from dicelab.words.plain import plain
from dicelab.words.slip import Slip, quote, require_flag, require_whole


class Outlook(NamedTuple):
    """The first runner's winning ways, out of `total`, from each lead from `lowest` up.

    Any lower lead is sure to lose, and any lead past the end of the list is sure to win.
    Whole ways in a list, and not a Fraction for each lead, keep twenty laps to a second or two.
    """

    lowest: int
    ways: list[int]
    total: int

    def winning_ways(self, lead: int) -> int:
        place = lead - self.lowest
        return self.ways[place] if 0 <= place < len(self.ways) else self.total * (place > 0)

    def chance(self, lead: int) -> Fraction:
        return Fraction(self.winning_ways(lead), self.total)

    def before(self, options: list[Distribution[int]], pick: Callable[..., int]) -> "Outlook":
        """The outlook one step earlier, where the runner picks among these gains of lead."""
        least = min(min(gains.ways) for gains in options)
        most = max(max(gains.ways) for gains in options)
        after = [0] * (most - least) + self.ways + [self.total] * (most - least)
        rolls = lcm(*(gains.total for gains in options))
        columns = []
        for gains in options:
            won = [0] * (len(self.ways) + most - least)
            for gain, ways in gains.ways.items():
                share, shifted = ways * rolls // gains.total, after[gain - least :]
                won = [sofar + share * more for sofar, more in zip(won, shifted, strict=False)]
            columns.append(won)
        best = list(map(pick, *columns)) if len(columns) > 1 else columns[0]
        return Outlook(self.lowest - most, best, self.total * rolls)


class Duel(NamedTuple):
    """The outlook at the start, and just after each climb: after_hill[lap, seat]."""

    start: Outlook
    after_hill: dict[tuple[int, int], Outlook]


@lru_cache(maxsize=6)
def _solve(rules: CrossCountry, styles: tuple[str, str]) -> Duel:
    outlook, after_hill = before_sprints(), {}
    for section in reversed(rules.sections()[:-1]):
        for seat, pick in ((1, min), (0, max)):
            if section.chart:
                charts = [section.chart]
            else:
                charts = [rules.hill(each) for each in CHOICES if styles[seat] in (each, "best")]
                after_hill[section.lap, seat] = outlook
            outlook = outlook.before([_gains(chart, seat) for chart in charts], pick)
    return Duel(outlook, after_hill)


@cache
def before_sprints() -> Outlook:
    effects = SPRINT.effects().outcomes()
    reach = max(effects) - min(effects)  # No sprint can close a longer lead.
    chances = [
        first_place_chances([finishes(Distribution([time])) for time in (0, lead)])[0]
        for lead in range(-reach, reach + 1)
    ]
    total = lcm(*(chance.denominator for chance in chances))
    return Outlook(-reach, [int(chance * total) for chance in chances], total)


def _gains(chart: Chart, seat: int) -> Distribution[int]:
    return chart.effects().map(lambda seconds: seconds if seat else -seconds)


def _solved(race: CrossCountry, first: str, second: str) -> Duel:
    if not isinstance(race, CrossCountry):
        raise Slip('Give the rules first, like duel(CrossCountry(), "best", "push").')
    first, second = plain(first), plain(second)
    for style in (first, second):
        if not isinstance(style, str) or style not in ("best", *CHOICES):
            raise Slip(f'{quote(style)} is not a way to play. Use "best", "push" or "steady".')
    return _solve(race, (first, second))


def duel(race: CrossCountry, first: str = "best", second: str = "best") -> Fraction:
    """The chance that the first in turn wins. Each plays "best", "push" or "steady"."""
    return _solved(race, first, second).start.chance(0)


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
    after = solved.after_hill[lap, 0 if first else 1]

    def winning(ahead: int) -> Fraction:
        return after.chance(ahead) if first else 1 - after.chance(-ahead)

    def after_climb(choice: str) -> Fraction:
        costs = race.hill(choice).effects().items()
        return sum((chance * winning(lead - cost) for cost, chance in costs), Fraction())

    return {choice: after_climb(choice) for choice in CHOICES}


def style_of(rivals: Iterable[Player]) -> str:
    """How best play expects a runner, or a relay team, to choose. It expects the best of people."""
    styles = {player.computer or "best" for player in rivals}
    return styles.pop() if len(styles) == 1 else "best"


def best_choice(chances: dict[str, Fraction]) -> str:
    """The choice that best play makes, given hill_chances(). If they are equal, it pushes."""
    return max(CHOICES, key=lambda choice: chances[choice])
