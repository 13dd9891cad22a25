"""The web application around a table."""

import asyncio
import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from studwise.errors import Malformed, Refused
from studwise.ldraw.library import Library
from studwise.server import jobs, socket
from studwise.server.guard import SOCKET, Guard
from studwise.server.routes import routers
from studwise.server.storage.database import not_saved
from studwise.server.table import Table
from studwise.server.workers import Workers

WORKER_DELAY = 15
"""Seconds after the start, when the first pages have loaded, at which a worker is made ready."""


def client_folder() -> Path:
    return Path(os.environ.get("STUDWISE_CLIENT") or Path(__file__).with_name("client"))


def create_app(table: Table, library: Library | None = None) -> FastAPI:
    """The application closes the table when it shuts down."""
    workers = Workers()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        preparing = asyncio.get_running_loop().call_later(WORKER_DELAY, workers.prepare, jobs.get_ready)
        yield
        preparing.cancel()
        workers.close()
        table.close()
        table.home.close()

    # The documentation pages would load from a CDN, and a redirect would lose a proxy's path.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None, redirect_slashes=False, lifespan=lifespan)
    app.state.table, app.state.workers, app.state.library = table, workers, library
    app.add_api_websocket_route(SOCKET, socket.serve)
    for router in routers():
        app.include_router(router, prefix="/api")
    for kind in (Refused, Malformed, HTTPException, RequestValidationError, OSError, Exception):
        app.add_exception_handler(kind, _refuse)
    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the files.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    if client_folder().is_dir():
        app.router.default = GZipMiddleware(
            StaticFiles(directory=client_folder(), html=True), compresslevel=4
        )
    app.add_middleware(Guard, table=table)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    rule = None
    match error:
        case Refused():
            status, reason, rule = 409, error.reason, error.rule
        case Malformed():
            status, reason = 400, str(error)
        case HTTPException():
            status, reason = error.status_code, error.detail
        case RequestValidationError():
            status, reason = 400, socket.in_words(error.errors())
        case OSError():
            status, reason = 507, not_saved(error).reason
        case _:
            status, reason = 500, socket.OUR_FAULT
    return JSONResponse({"reason": reason, "rule": rule}, status)
