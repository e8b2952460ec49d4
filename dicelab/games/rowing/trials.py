"""Many races at once, for simulations that need no score sheet."""

from collections.abc import Iterator
from itertools import chain, repeat
from random import Random

from dicelab.chance.distribution import dice
from dicelab.games.rowing.rules import Crossing, Rowing


def _endless_rolls(count: int, random: Random) -> Iterator[int]:
    every_roll = [total for total, ways in dice(count).ways.items() for _ in range(ways)]
    return chain.from_iterable(random.choices(every_roll, k=1000) for _ in repeat(None))


def row(rules: Rowing, count: int, random: Random) -> list[Crossing]:
    """This many crews, each rowed to the line."""
    # 1,000 races take over 100,000 rolls, so each square's chart is read once, beforehand.
    afloat = (gone for gone in range(rules.squares + 1) if not rules.has_crossed(gone))
    moves = {gone: rules.chart(rules.squares - gone).effect_by_total() for gone in afloat}
    crabs = {total for total in rules.stroke.totals if rules.is_crab(total)}
    totals = _endless_rolls(rules.stroke.dice, random)

    def row_one() -> Crossing:
        gone, rolled = 0, []
        for total in totals:
            rolled.append(total)
            gone += moves[gone][total]
            if gone not in moves:
                break
        return Crossing(len(rolled), gone, not crabs.isdisjoint(rolled))

    return [row_one() for _ in range(count)]
