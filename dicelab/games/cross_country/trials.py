"""Many races at once, rolled from the charts, for simulations that need no score sheet."""

from functools import lru_cache
from operator import add, lt, neg, sub
from random import Random

from dicelab.chance.distribution import dice
from dicelab.games.cross_country.duel import hill_chances
from dicelab.games.cross_country.rules import CHOICES, SPRINT, CrossCountry, Plan

# Sorts in finishing order: seconds, minus the sprint total, then a stand-in for the tie dice.
Finish = tuple[int, int, float]


def _sprint(times: list[int], random: Random) -> list[Finish]:
    effects = {total: SPRINT.row(total).effect for total in SPRINT.totals}
    totals = dice(SPRINT.dice).sample(len(times), random)
    finals = map(add, times, map(effects.__getitem__, totals))
    return list(zip(finals, map(neg, totals), iter(random.random, None), strict=False))


def run(rules: CrossCountry, plan: Plan, count: int, random: Random) -> list[Finish]:
    """One runner's finishes in this many races."""
    hills = rules.hills(plan)
    charts = [section.chart or hills[section.lap - 1] for section in rules.sections()[:-1]]
    columns = [chart.effects().sample(count, random) for chart in charts]
    starts = [int(rules.start.seconds)] * count
    return _sprint(list(map(sum, zip(starts, *columns, strict=True))), random)


def run_last_hill(rules: CrossCountry, choice: str, lead: int, count: int, random: Random) -> int:
    """Wins in this many finishes against a pusher, from a lead before the last hill."""

    def finishes(hill: str, start: int) -> list[Finish]:
        climb = rules.hill(hill).effects() + rules.mud.effects()
        return _sprint([start + seconds for seconds in climb.sample(count, random)], random)

    return sum(a < b for a, b in zip(finishes(choice, 0), finishes("push", lead), strict=True))


@lru_cache(maxsize=4096)
def _best_choice(rules: CrossCountry, lap: int, lead: int, first: bool, rival: str) -> str:
    chances = hill_chances(rules, lap, lead, first=first, rival=rival)
    return max(CHOICES, key=chances.__getitem__)


def run_duels(rules: CrossCountry, rival: str, count: int, random: Random) -> list[bool]:
    """Whether the first in turn, playing best, won each of this many races."""
    times = [[0] * count, [0] * count]
    for section in rules.sections()[:-1]:
        for seat, style in enumerate(("best", rival)):
            if section.chart or style != "best":
                costs = (section.chart or rules.hill(style)).effects().sample(count, random)
            else:
                leads = list(map(sub, times[1 - seat], times[seat]))
                best = {n: _best_choice(rules, section.lap, n, not seat, rival) for n in set(leads)}
                rolled = {
                    each: rules.hill(each).effects().sample(count, random) for each in CHOICES
                }
                costs = [rolled[best[lead]][race] for race, lead in enumerate(leads)]
            times[seat] = list(map(add, times[seat], costs))
    return list(map(lt, *(_sprint(each, random) for each in times)))
