"""The record of a game: one entry for each command, never changed once written."""

from typing import Protocol

from studwise.model.events import Event
from studwise.model.log import Line
from studwise.model.state import State
from studwise.model.value import value


@value
class Entry:
    number: int
    """From 1; 0 is the start of the game."""
    seat: str
    events: tuple[Event, ...]
    parent: int
    """The entry whose state the events were applied to."""
    head: int
    """The entry whose state holds afterwards: this one, or an earlier one after chat or an undo."""
    redo: tuple[int, ...] = ()
    """The heads that were undone, the latest last."""
    gm_lines: tuple[Line, ...] = ()
    player_lines: tuple[Line, ...] = ()
    command_id: str | None = None

    @property
    def sealed(self) -> bool:
        return any(event.seals for event in self.events)


START = Entry(0, "gm", (), 0, 0)


class Journal(Protocol):
    """Where entries are kept. It always holds `START`, with a snapshot."""

    def append(self, entry: Entry, state: State) -> None:
        """Keep the entry for good, or raise and keep nothing. `state` is the game after it."""

    def last(self) -> Entry: ...

    def entry(self, number: int) -> Entry: ...

    def snapshot(self, number: int) -> State | None:
        """The state after an entry, if it happens to have been kept."""


class MemoryJournal:
    def __init__(self, start: State) -> None:
        self.start = start
        self.entries = [START]

    def append(self, entry: Entry, state: State) -> None:
        self.entries.append(entry)

    def last(self) -> Entry:
        return self.entries[-1]

    def entry(self, number: int) -> Entry:
        return self.entries[number]

    def snapshot(self, number: int) -> State | None:
        return self.start if number == 0 else None
