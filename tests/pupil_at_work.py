"""One pupil's way through the metres lesson in a browser, and the marks that it should get."""

import io

import openpyxl
from playwright.sync_api import expect
from visit import metres_answers

LINK = "level=core&length=3"
# The second question is wrong and then mended, so its second try is the fourth.
MARKS = [
    ("Name", "Right first time", "Out of", "Finished", "Hints")
    + ("Find the metres to go", "Find a gap in metres", "Change metres into squares"),
    ("Wren", 2, 3, "yes", 0, "secure", "got there", "secure"),
]


def practice(tab):
    return tab.page.get_by_role("group", name="Practise")


def question(tab):
    return practice(tab).locator(".ask").first.text_content()


def answer(tab, typed):
    box = practice(tab).get_by_label("Your answer")
    box.fill(str(typed))
    box.press("Enter")
    tab.settle()


def first_half(tab, find=lambda it: it):
    """Gives the question that is left half done, and what was typed for it."""
    find(tab.button("650 m"))
    tab.press("650 m")
    find(tab.says("Question 1 of 3"))
    answer(tab, metres_answers(question(tab))[0])
    wrong = metres_answers(question(tab.press("Next question")))[1]
    answer(tab, wrong)
    find(tab.button("Open it now"))
    tab.press("Open it now").page.get_by_label("Your explanation").fill("Each square is fif")
    tab.settle()
    return question(tab), str(wrong)


def second_half(tab, left, find=lambda it: it):
    expect(find(tab.page.get_by_label("Your explanation"))).to_have_value("Each square is fif")
    expect(find(practice(tab).get_by_label("Your answer"))).to_have_value(left[1])
    assert question(tab) == left[0]
    for onward in ("Next question", "Next question", "Finish"):
        answer(tab, metres_answers(question(tab))[0])
        practice(tab).get_by_role("button", name=onward, exact=True).press("Enter")
        tab.settle()
    expect(tab.says("2 of 3 right first time. And 1 more on a second try.")).to_be_visible()
    find(tab.page.get_by_label("Your name or number")).fill("Wren")
    with tab.page.expect_download() as download:
        tab.press("Hand in")
    return download.value


def check_marks(data):
    book = openpyxl.load_workbook(io.BytesIO(data))
    assert list(book["Marks"].values) == MARKS
    assert [row[1:3] for row in book["Misconceptions"].values][1:] == [(1, "A square is 100 m")]
    assert [row[2] for row in book["Guesses"].values if row[4] == 1] == ["650 m"]
    assert list(book["Explanations"].values)[1][1:3] == ("Wren", "Each square is fif")
