"""A race and the record board share only a file, so the page must carry the news."""

from playwright.sync_api import expect


def test_the_board_shows_a_race_as_soon_as_it_is_added(new_tab):
    tab = new_tab("cross-country").press("Wet day", "Draw names and start", "Play to the end")
    tab.page.wait_for_timeout(800)  # or the next press would count as half of a double click
    tab.press("Add times to the record board")
    expect(tab.says("Best times: 2 laps, wet day")).to_be_visible()
    expect(tab.page.get_by_label("Best times").locator("tbody tr")).to_have_count(3)
