"""Earlier states of a game, and who may go back to them."""

from studwise.errors import Refused
from studwise.game.journal import Entry, Journal
from studwise.model.commands.table import Redo, Rewind, Undo
from studwise.model.figure import HEROES
from studwise.model.seat import Seat
from studwise.model.state import State
from studwise.rules.knowledge import known

RECENT_STATES = 64
MOST_REDOS = 100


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

    def travel(self, command: Undo | Redo | Rewind, seat: Seat) -> tuple[int, tuple[int, ...]]:
        """The head that the command leads to, and what can be redone from there."""
        last = self.journal.last()
        if isinstance(command, Redo):
            if not last.redo:
                raise Refused("There is nothing to redo")
            return last.redo[-1], last.redo[:-1]
        redo = (*last.redo, last.head)[-MOST_REDOS:]
        if isinstance(command, Rewind):
            if not 0 <= command.to <= last.number:
                raise Refused(f"The game has no moment {command.to}")
            return self.journal.entry(command.to).head, redo
        undone = self.journal.entry(last.head)
        if seat.role != "gm" and undone.seat != seat.id:
            raise Refused("You can undo only your own last move")
        if undone.number == 0:
            raise Refused("There is nothing to undo")
        if seat.role != "gm" and (undone.sealed or self._met_someone(undone)):
            raise Refused("After a roll or a discovery, only the GM can undo")
        return undone.parent, redo

    def _met_someone(self, entry: Entry) -> bool:
        before, after = (known(self.state_at(head), HEROES) for head in (entry.parent, entry.number))
        return any(met.side != HEROES and met.id not in before.figures for met in after.figures.values())
