"""Thirty pages on one server, all working through a lesson at once."""

from statistics import median, quantiles
from time import perf_counter

import psutil
from servers import serve, wait_until
from tab import READY, Tab

from benchmarks.rig import CLICK, chromium, mebibytes, wait_for_quiet

PUPILS = 30
# Each pupil pauses 1 to 3 seconds between clicks, and rolls a number of pushes all their own.
LESSON = f"""(pupil) => {{ window.finished = (async () => {{
  const click = {CLICK}, times = [];
  const tens = Array(Math.floor(pupil / 10)).fill("push 10");
  const own = [...tens, ...Array(pupil % 10).fill("push 1")];
  const steps = ["guess Always push", "tick 1 1", "tick 1 2", "hint", "push 1000", ...own,
    "open", "step 1", "step 1", "nudge 1", "next 0"];
  for (const [n, action] of steps.entries()) {{
    await new Promise((go) => setTimeout(go, 1000 + ((pupil * 613 + n * 977) % 2000)));
    const silence = new Promise((_, fail) => setTimeout(() => fail(Error(
      `No answer to ${{action}}: ${{document.body.innerText.slice(0, 80)}}`)), 60000));
    const button = document.querySelector(`[data-do="${{action}}"]`);
    times.push(await Promise.race([click(button), silence]));
  }}
  return times;
}})(); }}"""


def run() -> None:
    with serve("dicelab", "present") as server, chromium() as browser:
        tabs = [Tab(browser) for _ in range(PUPILS)]
        wait_for_quiet()
        start = perf_counter()
        for tab in tabs:
            tab.page.set_default_timeout(300_000)
            tab.page.evaluate(
                "(address) => { setTimeout(() => location = address) }", server.page("push")
            )
        for tab in tabs:
            tab.page.wait_for_function(f"document.querySelector('.dl') && {READY}")
        print(
            f"All {PUPILS} pages, opened together, were ready after {perf_counter() - start:.0f} s"
        )
        wait_for_quiet()
        for pupil, tab in enumerate(tabs):
            tab.page.evaluate(LESSON, pupil)
        times = [time for tab in tabs for time in tab.page.evaluate("window.finished")]
        for pupil, tab in enumerate(tabs):
            assert tab.page.locator(".stats b").first.inner_text() == f"{1000 + pupil:,}"
            faults = tab.faults + tab.page.get_by_role("alert").all_inner_texts()
            assert not faults, faults
        print("No errors, and each page shows only its own rolls")
        print(
            f"{len(times)} clicks: median {median(times):.0f} ms, "
            f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms"
        )
        ids, kernels = [tab.kernel_id for tab in tabs], server.kernels()
        total = sum(mebibytes(kernels[each]) for each in ids)
        own = mebibytes(psutil.Process(server.process.pid))
        print(f"Kernels {total:,.0f} MiB ({total / PUPILS:.0f} each), server {own:.0f} MiB")
        start = perf_counter()
        for tab in tabs:
            tab.page.close(run_before_unload=True)
        wait_until(lambda: not set(ids) & set(server.kernels()), 240)
        print(f"Closed tabs gave back all their kernels within {perf_counter() - start:.0f} s")
