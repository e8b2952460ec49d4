"""The chance that the first of two teams wins. Its runners have the even seats."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, groupby, product
from math import prod
from random import Random

from dicelab.chance.prospects import Prospect, uncertain
from dicelab.games.cross_country.teams import COUNTING, team_margin

TRIALS = 1000
MOST_FINISHES = 250  # that are listed one by one: two sprints, or three tie dice

Order = tuple[int, ...]  # the team, 0 or 1, that takes each place


def first_team_chance(field: Sequence[Prospect]) -> tuple[float, int]:
    """The chance, and the number of trials behind it: 0 if it was computed."""
    if _wins(
        _order(each.best if seat % 2 else each.worst + 0.5 for seat, each in enumerate(field))
    ):
        return 1.0, 0
    if not _wins(_order(each.worst + 0.5 if n % 2 else each.best for n, each in enumerate(field))):
        return 0.0, 0
    if Counter(field[::2]) == Counter(field[1::2]):
        return 0.5, 0
    if prod(len(each.chances) for each in field) <= MOST_FINISHES:
        return uncertain(_listed(field)), 0
    return uncertain(_simulated(field)), TRIALS


def _order(ranks: Iterable[float]) -> Order:
    return tuple(seat % 2 for seat, _ in sorted(enumerate(ranks), key=lambda each: each[1]))


@lru_cache(maxsize=512)
def _wins(order: Order) -> bool:
    """On equal totals the better fifth runner wins, so the team that has last place loses."""
    places = tuple(place for place, team in enumerate(order, 1) if team == 0)
    margin = team_margin(places, COUNTING[len(places)])
    return margin < 0 if margin else order[-1] == 1


def _listed(field: Sequence[Prospect]) -> float:
    chance = 0.0
    for finishes in product(*(each.chances.items() for each in field)):
        ranked = sorted((rank, seat % 2) for seat, (rank, _) in enumerate(finishes))
        level = groupby(ranked, key=lambda runner: runner[0])
        groups = tuple(tuple(team for _, team in group) for _, group in level)
        chance += prod(each for _, each in finishes) * _after_lots(groups)
    return chance


@lru_cache(maxsize=1024)
def _after_lots(groups: tuple[Order, ...]) -> float:
    """The chance of winning when each group of level runners is put in a random order."""
    wins = [_wins(tuple(chain(*order))) for order in product(*map(_shuffles, groups))]
    return sum(wins) / len(wins)


def _shuffles(group: Order) -> list[Order]:
    return [order for order in product((0, 1), repeat=len(group)) if sum(order) == sum(group)]


def _simulated(field: Sequence[Prospect]) -> float:
    races = zip(*(_draws(each, seat) for seat, each in enumerate(field)), strict=True)
    return sum(_wins(tuple([draw & 1 for draw in sorted(race)])) for race in races) / TRIALS


@lru_cache(maxsize=32)
def _draws(prospect: Prospect, seat: int) -> list[int]:
    """A finish for each trial: the rank, then a lot, and in the last bit the team.

    A seat has the same luck from every position, so the bars move with the roll and not by chance.
    """
    ranks, chances = zip(*sorted(prospect.chances.items()), strict=True)
    drawn = Random(f"seat {seat}").choices(ranks, chances, k=TRIALS)
    return [(rank << 16) + lot for rank, lot in zip(drawn, _lots(seat), strict=True)]


@lru_cache(maxsize=10)
def _lots(seat: int) -> list[int]:
    return Random(f"lots {seat}").choices(range(seat % 2, 1 << 16, 2), k=TRIALS)
