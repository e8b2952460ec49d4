"""Whole races, the keyboard, and files."""

import pytest
from driver import FIXTURES, pdf_pages
from playwright.sync_api import expect

from dicelab import CrossCountryRace, RowingRace

GAMES = {"cross-country": CrossCountryRace, "rowing": RowingRace}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_race_by_keyboard(new_tab, game):
    tab = new_tab(game)
    tab.page.get_by_label("Seed").fill("11")
    tab.page.get_by_label("Seed").press("Enter")
    expected = GAMES[game](["Otter", "Heron", "Badger"], seed=11).play_to_end()
    for _ in expected.moves:
        expect(tab.page.locator(".go:focus")).to_be_visible()
        tab.page.keyboard.press("Enter")
        tab.settle()
    expect(tab.says(f"{expected.winner} wins!")).to_be_visible()
    assert tab.kept == expected.resume_text()


def test_a_double_click_takes_one_turn(new_tab):
    tab = new_tab("rowing").press("Draw names and start")
    tab.button("Roll").dblclick(delay=120)
    tab.settle()
    assert len(RowingRace.resume(tab.kept).moves) == 1


@pytest.mark.slow
def test_the_computer_plays_by_itself(new_tab):
    tab = new_tab("rowing")
    for name in ("Heron", "Badger"):
        tab.page.get_by_role("combobox", name=name).select_option("The computer")
    tab.press("Draw names and start", "Roll")
    expect(tab.button("Roll")).to_be_visible()
    assert RowingRace.resume(tab.kept).round == 1


def test_typing_and_focus_survive_a_redraw(new_tab):
    tab = new_tab("invent")
    name = tab.page.get_by_label("Name, row 1")
    name.fill("")
    name.press_sequentially("Quite out of puff", delay=5)
    tab.settle()
    expect(name).to_have_value("Quite out of puff")
    expect(name).to_be_focused()
    answer = tab.page.get_by_label("Your answer")
    answer.fill("dunno")
    answer.press("Enter")
    expect(tab.page.get_by_role("status").filter(has_text="I cannot read that")).to_be_visible()
    expect(answer).to_be_focused()


def test_uploads_and_downloads(new_tab):
    tab = new_tab("teacher")
    tab.page.get_by_label("Upload homework.json").set_input_files(FIXTURES / "homework-1.json")
    expect(tab.button("Tick paper")).to_be_visible()
    tab.page.get_by_label("Add a spreadsheet of answers").set_input_files(FIXTURES / "answers.csv")
    expect(tab.button("Mark these")).to_be_visible()
    tab.press("Mark these")
    with tab.page.expect_download() as download:
        tab.press("report.pdf")
    assert "Class report" in pdf_pages(download.value.path().read_bytes())[0]
