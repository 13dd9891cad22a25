"""The board's compiled code is made ready in the background, while the first page loads."""

import asyncio
import gc
import threading

from studwise.board.warm import warm_up

_cold = threading.Event()
_USUAL_COLLECTION = gc.get_threshold()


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
        gc.freeze()  # Or each full collection would walk all that has been loaded, in the middle of a move.
        gc.set_threshold(*_USUAL_COLLECTION)
        _cold.clear()
