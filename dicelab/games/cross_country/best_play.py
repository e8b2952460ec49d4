"""The odds in a race of two while a computer that plays best has a hill to come.

Its choice depends on the lead, so the lead is followed to the finish. duel.py cannot give these
odds: best play expects people to play best too, and here they push.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import TYPE_CHECKING

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.ahead import route_of
from dicelab.games.cross_country.duel import before_sprints, best_choice, hill_chances, style_of
from dicelab.games.cross_country.rules import CrossCountry

if TYPE_CHECKING:
    from dicelab.games.cross_country.race import CrossCountryRace

Leads = dict[int, int]  # ways for the first in turn to be so many seconds ahead


def has_choice_left(race: "CrossCountryRace") -> bool:
    return len(race.runners) == 2 and any(None in route_of(race, each) for each in race.runners)


def duel_chances(race: "CrossCountryRace") -> list[Fraction]:
    first, second = race.runners
    turns = [
        (section, seat, chart)
        for seat, runner in enumerate(race.runners)
        for section, chart in enumerate(route_of(race, runner), len(runner.boxes))
    ]
    leads = {second.seconds - first.seconds: 1}
    for section, seat, chart in sorted(turns):
        parts = {chart: leads} if chart else _by_choice(race, section, seat, leads)
        leads = _after(parts, 1 if seat else -1)
    sprints = before_sprints()
    won = sum(ways * sprints.winning_ways(lead) for lead, ways in leads.items())
    chance = Fraction(won, sum(leads.values()) * sprints.total)
    return [chance, 1 - chance]


def _by_choice(
    race: "CrossCountryRace", section: int, seat: int, leads: Leads
) -> dict[Chart, Leads]:
    """The leads from which best play takes each hill chart."""
    lap, rival = race.sections[section].lap, style_of(race.runners[1 - seat].players)
    parts: dict[Chart, Leads] = defaultdict(dict)
    for lead, ways in leads.items():
        parts[_best_climb(race.rules, lap, -lead if seat else lead, not seat, rival)][lead] = ways
    return parts


@lru_cache(maxsize=20_000)
def _best_climb(rules: CrossCountry, lap: int, lead: int, first: bool, rival: str) -> Chart:
    return rules.hill(best_choice(hill_chances(rules, lap, lead, first=first, rival=rival)))


def _after(parts: dict[Chart, Leads], sign: int) -> Leads:
    """The leads after one go, with each part of them rolling on its own chart."""
    rolls = lcm(*(chart.all_ways for chart in parts))
    after: Leads = defaultdict(int)
    for chart, leads in parts.items():
        for seconds, ways in chart.effects().ways.items():
            share = ways * rolls // chart.all_ways
            for lead, so_far in leads.items():
                after[lead + sign * seconds] += so_far * share
    return after
