"""Who has a seat, and the keys that open it. Only the digests of keys are kept."""

import hashlib
import secrets
import sqlite3
import time
import unicodedata
from contextlib import suppress
from itertools import count

from studwise.errors import Refused
from studwise.model.seat import GM, Role, Seat
from studwise.model.value import replace
from studwise.server.storage.database import NotSaved, transaction

MOST_SEATS = 100
MOST_KEYS = 100
"""For each seat. Every start makes the GM another, so those unused the longest are dropped."""

TABLES = """
CREATE TABLE IF NOT EXISTS seats (id TEXT PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS keys (digest BLOB PRIMARY KEY, seat TEXT NOT NULL, used REAL NOT NULL);
"""

_INVITATION = "invitation"
_STEERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Seats:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.all: dict[str, Seat] = {}
        self._read()

    def _read(self) -> None:
        rows = self._db.execute("SELECT id, name, role FROM seats ORDER BY rowid")
        self.all = {GM.id: GM} | {row[0]: Seat(*row) for row in rows}

    def opened_by(self, key: str) -> Seat | None:
        owner = self._owner(key)
        if owner is not None and owner not in self.all:
            self._read()  # Another `play` may share this file.
        return self.all.get(owner or "")

    def invites(self, key: str) -> bool:
        return self._owner(key) == _INVITATION

    def new_key(self, seat_id: str) -> str:
        with transaction(self._db):
            return self._add_key(seat_id)

    def new_invitation(self) -> str:
        """Earlier ones go on working."""
        return self.new_key(_INVITATION)

    def renew_invitation(self) -> str:
        with transaction(self._db):
            self._db.execute("DELETE FROM keys WHERE seat = ?", (_INVITATION,))
            return self._add_key(_INVITATION)

    def revoke_all(self) -> None:
        """No link that was ever given out works any more."""
        with transaction(self._db):
            self._db.execute("DELETE FROM keys")
            self._db.execute("DELETE FROM seats")
        self._read()

    def join(self, name: str, role: Role) -> str:
        """A new seat's key."""
        if len(self.all) > MOST_SEATS:
            raise Refused(f"The table has {MOST_SEATS} seats, and all are taken; ask the GM to free one")
        seat = Seat(secrets.token_hex(6), self._unique(_tidied(name)), role)
        with transaction(self._db):
            self._db.execute("INSERT INTO seats VALUES (?, ?, ?)", (seat.id, seat.name, seat.role))
            key = self._add_key(seat.id)
        self.all[seat.id] = seat
        return key

    def make_player(self, seat_id: str) -> None:
        with transaction(self._db):
            self._db.execute("UPDATE seats SET role = 'player' WHERE id = ?", (seat_id,))
        self.all[seat_id] = replace(self.all[seat_id], role="player")

    def remove(self, seat_id: str) -> None:
        with transaction(self._db):
            self._db.execute("DELETE FROM keys WHERE seat = ?", (seat_id,))
            self._db.execute("DELETE FROM seats WHERE id = ?", (seat_id,))
        del self.all[seat_id]

    def _add_key(self, seat_id: str) -> str:
        key = secrets.token_urlsafe(16)
        self._db.execute("INSERT INTO keys VALUES (?, ?, ?)", (_digest(key), seat_id, time.time()))
        surplus = "SELECT digest FROM keys WHERE seat = ? ORDER BY used DESC LIMIT -1 OFFSET ?"
        self._db.execute(f"DELETE FROM keys WHERE digest IN ({surplus})", (seat_id, MOST_KEYS))
        return key

    def _owner(self, key: str) -> str | None:
        row = self._db.execute("SELECT seat, used FROM keys WHERE digest = ?", (_digest(key),)).fetchone()
        if row is None:
            return None
        later = "SELECT 1 FROM keys WHERE seat = ? AND used > ?"
        if self._db.execute(later, row).fetchone():
            with suppress(NotSaved), transaction(self._db):
                self._db.execute("UPDATE keys SET used = ? WHERE digest = ?", (time.time(), _digest(key)))
        return str(row[0])

    def _unique(self, name: str) -> str:
        taken = {seat.name.casefold() for seat in self.all.values()}
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(free for free in numbered if free.casefold() not in taken)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _tidied(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs") or unicodedata.bidirectional(letter) in _STEERING:
            raise Refused("A name cannot hold control characters")
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        raise Refused("Type your name")
    return name
