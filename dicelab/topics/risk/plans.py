"""Pushers against steady runners: pooled over a class, and in one race of six."""

from fractions import Fraction
from functools import lru_cache
from math import gcd
from random import Random

from dicelab.chance.compare import outright_chances, total_of
from dicelab.games.cross_country.pooling import RACES_EACH, split_sizes
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.games.cross_country.trials import run

CLASS = 30
RUNNERS = {"push": "pusher", "steady": "steady runner"}
MOST_WORK = 20_000  # five laps on the usual charts, which take two seconds for the largest class


def ranked(rules: CrossCountry) -> list[str]:
    """The plan with the better mean, then the worse."""
    return sorted(CHOICES, key=lambda plan: rules.hill(plan).effects().mean())


def _halves(pupils: int) -> dict[str, int]:
    return dict(zip(CHOICES, split_sizes(pupils), strict=True))


def is_too_much_work(rules: CrossCountry) -> bool:
    """Totals take longer with more times, a wider spread of them, and more digits in the ways."""
    for plan in CHOICES:
        low, *others = rules.seconds(plan).outcomes()
        steps = (others[-1] - low) // gcd(*(time - low for time in others))
        if steps * len(others) * rules.laps > MOST_WORK:
            return True
    return False


@lru_cache(maxsize=256)
def looks_better(rules: CrossCountry, plan: str, pupils: int) -> Fraction:
    """The chance that this plan's half of a class has the lower mean time."""
    (rival,), size = set(CHOICES) - {plan}, _halves(pupils)
    ours, theirs = (total_of(rules.seconds(p), RACES_EACH * size[p]) for p in (plan, rival))
    # Cross-multiplying compares the means of unequal groups in whole numbers.
    field = [ours.map(lambda time: time * size[rival]), theirs.map(lambda time: time * size[plan])]
    return outright_chances(field)[0]


def misled(rules: CrossCountry, pupils: int = 2) -> Fraction:
    """The chance that the worse plan looks better."""
    return looks_better(rules, ranked(rules)[1], pupils)


def is_close(rules: CrossCountry) -> bool:
    """Whether the gap between the means is small beside the spread."""
    return misled(rules) >= Fraction(1, 10)


def misled_classes(rules: CrossCountry, pupils: int, count: int, random: Random) -> int:
    """In how many of these simulated classes the worse plan had the lower mean."""
    means = []
    for plan in ranked(rules):
        size = _halves(pupils)[plan]
        totals = total_of(rules.seconds(plan), RACES_EACH).sample(count * size, random)
        means.append([sum(totals[n : n + size]) / size for n in range(0, len(totals), size)])
    return sum(worse < better for better, worse in zip(*means, strict=True))


def _six(steady: int) -> list[str]:
    return ["steady"] * steady + ["push"] * (6 - steady)


@lru_cache(maxsize=32)
def mixed_race_chances(rules: CrossCountry, steady: int) -> tuple[Fraction, ...]:
    """Each runner's chance in a race of six, the first few steady and the rest pushers."""
    return tuple(rules.win_chances(_six(steady)))


def mixed_race_winners(rules: CrossCountry, steady: int, count: int, random: Random) -> list[int]:
    """Which seat won each of this many such races."""
    finishes = [run(rules, plan, count, random) for plan in _six(steady)]
    return [race.index(min(race)) for race in zip(*finishes, strict=True)]
