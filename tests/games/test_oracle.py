"""icepool, given the rules afresh, must agree fraction for fraction."""

from fractions import Fraction

import icepool
import pytest

from dicelab import CrossCountry, Rowing, dice, team_scores

TWO = 2 @ icepool.d6


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def race_time(laps, wet, plans):
    flat = TWO.map(lambda t: 20 if t <= 4 else -20 if t >= 10 else 0)
    hills = {"push": TWO.map(lambda t: 40 if t <= 5 else -10), "steady": icepool.Die([10])}
    mud = icepool.Die([30, 30 if wet else 10, 10, 0, 0, 0])
    return laps @ (flat + mud + 900) + sum(hills[plan] for plan in plans) + flat // 2


@pytest.mark.parametrize("count", [1, 2, 5])
def test_dice(count):
    assert dict(dice(count).items()) == chances(count @ icepool.d6)


@pytest.mark.parametrize("wet", [False, True])
@pytest.mark.parametrize(
    "plan", [("push",) * 2, ("steady",) * 2, ("steady", "push", "push"), ("push",) * 20]
)
def test_times(plan, wet):
    ours = CrossCountry(len(plan), wet).times(plan).map(lambda time: time.seconds)
    assert dict(ours.items()) == chances(race_time(len(plan), wet, plan))


def test_winning_times():
    plans = ["push"] * 4 + ["steady"] * 2
    theirs = icepool.lowest([race_time(2, False, [plan] * 2) for plan in plans])
    assert dict(CrossCountry().winning_times(plans).map(lambda t: t.seconds).items()) == chances(
        theirs
    )


@pytest.mark.parametrize(("size", "counting"), [(3, 3), (5, 4)])
def test_team_scores(size, counting):
    theirs = icepool.Deck(range(1, 2 * size + 1)).deal(size).lowest(counting).sum()
    assert dict(team_scores(size, counting).items()) == chances(theirs)


@pytest.mark.parametrize("headwind", [False, True])
@pytest.mark.parametrize("final_sprint", [False, True])
def test_finishing(final_sprint, headwind):
    def stroke(gone, total):
        squares = [0, 1 - headwind, 1 - headwind, 2, 2, 2, 2, 2, 3, 3, 4][total - 2]
        return min(40, gone + squares + (final_sprint and gone >= 30 and total >= 10))

    gone = icepool.Die([0])
    for rolls in range(1, 26):
        gone = icepool.map(stroke, gone, TWO)
        assert Rowing(40, final_sprint, headwind).finish_within(rolls) == chances(gone).get(40, 0)
