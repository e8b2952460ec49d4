"""Homework in a real browser: on a pupil's phone, and in the teacher's tick grid."""

from random import Random

import pytest
from playwright.sync_api import expect
from tab import check_page

from dicelab.classroom.class_list import Pupil
from dicelab.sheets.record import to_json
from dicelab.sheets.setting import set_homework
from dicelab.teacher.collecting.clues import clues_to
from dicelab.teacher.collecting.pile import Arrival
from dicelab.work.text import read_work

CLASS = set_homework("metres", pupils=[Pupil(f"Pupil {n}") for n in range(1, 31)], seed=1)
WRONG = sorted(Random(1).sample([(row, n) for row in range(30) for n in range(6)], 36))


def test_a_pupil_follows_a_link_on_a_phone_reloads_and_hands_in(server, new_tab):
    (sheet,) = set_homework("time", "support", seed=1).sheets
    tab = new_tab(viewport={"width": 390, "height": 844}, has_touch=True)
    page = tab.open(f"{server.page('homework')}?set={sheet.screen_codes[1]}").page
    tab.press("Start")
    page.get_by_label("Your answer").fill(sheet.items[0].question.answer)
    tab.press("Check", "Question 4, to do")
    page.get_by_label("Box 1 of").focus()
    for part in sheet.items[3].question.parts():
        page.keyboard.type(part)
        page.keyboard.press("Enter")
    expect(tab.says("Yes! All right.")).to_be_visible()
    tab.settle()
    page.reload()
    expect(tab.ready().button("Question 4, right first time")).to_be_visible()
    check_page(page)
    page.get_by_label("Your name or number").fill("Wren")
    expect(tab.press("Hand in").says("You have 5 questions still to do")).to_be_visible()
    with page.expect_download() as saved:
        tab.press("Hand in")
    assert saved.value.suggested_filename.endswith("-Wren.dicelab.txt")


def test_a_file_chooser_outlasts_the_arrival_of_the_kept_work_strip(server, new_tab):
    tab = new_tab()
    tab.page.add_init_script("""new MutationObserver(() => {
        window.chooser ??= document.querySelector(".dl:not([inert]) [data-upload^=take_homework]");
    }).observe(document, { subtree: true, childList: true })""")
    tab.open(server.page("teacher")).page.locator(".my-work").wait_for()
    assert tab.page.evaluate("chooser.isConnected")


@pytest.mark.slow
@pytest.mark.parametrize("by", ["keyboard", "touch"])
def test_a_class_with_a_fifth_wrong_is_ticked_in_under_120_presses(by, server, new_tab):
    tab = new_tab(has_touch=True).open(server.page("teacher"))
    page, file = tab.page, {"name": "a.json", "mimeType": "text/plain", "buffer": to_json(CLASS)}
    page.get_by_label("Upload homework.json").set_input_files(file)
    page.evaluate("""presses = 0; for (const sort of ["keydown", "pointerdown"])
        addEventListener(sort, () => presses++, true)""")
    tab.press("Tick paper")
    lines = page.locator(".ticks .line")
    for row in range(30):
        for _, place in (each for each in WRONG if each[0] == row):
            if by == "keyboard":  # with no waiting, as a quick marker would
                page.keyboard.type(f"{place + 1}a")
            else:
                lines.nth(row).locator(".tick").nth(place).tap()
                lines.nth(row).locator(".choice").first.tap()
                tab.settle()
        if by == "keyboard" and row < 29:
            page.keyboard.press("ArrowDown")
    tab.settle()
    tab.press("Make the report")
    assert page.evaluate("presses") < 120
    expect(tab.says("80%")).to_be_visible()
    page.reload()
    expect(tab.ready().page.locator(".tick.wrong", has_text="✗ A")).to_have_count(36)
    found = page.locator(".tick").evaluate_all("all => all.map(it => it.matches('.wrong'))")
    assert [divmod(at, 7) for at, is_wrong in enumerate(found) if is_wrong] == WRONG
    lines.first.locator(".tick.right").first.click()
    tab.settle()
    check_page(page)


@pytest.mark.slow
def test_a_long_test_takes_two_digit_numbers(server, new_tab):
    test = to_json(set_homework("secondary-test", pupils=[Pupil("Otter"), Pupil("Heron")], seed=1))
    tab = new_tab().open(server.page("teacher"))
    page, file = tab.page, {"name": "a.json", "mimeType": "text/plain", "buffer": test}
    page.get_by_label("Upload homework.json").set_input_files(file)
    tab.press("Tick paper")
    page.keyboard.type("12w3w1w10n")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("1")
    wrong = page.locator(".tick:not(.right) small")
    expect(wrong).to_have_text(["Q1 ✗", "Q3 ✗", "Q10 –", "Q12 ✗", "Q1 ✗"])


@pytest.mark.slow
def test_words_typed_just_before_hand_in_are_in_it_and_the_name_is_the_pupils(server, new_tab):
    (sheet,) = set_homework("time", "support", seed=1).sheets
    tab = new_tab().open(f"{server.page('homework')}?set={sheet.screen_codes[1]}")
    page = tab.press("Start", "Question 7, to do").page
    page.get_by_label("Your name or number").fill("Wren")
    tab.settle()
    page.get_by_label("Your explanation").evaluate("""(box) => {
      box.value = "Sixty seconds";
      box.dispatchEvent(new Event("input", { bubbles: true }));
      document.querySelector("[data-do=hand_in]").click();
    }""")
    expect(tab.says("still to do: 1, 2, 3, 4, 5 and 6.")).to_be_visible()
    tab.settle()
    with page.expect_download() as saved:
        tab.press("Hand in")
    work = read_work(saved.value.path().read_text())
    assert "Sixty seconds" in repr(work)
    (clues,) = clues_to([Arrival(saved.value.suggested_filename, work, None)])
    assert set(clues.places) == {"Wren"}
