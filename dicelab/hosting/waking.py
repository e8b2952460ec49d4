"""A mend for nbclient, which can wait for ever at a cell that uses `interact` or an Output."""

from typing import Any

import nbclient.client
import zmq
from nbclient.output_widget import OutputWidget


class WakefulOutput(OutputWidget):
    def send(self, *message: Any, **parts: Any) -> None:
        super().send(*message, **parts)
        # Sending can swallow the one signal that the cell's reply has come. Asking restores it.
        socket: Any = self.kernel_client.shell_channel.socket
        socket.get(zmq.EVENTS)


def mend_nbclient() -> None:
    nbclient.client.OutputWidget = WakefulOutput  # type: ignore[misc]
