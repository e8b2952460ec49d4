"""The socket between a page and its kernel."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

from made_up import write_notebook
from servers import kernel_of, serve
from tornado.websocket import websocket_connect

WATCHED = """
import socket
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from dicelab.cli import main

def tell(handler, message):
    is_on = handler.ws_connection.stream.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    print("TCP_NODELAY is", "on" if is_on else "off", flush=True)
    handler.close()

KernelWebsocketHandler.on_message = tell
main()
"""


async def knock(address):
    channel = await websocket_connect(address)
    await channel.write_message("")
    while await channel.read_message() is not None:
        continue
    channel.close()


def test_tcp_does_not_hold_back_a_reply(tmp_path):
    (tmp_path / "watched.py").write_text(WATCHED)
    write_notebook(tmp_path / "mine.ipynb", "1 + 1")
    with serve("watched", "present", tmp_path, cwd=tmp_path) as server:
        page = urlopen(server.page("mine")).read().decode()
        kernel = kernel_of(page)
        channels = f"{server.address.replace('http', 'ws')}/api/kernels/{kernel}/channels"
        with ThreadPoolExecutor() as pool:  # Playwright may be running this thread's loop.
            pool.submit(asyncio.run, asyncio.wait_for(knock(channels), 60)).result()
        assert "TCP_NODELAY is on" in server.output()
