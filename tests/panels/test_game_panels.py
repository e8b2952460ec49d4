import pytest
from driver import Driver

from dicelab.widgets import page


def test_the_odds_page():
    odds = Driver(page("odds")).fill("table", "Head to head")
    assert "12090568301/19591041024" in odds.press("Fractions").text
    assert "Exact 100 trials" in odds.press("Simulate 100", "Fractions").text
    assert "Exact 110 trials" in odds.press("Simulate 10", "Fractions").text
    assert "trials" not in odds.press("Wet day").text
    assert "7.51%" in odds.press("Rowing").fill("table", "Close finishes").text
    assert "from 1 to 100, not 400" in odds.fill("squares", 400).text


def test_fractions_keep_times_as_times():
    odds = Driver(page("odds")).fill("table", "Means and extremes").press("Fractions")
    assert [each.text for each in odds.page.select(".fraction")] == [
        "30:00 + 220/9 s",
        "30:00 + 110/3 s",
        "35/9 s",
        "11/36",
    ]
    assert "Fastest, always push 28:50 Slowest, always push 33:10" in odds.text


@pytest.mark.parametrize("game", ["Cross-country", "Rowing"])
def test_no_fraction_is_too_long_to_read(game):
    odds, shown = Driver(page("odds")).press(game, "Fractions"), []
    for title in [each.text for each in odds.page.select('[name="table"] option')]:
        shown += [each.text for each in odds.fill("table", title).page.select(".fraction")]
    assert max(map(len, shown)) < 50
    assert any("Too long to show" in text for text in shown)
