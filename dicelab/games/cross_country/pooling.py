"""Pushers against steady runners: pooled over a class, and in one race of six."""

from fractions import Fraction
from functools import cache, lru_cache
from random import Random

from dicelab.chance.compare import outright_chances, total_of
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.cross_country.trials import run
from dicelab.words.slip import require_whole

RACES_EACH = 5
LARGEST_CLASS = 60


def split_sizes(pupils: int) -> tuple[int, int]:
    """How many push and how many climb steadily. An odd one out pushes."""
    require_whole(pupils, "The number of pupils", 2, LARGEST_CLASS)
    return (pupils + 1) // 2, pupils // 2


@lru_cache(maxsize=LARGEST_CLASS)
def pooled_chances(pupils: int) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that the pushers' mean time is lower than, level with and above the others'."""
    pushers, climbers = split_sizes(pupils)
    pushed = total_of(CrossCountry().seconds("push"), RACES_EACH * pushers)
    steady = total_of(CrossCountry().seconds("steady"), RACES_EACH * climbers)
    # Cross-multiplying compares the means of unequal groups in whole numbers.
    field = [pushed.map(lambda total: total * climbers), steady.map(lambda total: total * pushers)]
    lower, higher = outright_chances(field)
    return lower, 1 - lower - higher, higher


def misled_classes(pupils: int, count: int, random: Random) -> int:
    """In how many of these simulated classes the steady climbers had the lower mean."""
    sizes = split_sizes(pupils)
    means = []
    for plan, size in zip(("push", "steady"), sizes, strict=True):
        totals = total_of(CrossCountry().seconds(plan), RACES_EACH).sample(count * size, random)
        means.append([sum(totals[n : n + size]) / size for n in range(0, len(totals), size)])
    return sum(steady < pushed for pushed, steady in zip(*means, strict=True))


def _six(steady: int) -> list[str]:
    return ["steady"] * steady + ["push"] * (6 - steady)


@cache
def mixed_race_chances(steady: int) -> tuple[Fraction, ...]:
    """Each runner's chance in a race of six, the first few steady and the rest pushers."""
    return tuple(CrossCountry().win_chances(_six(steady)))


def mixed_race_winners(steady: int, count: int, random: Random) -> list[int]:
    """Which seat won each of this many such races."""
    finishes = [run(CrossCountry(), plan, count, random) for plan in _six(steady)]
    return [race.index(min(race)) for race in zip(*finishes, strict=True)]
