"""A campaign's journal in SQLite. An entry is on the disk before anyone hears of it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pydantic_core import from_json

from studwise.formats.toml import adapter
from studwise.game.journal import START, Entry
from studwise.model.log import Line
from studwise.model.state import State
from studwise.server.cards import LogPage, Moment
from studwise.server.storage import format
from studwise.server.storage.database import (
    NotSaved,
    Unreadable,
    connect,
    make_durable,
    reading,
    transaction,
)
from studwise.server.storage.picks import Picks
from studwise.server.storage.snapshots import Snapshots

SNAPSHOT_EVERY = 50
SLICE_SECONDS = 0.002
PAGE = 100
LATEST = "SELECT number, time FROM entries ORDER BY number DESC LIMIT 1"

Lines = tuple[Line, ...]


class SqliteJournal:
    def __init__(self, path: Path, name: object = None) -> None:
        """Opens a campaign file in the current format. `name` stands for it in messages."""
        self.name = name or path
        self.db = connect(path)
        try:
            with reading(self.name):
                format.format_of(self.db, self.name)
                self._load()
                make_durable(self.db)
        except Unreadable:
            self.db.close()
            raise

    def _load(self) -> None:
        self.picks = Picks(self.db)
        self._snapshots = Snapshots(self.db)
        self._writes: Iterator[tuple[str, tuple[object, ...]]] | None = None
        (self._snapshot_at,) = self.db.execute("SELECT max(number) FROM snapshots").fetchone()
        number, self.last_time = self.db.execute(LATEST).fetchone()
        self._last = self._read(number)
        self._head = self._read(self._last.head)
        self._logged = {log: self._count_lines(log) for log in ("gm", "player")}

    @staticmethod
    def create(path: Path, start: State) -> None:
        with closing(connect(path, "rwc")) as db, transaction(db):
            db.execute(f"PRAGMA application_id = {format.APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {format.current()}")
            for table in format.TABLES.split(";\n"):
                db.execute(table)
            db.execute("INSERT INTO about VALUES (?)", (start.title,))
            _insert(db, START, {"gm": 0, "player": 0})
            for write in Snapshots(db).writes(0, start):
                db.execute(*write)

    def append(self, entry: Entry, state: State) -> None:
        with transaction(self.db):
            _insert(self.db, entry, self._logged)
            self.db.execute("UPDATE about SET title = :new WHERE title != :new", {"new": state.title})
            claimed = self.picks.store_claims(entry, state)
        self.picks.adopt(claimed, state)
        self._logged["gm"] += len(_readable(entry.gm_lines))
        self._logged["player"] += len(_readable(entry.player_lines))
        self._last, self.last_time = entry, time.time()
        if entry.head == entry.number:
            self._head = entry

    def last(self) -> Entry:
        return self._last

    def entry(self, number: int) -> Entry:
        if number == self._head.number:
            return self._head
        with reading(self.name):
            entry = self._read(number)
        if number == self._last.head:
            self._head = entry
        return entry

    def snapshot(self, number: int) -> State | None:
        try:
            with reading(self.name):
                state = self._snapshots.read(number)
        except Unreadable:
            state = None  # The entries can rebuild any but the first.
        if state is None and number == 0:
            raise Unreadable(f"{self.name} is damaged, and has been left as it is (its start cannot be read)")
        return state

    def has_played(self, seat: str, command_id: str) -> bool:
        found = "SELECT 1 FROM entries WHERE seat = ? AND command_id = ?"
        return self.db.execute(found, (seat, command_id)).fetchone() is not None

    @property
    def snapshot_due(self) -> bool:
        return self._writes is not None or self._last.number - self._snapshot_at >= SNAPSHOT_EVERY

    def write_some_snapshot(self, state: State) -> None:
        """Work on a snapshot for a moment. A large one takes several calls, with moves in between."""
        if self._writes is None:
            self._writes = self._snapshots.writes(self._last.head, state)
            self._snapshot_at = self._last.number
        writes, self._writes = self._writes, None
        until = time.perf_counter() + SLICE_SECONDS
        try:
            with transaction(self.db):
                for write in writes:
                    self.db.execute(*write)
                    if time.perf_counter() > until:
                        self._writes = writes
                        return
        except NotSaved:
            self._writes = None
            self._snapshots.forget()

    def log_page(self, gm: bool, before: int | None = None) -> LogPage:
        """The latest lines of the GM's or the players' log, or those that end at `before`."""
        log = "gm" if gm else "player"
        end = self._logged[log] if before is None else min(before, self._logged[log])
        first = max(0, end - PAGE)
        found = f"SELECT {log}_first, {log}_lines FROM entries WHERE {log}_first < ? ORDER BY 1 DESC LIMIT ?"
        lines: list[Line] = []
        with reading(self.name):
            for start, text in self.db.execute(found, (end, PAGE)).fetchall():
                lines[:0] = _readable(adapter(Lines).validate_json(text))[max(0, first - start) : end - start]
                if start <= first:
                    break
        return LogPage(tuple(lines), first)

    def moments(self, before: int | None, names: dict[str, str]) -> list[Moment]:
        """Entries with the first thing that each said, the latest first. `names` are those of seats."""
        found = "SELECT number, seat, gm_lines, time FROM entries WHERE number < ? ORDER BY 1 DESC LIMIT ?"
        end = self._last.number + 1 if before is None else before
        moments = []
        with reading(self.name):
            for number, seat, text, played in self.db.execute(found, (end, PAGE)).fetchall():
                lines = _readable(adapter(Lines).validate_json(text))
                told = next(
                    (line.text for line in lines if line.kind != "roll"), lines[0].text if lines else ""
                )
                moments.append(Moment(number, names.get(seat, ""), told if number else "The start", played))
        return moments

    def _read(self, number: int) -> Entry:
        found = "SELECT format, gm_lines, player_lines, body FROM entries WHERE number = ?"
        written_in, gm_lines, player_lines, body = self.db.execute(found, (number,)).fetchone()
        data = from_json(body) | {"gm_lines": from_json(gm_lines), "player_lines": from_json(player_lines)}
        for upgrade in format.upgrades_from(written_in):
            data["events"] = [upgrade.event(event) for event in data["events"]]
        entry: Entry = adapter(Entry).validate_python(data)
        if entry.number != number or entry.head > number or (number and entry.parent >= number):
            raise ValueError(f"entry {number} is out of order")
        return entry

    def _count_lines(self, log: str) -> int:
        found = f"SELECT {log}_first, {log}_lines FROM entries WHERE {log}_first >= 0 ORDER BY 1 DESC LIMIT 1"
        first, text = self.db.execute(found).fetchone() or (0, "[]")
        return int(first) + len(_readable(adapter(Lines).validate_json(text)))


def _insert(db: sqlite3.Connection, entry: Entry, logged: dict[str, int]) -> None:
    row = (
        entry.number,
        format.current(),
        time.time(),
        entry.seat,
        entry.command_id,
        logged["gm"] if _readable(entry.gm_lines) else None,
        logged["player"] if _readable(entry.player_lines) else None,
        adapter(Lines).dump_json(entry.gm_lines).decode(),
        adapter(Lines).dump_json(entry.player_lines).decode(),
        adapter(Entry).dump_json(entry, exclude={"gm_lines", "player_lines"}).decode(),
    )
    db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def _readable(lines: Lines) -> list[Line]:
    """A line with no text is only a cue to act out."""
    return [line for line in lines if line.text]
