"""Both games, stated afresh from their rules. Nothing here comes from dicelab."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb

import icepool

FACES = range(1, 7)
ROLLS = [blue + white for blue, white in product(FACES, FACES)]
SETS = list(combinations(range(1, 7), 3))
START, STEADY, COURSE, SQUARE = 30 * 60, 10, 40, 50
EVENTS = {
    "heavy legs": 20,
    "fast stretch": -20,
    "out of breath": 40,
    "strong climb": -10,
    "shoe stuck": 30,
    "slipping": 10,
}
STROKES = {"catch a crab": 0, "weak": 1, "good": 2, "power": 3, "sprint": 4}
TWO, MUD = icepool.Die(ROLLS), icepool.Die([30, 10, 10, 0, 0, 0])


def flat(total):
    return 20 if total <= 4 else -20 if total >= 10 else 0


def push(total, high=5, penalty=40, gain=10):
    return penalty if total <= high else -gain


def sprint(total):
    return 10 if total <= 4 else -10 if total >= 10 else 0


def stroke(total):
    return {2: 0, 3: 1, 4: 1, 10: 3, 11: 3, 12: 4}.get(total, 2)


HILL = {"push": TWO.map(push), "steady": icepool.Die([STEADY])}


def mean(values):
    """The mean of some numbers, or the share of some tests that are true."""
    values = list(values)
    return Fraction(sum(values), len(values))


def mean_push(**chart):
    return mean(push(total, **chart) for total in ROLLS)


def before_sprint(plan):
    return 2 @ (TWO.map(flat) + HILL[plan] + MUD) + START


def race_time(plan):
    return before_sprint(plan) + TWO.map(sprint)


def finishes(so_far):
    """The chance of each finish. The lowest wins: time first, then the higher sprint total."""
    die = icepool.map(lambda time, total: (time + sprint(total), -total), so_far, TWO)
    return {finish: die.probability(finish) for finish in die.outcomes()}


def wins(ours, theirs, rivals=1):
    """Our chance against rivals who are all alike. Those level for first place draw lots."""
    chance, behind = 0, 1
    for finish in sorted(ours | theirs):
        level = theirs.get(finish, 0)
        behind -= level
        chance += ours.get(finish, 0) * sum(
            comb(rivals, tied) * level**tied * Fraction(behind) ** (rivals - tied) / (tied + 1)
            for tied in range(rivals + 1)
        )
    return chance


@cache
def steady_beats_pushers(pushers):
    return wins(finishes(before_sprint("steady")), finishes(before_sprint("push")), pushers)


@cache
def last_hill(lead, plan):
    """Our chance from the foot of the last hill, against a rival who pushes."""
    return wins(finishes(HILL[plan] + MUD - lead), finishes(HILL["push"] + MUD))


@cache
def steady_has_lower_total():
    return (5 @ race_time("steady") < 5 @ race_time("push")).probability(True)


@cache
def squares_after(rolls):
    return (squares_after(rolls - 1) + TWO.map(stroke)) if rolls else icepool.Die([0])


def finish_within(rolls):
    return squares_after(rolls).probability(">=", COURSE)


def best_play_beats_steady():
    """The chance of the first in turn, who sees the lead before choosing on each hill."""
    flats, muds = TWO.map(flat) - TWO.map(flat), MUD - MUD
    sprints = finishes(icepool.Die([0]))

    def averaged(change, then):
        return lambda lead: sum(change.probability(n) * then(lead + n) for n in change.outcomes())

    def lap(then):
        after_hill = cache(averaged(muds, then))
        choices = [averaged(STEADY - hill, after_hill) for hill in HILL.values()]
        return cache(averaged(flats, cache(lambda lead: max(each(lead) for each in choices))))

    @cache
    def at_the_sprint(lead):
        return wins({(time - lead, roll): each for (time, roll), each in sprints.items()}, sprints)

    return lap(lap(at_the_sprint))(0)
