"""A campaign that is open for play."""

from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path

from filelock import FileLock, Timeout

from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.game.game import Game
from studwise.server.storage import format
from studwise.server.storage.backups import back_up
from studwise.server.storage.database import connect, reading, transaction
from studwise.server.storage.journal import SqliteJournal


class Campaign:
    def __init__(self, path: Path, backups: Path, dice: Dice | None = None) -> None:
        self.path = path
        self.id = path.stem
        with ExitStack() as opened:
            opened.enter_context(sole_use(path))
            migrate(path, path, backups)
            self.journal = SqliteJournal(path)
            opened.callback(self.journal.db.close)
            with reading(path):
                self.game = Game(self.journal, dice)
            self.journal.picks.adopt({}, self.game.state)
            self.close = opened.pop_all().close


def sole_use(path: Path) -> AbstractContextManager[object]:
    try:
        return FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False).acquire()
    except Timeout:
        raise Refused(f"{path} is already being played; stop the other `studwise play` first") from None


def migrate(path: Path, name: object, backups: Path | None) -> None:
    """Bring a file's tables up to the current format, after making a backup."""
    with reading(name), closing(connect(path)) as db:
        found = format.format_of(db, name)
        if found == format.current():
            return
        if backups:
            back_up(path, backups, f"-before-format-{format.current()}")
        with transaction(db):
            for upgrade in format.upgrades_from(found):
                for statement in upgrade.tables:
                    db.execute(statement)
            db.execute("DELETE FROM snapshots WHERE number > 0")
            db.execute(f"PRAGMA user_version = {format.current()}")


def verify(path: Path, name: object) -> str:
    """Check a copy that has come from elsewhere, and give its title."""
    with reading(name), closing(connect(path)) as db:
        format.format_of(db, name)
        if db.execute("SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index')").fetchone():
            raise ValueError("it holds more than tables")
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise ValueError(" ".join(verdict.split()))
    migrate(path, name, None)
    journal = SqliteJournal(path, name)
    with reading(name), closing(journal.db):
        return Game(journal).state.title
