"""Events, sums and sharing: a distribution gives the right number or names the slip."""

import copy
import operator
import pickle
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pandas as pd
import pytest

from dicelab import CrossCountry, Distribution, RaceTime, Rowing, dice
from dicelab.words.slip import Slip

ONE, TWO = dice(1), dice(2)
FACES = range(1, 7)
TIMES = CrossCountry().times("push")
PAIRS = ONE.combine(ONE, lambda blue, white: (blue, white))
WON = TWO.map(lambda total: np.int64(total) > 6)
COIN = Distribution(["H", "T"])
ON_THE_DOT = Fraction(108017, 1259712)  # a pusher's chance of exactly 30:00


@pytest.mark.parametrize(
    ("distribution", "event", "chance"),
    [
        (TWO, range(2, 6), Fraction(10, 36)),
        (TWO, range(11, 10**12), Fraction(3, 36)),
        (TWO, [2, 3, 3, 13], Fraction(3, 36)),
        (TWO, {2, 12.0}, Fraction(2, 36)),
        (TWO, np.arange(2, 6), Fraction(10, 36)),
        (TWO, pd.Series([7, 11]), Fraction(8, 36)),
        (TWO, lambda total: np.isin(total, [7, 11]), Fraction(8, 36)),
        (TWO, 13, 0),
        (TWO, 7.5, 0),
        (TWO, [], 0),
        (TIMES, "30:00", ON_THE_DOT),
        (TIMES, ["30 min", RaceTime(1800), "10:00"], ON_THE_DOT),
        (TIMES, lambda time: time == "30:00", ON_THE_DOT),
        (TIMES, lambda time: time in {"30:00"}, ON_THE_DOT),
        (TIMES, lambda time: "29:50" < time <= "30:00", ON_THE_DOT),
        (TIMES, "30:05", 0),
        (PAIRS, (1, 2), Fraction(1, 36)),
        (PAIRS, np.array([[1, 2], [2, 1]]), Fraction(2, 36)),
        (PAIRS, (1, 7), 0),
        (PAIRS.map(set), {1, 2}, Fraction(2, 36)),
        (WON, True, Fraction(21, 36)),
        (WON, np.False_, Fraction(15, 36)),
        (TWO.map(lambda total: total > 12), True, 0),
        (COIN, np.str_("H"), Fraction(1, 2)),
        (COIN, "edge", 0),
        (TWO.map(lambda total: "crab" if total == 2 else total), ["crab", 3], Fraction(3, 36)),
        (TIMES.map(lambda time: time if time == "30:00" else "other"), "other", 1 - ON_THE_DOT),
    ],
)
def test_events(distribution, event, chance):
    assert distribution.chance(event) == chance
    assert distribution.count(event) == chance * distribution.total


@pytest.mark.parametrize(
    ("distribution", "events"),
    [
        (TWO, [TWO == 7, np.True_, ">=6", "7", None, np.nan, ..., TWO, (3, 4), {7: 1}, [7, "8"]]),
        (TWO, [RaceTime(7), np.arange(13) > 6, pd.DataFrame({"total": [7]})]),
        (TIMES, [1800, 30.0, range(1800, 1900), [1800], "fast", True, None]),
        (PAIRS, [7, [1, 2], (1, 2, 3), ("1", "2")]),
        (WON, ["True", 7]),
        (COIN, [1, False]),
    ],
)
def test_an_event_of_another_kind_is_refused_with_ways_that_work(distribution, events):
    for event in events:
        with pytest.raises(Slip, match="Write one outcome") as slip:
            distribution.chance(event)
    examples = re.findall(r"chance\(.*?\)(?=, or|\.$)", str(slip.value))
    assert len(examples) == 3
    assert all(eval(example, {"chance": distribution.chance}) > 0 for example in examples)


