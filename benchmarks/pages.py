"""One page at a time: click to paint, loading, and a kernel's memory."""

from random import random
from statistics import median
from time import perf_counter, sleep

from playwright.sync_api import Browser, Locator
from servers import Host, Server
from tab import MAIN_ACTIONS, READY, Tab

from benchmarks import report
from benchmarks.rig import CLICK, mebibytes, rig, wait_for_quiet
from dicelab.topics import NOTEBOOKS, TOPICS

# page, what to press first, the action timed, and what to press to make ready again
ACTIONS = [
    ("time", [], "+40 s Out of breath", "Undo"),
    ("time", [], "Support", "Core"),
    ("metres", [], "Roll for Otter", ""),
    ("push", [], "Blue 1, white 1: 2, Out of breath", ""),
    ("push", [], "Push 1,000", "Start again"),
    ("push", ["Reveal without a guess"], "1 s more", ""),
    ("push", [], "Next step", "Back"),
    ("teams", [], "1st", ""),
    ("crab", [], "Fill the rest", "Start again"),
    ("crab", [], "Roll 1,000", ""),
    ("crab", ["Open it now"], "A crab", "A stuck shoe"),
    ("data", ["Simulate a class"], "Finish it for me", "Simulate a class"),
    ("data", ["Finish it for me"], "20", ""),
    ("averages", [], "Move a square", "New strokes"),
    ("averages", [], "Add made-up crews 1,000", ""),
    ("risk", [], "Draw the groups", ""),
    ("risk", ["30:20", "Exact chances"], "30:20", ""),
    ("risk", ["Reveal without a guess"], "Try classes 1,000", ""),
    ("risk", [], "Race 1,000", ""),
    ("strategy", [], "Finish the race 1,000", ""),
    ("invent", [], "Seconds, row 1", ""),
    ("odds", [], "Simulate 1,000", ""),
]
ODDS_TABLES = {
    "Cross-country": ["Winning time", "Team scores", "Best play"],
    "Rowing": ["The winner's rolls"],
}
# Times the baseline that a click may take. One that runs 1,000 whole races is allowed more.
CLICK_TARGET, RACES_TARGET = 4, 8
RUNS_RACES = {"Add made-up crews 1,000", "Try classes 1,000", "Race 1,000"}
EVERY_PANEL = f"document.querySelector('.dl button') && {READY}"
UP_NEXT = "document.querySelector('.up-next a')"
STOCK_BUTTON = "document.querySelector('.jupyter-button')"
SHOW_STAGE = """(control) => {
  const stage = [...control.closest(".stage")?.querySelectorAll(".stage-start") ?? []].at(-1);
  if (stage) location.hash = stage.dataset.name;
}"""
CHANGE_STAGE = """async (link) => {
  const start = performance.now();
  link.click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
ANY_CLICKS = """async (count) => {
  let seed = 1;
  for (let n = 0; n < count; n++) {
    const all = [...document.querySelectorAll("button[data-do]:not([aria-disabled], [hidden])")];
    const buttons = all.filter((each) => !/^(save|print)/.test(each.dataset.do));
    seed = (seed * 48271) % 2147483647;
    buttons[seed % buttons.length].click();
    while (document.querySelector(".dl[aria-busy=true]")) {
      await new Promise((go) => setTimeout(go, 2));
    }
  }
}"""


def stock_tab(browser: Browser, stock: Server) -> Tab:
    tab = Tab(browser)
    tab.page.goto(stock.page("button"))
    tab.button("Go").wait_for()
    return tab


def on_its_stage(tab: Tab, name: str) -> Locator:
    """A panel's own button is used even where the page's Next stands in for it."""
    panels = tab.page.locator(".dl, .widget-vbox")
    button = panels.get_by_role("button", name=name, exact=True, include_hidden=True)
    control = button.or_(panels.get_by_label(name, exact=True)).first
    control.evaluate(SHOW_STAGE)
    return control


def press(tab: Tab, *names: str) -> Tab:
    for name in names:
        on_its_stage(tab, name).evaluate("(button) => button.click()")
        tab.settle()
    return tab


def one_click(tab: Tab, name: str) -> float:
    control = on_its_stage(tab, name)
    sleep(0.35 + random() / 30)  # so that clicks fall anywhere in a frame
    return control.evaluate(CLICK)


def compare_clicks(what: str, tab: Tab, plain: Tab, name: str, reset: str, target: int) -> None:
    """Ours and the baseline take turns, so that both meet the same noise."""
    times = []
    for _ in range(11):
        times.append((one_click(tab, name), one_click(plain, "Go")))
        if reset:
            stage = tab.page.locator(".stage.now")
            own = stage.get_by_role("button", name=reset, exact=True, include_hidden=True)
            (own.first if own.count() else on_its_stage(tab, reset)).evaluate("(it) => it.click()")
            tab.settle()
            sleep(0.35)
    ours, baseline = map(median, zip(*times, strict=True))
    report(what[:43], ours, baseline, "ms", target)


def every_click(
    browser: Browser, ours: Server | Host, stock: Server, ordinary: int, with_races: int
) -> None:
    """The last two are the targets."""
    plain, tab = stock_tab(browser, stock), Tab(browser, whole_page=False)
    for page, first, action, reset in ACTIONS:
        if not tab.page.url.startswith(ours.page(page)):
            tab.open(ours.page(page))
            wait_for_quiet()
        target = with_races if action in RUNS_RACES else ordinary
        compare_clicks(f"{page}: {action}", press(tab, *first), plain, action, reset, target)
    for game, tables in ODDS_TABLES.items():
        for table in tables:
            tab.press(game).page.get_by_role("combobox", name="Table").select_option(table)
            tab.settle()
            compare_clicks(f"odds: 1,000 of {table}", tab, plain, "Simulate 1,000", "", with_races)


def clicks() -> None:
    with rig() as running:
        every_click(*running, CLICK_TARGET, RACES_TARGET)


def stages() -> None:
    """Every change of stage in each lesson, and how many messages they sent to the kernel."""
    with rig() as (browser, ours, stock):
        plain = stock_tab(browser, stock)
        for page in TOPICS:
            tab, sent, times = Tab(browser, for_class=True, whole_page=False), [], []
            tab.page.on(
                "websocket",
                lambda socket, to=sent: socket.on("framesent", lambda it: to.append(it)),
            )
            tab.open(ours.page(page))
            sleep(5)
            sent.clear()
            links = tab.page.locator(".contents a")
            for place in [*range(1, links.count()), 0]:
                times.append((links.nth(place).evaluate(CHANGE_STAGE), one_click(plain, "Go")))
            report(
                f"{page}: {len(sent)} sent to the kernel",
                *map(median, zip(*times, strict=True)),
                "ms",
                CLICK_TARGET,
            )
            tab.close()


def load_time(browser: Browser, address: str, is_open: str) -> float:
    tab = Tab(browser, for_class=True, whole_page=False)
    wait_for_quiet()
    start = perf_counter()
    tab.page.goto(address, wait_until="commit")
    tab.page.wait_for_function(is_open)
    time = 1000 * (perf_counter() - start)
    tab.ready().close()
    return time


def loading() -> None:
    with rig() as (browser, ours, stock):
        for page in NOTEBOOKS:
            is_open = UP_NEXT if page == "start" else EVERY_PANEL
            times, baselines = [], []
            for _ in range(3):  # They take turns, so that a slow minute slows both.
                # As a teacher would. The next kernel starts meanwhile, and so slows neither side.
                sleep(7)
                baselines.append(load_time(browser, stock.page("button"), STOCK_BUTTON))
                times.append(load_time(browser, ours.page(page), is_open))
            what = page + " (preheated)" * (page == "start")
            report(what, median(times), median(baselines), "ms", 1)


def memory() -> None:
    with rig() as (browser, ours, stock):
        plain = stock_tab(browser, stock)
        baseline = mebibytes(stock.kernels()[plain.press("Go").kernel_id])
        for page in TOPICS:
            tab = Tab(browser).open(ours.page(page)).press(*MAIN_ACTIONS[page][0])
            kernel = ours.kernels()[tab.kernel_id]
            tab.press("Reveal without a guess", "Next step").page.evaluate(ANY_CLICKS, 300)
            used = mebibytes(kernel)
            report(f"{page}: after the lesson", used, baseline, "MiB", 1.3)
            tab.page.evaluate(ANY_CLICKS, 1000)
            report(f"{page}: 1,000 clicks later / before", mebibytes(kernel), used, "MiB", 1.01)
            tab.close()
