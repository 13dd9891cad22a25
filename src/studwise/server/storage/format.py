"""The format of a campaign file, and how older ones are read.

When a stored event, or the state, changes so that old JSON no longer fits (a new field with a default does
fit), add an `Upgrade` to `UPGRADES`. Old entries are never rewritten: they are upgraded as they are read.
"""

import sqlite3
from collections.abc import Callable
from typing import Any, NamedTuple

from studwise.server.storage.database import Unreadable

Json = dict[str, Any]

SUFFIX = ".campaign"
APPLICATION_ID = int.from_bytes(b"Stud")

TABLES = """
CREATE TABLE about (title TEXT NOT NULL);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY,
    format INTEGER NOT NULL,
    time REAL NOT NULL,
    seat TEXT NOT NULL,
    command_id TEXT,
    -- How many lines of each log come before this entry's; NULL where it adds none.
    gm_first INTEGER,
    player_first INTEGER,
    gm_lines TEXT NOT NULL,
    player_lines TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE UNIQUE INDEX once ON entries (seat, command_id) WHERE command_id IS NOT NULL;
CREATE INDEX gm_log ON entries (gm_first) WHERE gm_first IS NOT NULL;
CREATE INDEX player_log ON entries (player_first) WHERE player_first IS NOT NULL;
CREATE TABLE snapshots (number INTEGER PRIMARY KEY, format INTEGER NOT NULL, body BLOB NOT NULL);
CREATE TABLE parts (digest TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE picks (figure TEXT PRIMARY KEY, seat TEXT NOT NULL);
"""


class Upgrade(NamedTuple):
    """From one format to the next."""

    event: Callable[[Json], Json] = dict
    start: Callable[[Json], Json] = dict
    """For the state that the campaign began with. Later snapshots are thrown away."""
    tables: tuple[str, ...] = ()
    """SQL statements."""


UPGRADES: list[Upgrade] = []
"""The first leads from format 1 to format 2."""


def current() -> int:
    return len(UPGRADES) + 1


def upgrades_from(written_in: int) -> list[Upgrade]:
    return UPGRADES[written_in - 1 :]


def format_of(db: sqlite3.Connection, name: object) -> int:
    """Refuses a file that is not a campaign, or that a later release wrote."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID or found < 1:
        raise Unreadable(f"{name} is not a Studwise campaign, and has been left as it is")
    if found > current():
        raise Unreadable(
            f"{name} was saved by a newer Studwise (format {found}; this one reads up to {current()}), "
            "and has been left as it is. Upgrade Studwise to open it"
        )
    return int(found)