@pytest.mark.parametrize(
    ("call", "slip"),
    [
        (lambda: TWO.chance(lambda total: total == 2 or 12), "for 3 it gave 12"),
        (lambda: TWO.chance(lambda total: None), "True or False"),
        (lambda: TWO.chance(lambda total: total > "6"), "does not work for 2"),
        (lambda: TWO.chance(pd.Series([7, 7]).value_counts()), "holds counts"),
        (lambda: TWO.chance(TWO >= 6), "many outcomes to compare"),
        (lambda: WON.chance(operator.eq(WON, True)), "many outcomes to compare"),
        (lambda: TIMES.chance("<= 30:00"), "not a time"),
        (lambda: TIMES.chance(lambda time: time == 1800), r"time\.seconds"),
        (lambda: 3 * ONE, r"sum\(\[roll\] \* 3\).*roll \* 3"),
        (lambda: TWO + [1, 2], "several values"),
        (lambda: np.arange(2) + TWO, "several values"),
        (lambda: TWO + "1", "does not work for 2 and “1”"),
        (lambda: Distribution(["1", "2"]) * 2, "not a number"),
        (lambda: 1 / (ONE - 1), "divide by 0"),
        (lambda: -TIMES, "does not work for 28:50"),
        (lambda: np.std(TWO), "not a number or a list"),
        (lambda: max(TWO), "not a number or a list"),
        (lambda: TWO[7], "not a number or a list"),
        (lambda: Distribution(range(1001)) + Distribution(range(1000)), "1,000,000 pairs"),
        (lambda: sum([Distribution({0: 10**200, 1: 1})] * 3), "500 digits"),
    ],
)
def test_slips_name_the_mend(call, slip):
    with pytest.raises(Slip, match=slip):
        call()


@pytest.mark.parametrize("sign", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_sums_match_listing_the_rolls(sign):
    assert sign(ONE, ONE).ways == Counter(sign(a, b) for a, b in product(FACES, FACES))
    assert sign(ONE, np.int8(100)).ways == Counter(sign(face, 100) for face in FACES)
    assert sign(np.float64(1.5), ONE).ways == Counter(sign(1.5, face) for face in FACES)


def test_sum_negation_and_size():
    assert sum([ONE] * 3).ways == Counter(map(sum, product(FACES, repeat=3)))
    assert (1 + ONE).outcomes() == [2, 3, 4, 5, 6, 7]
    assert (-ONE).outcomes() == [-6, -5, -4, -3, -2, -1]
    assert abs(ONE - ONE).ways == {0: 6, 1: 10, 2: 8, 3: 6, 4: 4, 5: 2}
    assert sum([COIN] * 2).outcomes() == ["HH", "HT", "TH", "TT"]


def test_sums_of_times():
    gap = TIMES - CrossCountry().times("steady")
    assert round(float(gap.chance(lambda seconds: seconds < 0)), 4) == 0.5794
    assert (TIMES - "30:00").mean() == -(RaceTime(1800) - TIMES).mean() == Fraction(220, 9)
    assert (TIMES - 10).chance("29:50") == ON_THE_DOT
    assert (sum([TIMES] * 2) / 2).mean().seconds == 1800 + Fraction(220, 9)


def test_nothing_shared_can_be_changed():
    boat = Rowing()
    for ways in (dice(2).ways, boat.stroke.effects().ways, boat.course.strokes[-1]):
        with pytest.raises(TypeError):
            ways[2] = 100
        assert not hasattr(ways, "clear")
    with pytest.raises(TypeError):
        boat.course.strokes[-1] = {}
    for name in ("ways", "total"):
        with pytest.raises(AttributeError):
            setattr(dice(2), name, 1)
    counts = {1: 1, 2: 1}
    mine = Distribution(counts)
    counts[1] = 5
    mine.outcomes().clear()
    assert mine.ways == {1: 1, 2: 1}


def test_equal_distributions_hash_alike():
    assert len({ONE + ONE, TWO, Distribution({1: 2, 2: 2}), Distribution([2, 1])}) == 2


def test_distributions_and_rules_copy_and_pickle():
    boat = Rowing(20, final_sprint=True)
    boat.mean_rolls()
    for thing in (TWO, TIMES, PAIRS, RaceTime(1800), boat, boat.stroke, CrossCountry(3)):
        assert copy.copy(thing) == copy.deepcopy(thing) == thing
        assert pickle.loads(pickle.dumps(thing)) == thing
    assert pickle.loads(pickle.dumps(TWO)).total == 36


def test_what_python_itself_would_count_is_still_counted():
    assert TWO.chance(lambda total: total % 2) == Fraction(1, 2)
    assert TWO.chance(lambda total: total % 3) == Fraction(2, 3)
    assert Distribution("BANANA").chance("A") == Fraction(1, 2)
    crabs = TWO.map(lambda total: "crab" if total == 2 else None)
    assert (crabs.count("crab"), crabs.count(None)) == (1, 35)
