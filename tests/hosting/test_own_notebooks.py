"""dicelab present, given a teacher's own notebook or folder."""

import asyncio
import json
import re
import time
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
import zmq.asyncio
from bs4 import BeautifulSoup
from driver import ROOT, dicelab
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.session import Session
from made_up import NAME, write_notebook
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from servers import serve

from dicelab.hosting.folder import copy_lessons
from dicelab.hosting.page import Outputs
from dicelab.hosting.shelf import Shelf, read_notebook
from dicelab.hosting.waking import WakefulOutput
from dicelab.words.slip import Slip

LESSONS = ROOT / "lessons"
CLEAR = {"parent_header": {}, "content": {}}
NAME_IN_ADDRESS = "Zo%C3%AB%27s%20100%25%20%231%20dice" + "%3F" * ("?" in NAME) + ".ipynb"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("push.ipynb", "start.ipynb", "data/mine.ipynb", NAME):
        write_notebook(tmp_path / name, "1")
    return tmp_path


@pytest.mark.parametrize(
    ("typed", "folder", "page"),
    [
        ([], LESSONS, "start.ipynb"),
        (["Push"], LESSONS, "push.ipynb"),
        (["TIME.ipynb"], LESSONS, "time.ipynb"),
        (["data"], LESSONS, "data.ipynb"),
        (["push.ipynb"], ".", "push.ipynb"),
        (["./push"], ".", "push.ipynb"),
        (["./data"], "data", "start.ipynb"),
        (["~/data/mine"], "data", "mine.ipynb"),
        (["data/.."], ".", "start.ipynb"),
        ([NAME], ".", NAME),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_which_notebook_is_meant(home, monkeypatch, typed, folder, page):
    shown = []
    monkeypatch.setattr("dicelab.hosting.present.present", lambda *given: shown.extend(given))
    done = dicelab("present", *typed)
    assert (shown[0].folder, shown[1]) == (home / folder, page)
    assert ("dicelab present push.ipynb" in done.stdout) == (typed == ["Push"])


IN_R = {"nbformat": 4, "cells": [], "metadata": {"kernelspec": {"name": "ir", "language": "R"}}}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("notes.txt", b"Hello", "is not a notebook"),
        ("empty.ipynb", b"", "is damaged"),
        ("cut.ipynb", b'{"cells": [{"cell_type": "co', "is damaged"),
        ("list.ipynb", b"[1, 2]", "is damaged"),
        ("odd.ipynb", b'{"nbformat": 4, "cells": [3], "metadata": {}}', "is damaged"),
        ("zipped.ipynb", b"PK\x03\x04\xff\xfe", "is damaged"),
        ("stats.ipynb", json.dumps(IN_R).encode(), "is written in R"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_shown(home, name, content, words):
    (home / name).write_bytes(content)
    done = dicelab("present", name)
    assert done.exit_code == 2 and f"{name} {words}" in done.stderr


def test_a_missing_path_and_a_folder_with_no_notebooks(home):
    write_notebook(home / "bare" / ".ipynb_checkpoints" / "old.ipynb")
    assert "no notebooks in" in dicelab("present", "bare").stderr
    assert "no notebook, folder or topic “data/gone”" in dicelab("present", "data/gone").stderr


def test_flaws_that_jupyterlab_forgives_are_forgiven(tmp_path):
    cell = {"cell_type": "code", "source": ["1 +", " 1"], "metadata": {"tags": ["a", "a"]}}
    flawed = {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [cell]}
    (tmp_path / "flawed.ipynb").write_text(json.dumps(flawed), "utf-8-sig")
    assert read_notebook(tmp_path / "flawed.ipynb").cells[0].source == "1 + 1"


def test_one_notebook_reaches_only_those_that_it_links_to(tmp_path):
    write_notebook(tmp_path / "one.ipynb", new_markdown_cell("[Next](week%202/two.ipynb#top)"))
    write_notebook(tmp_path / "week 2/two.ipynb", new_markdown_cell('<a href="../3.ipynb">On</a>'))
    for name in ("3.ipynb", "downloaded.ipynb", "push.ipynb"):
        write_notebook(tmp_path / name)
    shelf = Shelf(tmp_path, "one.ipynb")
    opened = [shelf.open(name).metadata.title for name in ("3.ipynb", "push.ipynb", "start.ipynb")]
    assert opened == ["3", "Push or steady?", "Start"]
    with pytest.raises(Slip, match="no notebook “downloaded.ipynb”"):
        shelf.open("downloaded.ipynb")


def test_a_folder_is_listed_and_nothing_else_is_run_or_served(tmp_path):
    def fetch(path):
        try:
            reply = urlopen(server.address + path)
        except HTTPError as error:
            reply = error
        return reply.status, reply.read().decode()

    folder = tmp_path / "Year 7 #2"
    for name in ("time.ipynb", "week 10.ipynb", "week 2.ipynb", ".old/a.ipynb", "../out.ipynb"):
        write_notebook(folder / name, f"open({str(tmp_path / 'ran')!r}, 'w')")
    write_notebook(folder / NAME, "print('Be' + 'fore')", "# HTML('<img src=die.png>')")
    (folder / "die.png").write_text("A die")
    for name in ("marks.csv", "class.png", "broken.ipynb"):
        (folder / name).write_text("Ada Lovelace")
    with serve("dicelab", "present", folder) as server:
        links = BeautifulSoup(fetch("/")[1], "html.parser").ul.select("a")
        assert [link.text for link in links] == ["broken", "time", "week 2", "week 10", NAME[:-6]]
        assert links[-1]["href"] == NAME_IN_ADDRESS
        assert "Before" in fetch(f"/voila/render/{NAME_IN_ADDRESS}")[1]
        assert fetch("/voila/render/die.png") == (200, "A die")
        write_notebook(folder / NAME, "print('Af' + 'ter')")
        assert "After" in fetch(f"/voila/render/{NAME_IN_ADDRESS}")[1]
        assert "broken.ipynb is damaged" in fetch("/voila/render/broken.ipynb")[1]
        for route in ("render", "files", "api/contents"):
            for name in ("", "marks.csv", "class.png", ".old/a.ipynb", "..%2Fout.ipynb"):
                status, text = fetch(f"/voila/{route}/{name}")
                assert status >= 400 and "Lovelace" not in text and "Traceback" not in text
        assert not (tmp_path / "ran").exists()
        assert len(server.kernels()) in (3, 4)  # one for each page, and perhaps the spare


@pytest.mark.parametrize(
    ("source", "has_maths"),
    [
        ("Half is $1/2$.", True),
        ("$5 or $10", True),  # as in JupyterLab
        (r"\begin{align} a &= b \end{align}", True),
        (r"\$5 or \$10", False),
        (r"\\$5 or \\$10", False),
        ("Only $5.", False),
    ],
)
def test_maths_is_loaded_only_where_it_is_used(source, has_maths):
    page = Outputs()
    html = page.show(new_markdown_cell(source))
    assert page.has_maths == has_maths and "\\<" not in html


def test_only_pictures_are_put_in_the_page(tmp_path):
    (tmp_path / "marks.csv").write_text("Ada")
    (tmp_path / "é #1.png").write_text("Ada")
    page = Outputs()
    page.folder = tmp_path
    html = page.show(new_markdown_cell("![](marks.csv) ![](é%20%231.png)"))
    assert html.count("QWRh") == 1 and "data:image/png;base64,QWRh" in html


def test_printed_pieces_are_joined_and_cleaned():
    pieces = [("stdout", "1%\r50%"), ("stderr", "Warning"), ("stdout", "\r\x1b[1mDone\x1b[0m <3\n")]
    outputs = [new_output("stream", name=name, text=text) for name, text in pieces]
    html = Outputs().show(new_code_cell("roll()", outputs=outputs))
    assert [each.text for each in BeautifulSoup(html, "html.parser")("pre")] == ["Done <3\n"]


def test_a_reply_that_comes_as_an_output_widget_sends_is_not_missed():
    async def race(context):
        kernel, ours, session = context.socket(zmq.PAIR), context.socket(zmq.PAIR), Session()
        kernel.bind("inproc://shell")
        ours.connect("inproc://shell")
        shell = AsyncZMQSocketChannel(ours, session)
        client = SimpleNamespace(session=session, shell_channel=shell)
        reply = asyncio.ensure_future(shell.get_msg())
        await asyncio.sleep(0.05)
        session.send(kernel, "execute_reply", {})
        time.sleep(0.05)  # The server is busy, so its loop has not yet seen the reply.
        WakefulOutput("id", {"outputs": []}, client, None).clear_output([], CLEAR, 0)
        try:
            return await asyncio.wait_for(reply, 20)
        finally:
            context.destroy(linger=0)

    assert asyncio.run(race(zmq.asyncio.Context()))["msg_type"] == "execute_reply"


def test_lessons_copied_into_a_folder_do_not_hide_its_own_notebooks(tmp_path):
    def listed():
        return re.findall(r'href="([^"]+)"', Shelf(tmp_path).open("start.ipynb").cells[0].source)

    copy_lessons(tmp_path)
    assert listed() == []
    write_notebook(tmp_path / "week 1.ipynb", "1 + 1")
    write_notebook(tmp_path / "make-your-own.ipynb", "2 + 2")
    assert listed() == ["make-your-own.ipynb", "week%201.ipynb"]
    write_notebook(tmp_path / "start.ipynb", "print('Mine')")
    assert Shelf(tmp_path).open("start.ipynb").cells[0].source == "print('Mine')"
