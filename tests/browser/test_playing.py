"""The keyboard, and files."""

from driver import FIXTURES, pdf_pages
from playwright.sync_api import expect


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
