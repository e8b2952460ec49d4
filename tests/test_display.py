"""How the library looks at the end of a cell, and how it goes into pandas and matplotlib."""

import subprocess
import sys
from base64 import b64decode
from fractions import Fraction

import pandas as pd
import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter
from matplotlib.figure import Figure

from dicelab import (
    Chart,
    CrossCountry,
    CrossCountryRace,
    Distribution,
    RaceTime,
    Rowing,
    RowingRace,
    dice,
)

TIMES = [RaceTime(text) for text in ("29:40", "30:20", "30:20", "31:40")]


def shown(thing, kind="text/html"):
    data = DisplayFormatter().format(thing)[0][kind]
    return BeautifulSoup(data, "html.parser") if kind == "text/html" else data


def rows(page):
    return [[cell.text for cell in row("td")] for row in page.select("tbody tr")]


def test_a_chart_is_a_table_and_its_words_stay_text():
    page = shown(Chart("<i>Hill", 2, [(2, 5, "<b>Puffed", 40), (6, 12, "Strong", -10)]))
    assert page.th.text == "<i>Hill (two dice)"
    assert rows(page) == [
        ["2–5", "<b>Puffed", "+40 s", "10 in 36"],
        ["6–12", "Strong", "−10 s", "26 in 36"],
    ]


def test_a_distribution_is_a_table():
    assert rows(shown(dice(2)))[5] == ["7", "6 in 36", "16.67%"]


def test_counts_too_long_to_read_leave_no_empty_column():
    page = shown(Distribution({"rare": 1, "usual": 10**12}))
    assert [cell.text for cell in page("th")] == ["Exact chances", "Outcome", "Percent"]
    assert rows(page)[0] == ["rare", "under 0.01%"]


def test_rules_are_their_charts():
    page = shown(CrossCountry(3, wet=True))
    assert page.b.text == "Cross-country: 3 laps, wet day, starting on 45:00"
    assert len(page("table")) == 5 and ["1–2", "Shoe stuck", "+30 s", "2 in 6"] in rows(page)
    page = shown(Rowing(20, final_sprint=True))
    assert page.b.text == "Rowing: 20 squares, final sprint (1,000 m)"
    assert [row[2] for row in rows(page) if row[1] == "Sprint"] == ["4 squares", "5 squares"]


def test_a_time_is_minutes_and_seconds():
    mean = CrossCountry(3).times("push").mean()
    assert shown(mean).text == "45:37 to the nearest second"
    assert shown(TIMES[0]).text == "29:40"
    assert shown(TIMES[:2], "text/plain") == "[29:40, 30:20]"
    assert "45:36" in repr(mean) and eval(repr(mean)).seconds == 45 * 60 + Fraction(110, 3)


def test_a_race_is_its_course_and_its_score_sheet():
    run = CrossCountryRace(["Otter", "Heron & Co"], draw=False).play(3).play(11)
    assert (
        repr(run) == "<cross-country race of Otter and Heron & Co. Next is Otter: push or steady>"
    )
    assert [row[:3] for row in rows(shown(run))] == [
        ["Otter", "30:20", ""],
        ["Heron & Co", "29:40", ""],
    ]
    assert "None" not in shown(run).text
    row = shown(RowingRace(["Otter", "Heron"], Rowing(4), draw=False).play(12).play(7))
    assert row.b.text == "Won by Otter"
    assert b"Heron has gone 2." in b64decode(row.img["src"].partition(",")[2])


def test_a_frame_keeps_its_released_columns_and_adds_ones_to_plot():
    table = CrossCountry().times("steady").to_frame()
    assert list(table)[:3] == ["outcome", "chance", "percent"]
    assert (table.outcome[0], table.seconds[0]) == ("29:30", 1770)
    assert table.probability[0] == pytest.approx(1 / 6**3 / 4) == table.ways[0] / table.ways.sum()
    ax = table.plot(x="seconds", y="probability", ax=Figure().subplots())
    assert sum(ax.lines[0].get_ydata()) == pytest.approx(1)
    assert "seconds" not in dice(2).to_frame()


def test_pandas_takes_times_as_their_seconds():
    column = pd.Series(TIMES)
    assert (column.mean(), column.median(), column.max()) == (1830, 1820, "31:40")
    assert column.astype(float).tolist() == [1780, 1820, 1820, 1900]


@pytest.mark.parametrize("holder", [list, pd.Series])
def test_matplotlib_takes_times_and_labels_them(holder):
    ax = Figure().subplots()
    heights, edges, _ = ax.hist(holder(TIMES), bins=3)
    assert (list(heights), list(edges)) == ([1, 2, 1], [1780, 1820, 1860, 1900])
    assert ax.axvline(RaceTime("30:00")).get_xydata()[0, 0] == 1800
    assert "30:00" in [label.get_text() for label in ax.get_xticklabels()]
    ax = Figure().subplots()
    assert list(ax.plot(holder(TIMES))[0].get_xydata()[:, 1]) == [1780, 1820, 1820, 1900]
    assert "31:00" in [label.get_text() for label in ax.get_yticklabels()]


def test_times_go_on_top_of_an_exact_chart_and_under_one():
    exact = CrossCountry().times("push")
    ax = exact.plot(ax=Figure().subplots())
    assert ax.plot(TIMES, range(4))[0].get_xydata()[0, 0] == 1780
    ax = Figure().subplots()
    ax.hist(TIMES)
    assert exact.plot(ax=ax).axvline("30:00").get_xydata()[0, 0] == 1800


@pytest.mark.parametrize("imports", ["dicelab, matplotlib.figure", "matplotlib.figure, dicelab"])
def test_either_may_be_imported_first(imports):
    plot = "matplotlib.figure.Figure().subplots().hist([dicelab.RaceTime(60)] * 2, 1)"
    code = f"import {imports}; print({plot}[0])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[2.]"
