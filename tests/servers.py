"""Real servers on loopback and a real Chromium, for the browser tests and the benchmark."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import SystemRandom
from threading import Thread

import psutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SUB_PATH = "/school/dice"
AS_ON_BINDER = [
    "--ip=127.0.0.1",
    "--allow-root",
    "--ServerApp.base_url=/user/x/",
    "--ServerApp.token=test",
    "--ServerApp.trust_xheaders=True",
    # These three would each call on another host.
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("DICELAB_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def free_port():
    """Below the range that the system hands out, or a kernel could take it before our server."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", SystemRandom().randrange(20_000, 32_000)))
            return probe.getsockname()[1]


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    log: object

    def page(self, name):
        return f"{self.address}/voila/render/{name}.ipynb"

    def output(self):
        self.log.seek(0)
        return self.log.read()

    def kill(self):
        """As a power cut would: the server and its kernels, with no time to tidy up."""
        kernels = self.kernels().values()
        self.process.kill()
        for kernel in kernels:
            with suppress(psutil.Error):
                kernel.kill()

    def kernels(self):
        """The kernel processes that this server started, by kernel id."""
        found = {}
        for child in psutil.Process(self.process.pid).children(recursive=True):
            try:
                for word in child.cmdline():
                    if "kernel-" in word:
                        found[word.rpartition("kernel-")[2].removesuffix(".json")] = child
            except psutil.Error:
                continue
        return found


def binder_address(server, path):
    """Where Binder sends the browser: straight to the link's urlpath, with the token."""
    return f"{server.address}/user/x/{path}?token=test"


def kernel_of(html):
    return re.search(r'"kernelId": "(.+?)"', html)[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serve(
    *arguments, cwd=None, python=sys.executable, port=0, last=("--no-browser",), **environment
):
    """Run `python -m <arguments> --port N`, with settings and data in a scratch folder."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("a+") as log:
        folders = ("DICELAB_DATA", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")
        process = subprocess.Popen(
            [python, "-m", *map(str, arguments), f"--port={port}", *last],
            cwd=cwd or home,
            env={**os.environ, **dict.fromkeys(folders, home), **environment},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=subprocess.STDOUT,
        )
        server = Server(process, f"http://127.0.0.1:{port}", log)
        try:
            wait_until(lambda: _listening(port) or process.poll() is not None)
            assert process.poll() is None, server.output()
            yield server
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if answer := self.server.answer(self.path):
            return self.send_error(answer)
        self.path = self.path.removeprefix(SUB_PATH) if self.path.startswith(SUB_PATH) else "/lost"
        super().do_GET()

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A plain file server, with a site under a sub-path. `answer` may give an error's number."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", free_port()), Files)
        self.folder, self.asked, self.answer = folder, [], lambda path: None
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        Thread(target=self.serve_forever, daemon=True).start()

    def page(self, name):
        return f"{self.address}/{name}.html"

    def handle_error(self, *_):
        pass  # A browser may hang up at any time.

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()


def build_site(folder, *options):
    command = [sys.executable, "-m", "dicelab", "site", f"--out={folder}", *map(str, options)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder
