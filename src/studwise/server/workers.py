"""Slow work runs in other processes, so that it never holds up a move."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from multiprocessing.connection import Connection, Pipe
from typing import Any, TypeVar

from studwise.errors import Malformed, Refused

Result = TypeVar("Result")
OnProgress = Callable[[float, str], None]

MOST_JOBS = 3
REPORT_SECONDS = 0.1
BREATH_SECONDS = 0.002


class Workers:
    """One worker is kept after its job, since starting another means importing everything again."""

    def __init__(self) -> None:
        self._idle: _Worker | None = None
        self._busy: set[_Worker] = set()

    def prepare(self, get_ready: Callable[[], None]) -> None:
        """Start a worker before its first job comes."""
        if self._idle is None and not self._busy:
            self._idle = _Worker()
            self._idle.send(get_ready, None)

    async def run(self, on_progress: OnProgress, job: Callable[..., Result], *arguments: Any) -> Result:
        """Cancelling this stops the job. The job's `Malformed` or `Refused` is raised here."""
        if len(self._busy) >= MOST_JOBS:
            raise Refused(f"The table is busy with {MOST_JOBS} other jobs; try again when one is done")
        worker = self._idle if self._idle and self._idle.process.is_alive() else _Worker()
        self._idle = None
        self._busy.add(worker)
        try:
            await asyncio.to_thread(worker.send, job, arguments)
            while (message := await asyncio.to_thread(worker.receive))[0] == "progress":
                on_progress(*message[1])
        except (EOFError, OSError):
            worker.stop()
            raise Refused(
                "The job stopped before it was done; the computer may have run out of memory"
            ) from None
        except BaseException:
            worker.stop()
            raise
        finally:
            self._busy.discard(worker)
        if self._idle:
            self._idle.stop()
        self._idle = worker
        if message[0] == "failed":
            raise message[1]
        result: Result = message[1]
        return result

    def close(self) -> None:
        for worker in filter(None, (self._idle, *self._busy)):
            worker.stop()


class _Worker:
    def __init__(self) -> None:
        self.pipe, far_end = Pipe()
        listening, self._lifeline = Pipe(duplex=False)
        # Not a daemon, since a job may start processes of its own.
        self.process = multiprocessing.get_context("spawn").Process(target=_work, args=(far_end, listening))
        self.process.start()
        far_end.close()
        listening.close()

    def send(self, job: Callable[..., object], arguments: tuple[object, ...] | None) -> None:
        """With None for its arguments, the job gives no answer."""
        pickled = _Unhurried()
        pickle.dump((job, arguments), pickled)
        self.pipe.send_bytes(pickled.getvalue())

    def receive(self) -> Any:
        return pickle.load(_Unhurried(self.pipe.recv_bytes()))

    def stop(self) -> None:
        self._lifeline.close()


class _Unhurried(BytesIO):
    """Pickle works 64 kB at a time. A pause after each leaves the interpreter to the table's own thread."""

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        _breathe(len(data))
        return data

    def write(self, data: Any) -> int:
        written = super().write(data)
        _breathe(written)
        return written


def _breathe(size: int) -> None:
    if size > 30_000:
        time.sleep(BREATH_SECONDS)


_parent: Connection | None = None
_reported = 0.0


def report(share: float, text: str = "") -> None:
    """Called by a job to say how far it has come, from 0 to 1."""
    global _reported
    if _parent and time.monotonic() - _reported > REPORT_SECONDS:
        _reported = time.monotonic()
        _parent.send(("progress", (share, text)))


def _work(pipe: Connection, lifeline: Connection) -> None:
    global _parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops this.
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_die_with, args=(lifeline,), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            _parent = None if arguments is None else pipe
            outcome = _outcome(job, arguments or ())
            if _parent:
                pipe.send(outcome)


def _outcome(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[str, object]:
    global _reported
    _reported = -REPORT_SECONDS
    try:
        return "done", job(*arguments)
    except (Malformed, Refused) as mistake:
        return "failed", mistake
    except Exception:
        return "failed", RuntimeError(traceback.format_exc())


def _die_with(lifeline: Connection) -> None:
    """The line closes when the job is cancelled, and when the server ends in any way at all."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    for child in multiprocessing.active_children():
        child.kill()
    os._exit(0)
