"""Pushers against steady runners: pooled over a class, and in one race of six."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from random import Random

from dicelab.games.cross_country.pooling import RACES_EACH, split_sizes
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.games.cross_country.trials import run
from dicelab.topics.risk.totals import total_chances

CLASS = 30
RUNNERS = {"push": "pusher", "steady": "steady runner"}
NEGLIGIBLE = Fraction(1, 10**9)


def ranked(rules: CrossCountry) -> list[str]:
    """The plan with the better mean, then the worse."""
    return sorted(CHOICES, key=lambda plan: rules.hill(plan).effects().mean())


def _races(pupils: int) -> dict[str, int]:
    return {plan: RACES_EACH * n for plan, n in zip(CHOICES, split_sizes(pupils), strict=True)}


@lru_cache(maxsize=256)
def looks_better(rules: CrossCountry, plan: str, pupils: int) -> Fraction:
    """The chance that this plan's half of a class has the lower mean time, to nine places."""
    (rival,), races = set(CHOICES) - {plan}, _races(pupils)
    ours, theirs = (total_chances(rules.seconds(each), races[each]) for each in (plan, rival))
    # Cross-multiplying compares the means of unequal groups in whole numbers.
    rivals = [total * races[plan] for total in theirs]
    no_slower = [0.0, *accumulate(theirs.values())]
    chance = sum(
        share * (1 - no_slower[bisect_right(rivals, total * races[rival])])
        for total, share in ours.items()
    )
    # Either plan can come out ahead, so rounding must not make one certain.
    return min(max(Fraction(chance), NEGLIGIBLE), 1 - NEGLIGIBLE)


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
        races = _races(pupils)[plan]
        times = rules.seconds(plan).sample(count * races, random)
        means.append([sum(times[n : n + races]) / races for n in range(0, len(times), races)])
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
