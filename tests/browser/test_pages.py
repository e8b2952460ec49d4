"""Every code-free page: it works, fits each screen, and passes axe before and after use."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from tab import MAIN_ACTIONS

from dicelab.topics import NOTEBOOKS, TOPICS

SCREENS = [(1366, 768), (820, 1180), (390, 844), (1024, 768)]
WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
MISFITS = Path(__file__).with_name("misfits.js").read_text()


def check(page):
    page.mouse.move(0, 0)
    violations = Axe().run(page, options=WCAG).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISFITS) == [], f"at {width} wide"


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_page(new_tab, name):
    tab = new_tab(name, reduced_motion="reduce")
    text = tab.page.inner_text("main")
    assert not [
        words for words in ("Code lab", "import ", "Run All", "did not load") if words in text
    ]
    check(tab.page)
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
    check(tab.page)
    assert tab.page.evaluate("document.getAnimations().length") == 0
