"""What holds for every request, before any route sees it."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from studwise.model.seat import GM
from studwise.server.table import Table

SOCKET = "/api/socket"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def key_in(headers: Headers) -> str:
    return headers.get("authorization", "").removeprefix("Bearer ")


class Guard:
    """Adds the headers above, and stops reading a body that is too large. Only the GM may upload."""

    def __init__(self, app: ASGIApp, table: Table) -> None:
        self._app = app
        self._table = table

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and scope["path"] != SOCKET:
            await send({"type": "websocket.close"})
            return
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        most, received = self._most_bytes(scope["path"], headers), 0
        too_large = f"That is too large; the most is {most:,} bytes"

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise HTTPException(413, too_large)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                sent.update(HEADERS)
                sent["Cache-Control"] = _caching(scope["path"], message["status"])
            await send(message)

        if int(headers.get("content-length", 0)) > most:
            await JSONResponse({"reason": too_large, "rule": None}, 413)(scope, receive, with_headers)
        else:
            await self._app(scope, counting, with_headers)

    def _most_bytes(self, path: str, headers: Headers) -> int:
        limits = self._table.limits
        if not path.startswith("/api/") or self._table.seats.opened_by(key_in(headers)) != GM:
            return limits.message_bytes
        if not headers.get("content-type", "").startswith("multipart/"):
            return limits.gm_message_bytes
        return limits.backup_bytes if path == "/api/restore" else limits.upload_bytes


def _caching(path: str, status: int) -> str:
    if path.startswith("/assets/") and status < 400:
        return "max-age=31536000, immutable"  # Their names change with their content.
    return "no-store" if path.startswith("/api/") else "no-cache"
