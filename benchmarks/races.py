"""Click to paint in a race, with its live odds on."""

from statistics import median
from time import sleep

from tab import Tab

from benchmarks import report
from benchmarks.pages import CLICK_TARGET, RACES_TARGET, one_click, press, stock_tab
from benchmarks.rig import CLICK, rig, wait_for_quiet

CLICKS = 15
# game, what is timed, how many race, its kind, what to press first, and the target
RACES = [
    ("cross-country", "a move, 3 runners", 3, "", [], CLICK_TARGET),
    ("cross-country", "a move, 6 runners", 6, "", [], CLICK_TARGET),
    ("cross-country", "a move, teams of 3", 6, "3", [], CLICK_TARGET),
    ("cross-country", "a move, teams of 5", 10, "5", ["Everyone at once"], CLICK_TARGET),
    ("cross-country", "a round, 40 runners", 40, "", [], RACES_TARGET),
    ("rowing", "a move, 6 crews", 6, "", ["Everyone at once"], CLICK_TARGET),
    ("rowing", "a round, 4 crews", 4, "", [], CLICK_TARGET),
    ("rowing", "a round, 40 crews", 40, "", [], RACES_TARGET),
]


def line_up(tab: Tab, count: int, kind: str, first: list[str]) -> None:
    tab.page.get_by_label("Names, one on each line").fill("\n".join(f"P{n}" for n in range(count)))
    if kind:
        tab.page.get_by_label("Kind of race").select_option(kind)
    tab.settle()
    press(tab, "Start the race", "Chances", *first)


def next_move(tab: Tab) -> float:
    """Each is a fresh position, so that no odds are remembered. Presses that roll nothing pass."""
    main = tab.page.locator(".go").first
    while not main.get_attribute("data-do").startswith(("move", "play_round")):
        is_over = main.get_attribute("data-do") == "story"
        press(tab, "Race again" if is_over else main.inner_text())
    sleep(1.5)  # until the last move's glide is over
    time = main.evaluate(CLICK)
    sleep(2.2)  # and its animation, which would slow the baseline
    return time


def races() -> None:
    with rig() as (browser, ours, stock):
        plain = stock_tab(browser, stock)
        for game, what, count, kind, first, target in RACES:
            tab = Tab(browser, for_class=True, whole_page=False).open(ours.page(game))
            line_up(tab, count, kind, first)
            wait_for_quiet()
            times = [(next_move(tab), one_click(plain, "Go")) for _ in range(CLICKS)]
            report(f"{game}: {what}", *map(median, zip(*times, strict=True)), "ms", target)
            tab.close()
