"""What routes are given: the table, the seat that asks, and workers."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, HTTPException, Request, Response, UploadFile

from studwise.ldraw.library import Library
from studwise.model.seat import Seat
from studwise.server.guard import key_in
from studwise.server.limits import TOO_FAST
from studwise.server.messages import Progress
from studwise.server.socket import NO_SEAT
from studwise.server.storage.home import file_stem
from studwise.server.table import Table
from studwise.server.workers import Workers

Result = TypeVar("Result")

# These are all `async` because FastAPI would run a plain function in a thread, and the table has only one.


async def _table(request: Request) -> Table:
    table: Table = request.app.state.table
    return table


async def _library(request: Request) -> Library | None:
    library: Library | None = request.app.state.library
    return library


AtTable = Annotated[Table, Depends(_table)]
PartsLibrary = Annotated[Library | None, Depends(_library)]


async def _any_seat(request: Request, table: AtTable) -> Seat:
    seat = table.seats.opened_by(key_in(request.headers))
    if seat is None:
        raise HTTPException(401, NO_SEAT)
    if not table.allows(seat.id):
        raise HTTPException(429, TOO_FAST)
    return table.seat(seat.id)


AnySeat = Annotated[Seat, Depends(_any_seat)]


async def gm_only(seat: AnySeat) -> Seat:
    if seat.role != "gm":
        raise HTTPException(403, "Only the GM can do that")
    return seat


GmSeat = Annotated[Seat, Depends(gm_only)]


class Jobs:
    """Runs a request's slow work in a worker. `?job=ID` asks for progress, and hanging up cancels."""

    def __init__(self, request: Request, table: Table, seat: Seat) -> None:
        self._request, self._table, self._seat = request, table, seat

    async def run(self, job: Callable[..., Result], *arguments: Any) -> Result:
        workers: Workers = self._request.app.state.workers
        working = asyncio.create_task(workers.run(self._report, job, *arguments))
        hanging_up = asyncio.create_task(self._hang_up())
        try:
            await asyncio.wait((working, hanging_up), return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise HTTPException(499, "Cancelled")
            return working.result()
        finally:
            working.cancel()
            hanging_up.cancel()

    async def _hang_up(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass

    def _report(self, share: float, text: str) -> None:
        if job := self._request.query_params.get("job"):
            for page in self._table.pages_of(self._seat.id):
                page.send(Progress(job[:64], share, text))


async def _jobs(request: Request, table: AtTable, seat: AnySeat) -> Jobs:
    return Jobs(request, table, seat)


Worker = Annotated[Jobs, Depends(_jobs)]


async def contents(files: list[UploadFile]) -> dict[str, bytes]:
    """By name. The names are only ever shown, or matched with those in a model: none becomes a path."""
    return {(file.filename or "upload")[-200:]: await file.read() for file in files}


def download(
    content: bytes, title: str, suffix: str, media_type: str = "application/octet-stream"
) -> Response:
    disposition = f'attachment; filename="{file_stem(title)}{suffix}"'
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
