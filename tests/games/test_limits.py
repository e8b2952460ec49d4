"""The largest rules give the right figure, or are refused before the work starts."""

from fractions import Fraction
from math import comb

import pytest

from dicelab import Chart, CrossCountry, Rowing, RowingRace, duel, hill_chances
from dicelab.words.slip import Slip

EFFECTS = [120, -119, 73, -41, 7, 0, -88, 101, -13, 59, -120]
WILD = Chart("Hill", 2, [(n, n, f"Row {n}", effect) for n, effect in enumerate(EFFECTS, 2)])
CRAWL = Chart("Crawl", 1, [(1, 5, "Still", 0), (6, 6, "Move", 1)])


def test_ten_runners_on_twenty_wild_laps():
    rules = CrossCountry(20, push=WILD)
    assert rules.win_chances(["push"] * 10) == [Fraction(1, 10)] * 10
    with pytest.raises(Slip, match="is 1,500. Use fewer laps, runners or different plans"):
        rules.win_chances(["push", "steady"] * 5)


def test_the_limit_leaves_the_standard_charts_alone():
    plans = [("push",) * pushes + ("steady",) * (20 - pushes) for pushes in range(10)]
    chances = CrossCountry(20).win_chances(plans)
    assert sum(chances) == 1 and chances == sorted(chances)


def test_a_long_duel_agrees_with_the_race_times():
    rules = CrossCountry(8, push=WILD)
    assert duel(rules, "push", "steady") == rules.win_chances(["push", "steady"])[0]
    for first in (True, False):
        assert hill_chances(rules, 1, 10_000, first=first) == {"push": 1, "steady": 1}
        assert hill_chances(rules, 1, -10_000, first=first) == {"push": 0, "steady": 0}


def test_the_longest_row_is_a_count_of_sixes():
    too_few = sum(comb(2000, sixes) * 5 ** (2000 - sixes) for sixes in range(400))
    assert Rowing(400, stroke=CRAWL).finish_within(2000) == 1 - Fraction(too_few, 6**2000)


def test_a_regatta_of_too_many_rolls_is_refused_before_it_starts():
    crawl = Chart("Crawl", 2, [(2, 11, "Still", 0), (12, 12, "Move", 1)])
    race = RowingRace(map(str, range(40)), Rowing(400, stroke=crawl), heats=True)
    with pytest.raises(Slip, match="100,000 rolls"):
        race.play_to_end()
    assert race.moves == []
