"""Running the application."""

import logging
import socket
from contextlib import suppress

import uvicorn

from studwise.ldraw.library import Library
from studwise.server import warming
from studwise.server.app import create_app
from studwise.server.table import Table


def serve(table: Table, listener: socket.socket, library: Library | None = None) -> None:
    """Until Ctrl-C. A browser that came early has been waiting at the listener."""
    logging.basicConfig(format="studwise: %(message)s", level=logging.WARNING)
    server = server_for(table, library)
    warming.start()
    with suppress(KeyboardInterrupt):
        server.run([listener])


def server_for(table: Table, library: Library | None = None) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(table, library),
        ws="websockets-sansio",
        ws_max_size=2 * table.limits.gm_message_bytes,
        ws_per_message_deflate=False,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
