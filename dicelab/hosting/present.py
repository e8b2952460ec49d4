"""The code-free pages, served by Voila to this computer only."""

import asyncio
import logging
import shutil
import signal
import subprocess
import warnings
import webbrowser
from collections.abc import Callable
from datetime import UTC, datetime
from threading import Thread
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from dicelab.hosting.folder import lessons_folder
from dicelab.hosting.ports import LOOPBACK
from dicelab.topics import TOPICS
from dicelab.words.slip import Slip

FIRST_LESSON = next(iter(TOPICS))
ORPHAN_SECONDS = 600  # for a tab that vanished without saying goodbye


class OwnPython(KernelSpecManager):
    """Ignores installed kernels, whose Python may not have dicelab."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class QuietKernels(AsyncMappingKernelManager):
    """Keeps the kernels' chatter out of the teacher's window."""

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        return await super().start_kernel(**options, stderr=subprocess.DEVNULL)


def count_idleness_from_opening(kernels: Any) -> None:
    """A warm kernel has sat idle, so it could be culled before its page had time to connect."""
    hand_over = kernels.get_rendered_notebook

    async def hand_over_afresh(**request: Any) -> tuple[Any, list[str], str]:
        rendering, cells, kernel_id = await hand_over(**request)
        kernels.get_kernel(kernel_id).last_activity = datetime.now(UTC)
        return rendering, cells, kernel_id

    # Voila derives its manager from QuietKernels, so this method cannot be overridden there.
    kernels.get_rendered_notebook = hand_over_afresh


class Presenter(Voila):
    ready: Callable[[], None]

    def init_settings(self) -> dict[str, Any]:
        # Refusing other host names stops a web page from reaching us by DNS rebinding.
        return {**super().init_settings(), "allow_remote_access": False}

    def init_handlers(self) -> list[Any]:
        start = (
            r"/(?:voila/tree.*)?",
            RedirectHandler,
            {"url": "/voila/render/start.ipynb", "permanent": False},
        )
        return [start, *super().init_handlers()]

    def stop(self) -> None:
        # Voila's own stop fails while kernels are warming up. A page's kernel has nothing to save.
        for kernel_id in self.kernel_manager.list_kernel_ids():
            if process := self.kernel_manager.get_kernel(kernel_id).provisioner.process:
                process.kill()
        shutil.rmtree(self.connection_dir, ignore_errors=True)

    def listen(self) -> None:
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
        self.ready()
        self.ioloop.start()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_IGN)  # A second Ctrl-C must not strand the kernels.
        server.stop()
        logging.disable()  # Pages that were still loading would complain.
        warnings.simplefilter("ignore")
        self.stop()


def present(page: str, port: int, browser: bool, tell: Callable[[str], None]) -> None:
    """Serve until Ctrl-C."""
    warm = {f"{name}.ipynb": {"pool_size": 1} for name in ("start", FIRST_LESSON, page)}
    config = Config()
    config.Voila.update(ip=LOOPBACK, port=port, root_dir=str(lessons_folder()), log_level="ERROR")
    config.VoilaConfiguration.update(
        template="dicelab",
        allow_template_override="NO",
        allow_theme_override="NO",
        kernel_spec_manager_class=OwnPython,
        multi_kernel_manager_class=QuietKernels,
        file_allowlist=[],
        preheat_kernel=True,
    )
    config.VoilaKernelManager.kernel_pools_config = {"default": {"pool_size": 0}, **warm}
    config.VoilaKernelManager.fill_delay = 5
    config.VoilaExecutor.startup_timeout = 300  # A whole class may arrive at once.
    config.MappingKernelManager.update(
        cull_idle_timeout=ORPHAN_SECONDS, cull_interval=max(1, ORPHAN_SECONDS // 20)
    )
    for noisy in ("tornado.access", "tornado.general", "tornado.application"):
        logging.getLogger(noisy).setLevel(logging.CRITICAL)
    address = f"http://{LOOPBACK}:{port}/voila/render/{page}.ipynb"

    def ready() -> None:
        tell(f"dicelab is ready at {address}\nKeep this window open. Press Ctrl-C to stop.")
        if browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    app = Presenter(config=config)
    app.ready = ready
    app.initialize([])
    app.start()
    tell("dicelab has stopped.")
