"""The code-free pages, served by Voila to this computer only."""

import asyncio
import logging
import shutil
import signal
import subprocess
import time
import warnings
import webbrowser
from collections.abc import Callable
from datetime import UTC, datetime
from threading import Thread
from typing import Any
from urllib.parse import quote as encode

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.paths import jupyter_config_path
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import HTTPError, RedirectHandler, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from dicelab.hosting.folder import lessons_folder
from dicelab.hosting.ports import LOOPBACK
from dicelab.hosting.shelf import FOR_TEACHERS, START, Shelf
from dicelab.hosting.spare import KernelsWithSpare
from dicelab.words.slip import Slip

ORPHAN_SECONDS = 600  # for a tab that vanished without saying goodbye
TAB_SECONDS = 1  # for the browser to open one tab before it is asked for the next


class OwnPython(KernelSpecManager):
    """Ignores installed kernels, whose Python may not have dicelab."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class QuietKernels(AsyncMappingKernelManager):
    """Keeps the kernels' chatter out of the teacher's window."""

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        return await super().start_kernel(**options, stderr=subprocess.DEVNULL)


class Kernels(KernelsWithSpare, QuietKernels):
    """In this order, so that the spare is quiet too."""


def count_idleness_from_opening(kernels: Any) -> None:
    """A warm kernel has sat idle, so it could be culled before its page had time to connect."""
    hand_over = kernels.get_rendered_notebook

    async def hand_over_afresh(**request: Any) -> tuple[Any, list[str], str]:
        rendering, cells, kernel_id = await hand_over(**request)
        kernels.get_kernel(kernel_id).last_activity = datetime.now(UTC)
        return rendering, cells, kernel_id

    # Voila derives its manager from Kernels, so this method cannot be overridden there.
    kernels.get_rendered_notebook = hand_over_afresh


class NoPage(HTTPError):
    """The template's error page shows the advice."""

    def __init__(self, advice: str) -> None:
        super().__init__(404)
        self.advice = advice


class Contents:
    """Stands in for Jupyter's file manager, so that Voila can reach nothing but the shelf."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf

    def get(self, path: str) -> dict[str, Any]:
        try:
            return {"type": "notebook", "path": path, "content": self.shelf.open(path)}
        except Slip as slip:
            raise NoPage(str(slip)) from None


class Pictures(JupyterHandler, StaticFileHandler):  # JupyterHandler refuses other host names.
    async def get(self, path: str, include_body: bool = True) -> None:
        if not self.settings["contents_manager"].shelf.names_picture(path):
            raise HTTPError(404)
        await super().get(path, include_body)


class Channels(VoilaKernelWebsocketHandler):
    async def open(self, kernel_id: str) -> None:
        # A reply follows a small "busy" message. TCP would hold it until that was acknowledged.
        self.set_nodelay(True)
        await super().open(kernel_id)


class Presenter(Voila):
    shelf: Shelf
    ready: Callable[[], None]

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        self.contents_manager = settings["contents_manager"] = Contents(self.shelf)
        # Refusing other host names stops a web page from reaching us by DNS rebinding.
        return {**settings, "allow_remote_access": False}

    def init_handlers(self) -> list[Any]:
        home = {"url": f"/voila/render/{encode(self.shelf.home)}", "permanent": False}
        handlers = [
            (path, Channels if handler is VoilaKernelWebsocketHandler else handler, *more)
            for path, handler, *more in super().init_handlers()
            if handler is not VoilaContentsHandler
        ]
        return [
            (r"/(?:voila/tree.*)?", RedirectHandler, home),
            (r"/voila/render/(.*\.(?i:png|jpe?g|gif|svg|webp))", Pictures, {"path": self.root_dir}),
            *handlers,
        ]

    def stop(self) -> None:
        # Voila's own stop fails while kernels are warming up. A page's kernel has nothing to save.
        for kernel_id in self.kernel_manager.list_kernel_ids():
            if process := self.kernel_manager.get_kernel(kernel_id).provisioner.process:
                process.kill()
        shutil.rmtree(self.connection_dir, ignore_errors=True)

    def listen(self) -> None:
        if self.voila_configuration.preheat_kernel:
            count_idleness_from_opening(self.kernel_manager)
        self.ioloop = IOLoop.current()
        try:
            server = self.app.listen(self.port, self.ip)
        except OSError:
            self.stop()
            raise Slip(f"Port {self.port} has just become busy. Try again.") from None
        loop = asyncio.get_event_loop()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(loop.stop))
        PeriodicCallback(lambda: None, 500).start()  # Windows sees Ctrl-C only when the loop wakes.
        self.kernel_manager.start_spare_in(0)
        self.ready()
        self.ioloop.start()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_IGN)  # A second Ctrl-C must not strand the kernels.
        server.stop()
        logging.disable()  # Pages that were still loading would complain.
        warnings.simplefilter("ignore")
        self.stop()


def open_tabs(addresses: list[str]) -> None:
    """A browser cannot be asked for a tab behind, so the one to be seen is opened last."""
    for address in addresses:
        # Some browsers do not return until they are closed.
        opening = Thread(target=webbrowser.open, args=[address], daemon=True)
        opening.start()
        opening.join(5 * TAB_SECONDS)
        time.sleep(TAB_SECONDS)


def present(shelf: Shelf, page: str, port: int, browser: bool, tell: Callable[[str], None]) -> None:
    """Serve the shelf until Ctrl-C, starting at this page."""
    is_ours = shelf == Shelf(lessons_folder())
    warm = {name: {"pool_size": 1} for name in (START, page)}
    config = Config()
    config.Voila.update(ip=LOOPBACK, port=port, root_dir=str(shelf.folder), log_level="CRITICAL")
    config.Voila.config_file_paths = jupyter_config_path()  # and not a voila.py that lies about
    config.VoilaConfiguration.update(
        template="dicelab",
        allow_template_override="NO",
        allow_theme_override="NO",
        kernel_spec_manager_class=OwnPython,
        multi_kernel_manager_class=Kernels,
        file_allowlist=[],
        # A teacher's notebook runs only when it is opened, and as it was last saved.
        preheat_kernel=is_ours,
    )
    config.VoilaKernelManager.kernel_pools_config = {"default": {"pool_size": 0}, **warm}
    config.VoilaKernelManager.fill_delay = 5
    config.Prepare.at_the_front = True
    config.VoilaExecutor.startup_timeout = 300  # A whole class may arrive at once.
    config.MappingKernelManager.update(
        cull_idle_timeout=ORPHAN_SECONDS, cull_interval=max(1, ORPHAN_SECONDS // 20)
    )
    for noisy in ("tornado.access", "tornado.general", "tornado.application", "asyncio"):
        logging.getLogger(noisy).setLevel(logging.CRITICAL)
    pages = f"http://{LOOPBACK}:{port}/voila/render/"
    address = pages + encode(page)
    behind = [pages + FOR_TEACHERS] if is_ours and page == START else []

    def ready() -> None:
        lines = [f"dicelab is ready at {address}"]
        lines += [f"The teacher's page, with plans and answers, is at {each}" for each in behind]
        tell("\n".join([*lines, "Keep this window open. Press Ctrl-C to stop."]))
        if browser:
            Thread(target=open_tabs, args=[[*behind, address]], daemon=True).start()

    app = Presenter(config=config)
    app.shelf, app.ready = shelf, ready
    app.initialize([])
    app.start()
    tell("dicelab has stopped.")
