"""Who meets whom. The hat depends only on the seed and the count, so this is known at the start."""

from collections.abc import Callable
from math import ceil
from typing import Any, NamedTuple

LANES = 6  # on the paper board, and in a final
HEAT_SIZE = 3

Hat = Callable[[list[Any], int], list[Any]]  # puts things in order for a stage


class Drawn(NamedTuple):
    """A race's `name`, and who is in its `lanes`.

    In the first stage a lane holds the number of a crew. After that it holds the number of the
    race, in the stage before, whose winner rows there.
    """

    name: str
    lanes: list[int]


def heats_of(entries: list[int]) -> list[list[int]]:
    """Heats of three, as even as can be, with nobody alone."""
    count = ceil(len(entries) / HEAT_SIZE)
    return [entries[first::count] for first in range(count)]


def stages_of(crews: int, with_heats: bool, hat: Hat) -> list[list[Drawn]]:
    """The races of each stage, in rowing order. The last stage has only one."""
    stages: list[list[Drawn]] = []
    entries = list(range(crews))
    while with_heats and (not stages or len(entries) > LANES):
        title = "Semi-final" if stages else "Heat"
        heats = [Drawn(f"{title} {n}", lanes) for n, lanes in enumerate(heats_of(entries), 1)]
        stages.append(heats)
        entries = hat(list(range(len(heats))), len(stages))
    return [*stages, [Drawn("Final" if with_heats else "Race", entries)]]
