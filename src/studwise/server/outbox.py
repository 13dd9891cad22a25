"""What waits to be sent to one page. Putting never waits, so a stalled page slows nobody."""

import asyncio
from collections import deque

from studwise.server.limits import Limits

REMOVED = 4401
"""The close code after which a page does not reconnect."""
TRY_AGAIN = 1013


class Outbox:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._waiting: deque[str] = deque()
        self._bytes = 0
        self._stirred = asyncio.Event()
        self.closed = asyncio.Event()
        self.close_code = 1000

    def put(self, text: str) -> None:
        if self.closed.is_set():
            return
        if len(self._waiting) >= self._limits.queued_messages or self._bytes > self._limits.queued_bytes:
            self.close(TRY_AGAIN)
            return
        self._waiting.append(text)
        self._bytes += len(text)
        self._stirred.set()

    def close(self, code: int, last_word: str | None = None) -> None:
        if not self.closed.is_set():
            self._waiting = deque([last_word] if last_word else [])
            self.close_code = code
            self.closed.set()
            self._stirred.set()

    async def next(self) -> str | None:
        """None once it is closed and empty."""
        while not self._waiting and not self.closed.is_set():
            self._stirred.clear()
            await self._stirred.wait()
        if not self._waiting:
            return None
        self._bytes -= len(self._waiting[0])
        return self._waiting.popleft()
