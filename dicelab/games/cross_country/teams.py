"""Team scores: a runner scores their place, and the lower total wins."""

from collections.abc import Iterable
from itertools import combinations

from dicelab.chance.distribution import Distribution
from dicelab.words.slip import require_whole

Places = tuple[int, ...]
COUNTING = {3: 3, 5: 4}  # team size: runners who count


def place_sets(size: int = 3) -> list[Places]:
    """Every set of places that one of two teams can take, in a systematic order."""
    size = require_whole(size, "The size of a team", 1, 8)
    return list(combinations(range(1, 2 * size + 1), size))


def other_places(places: Places) -> Places:
    """The places left for the other team."""
    return tuple(place for place in range(1, 2 * len(places) + 1) if place not in places)


def team_score(places: Iterable[int], counting: int = 3) -> int:
    """The total of a team's best places."""
    return sum(sorted(places)[:counting])


def team_scores(size: int = 3, counting: int | None = None) -> Distribution[int]:
    """The distribution of one team's score when all runners are alike. By default all count."""
    sets = place_sets(size)
    size = len(sets[0])
    counting = size if counting is None else counting
    counting = require_whole(counting, "The number of runners who count", 1, size)
    return Distribution(team_score(places, counting) for places in sets)


def team_margin(places: Places, counting: int) -> int:
    """Our score less theirs: below 0 is a win."""
    return team_score(places, counting) - team_score(other_places(places), counting)
