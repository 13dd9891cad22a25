"""SQLite, set up so that a commit waits for the disk, with its failures put into words."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from studwise.errors import Malformed, Refused


class NotSaved(Refused):
    """The disk would not take a change, and so nothing has changed."""


def connect(path: Path, mode: Literal["ro", "rw", "rwc"] = "rw") -> sqlite3.Connection:
    # A campaign may be opened by one thread and handed to another, but is never used by two at once.
    db = sqlite3.connect(
        f"{path.resolve().as_uri()}?mode={mode}", uri=True, isolation_level=None, check_same_thread=False
    )
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def make_durable(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            yield
    except sqlite3.DatabaseError as error:
        raise not_saved(error) from error


def not_saved(error: sqlite3.Error | OSError) -> NotSaved:
    cause = error.strerror if isinstance(error, OSError) else error
    return NotSaved(
        f"That could not be saved, so nothing has changed ({cause}). "
        "Check that the GM's disk has room and is not read-only, then try again."
    )


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Whatever is wrong with a saved file becomes one line that names it."""
    try:
        yield
    except Unreadable:
        raise
    except (sqlite3.Error, zlib.error, ValueError, LookupError, TypeError, AttributeError) as error:
        cause = str(error).partition("\n")[0][:100]
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise Unreadable(f"{name} cannot be opened ({cause}); is its folder read-only?") from error
        raise Unreadable(f"{name} is damaged, and has been left as it is ({cause})") from error


class Unreadable(Malformed):
    """A saved file that is damaged, newer or not ours. The message names it."""
