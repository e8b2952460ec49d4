"""What only the site does. With --site, the other browser tests are run on it as well."""

import gzip
import io
import re
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from driver import FIXTURES, pdf_pages
from made_up import NAME, PROSE, SQUARE, write_notebook
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect
from pupil_at_work import LINK, check_marks, first_half, second_half
from servers import SUB_PATH, Host, build_site, serve, wait_until
from tab import Tab, check_access, check_page

pytestmark = pytest.mark.slow
SAVED = "saved on this device, and works with no connection"
BUILD = "document.querySelector('meta[name=dicelab-build]').content"
IS_WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
SAVED_FILES = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((it) => it.keys()))).flat().map((it) => it.url).join();
}"""
OWN_PANEL = """from dicelab.widgets import Lesson, Panel
class Counter(Panel):
    count = 0
    def add(self):
        self.count += 1
    def view(self, draw):
        return [f"Count: {self.count}", draw.button("One more", self.add)]
Counter()"""


@pytest.fixture
def host(built_site):
    with Host(built_site) as running:
        yield running


@pytest.fixture
def tab(browser, host):
    opened = Tab(browser)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture(scope="module")
def next_build(built_site, tmp_path_factory):
    """For pupils only, with a teacher's own notebook, and links to Binder."""
    mine = tmp_path_factory.mktemp("mine") / "Year 7"
    write_notebook(
        mine / "week 1" / NAME,
        new_markdown_cell(PROSE, metadata={"tags": ["one-page"]}),
        "import random\nprint('<Lucky>', random.random())",
        OWN_PANEL,
        "Lesson('crab')",
        new_code_cell("import pandas", metadata={"tags": ["code-lab"]}),
    )
    (mine / "week 1" / "pictures").mkdir()
    (mine / "week 1" / "pictures" / "a square.svg").write_bytes(SQUARE)
    options = mine, "--pupils-only", "--repo=https://github.com/school/dice"
    return build_site(tmp_path_factory.mktemp("next"), *options)


def follow(tab, name):
    return tab.travel(tab.page.get_by_role("link", name=name).first.click)


def saved(tab, *presses):
    with tab.page.expect_download() as download:
        tab.press(*presses)
    return download.value


def test_words_and_pictures_come_before_python(browser, host):
    tab, held = Tab(browser, whole_page=False), []
    tab.context.route("**/*.wasm.bin", lambda route: held.append(route))
    tab.page.goto(host.page("push"))
    expect(tab.says("You are at the foot of the hill")).to_be_visible()
    expect(tab.page.locator(".stage.now .dl svg.scene").first).to_be_visible()
    expect(tab.page.locator(".notice")).to_contain_text(re.compile(r"Getting dicelab \(7\.\d MB\)"))
    # All but the WebAssembly, which is nearly half, can arrive.
    tab.page.wait_for_function("document.querySelector('progress').value > 0.5")
    assert tab.page.evaluate("document.querySelector('progress').value") < 0.6
    check_page(tab.page)
    follow(tab, "All lessons").page.get_by_role("link", name="Beat the clock").click()
    expect(tab.page).to_have_title(re.compile("Beat the clock"))
    (only,) = held
    only.continue_()
    expect(tab.ready().go("Predict").press("29:80").says("Your guess: 29:80")).to_be_visible()
    expect(tab.page.locator(".notice")).to_be_hidden()
    tab.close()
    assert tab.faults == []


def test_a_first_lesson_needs_under_8_mb(browser, host, built_site):
    Tab(browser, service_workers="block").open(host.page("time")).close()
    paths = {built_site / path.removeprefix(f"{SUB_PATH}/") for path in host.asked}
    assert 6e6 < sum(len(gzip.compress(path.read_bytes())) for path in paths) < 8e6


def test_python_stays_across_pages_and_each_page_starts_afresh(browser, host):
    tab, workers = Tab(browser, for_class=True, whole_page=False), []
    page = tab.page
    page.on("worker", lambda worker: workers.append(worker))
    tab.open(host.page("time")).go("Try it").press("+40 s Out of breath", "Timer", "5 min")
    follow(follow(tab, "All lessons"), "Catching a crab")
    page.locator(".stage.now .dl-word").first.click()
    expect(page.locator(".dl-bubble")).to_have_count(1)
    page.keyboard.press("PageDown")
    expect(page.get_by_role("heading", name="Predict")).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text("4:")
    for _ in range(2):
        page.go_back()
    expect(tab.says("You stopped at “Try it”.")).to_be_visible()
    page.go_back()
    expect(tab.says("30:00 + 40 s = 30:40")).to_be_visible()
    assert page.url == f"{host.page('time')}#try-it" and len(workers) == 1
    tab.close()
    assert tab.faults == []


