"""A page gives its kernel back however it is left, on a server like Binder's."""

import pytest
from driver import ROOT
from playwright.sync_api import expect
from servers import AS_ON_BINDER, binder_address, serve, wait_until
from tab import Tab

pytestmark = [pytest.mark.slow, pytest.mark.jupyter]
AS_ON_IOS = """{
  const listen = addEventListener;
  window.addEventListener = (name, ...rest) => name === "beforeunload" || listen(name, ...rest);
}"""
HIDE_AND_SHOW = """for (const name of ["pagehide", "pageshow"]) {
  dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
}"""


@pytest.fixture(scope="module")
def binder(browser):
    with serve("jupyterlab", *AS_ON_BINDER, cwd=ROOT) as running:
        yield running


@pytest.fixture
def tab(browser, binder):
    opened = Tab(browser)
    yield opened
    opened.context.close()
    assert opened.faults == []


def enter(tab, binder, name):
    tab.open(binder_address(binder, f"voila/render/lessons/{name}.ipynb"))
    assert tab.kernel_id in binder.kernels()
    return tab.kernel_id


def test_closing_a_page_that_was_entered_by_its_link(tab, binder):
    kernel = enter(tab, binder, "start")
    tab.page.close(run_before_unload=True)
    wait_until(lambda: kernel not in binder.kernels(), 30)
    assert f"POST /user/x/voila/api/shutdown/{kernel}" not in binder.output()  # It logs refusals.


def test_leaving_and_coming_back_where_beforeunload_never_fires(tab, binder):
    tab.page.add_init_script(AS_ON_IOS)
    first = enter(tab, binder, "rowing")
    race = tab.press("Start the race", "Row a round").kept
    with tab.page.expect_event("load"):
        tab.page.evaluate(HIDE_AND_SHOW)  # as the back-forward cache does
    expect(tab.ready().page.locator("textarea.copy")).to_have_value(race)
    second = tab.kernel_id
    tab.page.goto("about:blank")
    wait_until(lambda: not {first, second} & set(binder.kernels()), 30)
