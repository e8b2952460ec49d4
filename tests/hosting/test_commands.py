"""present and lab, and the wheel that they ship in."""

import os
import signal
import socket
import subprocess
import sys
import zipfile
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psutil
import pytest
from driver import ROOT, dicelab
from servers import serve, wait_until

from dicelab.topics import CODE_ONLY, NOTEBOOKS


def test_an_unknown_topic_lists_the_real_ones():
    done = dicelab("present", "pushh")
    assert done.exit_code == 2 and "push, risk" in done.stderr


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = dicelab("--port", taken.getsockname()[1])
    assert done.exit_code == 2 and "is busy" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("kernels", [pytest.param(0, marks=pytest.mark.slow), 2])
def test_ctrl_c_stops_cleanly_and_leaves_no_kernel(kernels):
    with serve("dicelab") as server:
        wait_until(lambda: "ready" in server.output() and len(server.kernels()) >= kernels)
        started = list(server.kernels().values())
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert server.output().splitlines() == [
            f"dicelab is ready at {server.page('start')}",
            f"The teacher's page, with plans and answers, is at {server.page('teacher')}",
            "Keep this window open. Press Ctrl-C to stop.",
            "dicelab has stopped.",
        ]
        assert psutil.wait_procs(started, 10)[1] == []


def test_only_lessons_are_served_and_only_to_this_computer():
    def status(path, **headers):
        try:
            return urlopen(Request(server.address + path, headers=headers)).status
        except HTTPError as error:
            assert b"Traceback" not in error.read()
            return error.code

    with serve("dicelab", "present") as server:
        listening = [
            each
            for each in psutil.Process(server.process.pid).net_connections()
            if each.status == "LISTEN"
        ]
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
        assert status("/") == 200
        assert status("/", Host="school.example") == 403
        assert status("/voila/render/missing.ipynb") == 404
        for route in ("files", "render", "static", "api/contents", "templates/dicelab/static"):
            assert status(f"/voila/{route}/..%2Fpyproject.toml") >= 400
        assert status("/voila/files/push.ipynb") == 403


def test_lab_takes_a_tilde_for_the_home_folder(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("dicelab.hosting.lab.open_lab", lambda folder, *_: opened.append(folder))
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    done = dicelab("lab", "~/maths")
    assert done.exit_code == 0 and "The teacher's page there is teacher.ipynb." in done.output
    assert opened == [tmp_path / "home" / "maths"] and (opened[0] / "push.ipynb").exists()
    assert not (tmp_path / "~").exists()


def test_the_wheel_holds_lessons_templates_and_fonts(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT],
        check=True,
        capture_output=True,
    )
    wheel = zipfile.ZipFile(next(tmp_path.glob("*.whl")))
    assert {name.partition("share/jupyter/")[2] for name in wheel.namelist()} >= {
        "voila/templates/dicelab/index.html.j2",
        "labextensions/dicelab/package.json",
        "labextensions/dicelab/entry.js",
        "lab/settings/overrides.d/dicelab.json",
    }
    wheel.extractall(tmp_path)
    code = (
        "from dicelab.hosting.folder import *; from dicelab.teacher.pack import *; "
        "print(lessons_folder(), len(list(lessons_folder().iterdir())), "
        "lesson_plans([TOPICS['time']])[:4])"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    count = len(NOTEBOOKS + CODE_ONLY)
    assert printed.strip() == f"{tmp_path / 'dicelab' / 'lessons'} {count} b'%PDF'"
