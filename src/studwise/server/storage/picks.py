"""Which seat plays which hero of a campaign."""

import sqlite3

from studwise.game.journal import Entry
from studwise.model.figure import HEROES
from studwise.model.state import State
from studwise.server.storage.database import transaction


class Picks:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.seats: dict[str, str] = dict(db.execute("SELECT figure, seat FROM picks"))
        """By figure. A pick outlasts the undoing of its hero, who may be redone."""
        self._state: State | None = None

    def set(self, figure: str, seat: str) -> None:
        with transaction(self._db):
            self._db.execute("REPLACE INTO picks VALUES (?, ?)", (figure, seat))
        self.seats[figure] = seat

    def store_claims(self, entry: Entry, state: State) -> dict[str, str]:
        """Within the entry's own transaction, give the heroes that it creates to the seat that played it."""
        before = self._state
        if before is None or entry.head != entry.number:
            return {}
        claimed = {
            id: entry.seat
            for id in state.figures.keys() - before.figures.keys()
            if state.figures[id].side == HEROES
            and not any(id in shelved.figures for shelved in before.shelf.values())
        }
        self._db.executemany("REPLACE INTO picks VALUES (?, ?)", claimed.items())
        return claimed

    def adopt(self, claimed: dict[str, str], state: State) -> None:
        """The claims are committed, and the game is now in this state."""
        self.seats |= claimed
        self._state = state
