"""Chromium, dicelab's server, and a stock Voila serving a one-button notebook."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import psutil
from playwright.sync_api import Browser, sync_playwright
from servers import QUIET, Server, find_chromium, serve

# Stock Voila asks a CDN for icons. Failing that at once keeps the baseline offline and fair.
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
ONE_BUTTON = """
import ipywidgets, itertools
button, picture, clicks = ipywidgets.Button(description="Go"), ipywidgets.HTML(), itertools.count()
def swap(_):
    picture.value = f'<svg width="90" height="20"><text y="15">{next(clicks)}</text></svg>'
button.on_click(swap)
ipywidgets.VBox([button, picture])
"""
# Clicks a button, or adds one to a box. Gives the milliseconds until the result has been painted.
CLICK = """async (button) => {
  const area = button.closest(".dl, .widget-vbox"), ours = area.matches(".dl");
  const changed = new Promise((done) => {
    const watch = new MutationObserver((records) => {
      if (records.every((each) => each.target === area || each.target === button && !ours)) return;
      watch.disconnect();
      done();
    });
    watch.observe(area, { subtree: true, childList: true, characterData: true, attributes: ours });
  });
  const start = performance.now();
  if (button.nodeName === "BUTTON") button.click();
  else {
    button.value = Number(button.value) + 1;
    button.dispatchEvent(new Event("input", { bubbles: true }));
  }
  await changed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, OFFLINE])


@contextmanager
def rig() -> Iterator[tuple[Browser, Server, Server]]:
    with TemporaryDirectory() as folder:
        kernel = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python"}}
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(ONE_BUTTON)], metadata=kernel
        )
        nbformat.write(notebook, Path(folder, "button.ipynb"))
        with (
            serve("dicelab", "present") as ours,
            serve("voila", folder, "--Voila.ip=127.0.0.1") as stock,
            chromium() as browser,
        ):
            yield browser, ours, stock


def wait_for_quiet() -> None:
    """Let kernels finish warming up or shutting down, so that they slow neither side."""
    for _ in range(60):
        if psutil.cpu_percent(0.5) < 15:
            return


def mebibytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 2**20
