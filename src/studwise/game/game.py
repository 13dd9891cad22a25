"""A game in progress."""

from studwise.board.pose import Cell, Facing, Pose
from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.game.attempts import attempt
from studwise.game.chat import chat_line
from studwise.game.history import History, seem_alike
from studwise.game.journal import Entry, Journal, MemoryJournal
from studwise.game.narration import gm_lines, player_lines
from studwise.game.offers import offers
from studwise.game.permissions import check_permission
from studwise.game.planning import plan
from studwise.game.slips import refuse_a_name
from studwise.game.view import view
from studwise.model.commands import PLAIN, Command, Effort, Target
from studwise.model.commands.table import Redo, Rewind, Say, Undo
from studwise.model.events import Event
from studwise.model.events.table import Told, Undone
from studwise.model.figure import Figure, Who
from studwise.model.log import Line
from studwise.model.offers import Offer, Plan
from studwise.model.seat import GM, Seat
from studwise.model.state import State
from studwise.model.view import View
from studwise.rules.decide import decide
from studwise.rules.movement.routing import reachable

_TRAVELLED = {Undo: "undoes the last move", Redo: "redoes it", Rewind: "rewinds the game"}


class Game:
    """Commands go in, and each is written to the journal before the game moves on."""

    def __init__(self, start: State | Journal, dice: Dice | None = None) -> None:
        refuse_a_name(start, "Game")
        self.journal = MemoryJournal(start) if isinstance(start, State) else start
        self.dice = dice or Dice()
        self.history = History(self.journal)
        self.state = self.history.state_at(self.journal.last().head)

    def play(self, command: Command, seat: Seat = GM, command_id: str | None = None) -> Entry:
        """Carry out a command. Raises `Refused`, and then nothing has changed."""
        check_permission(self.state, command, seat)
        last = self.journal.last()
        number, parent = last.number + 1, last.head
        events: list[Event]
        if isinstance(command, Say):
            head, redo, state = last.head, last.redo, self.state
            events = [Told(chat_line(command.text, seat, self.dice, state.setting.dice.wild))]
        elif isinstance(command, Undo | Redo | Rewind):
            travel = self.history.travel(command, seat)
            head, redo, state = travel.head, travel.redo, self.history.arrival(travel)
            # Players are not told of an undo that they cannot see, such as that of a secret trap.
            unseen = seat.role == "gm" and seem_alike(state, self.state)
            told = Told(Line(f"{seat.name} {_TRAVELLED[type(command)]}.", secret=unseen))
            events = [Undone(head), *travel.kept, told]
            if travel.kept:
                parent, head = head, number
        else:
            head, redo = number, ()
            events, state = (decide if seat.role == "gm" else attempt)(self.state, command, self.dice)
        entry = Entry(
            number,
            seat.id,
            tuple(events),
            parent,
            head,
            redo,
            gm_lines(events),
            player_lines(events, self.state, state),
            command_id,
        )
        self.journal.append(entry, state)
        self.history.remember(head, state)
        self.state = state
        return entry

    def figure(self, name: Who) -> Figure:
        """A figure as it is now, by its name or id."""
        if isinstance(name, str) and name not in self.state.figures:
            named = [figure for figure in self.state.figures.values() if figure.name == name]
            if len(named) != 1:
                raise Refused(f"{len(named) or 'No'} figures are called {name}")
            return named[0]
        return self.state.figure(name)

    def reach(self, who: Who) -> dict[Pose, int]:
        """Every pose that a figure can safely walk to, with its cost."""
        return reachable(self.state, self.figure(who))

    def plan(self, who: Who, to: Cell, facing: Facing | None = None, seat: Seat = GM) -> Plan:
        """The way to a surface, or why there is none."""
        return plan(self.state, seat, self.figure(who), to, facing)

    def offers(self, who: Who, target: Target, effort: Effort = PLAIN, seat: Seat = GM) -> list[Offer]:
        """What a figure can do to a target, with the chances."""
        return offers(self.state, seat, self.figure(who), target, effort)

    def view(self, seat: Seat = GM) -> View:
        return view(self.state, seat)
