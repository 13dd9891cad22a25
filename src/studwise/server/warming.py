"""The board's compiled code is made ready in the background, while the first page loads."""

import asyncio
import gc
import threading

from studwise.board.warm import warm_up

_cold = threading.Event()
_YOUNG_ONLY = (2000, 10, 1_000_000)
"""A full collection walks every piece of every map, so `Upkeep` leaves it for a quiet moment."""


def hurry() -> None:
    """Until all is warm, garbage is seldom collected: loading makes many objects, and keeps them."""
    gc.set_threshold(200_000)


def start() -> None:
    _cold.set()
    threading.Thread(target=_warm, name="warm-up", daemon=True).start()


async def ready() -> None:
    """Wait for this before using the rules, which would otherwise hold up every request until then."""
    while _cold.is_set():
        await asyncio.sleep(0.02)


def _warm() -> None:
    try:
        warm_up()
    finally:
        gc.freeze()  # What has been loaded stays, and need never be walked.
        gc.set_threshold(*_YOUNG_ONLY)
        _cold.clear()
