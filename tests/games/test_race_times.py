"""A race time works with text, numpy and pandas, and never mistakes a number for a time."""

import operator
from datetime import timedelta
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from dicelab import RaceTime
from dicelab.words.slip import Slip

TIME = RaceTime(1830)
SIGNS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


@pytest.mark.parametrize("given", [np.int16(1830), 1830.0, "30:30", TIME, timedelta(minutes=30.5)])
def test_ways_to_give_a_time(given):
    seconds = RaceTime(given).seconds
    assert (seconds, type(seconds)) == (1830, int)


@pytest.mark.parametrize("given", [30.5, True, None, np.nan, "soon", [1830]])
def test_what_is_no_time(given):
    with pytest.raises(Slip, match="not a time"):
        RaceTime(given)


@pytest.mark.parametrize("sign", SIGNS)
def test_text_compares_as_the_time_that_it_says(sign):
    for text, seconds in {"9:50": 590, "30:30": 1830, "30 min 30 s": 1830, "100:00": 6000}.items():
        assert sign(TIME, text) == sign(1830, seconds)
        assert sign(text, TIME) == sign(seconds, 1830)
        assert sign(pd.Series([TIME]), text).tolist() == [sign(1830, seconds)]


@pytest.mark.parametrize("sign", SIGNS)
@pytest.mark.parametrize("other", [1830, 30.5, np.int64(1830), "1830", "30:90"])
def test_comparing_with_what_is_no_time_is_a_slip(sign, other):
    for pair in ((TIME, other), (other, TIME), (pd.Series([TIME]), other)):
        with pytest.raises(Slip, match="not a time"):
            sign(*pair)


def test_a_time_can_sit_beside_words_and_blanks():
    assert [None, "absent", np.nan, TIME].index(TIME) == 3


def test_sums():
    assert ("31:00" - TIME, TIME - "30:00") == (30, 30)
    assert [each.seconds for each in (TIME + "1:10", TIME + 0.5, 2 * TIME)] == [1900, 1830.5, 3660]
    assert [each.seconds for each in TIME + np.array([10, -10])] == [1840, 1820]
    mean = sum([TIME, TIME + 1]) / 2
    assert (mean.seconds, round(mean).seconds, f"{mean:>6}") == (Fraction(3661, 2), 1831, " 30:31")
    assert round(TIME + 5, -1).seconds == 1840
    with pytest.raises(Slip, match="not a number"):
        TIME + None
