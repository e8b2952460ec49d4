"""Which choice wins more often from each lead on the last hill, against a rival who pushes."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import ceil, gcd
from typing import NamedTuple

from dicelab.games.cross_country.duel import hill_chances
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.topics.hill import Hill
from dicelab.words.wording import rounded

AFTER_THE_HILL = 50  # the most seconds that the mud and the sprint can take off a lead


class Crossover(NamedTuple):
    """The last lead at which pushing is better, and the next at which steady is."""

    risky: int
    safe: int
    is_only: bool  # whether steady is never better before it


def chances(rules: CrossCountry, lead: int, first: bool = True) -> dict[str, Fraction]:
    # The laps already run make no difference, and one lap is far sooner solved.
    return hill_chances(replace(rules, laps=1), 1, lead, first=first, rival="push")


def verdict(chances: dict[str, Fraction]) -> str:
    best = [choice for choice, chance in chances.items() if chance == max(chances.values())]
    return best[0].title() if len(best) == 1 else "Either"


@lru_cache(maxsize=8)
def crossover(rules: CrossCountry, first: bool = True) -> Crossover:
    """Where the best choice changes for good. A gamble has such a lead, though it may be minus."""
    hill = Hill(rules)
    step = gcd(10, hill.steady, *(row.effect for row in hill.rows))
    reach = 2 * max(abs(row.effect) for row in hill.rows) + AFTER_THE_HILL + step
    best = {n: verdict(chances(rules, n, first)) for n in range(-reach, reach + 1, step)}
    risky = max(lead for lead in best if best[lead] == "Push")
    steady = [lead for lead in best if best[lead] == "Steady"]
    return Crossover(risky, min(lead for lead in steady if lead > risky), steady[0] > risky)


def leads(rules: CrossCountry) -> range:
    """Eight leads to try, which run past the turn."""
    step = 10 * ceil(crossover(rules).safe / 60)
    return range(0, 8 * step, step)


def gap(rules: CrossCountry, lead: int) -> Fraction:
    """How far apart the two chances are, once each is a whole percentage."""
    push, steady = (rounded(chances(rules, lead)[choice], 2) for choice in CHOICES)
    return abs(push - steady)


def clear_leads(rules: CrossCountry) -> list[int]:
    """Leads whose chances are plain percentages, and differ by more than rounding."""
    return [
        lead
        for lead in leads(rules)[1:]
        if gap(rules, lead) > Fraction(1, 100)
        and rounded(max(chances(rules, lead).values()), 2) < 1
    ]


def after_seeing(
    rules: CrossCountry, lead: int
) -> tuple[list[tuple[str, dict[str, Fraction]]], Fraction]:
    """Going second: your chances after each climb of the rival's, and your chance overall."""
    push = rules.push
    cases = {row: chances(rules, lead + row.effect, first=False) for row in push.rows}
    overall = sum(push.ways(row) * max(each.values()) for row, each in cases.items())
    named = [(f"Rival: {row.name.lower()}", each) for row, each in cases.items()]
    return named, Fraction(overall, push.all_ways)
