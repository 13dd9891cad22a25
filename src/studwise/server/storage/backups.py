"""Copies of campaigns. Each is one whole file, and can be made while the game goes on."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from studwise.server.storage.database import connect, not_saved, reading
from studwise.server.storage.format import SUFFIX, format_of

KEPT = 10
REMOVED = "-before-removal"
_CANNOT_WRITE = ("SQLITE_FULL", "SQLITE_CANTOPEN", "SQLITE_IOERR")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write, which takes its name only once it is whole."""
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def copy_campaign(campaign: Path, to: Path) -> None:
    """Every page is read, so a damaged campaign is refused and never replaces a good copy."""
    with draft_of(to) as draft, reading(campaign), closing(connect(campaign)) as db:
        format_of(db, campaign)
        try:
            db.execute("VACUUM INTO ?", (str(draft),))
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith(_CANNOT_WRITE):
                raise not_saved(error) from error
            raise


def back_up(campaign: Path, folder: Path, label: str = "") -> Path:
    """A dated copy. The latest few are kept, and all that have a label."""
    folder.mkdir(parents=True, exist_ok=True)
    backup = folder / dated_name(campaign.stem, label)
    copy_campaign(campaign, backup)
    rolling = [path for path in backups_of(campaign.stem, folder) if "before" not in path.name.split(".")[1]]
    for old in rolling[KEPT:]:
        with suppress(PermissionError):  # Windows keeps a file that is open elsewhere. It goes next time.
            old.unlink()
    return backup


def dated_name(campaign_id: str, label: str = "") -> str:
    return f"{campaign_id}.{datetime.now(UTC):%Y-%m-%d-%H%M%S}{label}{SUFFIX}"


def backups_of(campaign_id: str, folder: Path) -> list[Path]:
    """The latest first."""
    found = folder.glob(f"*.*{SUFFIX}")
    return sorted((path for path in found if path.name.split(".")[0] == campaign_id), reverse=True)
