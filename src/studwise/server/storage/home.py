"""The folder that holds a GM's campaigns, their backups and the seats at the table."""

import re
import time
import unicodedata
from contextlib import closing, suppress
from glob import escape
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_data_path

from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.model.state import State
from studwise.server.cards import CampaignCard
from studwise.server.storage import seats
from studwise.server.storage.backups import REMOVED, back_up, backups_of, dated_name, draft_of
from studwise.server.storage.campaign import Campaign, sole_use
from studwise.server.storage.database import (
    NotSaved,
    Unreadable,
    connect,
    make_durable,
    reading,
    transaction,
)
from studwise.server.storage.format import SUFFIX, format_of
from studwise.server.storage.journal import LATEST, SqliteJournal

_TABLES = """
CREATE TABLE IF NOT EXISTS played (id TEXT PRIMARY KEY, source TEXT, digest TEXT, time REAL);
CREATE TABLE IF NOT EXISTS restored (id TEXT PRIMARY KEY, time REAL);
"""
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows has no files by these names.


class Origin(NamedTuple):
    """What a campaign was started from."""

    source: str = ""
    """A shipped adventure's name, or a file's full path."""
    digest: str = ""
    """Of the file as it then was."""


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_data_path("studwise", appauthor=False)
        self.campaigns = self.folder / "campaigns"
        self.backups = self.folder / "backups"
        if self.folder.is_file():
            raise Refused(f"{self.folder} is a file; campaigns are kept in a folder")
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.campaigns.mkdir(exist_ok=True)
        with reading(self.folder / "table.sqlite"):
            self._db = connect(self.folder / "table.sqlite", "rwc")
            make_durable(self._db)
            self._db.executescript(seats.TABLES + _TABLES)
            self.seats = seats.Seats(self._db)

    def close(self) -> None:
        self._db.close()

    def ids(self) -> list[str]:
        """The one played last comes first."""
        played = dict(self._db.execute("SELECT id, time FROM played"))
        found = {path.stem: path.stat().st_mtime for path in self.campaigns.glob(f"*{SUFFIX}")}
        return sorted(found, key=lambda id: played.get(id, found[id]), reverse=True)

    def path(self, campaign_id: str) -> Path:
        if campaign_id not in self.ids():
            raise Refused(f"There is no campaign called {campaign_id[:60]!r} in {self.campaigns}")
        return self.campaigns / f"{campaign_id}{SUFFIX}"

    def origin(self, campaign_id: str) -> Origin:
        row = self._db.execute("SELECT source, digest FROM played WHERE id = ?", (campaign_id,)).fetchone()
        return Origin(*row or ())

    def card(self, campaign_id: str, backup: Path | None = None) -> CampaignCard:
        path = backup or self.campaigns / f"{campaign_id}{SUFFIX}"
        try:
            with reading(path.name), closing(connect(path)) as db:
                format_of(db, path.name)
                (title,) = db.execute("SELECT title FROM about").fetchone()
                _, played = db.execute(LATEST).fetchone()
        except Unreadable as problem:
            return CampaignCard(campaign_id, campaign_id, path.stat().st_mtime, str(problem))
        if restored := self._db.execute("SELECT time FROM restored WHERE id = ?", (campaign_id,)).fetchone():
            title += time.strftime(" (restored %d %b, %H:%M)", time.localtime(*restored))
        return CampaignCard(campaign_id, title, played)

    def open(self, campaign_id: str, dice: Dice | None = None) -> Campaign:
        try:
            campaign = Campaign(self.path(campaign_id), self.backups, dice)
        except Unreadable as problem:
            if latest := backups_of(campaign_id, self.backups):
                raise Unreadable(f'{problem}. Its last backup: studwise restore "{latest[0]}"') from problem
            raise Unreadable(f"{problem}. To start another: studwise play --new") from problem
        with suppress(NotSaved):
            self.note(campaign_id, self.origin(campaign_id))
        return campaign

    def note(self, campaign_id: str, origin: Origin) -> None:
        """It is now the one played last."""
        with transaction(self._db):
            self._db.execute("REPLACE INTO played VALUES (?, ?, ?, ?)", (campaign_id, *origin, time.time()))

    def create(self, start: State, origin: Origin | None = None) -> str:
        path = self._free_path(start.title)
        with draft_of(path) as draft:
            SqliteJournal.create(draft, start)
        with transaction(self._db):  # The id may be that of a file which was deleted by hand.
            self._db.execute("DELETE FROM restored WHERE id = ?", (path.stem,))
        self.note(path.stem, origin or Origin())
        return path.stem

    def restore(self, checked: Path, title: str, name: str) -> str:
        """Take in a file that has passed `verify`, as a new campaign, so that nothing is overwritten."""
        path = checked.replace(self._free_path(title))
        # The backup of a campaign that is known here takes its place as that scenario's.
        self.note(path.stem, self.origin(name.split(".")[0]))
        with transaction(self._db):
            self._db.execute("REPLACE INTO restored VALUES (?, ?)", (path.stem, time.time()))
        return path.stem

    def remove(self, campaign_id: str) -> None:
        """Move a campaign among the backups, where it is kept for good."""
        path = self.path(campaign_id)
        with sole_use(path):
            try:
                back_up(path, self.backups, REMOVED)
            except Unreadable:
                # It cannot be copied page by page, so it goes as it is, with its write-ahead log.
                name = dated_name(campaign_id, REMOVED)
                for file in list(self.campaigns.glob(f"{escape(path.name)}*")):
                    file.replace(self.backups / file.name.replace(path.name, name))
            path.unlink(missing_ok=True)

    def scratch(self) -> TemporaryDirectory[str]:
        """On the campaigns' own disk, so that a file moves from it whole or not at all."""
        return TemporaryDirectory(prefix=".scratch-", dir=self.folder, ignore_cleanup_errors=True)

    def _free_path(self, title: str) -> Path:
        stem = file_stem(title)
        ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        # Leftovers of a deleted campaign, such as its write-ahead log, must not be taken for the new one's.
        taken = {path.name.split(".")[0] for path in (*self.campaigns.iterdir(), *self.backups.glob("*"))}
        return self.campaigns / f"{next(id for id in ids if id not in taken)}{SUFFIX}"


def file_stem(title: str) -> str:
    """A name that every file system and HTTP header can take.

    >>> file_stem("../Zoë's <b>castle</b>")
    'zoe-s-b-castle-b'
    """
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:40].rstrip("-")
    return stem if stem and not _DEVICES.fullmatch(stem) else "campaign"
