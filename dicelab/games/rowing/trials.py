"""Many races at once, for simulations that need no score sheet."""

from itertools import chain, repeat
from random import Random

from dicelab.chance.rolls import many_totals
from dicelab.games.rowing.rules import Crossing, Rowing


def row(rules: Rowing, count: int, random: Random) -> list[Crossing]:
    """This many crews, each rowed to the line."""
    # 1,000 races take over 100,000 rolls, so each square's chart is read once, beforehand.
    afloat = (gone for gone in range(rules.squares + 1) if not rules.has_crossed(gone))
    moves = {gone: rules.chart(rules.squares - gone).effect_by_total() for gone in afloat}
    crabs = {total for total in rules.stroke.totals if rules.is_crab(total)}
    totals = chain.from_iterable(many_totals(random, rules.stroke.dice, 4000) for _ in repeat(None))

    def row_one() -> Crossing:
        gone, rolled = 0, []
        for total in totals:
            rolled.append(total)
            gone += moves[gone][total]
            if gone not in moves:
                break
        return Crossing(len(rolled), gone, not crabs.isdisjoint(rolled))

    return [row_one() for _ in range(count)]
