"""One kernel kept ready for whichever page opens next, which then need not wait for Python."""

import asyncio
import json
import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from queue import Empty
from typing import Any

from jupyter_client.session import new_id
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from dicelab.hosting.folder import lessons_folder

REFILL_SECONDS = 3  # after the latest page asked for a kernel, so as not to slow its loading
ANSWER_SECONDS = 30  # before a spare that is alive but silent is given up
# `__import__` leaves no name behind in the notebook.
WARM_UP = "__import__('dicelab.widgets'); __import__('dicelab.hosting.kernel')"
# A kernel's import path holds "", so that follows its folder.
MOVE_IN = "__import__('os').chdir({folder!a}); __import__('os').environ.update({variables!a})"


async def _run(kernel: Any, code: str) -> bool:
    """Whether the kernel ran this code, which leaves no history."""
    client, deadline = kernel.client(), time.monotonic() + ANSWER_SECONDS
    client.session.session = new_id()  # Clients that share an id would get each other's replies.
    client.start_channels(iopub=False, stdin=False, hb=False, control=False)
    try:
        client.execute(code, silent=True, allow_stdin=False)
        while await kernel.is_alive() and time.monotonic() < deadline:
            with suppress(Empty):
                return bool((await client.get_shell_msg(timeout=0.2))["content"]["status"] == "ok")
        return False
    finally:
        client.stop_channels()


class KernelsWithSpare(AsyncMappingKernelManager):
    _spare: str | None = None
    _timer: asyncio.TimerHandle | None = None
    _starting: asyncio.Task[None] | None = None

    def start_spare_in(self, seconds: float) -> None:
        """Asking again puts it off, so none is started while a class is arriving."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_event_loop().call_later(seconds, self._refill)

    def _refill(self) -> None:
        if self._starting and not self._starting.done():
            self.start_spare_in(REFILL_SECONDS)
        elif not self._spare:
            self._starting = asyncio.create_task(self._start_spare())

    async def _start_spare(self) -> None:
        # In our own folder, where it can import no file of a teacher's before their page opens.
        self._spare = await super().start_kernel(cwd=str(lessons_folder()))
        kernel = self.get_kernel(self._spare)
        kernel.stop_restarter()  # A restart could cross with ending it, and strand a process.
        await _run(kernel, WARM_UP)

    async def _hand_over(self, kernel_id: str, path: str, env: dict[str, str]) -> bool:
        """Give it the folder and variables of a fresh kernel. Its answer shows that it is alive."""
        kernel: Any = self.get_kernel(kernel_id)
        kernel.last_activity = datetime.now(UTC)  # or it could be culled before its page connects
        added = {name: text for name, text in env.items() if os.environ.get(name) != text}
        variables = json.loads(json.dumps(added))  # Voila's names are enums, not plain text.
        if await _run(kernel, MOVE_IN.format(folder=self.cwd_for_path(path), variables=variables)):
            kernel.start_restarter()
            return True
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id, now=True)
        return False

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        env = options.get("env", {})
        if env.get("VOILA_PREHEAT") == "False":  # Somebody is waiting for this page.
            spare, self._spare = self._spare, None  # before any await, so no other page has it
            self.start_spare_in(REFILL_SECONDS)
            if spare and spare in self and await self._hand_over(spare, options["path"], env):
                return spare
        return await super().start_kernel(**options)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id != self._spare:
            await super().cull_kernel_if_idle(kernel_id)
