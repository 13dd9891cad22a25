"""A page's WebSocket: who it is, then its commands and queries."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json

from studwise.errors import Malformed, Refused
from studwise.formats.toml import adapter
from studwise.model.seat import GM
from studwise.server import warming
from studwise.server.limits import TOO_FAST
from studwise.server.messages import Ask, ClientMessage, Done, Failed, Goodbye, Hello, Play
from studwise.server.outbox import REMOVED, TRY_AGAIN
from studwise.server.table import Table
from studwise.server.visitor import Visitor, written

NO_SEAT = "This link does not open the table any more. Ask the GM for a new one."
OUR_FAULT = "Studwise made a mistake, and the details are in the GM's terminal. Please report it."
PARTING_SECONDS = 1

_log = logging.getLogger(__name__)
_GONE = (WebSocketDisconnect, RuntimeError, TimeoutError)


class _Slow(NamedTuple):
    """A question that a worker is to answer. Only the page that asked waits for it."""

    ask: Ask
    job: Callable[[], Any]


async def serve(socket: WebSocket) -> None:
    table: Table = socket.app.state.table
    await socket.accept()
    with suppress(*_GONE):
        if visitor := await _greet(socket, table):
            await _attend(socket, visitor)


async def _greet(socket: WebSocket, table: Table) -> Visitor | None:
    try:
        text = await asyncio.wait_for(_receive(socket), table.limits.hello_seconds)
    except TimeoutError:
        await socket.close(TRY_AGAIN)
        return None
    key = ""
    with suppress(ValidationError):
        key = adapter(Hello).validate_json(text).token
    if table.seats.opened_by(key) not in (None, GM):
        await warming.ready()  # The GM's view needs no lines of sight, and so need not wait.
    seat = table.seats.opened_by(key)
    if seat is None:
        await socket.send_text(written(Goodbye(NO_SEAT)))
        await socket.close(REMOVED)
        return None
    if not table.allows(seat.id):
        await socket.close(TRY_AGAIN)
        return None
    return Visitor(table, seat.id)


async def _attend(socket: WebSocket, visitor: Visitor) -> None:
    visitor.table.arrive(visitor)
    writer = asyncio.create_task(_write(socket, visitor))
    reader = asyncio.create_task(_read(socket, visitor))
    try:
        await visitor.outbox.closed.wait()
        visitor.table.leave(visitor)
        await asyncio.wait_for(writer, PARTING_SECONDS)
    finally:
        visitor.table.leave(visitor)
        reader.cancel()
        writer.cancel()


async def _write(socket: WebSocket, visitor: Visitor) -> None:
    try:
        with suppress(*_GONE):
            while (text := await visitor.outbox.next()) is not None:
                await socket.send_text(text)
            await socket.close(visitor.outbox.close_code)
    finally:
        visitor.outbox.close(TRY_AGAIN)


async def _read(socket: WebSocket, visitor: Visitor) -> None:
    table = visitor.table
    try:
        await warming.ready()
        with suppress(*_GONE):
            while (text := await _receive(socket)) is not None and not visitor.outbox.closed.is_set():
                if table.allows(visitor.seat_id):
                    if slow := _reply(visitor, text):
                        with _reporting_failure(visitor, text):
                            result = await socket.app.state.workers.run(lambda *_: None, slow.job)
                            visitor.send(_answered(slow.ask, result))
                    await asyncio.sleep(0)  # The others have their turn between this page's messages.
                else:
                    visitor.send(Failed(_request_id(text), TOO_FAST))
                    await asyncio.sleep(1 / table.limits.per_second)
    finally:
        visitor.outbox.close(TRY_AGAIN)


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()


def _reply(visitor: Visitor, text: bytes) -> _Slow | None:
    with _reporting_failure(visitor, text):
        outcome = _carry_out(visitor, _understood(visitor, text))
        if isinstance(outcome, _Slow):
            return outcome
        visitor.send(outcome)
    return None


@contextmanager
def _reporting_failure(visitor: Visitor, text: bytes) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        visitor.send(Failed(_request_id(text), refusal.reason, refusal.rule))
    except Malformed as mistake:
        visitor.send(Failed(_request_id(text), str(mistake)))
    except Exception:
        _log.exception("A message could not be handled")
        visitor.send(Failed(_request_id(text), OUR_FAULT))


def _understood(visitor: Visitor, text: bytes) -> ClientMessage:
    limits = visitor.table.limits
    most = limits.gm_message_bytes if visitor.seat.role == "gm" else limits.message_bytes
    if len(text) > most:
        raise Malformed(f"That message is too large; the most is {most:,} bytes")
    try:
        message: ClientMessage = adapter(ClientMessage).validate_json(text)
    except ValidationError as error:
        raise Malformed(in_words(error.errors())) from None
    return message


def _carry_out(visitor: Visitor, message: ClientMessage) -> Done | _Slow:
    if isinstance(message, Play):
        visitor.play(message.command, message.id)
        return Done(message.id)
    if not isinstance(message, Ask):
        raise Malformed("This page has said hello already")
    query = message.query
    if visitor.seat.role not in query.may:
        raise Refused("Only the GM can do that" if query.may == ("gm",) else "That is not for your seat")
    job = query.job(visitor)
    return _Slow(message, job) if job else _answered(message, query.answer(visitor))


def _answered(ask: Ask, result: Any) -> Done:
    return Done(ask.id, adapter(ask.query.answer.__annotations__["return"]).dump_python(result, mode="json"))


def in_words(errors: Iterable[Any]) -> str:
    """The first thing that pydantic found wrong, and where."""
    error = next(iter(errors))
    place = ".".join(str(step)[:30] for step in error["loc"][-4:])
    cause = "no such type" if error["type"] == "union_tag_invalid" else error["msg"][:200]
    return f"That cannot be read: {place + ': ' if place else ''}{cause}"


def _request_id(text: bytes) -> str | None:
    with suppress(ValueError, AttributeError):
        found = from_json(text).get("id")
        if isinstance(found, str):
            return found[:64]
    return None
