"""A kernel that was started ahead of its page."""

import json
import time
from datetime import datetime
from urllib.request import urlopen

import pytest
from servers import kernel_of, serve, wait_until

SECONDS = 2
IMPATIENT = f"""
from dicelab.cli import main
from dicelab.hosting import present, spare

present.ORPHAN_SECONDS = {SECONDS}
spare.KernelsWithSpare.start_spare_in = lambda *_: None  # so that the start page's is the only one
main()
"""


@pytest.mark.slow
def test_its_idle_time_counts_from_when_its_page_opens(tmp_path):
    (tmp_path / "impatient.py").write_text(IMPATIENT)
    with serve("impatient", cwd=tmp_path) as server:
        wait_until(server.kernels)
        [warm] = server.kernels()

        def is_stale():
            model = json.load(urlopen(f"{server.address}/api/kernels/{warm}"))
            idle = time.time() - datetime.fromisoformat(model["last_activity"]).timestamp()
            return model["execution_state"] == "idle" and idle > SECONDS

        wait_until(is_stale)
        opened = time.monotonic()
        page = urlopen(server.page("start")).read().decode()
        assert kernel_of(page) == warm
        # No browser connects, so it is culled in the end. A slow machine only makes that later.
        wait_until(lambda: warm not in server.kernels())
        assert time.monotonic() - opened >= SECONDS
