"""Earlier states of a game, and who may go back to them."""

from contextlib import suppress
from typing import NamedTuple

from studwise.errors import Refused
from studwise.game.journal import Entry, Journal
from studwise.game.shown import look_alike
from studwise.game.view import view
from studwise.model.commands.table import Redo, Rewind, Undo
from studwise.model.events import Event
from studwise.model.events.table import Rolled, Told, Undone
from studwise.model.figure import HEROES
from studwise.model.seat import BOTS, Seat
from studwise.model.state import State
from studwise.rules.knowledge import known, known_scene

RECENT_STATES = 64
MOST_REDOS = 100
MOST_SECRETS = 50
"""The entries in a row, unseen by players, that a player's undo reaches past."""
NOT_YOURS = "You can undo only your own last move"

_ONLOOKER = Seat("onlooker", "Onlooker", "spectator")


class Travel(NamedTuple):
    head: int
    redo: tuple[int, ...]
    """What can be redone from there."""
    kept: tuple[Event, ...] = ()
    """Secret events that happen again there."""


class History:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._recent: dict[int, State] = {}

    def remember(self, number: int, state: State) -> None:
        self._recent[number] = state
        if len(self._recent) > RECENT_STATES:
            del self._recent[next(iter(self._recent))]

    def state_at(self, head: int) -> State:
        """Replays from the nearest state at hand."""
        chain = []
        while (state := self._recent.get(head) or self.journal.snapshot(head)) is None:
            chain.append(self.journal.entry(head))
            head = chain[-1].parent
        for entry in reversed(chain):
            for event in entry.events:
                state = event.apply(state)
            self.remember(entry.number, state)
        return state

    def travel(self, command: Undo | Redo | Rewind, seat: Seat) -> Travel:
        last = self.journal.last()
        if isinstance(command, Redo):
            if not last.redo:
                raise Refused("There is nothing to redo")
            return Travel(last.redo[-1], last.redo[:-1])
        redo = (*last.redo, last.head)[-MOST_REDOS:]
        if isinstance(command, Rewind):
            if not 0 <= command.to <= last.number:
                raise Refused(f"The game has no moment {command.to}")
            return Travel(self.journal.entry(command.to).head, redo)
        if seat.role != "gm":
            return self._take_back(seat, redo)
        if last.head == 0:
            raise Refused("There is nothing to undo")
        return Travel(self.journal.entry(last.head).parent, redo)

    def arrival(self, travel: Travel) -> State:
        state = self.state_at(travel.head)
        for event in travel.kept:
            state = event.apply(state)
        return state

    def _take_back(self, seat: Seat, redo: tuple[int, ...]) -> Travel:
        """Secret changes since then stay, and are no obstacle: a refusal would tell of them (V1)."""
        moves, kept = self._last_move(seat)
        undone = moves[-1]
        if any(move.sealed or self._met_someone(move) for move in moves):
            raise Refused("After a roll or a discovery, only the GM can undo")
        if not kept:
            return Travel(undone.parent, redo)
        travel = Travel(undone.parent, (), kept)
        with suppress(LookupError, Refused):  # A secret may be about the very thing that the move made.
            if seem_alike(self.arrival(travel), self.state_at(undone.parent)):
                return travel
        raise Refused(NOT_YOURS)

    def _last_move(self, seat: Seat) -> tuple[list[Entry], tuple[Event, ...]]:
        """Companions' steps back to a seat's latest entry, and the secret events in between."""
        moves: list[Entry] = []
        since: list[Event] = []
        head = shown = self.journal.last().head
        for _ in range(MOST_SECRETS):
            entry = self.journal.entry(head)
            carried = any(isinstance(event, Undone) for event in entry.events)
            if not carried and (entry.seat == seat.id or self._keeps_up(entry)):
                if head != shown and not seem_alike(self.state_at(head), self.state_at(shown)):
                    break
                moves.append(entry)
                if entry.seat == seat.id:
                    kept = (event for event in since if not isinstance(event, Told | Rolled | Undone))
                    return moves, tuple(kept)
                shown = entry.parent
            elif entry.number == 0 or (entry.player_lines and not carried):
                break
            else:
                since[:0] = entry.events
            head = entry.parent
        raise Refused(NOT_YOURS)

    def _keeps_up(self, entry: Entry) -> bool:
        """Outside a fight, all that bots do unasked is follow the players."""
        if entry.seat != BOTS.id:
            return False
        before = self.state_at(entry.parent)
        return before.encounter is None and not before.unfinished

    def _met_someone(self, entry: Entry) -> bool:
        before, after = (known(self.state_at(head), HEROES) for head in (entry.parent, entry.number))
        return any(met.side != HEROES and met.id not in before.figures for met in after.figures.values())


def seem_alike(one: State, other: State) -> bool:
    """Whether players could not tell two states apart."""
    boards = (known_scene(state.scene, HEROES).board for state in (one, other))
    return view(one, _ONLOOKER) == view(other, _ONLOOKER) and look_alike(*boards)
