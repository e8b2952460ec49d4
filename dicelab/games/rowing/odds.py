"""Exact rowing odds. A race has no last roll, so a turn with no movement is solved out."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from dicelab.chance.compare import total_of
from dicelab.chance.distribution import Distribution


class Course(NamedTuple):
    """strokes[to_go] maps squares moved to ways, out of all_ways. `crabs` of those are crabs."""

    strokes: tuple[Mapping[int, int], ...]
    all_ways: int
    crabs: int

    @property
    def squares(self) -> int:
        return len(self.strokes) - 1

    @property
    def still(self) -> int:
        """Ways not to move, which are the same all down the course."""
        return self.strokes[-1].get(0, 0)

    def moves(self, to_go: int) -> list[tuple[int, int]]:
        return [(moved, ways) for moved, ways in self.strokes[to_go].items() if moved]


def finish_chances(course: Course, rolls: int) -> list[Fraction]:
    """After 0, 1, ... rolls, the chance of having finished."""
    # Only rolls that move are followed down the course, and a race has few enough of those.
    boats, afloat = {course.squares: 1}, [1]
    while boats and len(afloat) <= rolls:
        after: Counter[int] = Counter()
        for to_go, count in boats.items():
            for moved, ways in course.moves(to_go):
                after[to_go - moved] += count * ways
        boats = {to_go: count for to_go, count in after.items() if to_go > 0}
        afloat.append(sum(boats.values()))
    # Each roll either stays still or is one of those. afloat[k] looks k moving rolls ahead.
    chances, still = [Fraction(0)], course.still
    for rolled in range(1, rolls + 1):
        afloat = [still * same + on for same, on in zip(afloat, [*afloat[1:], 0], strict=True)]
        chances.append(1 - Fraction(afloat[0], course.all_ways**rolled))
    return chances


def finish_within(course: Course, rolls: int) -> Fraction:
    if course.strokes[0] != course.strokes[-1] or rolls > course.squares:
        return finish_chances(course, rolls)[-1]
    # With one chart throughout, the total of the strokes is enough, and the benchmark needs that.
    moved = total_of(Distribution(course.strokes[0]), rolls)
    return moved.chance(lambda squares: squares >= course.squares)


def fewest_rolls(course: Course) -> int:
    fewest = [0]
    for to_go in range(1, course.squares + 1):
        fewest.append(1 + min(fewest[max(to_go - moved, 0)] for moved, _ in course.moves(to_go)))
    return fewest[-1]


def mean_rolls(course: Course) -> Fraction:
    means = [Fraction(0)]
    for to_go in range(1, course.squares + 1):
        later = sum(ways * means[max(to_go - moved, 0)] for moved, ways in course.moves(to_go))
        means.append(Fraction(course.all_ways + later, course.all_ways - course.still))
    return means[-1]


def crab_chance(course: Course) -> Fraction:
    clean, harmless = [Fraction(1)], course.still - course.crabs
    for to_go in range(1, course.squares + 1):
        later = sum(ways * clean[max(to_go - moved, 0)] for moved, ways in course.moves(to_go))
        clean.append(Fraction(later, course.all_ways - harmless))
    return 1 - clean[-1]


def together_chance(course: Course, level: bool) -> Fraction:
    """The chance that two crews finish in one round and, if `level`, on the same square.

    known[a, b] is the chance from a and b squares to go, times moving ** (a + b + slack).
    That keeps it a whole number, which is many times quicker than a Fraction.
    """
    moving = course.all_ways**2 - course.still**2
    slack = 2 * max(course.strokes[0])
    powers = [moving**n for n in range(slack + 1)]
    known: dict[tuple[int, int], int] = {}
    for a in range(1 - slack // 2, 1):
        for b in range(1 - slack // 2, 1):
            known[a, b] = powers[a + b + slack] if a == b or not level else 0
    for a in range(1, course.squares + 1):
        for b in range(1, a + 1):
            known[a, b] = known[b, a] = sum(
                ours * theirs * powers[i + j - 1] * known.get((a - i, b - j), 0)
                for i, ours in course.strokes[a].items()
                for j, theirs in course.strokes[b].items()
                if i or j
            )
    return Fraction(known[course.squares, course.squares], moving ** (2 * course.squares + slack))


def mean_rate_bounds(course: Course, rolls: int) -> tuple[Fraction, Fraction]:
    """Exact bounds on the mean of squares / rolls, from following a race for this many rolls.

    That mean is an endless sum with no fraction of its own. The races still going would add
    more than 0 and less than squares / (rolls + 1) each.
    """
    within = finish_chances(course, rolls)
    low = sum(
        (within[n] - within[n - 1]) * Fraction(course.squares, n) for n in range(1, rolls + 1)
    )
    return Fraction(low), low + (1 - within[-1]) * Fraction(course.squares, rolls + 1)
