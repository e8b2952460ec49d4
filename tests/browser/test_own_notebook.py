"""A teacher's own notebook as a code-free page, on their computer and on a server like Binder's."""

import re
from urllib.parse import quote

import pytest
from made_up import NAME, write_teachers_notebook
from playwright.sync_api import expect
from servers import AS_ON_BINDER, binder_address, serve

FAILURES = [
    "This part did not work. ZeroDivisionError: division by zero",
    re.compile("^The length of the course .* not -1.$"),
    "This part did not work. SyntaxError: invalid syntax",
    re.compile("%nonsense"),
]
WIDTHS = "pictures => pictures.map((each) => each.naturalWidth)"
HAS_MATHS_FONT = "[...document.fonts].some((f) => f.family === 'MJXTEX' && f.status === 'loaded')"


def check(tab):
    page = tab.page
    expect(page.locator(".printed")).to_have_text(["Rolled 3 <and> 4", "The end"])
    expect(page.get_by_role("alert")).to_have_text(FAILURES)
    expect(page.get_by_role("columnheader", name="ways", exact=True)).to_be_visible()
    expect(page.locator(".jp-RenderedImage img")).to_be_visible()
    assert page.locator(".prose img").evaluate_all(WIDTHS) == [40, 40, 40]
    assert page.locator("font").all_inner_texts() == ["Never closed"]

    # Two in the prose, one in an output, one in a label and one under the slider.
    expect(page.locator("mjx-container")).to_have_count(5)
    page.wait_for_function(HAS_MATHS_FONT)
    expect(tab.says("A ticket costs $5 or $10.")).to_be_visible()

    page.get_by_role("slider").press("ArrowRight")
    expect(tab.says("One in 7")).to_be_visible()
    page.get_by_role("slider").press("ArrowLeft")
    expect(tab.says("One in 6")).to_be_visible()
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.get_by_role("alert").last).to_be_visible()
    expect(page.get_by_role("alert")).to_have_text([*FAILURES, re.compile("ZeroDivisionError")])

    expect(tab.says("Nothing yet")).to_be_hidden()
    expect(tab.press("Start the race").button("Row a round")).to_be_visible()
    page.get_by_role("tab", name="Notes").click()
    expect(tab.says("Nothing yet")).to_be_visible()

    expect(page.locator(".widget").last).to_be_hidden()  # the progress bar that was closed
    text = page.inner_text("main")
    assert not re.search(r"Traceback|noise|import |Text\(|<function|did not load", text), text


@pytest.mark.slow
@pytest.mark.jupyter
def test_on_the_projector(new_tab, tmp_path):
    with serve("dicelab", "present", write_teachers_notebook(tmp_path)) as server:
        tab = new_tab().open(server.address)
        check(tab)
        tab.page.get_by_role("link", name="All lessons").click()
        expect(tab.page.get_by_role("link", name="Push or steady?")).to_be_visible()
        tab.page.goto("about:blank")


@pytest.mark.slow
@pytest.mark.jupyter
def test_on_binder(new_tab, tmp_path):
    write_teachers_notebook(tmp_path / "mine", voila={"template": "dicelab"})
    with serve("jupyterlab", *AS_ON_BINDER, cwd=tmp_path) as server:
        tab = new_tab().open(binder_address(server, f"voila/render/mine/{quote(NAME)}"))
        check(tab)
        tab.page.goto("about:blank")


@pytest.mark.slow
def test_our_own_pages_load_nothing_that_only_a_teachers_page_needs(new_tab):
    page = new_tab("rowing").page
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not [each for each in loaded if re.search(r"voila-style|widgets\.css|\.woff", each)]
    assert page.evaluate("window.MathJax") is None
