"""How a class shares out its races."""

from dicelab.words.slip import require_whole

RACES_EACH = 5
LARGEST_CLASS = 60


def split_sizes(pupils: int) -> tuple[int, int]:
    """How many push and how many climb steadily. An odd one out pushes."""
    require_whole(pupils, "The number of pupils", 2, LARGEST_CLASS)
    return (pupils + 1) // 2, pupils // 2
