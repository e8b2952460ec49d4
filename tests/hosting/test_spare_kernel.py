"""The kernel that is kept ready for whichever page opens next."""

import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from urllib.request import urlopen

import psutil
import pytest
from bs4 import BeautifulSoup
from made_up import write_notebook
from servers import kernel_of, serve, wait_until

HURRIED = """
from dicelab.cli import main
from dicelab.hosting import present, spare

spare.REFILL_SECONDS, present.ORPHAN_SECONDS = {refill}, {orphan}
main()
"""
LOOKS_ROUND = """
names = sorted(globals())
import json, os, sys, helper
print(json.dumps({
    "is_warm": "dicelab.widgets" in sys.modules,
    "names": names,
    "history": [get_ipython().execution_count, In, Out],
    "folder": os.getcwd(),
    "path": sys.path,
    "helper": helper.__file__,
    "variables": sorted(os.environ),
    "query": os.environ["QUERY_STRING"],
}))
"""
FOLDER, NEVER = "Zoë's {7}", 3600


@contextmanager
def presenting(tmp_path, refill, orphan=NEVER):
    (tmp_path / "hurried.py").write_text(HURRIED.format(refill=refill, orphan=orphan))
    for folder in (tmp_path / FOLDER, tmp_path / FOLDER / "week"):
        write_notebook(folder / "mine.ipynb", LOOKS_ROUND)
        (folder / "helper.py").touch()
    with serve("hurried", "present", tmp_path / FOLDER, cwd=tmp_path) as server:
        yield server


def spare_of(server, *taken):
    wait_until(lambda: server.kernels().keys() - taken)
    [spare] = server.kernels().keys() - taken
    wait_until(lambda: model_of(server, spare))
    return spare


def model_of(server, kernel):
    try:
        return json.load(urlopen(f"{server.address}/api/kernels/{kernel}"))
    except OSError:  # The process has started, but the server has yet to list it.
        return None


def visit(server, name="mine"):
    """The page's kernel, and what its notebook saw."""
    page = urlopen(server.page(name) + "?set=7").read().decode()
    seen = json.loads(BeautifulSoup(page, "html.parser").pre.text)
    return kernel_of(page), seen


@pytest.mark.slow
@pytest.mark.parametrize("name", ["week/mine", "mine"])
def test_one_of_two_pages_gets_it_and_finds_it_like_a_fresh_one(tmp_path, name):
    with presenting(tmp_path, refill=NEVER) as server, ThreadPoolExecutor() as pool:
        spare = spare_of(server)
        pages = dict(pool.map(visit, [server] * 2, [name] * 2))
        warm, [fresh] = pages.pop(spare), pages.values()
    assert warm.pop("is_warm") and not fresh.pop("is_warm")
    assert warm == fresh and warm["query"] == "set=7"
    assert os.path.samefile(warm["helper"], (tmp_path / FOLDER / name).with_name("helper.py"))


@pytest.mark.slow
def test_a_dead_one_is_passed_over_and_replaced(tmp_path):
    with presenting(tmp_path, refill=0) as server:
        dead = spare_of(server)
        server.kernels()[dead].kill()
        kernel, _ = visit(server)
        assert kernel != dead and not model_of(server, dead)
        assert spare_of(server, kernel) != dead


@pytest.mark.slow
def test_it_is_not_culled_until_its_page_has_had_time_to_connect(tmp_path):
    with presenting(tmp_path, refill=NEVER, orphan=2) as server:
        spare = spare_of(server)

        def has_outlived_a_cull():
            active = datetime.fromisoformat(model_of(server, spare)["last_activity"])
            return time.time() - active.timestamp() > 4

        wait_until(has_outlived_a_cull)
        opened = time.monotonic()
        assert visit(server)[0] == spare
        # No browser connects, so it is culled in the end. A slow machine only makes that later.
        wait_until(lambda: spare not in server.kernels())
        assert time.monotonic() - opened >= 2


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_many_pages_have_a_kernel_each_and_ctrl_c_ends_those_and_the_one_spare(tmp_path):
    with presenting(tmp_path, refill=0) as server, ThreadPoolExecutor(8) as pool:
        spare_of(server)
        pages = dict(pool.map(visit, [server] * 8))
        assert len(pages) == 8
        spare = spare_of(server, *pages)
        assert visit(server)[0] == spare
        spare_of(server, spare, *pages)
        started = list(server.kernels().values())
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert server.output().splitlines()[2:] == ["dicelab has stopped."]
        assert psutil.wait_procs(started, 10)[1] == []