def test_after_one_visit_the_pupils_pages_need_no_connection(tab, host):
    expect(tab.open(f"{host.address}/").says(SAVED)).to_be_visible(timeout=90_000)
    host.stop()
    assert not [path for path in host.asked if "typst" in path]
    follow(tab, "Put it to the test").press("30:00").page.get_by_text("More", exact=True).click()
    workbook = saved(tab, "Save xlsx").path()
    tab.press("Paste or upload").page.get_by_label("Upload a file").set_input_files(workbook)
    expect(tab.page.get_by_role("group", name="To check")).to_contain_text("1 result30:00push")
    work = saved(tab, "Save my work").path()
    tab.open(f"{host.page('risk')}?level=support").press("Start afresh")
    tab.page.get_by_label("Open my work").set_input_files(work)
    expect(tab.says("1 result")).to_be_visible()
    tab.page.get_by_text("More", exact=True).click()
    assert b"30:00: 1." in saved(tab, "Save chart").path().read_bytes()
    tab.open(host.page("teacher")).press("Make worksheets")
    expect(tab.page.get_by_role("alert")).to_contain_text("needs a download, which did not arrive")
    expect(tab.page.locator(".notice")).to_be_hidden()


def test_a_new_build_waits_for_the_start_page_and_keeps_the_work(tab, host, next_build):
    page = tab.page
    expect(tab.open(host.page("start")).says(SAVED)).to_be_visible(timeout=90_000)
    old = follow(tab, "Beat the clock").press("29:80").page.evaluate(BUILD)
    host.folder, host.asked = next_build, []
    other = Tab(context=tab.context).open(host.page("start"))
    while not other.page.evaluate(IS_WAITING):
        assert other.page.evaluate(BUILD) == old
        other.page.wait_for_timeout(500)
    page.reload()
    expect(tab.ready().press("+40 s Out of breath").says("= 30:40")).to_be_visible()
    assert page.evaluate(BUILD) == other.page.evaluate(BUILD) == old
    other.page.close()
    page.get_by_role("link", name="All lessons").first.click()
    expect(page.get_by_role("heading", name="Year 7")).to_be_visible()
    expect(follow(tab, "Beat the clock").says("30:00 + 40 s = 30:40")).to_be_visible()
    assert [name[-12:] for name in page.evaluate("caches.keys()")] == [page.evaluate(BUILD)]
    assert not [path for path in host.asked if path.endswith(".bin")]  # None of these had changed.


