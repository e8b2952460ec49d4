"""Bars stand at their true values, and every label can be read."""

from fractions import Fraction
from itertools import pairwise

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from dicelab import Chart, CrossCountry, Distribution, RaceTime, dice
from dicelab.words.slip import Slip

RULES = CrossCountry()
OWN = Chart("Hill", 2, [(2, 5, "Puffed", 62), (6, 12, "Strong", -10)])


def axes(width=8):
    figure = Figure(figsize=(width, 3.5))
    FigureCanvasAgg(figure)
    return figure.subplots()


def centres(bars):
    return [round(bar.get_center()[0], 6) for bar in bars]


def labels(ax):
    ax.figure.canvas.draw()
    low, high = ax.get_xlim()
    return [text for text in ax.get_xticklabels() if low <= text.get_position()[0] <= high]


def place_of_line(ax, value):
    return ax.axvline(value).get_xydata()[0][0]


def test_numbers_stand_at_their_value():
    ax = dice(2).plot(ax=axes())
    assert centres(ax.patches) == list(range(2, 13))
    assert [(text.get_position()[0], text.get_text()) for text in labels(ax)] == [
        (total, str(total)) for total in range(2, 13)
    ]


def test_times_stand_at_their_seconds_and_lines_can_be_times():
    ax = RULES.times("steady").plot(ax=axes())
    assert centres(ax.patches) == list(range(1770, 1931, 10))
    assert [place_of_line(ax, time) for time in (RaceTime(1830), 1830, "30:30")] == [1830] * 3
    assert {text.get_position()[0]: text.get_text() for text in labels(ax)}[1860] == "31:00"


def test_a_second_plot_lines_up_and_is_told_apart():
    ax = RULES.times("push").plot("Push", axes())
    push, steady = RULES.times("steady").plot("Steady", ax).containers
    assert (centres(push)[0], centres(steady)[0]) == (1730, 1770)
    assert push[0].get_facecolor() != steady[0].get_facecolor()
    assert steady[0].get_hatch() and steady[0].get_width() < push[0].get_width()
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["Push", "Steady"]
    assert ax.get_title() == ""
    ax.clear()
    assert dice(1).plot("Fresh", ax).get_legend() is None


def test_words_line_up_by_name():
    top, bottom = Figure().subplots(2, sharex=True)
    Distribution(["b", "c"]).plot(ax=top)
    for ax in (top, bottom):
        assert centres(Distribution(["a", "c"]).plot(ax=ax).containers[-1]) == [2, 1]
    assert [text.get_text() for text in bottom.get_xticklabels()] == ["b", "c", "a"]
    assert place_of_line(top, "c") == 1
    with pytest.raises(Slip, match="cannot share an axis"):
        dice(1).plot(ax=top)


@pytest.mark.parametrize("width", [3, 8])
@pytest.mark.parametrize(
    "distribution",
    [
        CrossCountry(push=OWN).times("push"),
        CrossCountry(20, push=OWN).times("push"),
        Distribution([1, 2, 3, 1_000_000]),
        40 / (dice(3) + 10),
        dice(2).map(lambda total: Fraction(1, total)),
        dice(1).combine(dice(1), lambda blue, white: (blue, white)),
        Distribution(f"Crew number {n}" for n in range(80)),
    ],
)
def test_labels_never_touch(distribution, width):
    boxes = [text.get_window_extent() for text in labels(distribution.plot(ax=axes(width)))]
    assert len(boxes) > 1
    assert all(left.x1 < right.x0 for left, right in pairwise(boxes))


def test_a_great_many_outcomes_stay_in_view_under_a_second_plot():
    ax = dice(1).plot(ax=Distribution(range(1000, 2000)).plot(ax=axes()))
    low, high = ax.get_xlim()
    assert low < 1 and high > 1999


def test_words_are_not_set_as_maths():
    broken = r"$\nonsense$"  # as maths, this cannot be drawn
    ax = Distribution([broken, "b"]).plot(broken, axes())
    assert not ax.title.get_parse_math()
    assert labels(ax)[0].get_text() == broken
    assert len(labels(Distribution(["c"]).plot(broken, ax))) == 3


def test_axes_given_as_the_title_are_a_slip():
    with pytest.raises(Slip, match="ax=ax"):
        dice(1).plot(axes())
