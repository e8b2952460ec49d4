"""A pupil's work goes the whole way in each view."""

import json
import shutil
from urllib.parse import urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from driver import ROOT, dicelab
from nbconvert import HTMLExporter
from playwright.sync_api import expect
from pupil_at_work import LINK, check_marks, first_half, second_half
from servers import AS_ON_BINDER, Host, binder_address, serve, wait_until
from tab import Tab, check_page

from dicelab.work.text import read_work


def forgive_the_lost_server(tab):
    tab.faults = [fault for fault in tab.faults if fault.startswith("Another host")]


@pytest.mark.slow
@pytest.mark.jupyter
def test_the_whole_way_with_no_code(new_tab):
    tab = new_tab()
    with serve("dicelab", "present") as server:
        left = first_half(tab.open(f"{server.page('metres')}?{LINK}"))
        tab.page.wait_for_function("!localStorage['dicelab typed//metres']")
        server.kill()
    expect(tab.page.get_by_role("alert")).to_contain_text("Your work is kept")
    with tab.page.expect_download() as rescued:
        tab.page.get_by_role("alert").get_by_role("button", name="Save my work").click()
    assert read_work(rescued.value.path().read_text()).guess.chosen == "650 m"
    with serve("dicelab", "present", port=urlsplit(server.address).port) as server:
        expect(tab.says("Is this your work?")).to_be_visible(timeout=60_000)
        forgive_the_lost_server(tab)
        handed_in = second_half(tab.ready(), left)
        check_page(tab.page)
        tab.open(server.page("teacher"))
        tab.page.get_by_label("Choose files").set_input_files([handed_in.path(), ROOT / "LICENSE"])
        expect(tab.says("You have 1 hand-in. Not counted: 1.")).to_be_visible()
        with tab.page.expect_download() as marks:
            tab.press("Make marks, report and slips", "marks.xlsx")
        check_marks(marks.value.path().read_bytes())
        check_page(tab.page, smallest=820)  # On a phone the grid scrolls by itself.
        tab.page.goto("about:blank")


def saved_work(path):
    try:
        return read_work(
            json.loads(path.read_bytes())["metadata"]["dicelab_work"]["metres"]["work"]
        )
    except (KeyError, ValueError):  # It has not been saved yet, or is being saved.
        return None


@pytest.mark.slow
@pytest.mark.jupyter
def test_the_whole_way_in_jupyterlab(new_tab, tmp_path):
    school, home = tmp_path / "school" / "metres.ipynb", tmp_path / "home" / "mine.ipynb"
    for path in (school, home):
        path.parent.mkdir()
    shutil.copy(ROOT / "lessons" / "metres.ipynb", school)
    with serve("jupyterlab", *AS_ON_BINDER, cwd=school.parent, BINDER_REPO_URL="it") as server:
        tab = new_tab()
        tab.page.goto(f"{binder_address(server, 'lab/tree/metres.ipynb')}&{LINK}")
        expect(tab.in_jupyterlab(panels=8).says("This is Binder")).to_be_visible()
        left = first_half(tab, tab.scroll_to)
        wait_until(lambda: (work := saved_work(school)) and work.explained)
        expect(tab.page.get_by_label("Your explanation")).to_be_focused()
        assert "dicelab work" not in tab.page.evaluate("Object.keys(localStorage).join()")
        server.kill()
    tab.page.goto("about:blank")
    forgive_the_lost_server(tab)

    export = HTMLExporter().from_notebook_node(nbformat.read(school, 4))[0]
    export = BeautifulSoup(export, "html.parser")
    sheet = export.select_one(".sheet").get_text(" ")
    assert f"{left[0]} {left[1]}" in sheet and "Each square is fif" in sheet
    assert "Your guess: 650 m." in export.select_one("[aria-label=Predict]").text

    shutil.copy(school, home)
    with serve("jupyterlab", *AS_ON_BINDER, cwd=home.parent) as server:
        tab = new_tab()
        tab.page.goto(binder_address(server, "lab/tree/mine.ipynb"))
        second_half(tab.in_jupyterlab(panels=8), left, tab.scroll_to).save_as(tmp_path / "in.txt")
        wait_until(lambda: (work := saved_work(home)) and work.name)
        tab.page.goto("about:blank")
    for handed_in in (home, tmp_path / "in.txt"):
        assert dicelab("collect", handed_in, "--out", tmp_path, "--force").exit_code == 0
        check_marks((tmp_path / "marks.xlsx").read_bytes())


@pytest.mark.slow
@pytest.mark.jupyter
def test_a_lost_kernel_a_second_tab_and_a_closed_one(new_tab, server):
    tab = new_tab("time").press("29:80", "Open it now")
    with tab.page.expect_event("load"):
        server.kernels()[tab.kernel_id].suspend()  # so that only the browser has what is typed next
        tab.page.get_by_label("Your explanation").fill("Sixty")
        server.kernels()[tab.kernel_id].kill()
    expect(tab.ready().page.get_by_label("Your explanation")).to_have_value("Sixty")

    other = Tab(context=tab.context).open(server.page("time"))
    expect(other.says("Your guess: 29:80.")).to_be_visible()
    other.press("+40 s Out of breath")
    expect(tab.says("30:00 + 40 s = 30:40")).to_be_visible()
    expect(tab.says("open in another tab")).to_be_in_viewport()
    tab.press("Start afresh")
    expect(other.says("Any guess will do")).to_be_visible()
    other.says("Work put aside").click()
    expect(other.press("Bring back").says("30:00 + 40 s = 30:40")).to_be_visible()
    other.page.goto("about:blank")
    assert other.faults == []


@pytest.mark.slow
def test_storage_that_is_full_or_off(new_tab, server):
    tab = new_tab("time")
    tab.page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size >= 1; n++) {
        try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; }
      }
    }""")
    tab.press("Hint")
    expect(tab.says("This browser has no room left")).to_be_in_viewport()
    tab.page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied.", "SecurityError"); },
    })""")
    tab.page.reload()
    expect(tab.ready().says("This browser is set to keep nothing")).to_be_visible()
    # Nor can it remember who the page is for, so the site's is a pupil's, and Voila's a class's.
    press, said, choice = {
        True: ("29:80", "Your guess: 29:80.", ("For: On my own", "My class")),
        False: ("One more for 29:80", "1 hand counted.", ("For: My class", "On my own")),
    }[isinstance(server, Host)]
    expect(tab.press("OK").go("Predict").press(press).says(said)).to_be_visible()
    expect(tab.press(*choice).says("cannot remember a class")).to_be_visible()
