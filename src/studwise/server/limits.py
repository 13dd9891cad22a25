"""How much the table takes from anyone. docs/hosting.md states these."""

import time
from dataclasses import dataclass

from studwise.ldraw.limits import MAX_BYTES


@dataclass(frozen=True)
class Limits:
    gm_message_bytes: int = 2_000_000
    message_bytes: int = 64_000
    """For players and spectators, and for the body of any request but an upload."""
    upload_bytes: int = MAX_BYTES
    backup_bytes: int = 2_000_000_000
    per_second: float = 60
    burst: int = 200
    hello_seconds: float = 10
    sockets_per_seat: int = 8
    queued_messages: int = 500
    queued_bytes: int = 32_000_000
    """A page that falls this far behind is dropped, and gets a fresh view when it reconnects."""


TOO_FAST = "That is too fast; wait a moment"


class Allowance:
    """A token bucket."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._left: float = limits.burst
        self._counted = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._limits.burst, self._left + (now - self._counted) * self._limits.per_second)
        self._counted = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
