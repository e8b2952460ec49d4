"""Choosing a port on this computer."""

import os
import socket

from dicelab.words.slip import Slip

LOOPBACK = "127.0.0.1"


def _is_free(port: int) -> bool:
    with socket.socket() as probe:
        if os.name != "nt":  # On Windows this option would let us share a busy port.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, port))
        except OSError:
            return False
    return True


def choose_port(asked: int | None, usual: int) -> int:
    """The port asked for, or else the first free one from the usual port up."""
    for port in [asked] if asked else range(usual, usual + 100):
        if _is_free(port):
            return port
    raise Slip(
        f"Port {asked or usual} is busy or not allowed. Is dicelab running already? "
        "Choose another with --port, or leave --port out."
    )
