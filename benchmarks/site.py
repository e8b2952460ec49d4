"""The site on a plain file server: its download, its start, later pages and clicks."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser
from servers import SUB_PATH, Host, Server, build_site
from tab import Tab

from benchmarks import report
from benchmarks.pages import EVERY_PANEL, STOCK_BUTTON, UP_NEXT, every_click, load_time
from benchmarks.rig import rig, wait_for_quiet
from dicelab.hosting.site.supplies import get_pyodide
from dicelab.hosting.site.writing import write_files
from dicelab.topics import NOTEBOOKS

BARE = {
    "index.html": b"""<script>
        new Worker("bare.js", { type: "module" }).onmessage = () => (window.isUp = true);
    </script>""",
    "bare.js": b'import { loadPyodide } from "./pyodide.mjs"; postMessage(!!await loadPyodide());',
}
FOLLOW = """(href) =>
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click()"""


@contextmanager
def site_rig() -> Iterator[tuple[Browser, Host, Server]]:
    with TemporaryDirectory() as folder, Host(build_site(Path(folder))) as host, rig() as running:
        yield running[0], host, running[2]


def sizes(browser: Browser, host: Host) -> None:
    def megabytes() -> float:
        names = {path.removeprefix(f"{SUB_PATH}/") for path in host.asked}
        return sum(len(gzip.compress((host.folder / name).read_bytes())) for name in names) / 1e6

    Tab(browser, service_workers="block").open(host.page("push")).close()
    report("A first lesson, gzipped", megabytes(), 8, "MB", 1)
    tab = Tab(browser).open(host.page("teacher"))
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    print(f"All that is kept for offline: {megabytes():.1f} MB")
    tab.press("Make worksheets").close()
    print(f"With printing: {megabytes():.1f} MB")


def first_control(browser: Browser, host: Host) -> None:
    with TemporaryDirectory() as folder:
        write_files(get_pyodide(None, Path(folder)) | BARE, Path(folder))
        with Host(folder) as bare:
            for page in ("push", "rowing"):
                times = [
                    (
                        load_time(browser, host.page(page), EVERY_PANEL),
                        load_time(browser, bare.page("index"), "window.isUp"),
                    )
                    for _ in range(5)
                ]
                medians = map(median, zip(*times, strict=True))
                report(f"{page}: first control / bare Pyodide", *medians, "ms", 1.15)


def later_pages(browser: Browser, host: Host, stock: Server) -> None:
    """Each is opened for the first time since Python started, from the start page."""
    times, baselines = defaultdict(list), []
    for _ in range(3):
        tab = Tab(browser, for_class=True, whole_page=False).open(host.page("start"))
        tab.says("works with no connection").wait_for()
        for name in NOTEBOOKS[1:]:
            for page, is_open in ((name, EVERY_PANEL), ("start", UP_NEXT)):
                wait_for_quiet()
                start = perf_counter()
                tab.page.evaluate(FOLLOW, host.page(page))
                tab.page.wait_for_function(is_open)
                times[page].append(1000 * (perf_counter() - start))
        tab.close()
        baselines += [load_time(browser, stock.page("button"), STOCK_BUTTON) for _ in range(2)]
    for page, own in times.items():
        report(f"{page}: as a later page / stock Voila", median(own), median(baselines), "ms", 0.2)


def loading() -> None:
    with site_rig() as (browser, host, stock):
        sizes(browser, host)
        first_control(browser, host)
        later_pages(browser, host, stock)


def clicks() -> None:
    with site_rig() as running:
        every_click(*running, 2, 2)
