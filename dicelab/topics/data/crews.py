"""How many rolls crews take, so that made-up crews suit the course."""

from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from dicelab.games.rowing.rules import Rowing
from dicelab.words.slip import Slip

USUAL = 20  # rolls in the standard race, for which the lessons' numbers are written
FEWEST, MOST = 5, 300
TOO_ALIKE = (
    "Crews would all take much the same number of rolls, which leaves too little to compare. "
    "Use a longer course, or strokes that differ more."
)


@lru_cache(maxsize=8)
def usual_rolls(rules: Rowing) -> int:
    return round(rules.mean_rolls())


def check_length(rules: Rowing) -> None:
    if not FEWEST <= (usual := usual_rolls(rules)) <= MOST:
        raise Slip(
            f"It needs a race of {FEWEST} to {MOST} rolls, and this one takes about {usual:,}. "
            f"Use a {'longer' if usual < FEWEST else 'shorter'} course."
        )


def slowest_followed(rules: Rowing) -> int:
    """A race has no last roll, but next to no crew takes more than this."""
    return 3 * usual_rolls(rules) + 60


@lru_cache(maxsize=8)
def finish_chances(rules: Rowing) -> tuple[Fraction, ...]:
    """The chance of finishing within 0, 1, 2… rolls."""
    return tuple(rules.finish_chances(slowest_followed(rules)))


def roll_chances(rules: Rowing) -> dict[int, Fraction]:
    """The chance of each number of rolls that a crew can take."""
    pairs = enumerate(pairwise(finish_chances(rules)), 1)
    return {rolls: now - before for rolls, (before, now) in pairs if now != before}


def middling(rules: Rowing) -> list[int]:
    """The numbers of rolls that some crews finish within, but not nearly all."""
    return [n for n, chance in enumerate(finish_chances(rules)) if 5 <= 100 * chance <= 95]


@lru_cache(maxsize=8)
def shift(rules: Rowing) -> int:
    """What to add to made-up results of 17 to 24 rolls, so that each could happen here."""
    possible, best = roll_chances(rules), usual_rolls(rules) - USUAL
    for more in (best, best + 1, best - 1, best + 2, best - 2):
        if 17 + more > 1 and 17 + more in possible and 24 + more in possible:
            return more
    raise Slip(TOO_ALIKE)
