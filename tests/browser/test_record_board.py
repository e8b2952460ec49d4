"""A race and the record board share only a file, so the page must carry the news."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_the_board_shows_a_race_as_soon_as_it_is_added(new_tab):
    tab = new_tab("cross-country").press("Wet day", "Start the race", "Play to the end")
    tab.outlast_double_click()
    tab.press("To the podium", "Add to the record board")
    expect(tab.says("Best times: 2 laps, wet day")).to_be_visible()
    expect(tab.page.get_by_label("Best times").locator("tbody tr")).to_have_count(3)


@pytest.mark.slow
def test_the_longest_relay_names_do_not_widen_the_table(new_tab):
    tab, team = new_tab("cross-country"), ", ".join(["W" * 24] * 20)
    board = tab.page.get_by_role("group", name="Club record board")
    for label in ("Relay", "Names"):
        board.get_by_role("button", name=label, exact=True).click()
    board.get_by_label("Runners' names").fill(team)
    board.get_by_label("Time on paper").fill("30:00")
    board.get_by_label("Time on paper").press("Enter")
    times = board.get_by_label("Best times")
    expect(times).to_contain_text(team)
    for width in (1280, 390):
        tab.page.set_viewport_size({"width": width, "height": 800})
        assert times.evaluate("(it) => it.scrollWidth <= it.clientWidth")