def test_half_a_new_build_is_not_taken(tab, host, next_build):
    expect(tab.open(host.page("start")).says(SAVED)).to_be_visible(timeout=90_000)
    host.folder, host.answer = next_build, lambda path: 404 * path.endswith("teams.html")
    tab.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => (installing.onstatechange = done));
    }""")
    assert not tab.page.evaluate(IS_WAITING)
    host.stop()
    expect(tab.open(host.page("teams")).button("1st")).to_be_enabled()


def test_a_teachers_own_notebook_and_the_links_to_binder(tab, host, next_build):
    host.folder, page = next_build, tab.page
    assert not (next_build / "teacher.html").exists()
    follow(tab.open(f"{host.address}/"), "Zoë")
    lucky = page.locator(".printed").inner_text()
    expect(tab.press("One more").says("Count: 1")).to_be_visible()
    expect(tab.press("Blue 1, white 1: empty").button("Hand in")).to_be_visible()
    assert page.locator(".prose img").evaluate_all("all => all.map(it => it.width)") == [40, 40]
    expect(page.locator("math")).to_have_count(2)
    expect(tab.says("A ticket costs $5 or $10.")).to_be_visible()
    follow(follow(tab, "All lessons"), "Zoë")
    assert lucky.startswith("<Lucky> 0.") and page.locator(".printed").inner_text() != lucky
    expect(tab.says("Count: 0")).to_be_visible()
    follow(follow(tab, "All lessons"), "Invent a game")
    assert "our own rules" in pdf_pages(saved(tab, "Print its rules card").path().read_bytes())[0]
    follow(follow(tab, "All lessons"), "Push or steady?")
    lab = unquote(page.get_by_role("link", name="code lab").get_attribute("href"))
    assert lab == "https://mybinder.org/v2/gh/school/dice/HEAD?urlpath=lab/tree/lessons/push.ipynb"


@pytest.mark.parametrize("part", ["wasm.bin", "dicelab.zip.bin", "worker.js", "models.js"])
def test_a_failed_download_can_be_tried_again(part, tab, host):
    host.answer = lambda path: 503 * path.endswith(part)
    tab.page.goto(host.page("time"))
    expect(tab.page.get_by_role("alert")).to_contain_text("did not download. Check the connection")
    check_access(tab.page)
    host.answer = lambda path: None
    tab.button("Try again").click()
    expect(tab.press("+40 s Out of breath").says("= 30:40")).to_be_visible()


def test_a_page_that_does_not_arrive_leaves_this_one_working(browser, host):
    tab = Tab(browser, service_workers="block").open(host.page("time"))
    host.stop()
    tab.page.get_by_role("link", name="All lessons").first.click()
    expect(tab.page.get_by_role("alert")).to_contain_text("That page did not download")
    expect(tab.press("OK", "+40 s Out of breath").says("= 30:40")).to_be_visible()
    tab.close()


def test_an_old_browser_is_told_so_and_downloads_no_python(tab, host, built_site):
    tab.page.goto((built_site / "time.html").as_uri())
    expect(tab.page.get_by_role("alert")).to_contain_text("must be on a website")
    tab.page.add_init_script("delete WebAssembly.Tag")
    tab.page.goto(host.page("time"))
    expect(tab.page.get_by_role("alert")).to_contain_text("This browser is too old")
    assert not [path for path in host.asked if path.endswith(".bin")]


def test_a_device_with_no_room_is_told_so_and_still_works(tab, host):
    origin = host.address.removesuffix(SUB_PATH)
    session = tab.context.new_cdp_session(tab.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.open(host.page("cross-country")).page.get_by_label("Time on paper").fill("30:00")
    expect(tab.page.locator(".notice")).to_contain_text("no room to save dicelab")
    tab.press("OK", "Add")
    expect(tab.page.locator(".notice")).to_contain_text("could not keep the record board")
    assert b"30:00" in saved(tab, "OK", "Download CSV").path().read_bytes()


def test_the_record_board_is_kept_and_two_tabs_lose_nothing(tab, host):
    tabs = [each.open(host.page("cross-country")) for each in (tab, Tab(context=tab.context))]
    times = ["30:00", "30:10", "30:20"]
    for each, time in zip([*tabs, tab], times, strict=True):
        each.page.get_by_label("Time on paper").fill(time)
        each.press("Add").page.wait_for_timeout(500)
    tab.page.reload()
    expect(tab.ready().page.get_by_label("Best times").locator("tbody b")).to_have_text(times)


def test_python_that_stops_comes_back_with_the_work(tab, host):
    with tab.page.expect_worker() as started:
        tab.open(host.page("time")).press("29:80")
    tab.page.wait_for_function("localStorage['dicelab work//time']")
    with tab.page.expect_event("load"):
        started.value.evaluate("postMessage({ kind: 'stopped', value: 'start' })")
    expect(tab.ready().says("Your guess: 29:80.")).to_be_visible()


def test_the_teachers_page_prints_and_fetches_its_libraries_on_first_use(tab, host):
    tab.open(host.page("teacher"))
    assert not [path for path in host.asked if "typst" in path]
    files = ZipFile(saved(tab, "Make worksheets", "Download all").path())
    sheet = next(name for name in files.namelist() if name.endswith("worksheets.pdf"))
    assert "Beat the clock" in pdf_pages(files.read(sheet))[0]
    tab.page.get_by_label("Upload homework.json").set_input_files(FIXTURES / "homework-1.json")
    expect(tab.button("Tick paper")).to_be_visible()  # The next box is drawn afresh.
    tab.page.get_by_label("Add a spreadsheet of answers").set_input_files(FIXTURES / "answers.csv")
    tab.press("Mark these")
    assert ZipFile(io.BytesIO(saved(tab, "marks.xlsx").path().read_bytes())).testzip() is None
    wait_until(lambda: tab.page.evaluate(SAVED_FILES).count("typst.zip") == 1)
    wait_until(lambda: "fontTools.zip" in tab.page.evaluate(SAVED_FILES))
    host.stop()
    made = saved(tab.open(host.page("teacher")), "Make worksheets", "key.pdf")
    assert "Beat the clock" in pdf_pages(made.path().read_bytes())[0]


@pytest.mark.parametrize("made_on", ["the site", "Voila"])
def test_a_hand_in_made_on_one_is_collected_on_the_other(made_on, tab, host):
    with serve("dicelab", "present") as voila:
        pupils, teachers = (host, voila) if made_on == "the site" else (voila, host)
        left = first_half(tab.open(f"{pupils.page('metres')}?{LINK}"))
        tab.page.reload()
        handed_in = second_half(tab.ready(), left)
        tab.open(teachers.page("teacher"))
        tab.page.get_by_label("Choose files").set_input_files(handed_in.path())
        expect(tab.says("You have 1 hand-in.")).to_be_visible()
        check_marks(saved(tab, "Make marks, report and slips", "marks.xlsx").path().read_bytes())
        tab.page.goto("about:blank")
