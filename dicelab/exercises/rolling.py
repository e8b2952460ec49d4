"""The two wrong ways to roll two dice that every simulation can meet."""

from collections.abc import Callable
from typing import Any

from dicelab.chance.distribution import Distribution, dice

WRONG_DICE: dict[str, Distribution[int]] = {
    "`randint(2, 12)` makes every total equally likely. Add two `randint(1, 6)`.": (
        Distribution(dice(2).outcomes())
    ),
    "Doubling one die is not the same as rolling two. Use `randint(1, 6)` twice.": dice(1) * 2,
}


def wrong_dice(
    played: Callable[[Distribution[int]], Distribution[Any]],
) -> dict[str, Distribution[Any]]:
    """For a simulation's mistakes. `played` gives its outcomes from the totals of one roll."""
    return {reply: played(totals) for reply, totals in WRONG_DICE.items()}
