"""Which pages `dicelab present` opens. A script stands in for the browser."""

import os

import pytest
from servers import serve, wait_until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-in is a shell script")


@pytest.mark.parametrize(
    ("typed", "pages"),
    [([], ["teacher", "start"]), (["teacher"], ["teacher"]), (["push"], ["push"])],
)
@pytest.mark.slow
def test_the_teachers_page_opens_behind_only_the_start_page(tmp_path, typed, pages):
    browser, opened = tmp_path / "stand-in", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    opened.touch()
    with serve("dicelab", "present", *typed, last=(), BROWSER=str(browser)) as server:
        wait_until(lambda: server.page(pages[-1]) in opened.read_text())
        assert opened.read_text().split() == list(map(server.page, pages))
        assert (server.page("teacher") in server.output()) == ("teacher" in pages)
