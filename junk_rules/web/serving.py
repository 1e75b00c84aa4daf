"""Listens, and runs the server until it is stopped."""

import gc
import socket
import sys

import uvicorn
from starlette.applications import Starlette

from ..base.errors import UsageError
from .limits import Limits


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        reason = str(error.strerror if isinstance(error, OSError) else error).partition(" (while")[0]
        raise UsageError(f"The server cannot listen on {host}, port {port}: {reason}. See --host and --port.") from None


def serve(app: Starlette, listening: socket.socket, limits: Limits) -> None:
    # While a bot thinks in one thread, each of the others waits this long whenever it needs the interpreter.
    sys.setswitchinterval(0.001)
    # Each view lives until its table's next move, and has no cycles. By default the collector would go through most of
    # them twice, which is a fifth of the cost of a move.
    gc.set_threshold(100_000)
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,  # Updates are small, and the size of a compressed one tells what is in it.
        limit_concurrency=2 * limits.pages,
        timeout_graceful_shutdown=3,
        log_config=None,
        access_log=False,
        server_header=False,
    )
    uvicorn.Server(config).run([listening])
