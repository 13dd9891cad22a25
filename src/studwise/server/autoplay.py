"""Bots at the table: they play by the same path as people, slowly enough to be followed."""

import asyncio
import logging
from typing import TYPE_CHECKING

import studwise.bots
from studwise.errors import Refused
from studwise.game.journal import Entry
from studwise.model.commands import Command
from studwise.model.events.table import Undone
from studwise.model.seat import Seat
from studwise.model.state import State
from studwise.server.storage.database import NotSaved

if TYPE_CHECKING:
    from studwise.server.table import Table

BOTS = Seat("bots", "The bots", "gm")

_log = logging.getLogger(__name__)


def next_command(state: State) -> Command | None:
    """The one place where the table asks the bots."""
    choose = getattr(studwise.bots, "next_command", None)
    return choose(state) if choose else None


class Autoplay:
    pause = 0.5
    """Seconds before a bot's command, to which the time to act out the last one is added."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._timer: asyncio.TimerHandle | None = None
        self._held = False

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
            if command := next_command(self._table.campaign.game.state):
                self._table.play(command, BOTS)
        except NotSaved:
            self._wait(10 * self.pause)
        except Refused as refusal:
            _log.warning("A bot's command was refused: %s", refusal)


def _beats(entry: Entry) -> float:
    """About how many pauses the page takes to act out an entry."""
    cues = [line.cue for line in entry.player_lines if line.cue]
    return min(6, sum(1 + len(cue.path) / 6 for cue in cues))
