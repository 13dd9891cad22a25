"""Snapshots, rolling backups and collecting garbage, all done between moves."""

import asyncio
import gc
import logging
import threading
import time
from pathlib import Path

from studwise.errors import Malformed, Refused
from studwise.server.storage.backups import back_up, backups_of
from studwise.server.storage.campaign import Campaign

BACKUP_SECONDS = 15 * 60
BREATH_SECONDS = 0.005
QUIET_SECONDS = 30

_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, campaign: Campaign, backups: Path) -> None:
        self._campaign = campaign
        self._backups = backups
        self._snapshotting: asyncio.TimerHandle | None = None
        self._sweeping: asyncio.TimerHandle | None = None
        self._copying: threading.Thread | None = None
        latest = backups_of(campaign.id, backups)
        self._backed_up = latest[0].stat().st_mtime if latest else 0.0

    def stir(self) -> None:
        journal = self._campaign.journal
        if self._sweeping:
            self._sweeping.cancel()
        self._sweeping = asyncio.get_running_loop().call_later(QUIET_SECONDS, gc.collect)
        if self._snapshotting is None and journal.snapshot_due:
            self._snapshotting = asyncio.get_running_loop().call_later(BREATH_SECONDS, self._snapshot)
        if time.time() - self._backed_up > BACKUP_SECONDS and journal.last_time > self._backed_up:
            self._backed_up = time.time()
            # SQLite copies without holding the interpreter's lock, so a thread delays no move.
            self._copying = threading.Thread(target=self._back_up, name="backup")
            self._copying.start()

    def stop(self) -> None:
        for timer in filter(None, (self._snapshotting, self._sweeping)):
            timer.cancel()
        if self._copying:
            self._copying.join()

    def _snapshot(self) -> None:
        self._snapshotting = None
        self._campaign.journal.write_some_snapshot(self._campaign.game.state)
        self.stir()

    def _back_up(self) -> None:
        try:
            back_up(self._campaign.path, self._backups)
        except (Malformed, Refused, OSError) as problem:
            _log.warning("No backup could be made: %s", problem.__cause__ or problem)
