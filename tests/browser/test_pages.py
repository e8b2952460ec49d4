"""Every code-free page: it works, fits each screen, and passes axe before and after use."""

import pytest
from playwright.sync_api import expect
from tab import MAIN_ACTIONS, check_page

from dicelab.topics import NOTEBOOKS, TOPICS


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(it, marks=[pytest.mark.slow] * (it not in ("start", "time")))
        for it in NOTEBOOKS
    ],
)
def test_a_page(new_tab, name):
    tab = new_tab(name, reduced_motion="reduce")
    text = tab.page.inner_text("main")
    assert not [
        words for words in ("Code lab", "import ", "Run All", "did not load") if words in text
    ]
    check_page(tab.page)
    if name == "start":
        tab.page.get_by_role("link", name="Push or steady?").click()
        tab.page.get_by_role("link", name="All lessons").first.click()
        expect(tab.page.get_by_role("heading", level=1)).to_have_text("dicelab¶")
        return
    presses, outcome = MAIN_ACTIONS[name]
    expect(tab.press(*presses).says(outcome)).to_be_visible()
    if name in TOPICS:
        tab.page.locator(".options button").first.click()
        tab.press("Reveal the answer", "Next step", "Extension", "Hint")
        expect(tab.says("Step 2 of")).to_be_visible()
    check_page(tab.page)
    assert tab.page.evaluate("document.getAnimations().length") == 0
