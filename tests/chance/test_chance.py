from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import cycle, islice, product
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab import Chart, Distribution, RaceTime, dice, parse_chance
from dicelab.chance.compare import add_up, first_place_chances, lowest, total_of
from dicelab.chance.rolls import many_totals
from dicelab.games.cross_country.race_time import explain_jump
from dicelab.words.wording import decimal, percent

distributions = st.dictionaries(
    st.integers(-30, 30), st.integers(1, 9), min_size=1, max_size=5
).map(Distribution)
seconds = st.integers(0, 30_000)


def test_the_public_example():
    two = dice(2)
    assert two.chance(lambda total: total <= 5) == Fraction(5, 18)
    assert two.map(lambda total: 40 if total <= 5 else -10).mean() == Fraction(35, 9)
    time = RaceTime.parse("30:00") + 40 - 10
    assert (str(time), time.seconds) == ("30:30", 1830)


@given(distributions, distributions)
def test_sums_keep_total_chance_and_add_means(a, b):
    assert sum(chance for _, chance in (a + b).items()) == 1
    assert (a + b).mean() == a.mean() + b.mean()
    assert a + b == b + a


@given(distributions, st.integers(0, 5))
def test_the_quick_total_equals_repeated_adding(one, count):
    assert total_of(one, count) == sum([one] * count, Distribution([0]))


@given(st.lists(distributions, max_size=4), seconds)
def test_adding_up_equals_sum(parts, start):
    assert add_up(parts, start).ways == sum(parts, Distribution([start])).ways


@given(st.lists(distributions, min_size=1, max_size=3))
def test_contests_match_listing_every_case(field):
    assert lowest(field) == reduce(lambda a, b: a.combine(b, min), field)
    shares = [Fraction()] * len(field)
    for case in product(*(each.items() for each in field)):
        outcomes, chances = zip(*case, strict=True)
        for seat, outcome in enumerate(outcomes):
            if outcome == min(outcomes):
                shares[seat] += reduce(Fraction.__mul__, chances) / outcomes.count(outcome)
    assert first_place_chances(field) == shares


@given(seconds, st.integers(0, 500))
def test_race_times_read_back_and_subtract(start, change):
    time = RaceTime(start)
    assert RaceTime.parse(str(time)) == time
    assert (time + change) - time == change
    assert (time + change) - change == time <= time + change


def test_a_jump_stops_at_the_minute():
    assert explain_jump(1850, 30) == ["30:50 + 10 s = 31:00", "31:00 + 20 s = 31:20"]
    assert explain_jump(1810, -20) == ["30:10 − 10 s = 30:00", "30:00 − 10 s = 29:50"]


@pytest.mark.parametrize("text", ["", "soon", "29:90", "30.5", "30:2", "-1:00", "9" * 5000 + ":00"])
def test_nonsense_is_no_time(text):
    with pytest.raises(ValueError, match="not a time"):
        RaceTime.parse(text)


@pytest.mark.parametrize(
    "text", ["", "1/0", "3 in 0", "37/36", "-1/2", "28", "nan", "1e-9", "2**9"]
)
def test_nonsense_is_no_chance(text):
    with pytest.raises(ValueError, match="chance"):
        parse_chance(text)


@pytest.mark.parametrize(
    ("rows", "slip"),
    [
        ([(2, 5, "a", 1), (7, 12, "b", 2)], "leaves out 6"),
        ([(2, 6, "a", 1), (6, 12, "b", 2)], "6 is covered twice"),
        ([(1, 12, "a", 1)], "from 2 to 12, not 1"),
        ([(12, 2, "a", 1)], "backwards"),
        ([(2, 12, "a")], "Write each row"),
    ],
)
def test_a_faulty_chart_names_its_slip(rows, slip):
    with pytest.raises(ValueError, match=slip):
        Chart("Hill", 2, rows)


def test_rounding_happens_once():
    assert [percent(Fraction(*pair)) for pair in [(2561, 15552), (44339, 52488), (17, 54)]] == [
        "16%",
        "84%",
        "31%",
    ]
    assert (decimal(Fraction(-25, 100)), percent(Fraction(1, 1000))) == ("−0.3", "under 1%")


def test_a_distribution_shows_as_table_frame_and_plot():
    from matplotlib.figure import Figure

    assert ">6 in 36</td>" in dice(2)._repr_html_()
    assert "&lt;b&gt;" in Distribution(["<b>"])._repr_html_()
    assert dice(2).to_frame()["chance"].sum() == 1
    bars = dice(2).plot(ax=Figure().subplots()).patches
    assert max(bar.get_height() for bar in bars) == pytest.approx(100 / 6)


@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_simulations_dice_are_exactly_fair(count):
    every_byte = cycle(range(256))
    random = SimpleNamespace(randbytes=lambda size: bytes(islice(every_byte, size)))
    ways = [{0: 36}, dict.fromkeys(range(1, 7), 6), {n: 6 - abs(n - 7) for n in range(2, 13)}][
        count
    ]
    rolled = Counter(many_totals(random, count, 3600))
    assert rolled == {total: 100 * each for total, each in ways.items()}
