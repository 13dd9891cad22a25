"""Bots at the table: they play by the same path as people, slowly enough to be followed."""

import asyncio
import logging
import time
from math import inf
from typing import TYPE_CHECKING

from studwise.bots import next_command
from studwise.errors import Refused
from studwise.game.journal import Entry
from studwise.model.events.table import Undone
from studwise.model.seat import BOTS
from studwise.rules.story.conditions import heroes
from studwise.rules.story.unattended import runs_itself
from studwise.server.storage.database import NotSaved

if TYPE_CHECKING:
    from studwise.server.table import Table

_log = logging.getLogger(__name__)


class Autoplay:
    pause = 0.5
    """Seconds before a bot's command, to which the time to act out the last one is added."""
    patience = 60.0
    """Seconds that a player may be away before the bots stand in, when there is no GM to do it."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._timer: asyncio.TimerHandle | None = None
        self._held = False
        self._away_since: dict[str, float] = {}

    def stir(self) -> None:
        """Something has changed. After an undo, the bots wait until someone plays on."""
        last = self._table.campaign.journal.last()
        if any(isinstance(event, Undone) for event in last.events):
            self.stop()
            self._held = True
        elif last.head == last.number:
            self._held = False
        if self._timer is None and not self._held:
            self._wait(self.pause * (1 + _beats(last)))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self._held = False

    def _wait(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._play)

    def _play(self) -> None:
        self._timer = None
        if not self._table.visitors:
            return  # Nobody comes back to a fight that was lost without them.
        try:
            if command := next_command(self._table.campaign.game.state, self._stand_ins()):
                self._table.play(command, BOTS)
            elif any(time.monotonic() - since <= self.patience + 1 for since in self._away_since.values()):
                self._wait(self.pause)
        except NotSaved:
            self._wait(10 * self.pause)
        except Refused as refusal:
            _log.warning("A bot's command was refused: %s", refusal)

    def _stand_ins(self) -> set[str]:
        """With no GM at a table that runs itself, the heroes that nobody here plays."""
        table, now = self._table, time.monotonic()
        state = table.campaign.game.state
        here = {visitor.seat_id for visitor in table.visitors}
        seats = [table.seat(id_) for id_ in table.seats.all]
        away = [seat.id for seat in seats if seat.figures and seat.id not in here]
        self._away_since = {id_: self._away_since.get(id_, now) for id_ in away}
        seated = [
            seat
            for seat in seats
            if seat.id in here or now - self._away_since.get(seat.id, -inf) < self.patience
        ]
        played = {id_ for seat in seated for id_ in seat.figures}
        if not played or any(seat.role == "gm" for seat in seated) or not runs_itself(state):
            return set()
        return {hero.id for hero in heroes(state)} - played


def _beats(entry: Entry) -> float:
    """About how many pauses the page takes to act out an entry."""
    cues = [line.cue for line in entry.player_lines if line.cue]
    return min(6, sum(1 + len(cue.path) / 6 for cue in cues))
