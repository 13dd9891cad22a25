"""One open page at the table."""

from typing import TYPE_CHECKING

from studwise.errors import Refused
from studwise.formats.toml import adapter
from studwise.game.feed import Follower, staged
from studwise.game.game import Game
from studwise.game.permissions import plays
from studwise.game.view import knowledge_of
from studwise.model.commands import Command, table, workshop
from studwise.model.figure import HEROES, Figure
from studwise.model.seat import Seat
from studwise.model.state import State
from studwise.model.value import replace
from studwise.server.messages import Goodbye, ServerMessage
from studwise.server.outbox import REMOVED, Outbox

if TYPE_CHECKING:
    from studwise.server.table import Table

_NOT_OF_ONE_SCENE = (
    *(table.Answer, table.Say, table.Undo, table.Redo, table.Rewind),
    *(workshop.AddScene, workshop.ImportScene, workshop.RemoveScene, workshop.GoToScene),
    *(workshop.DescribeScenario, workshop.Backstage),
)


class Visitor:
    follower: Follower
    """Set when the table welcomes it."""

    def __init__(self, table: "Table", seat_id: str) -> None:
        self.table = table
        self.seat_id = seat_id
        self.outbox = Outbox(table.limits)
        self.as_player = False
        self.backstage: str | None = None

    @property
    def game(self) -> Game:
        return self.table.campaign.game

    @property
    def seat(self) -> Seat:
        """Whose commands these are."""
        return self.table.seat(self.seat_id)

    @property
    def eyes(self) -> Seat:
        """Whose view this is: the seat's own, unless the GM is looking as a player."""
        if not self.as_player:
            return self.seat
        heroes = (figure.id for figure in self.state.figures.values() if figure.side == HEROES)
        return replace(self.seat, role="player", figures=frozenset(heroes))

    @property
    def state(self) -> State:
        """The truth, about the scene that this page shows."""
        return staged(self.game.state, self.backstage)

    @property
    def known(self) -> State:
        return knowledge_of(self.state, self.eyes)

    def play(self, command: Command, command_id: str | None = None) -> None:
        if self.backstage and not isinstance(command, _NOT_OF_ONE_SCENE):
            command = workshop.Backstage(self.backstage, command)
        self.table.play(command, self.seat, command_id)

    def figure(self, figure_id: str) -> Figure:
        """One that this seat plays. The refusal is the same for a hidden figure as for none."""
        figure = self.state.figures.get(figure_id)
        if figure is None or not plays(self.eyes, figure):
            raise Refused("That figure is not yours")
        return figure

    def send(self, message: ServerMessage) -> None:
        self.outbox.put(written(message))

    def dismiss(self, reason: str) -> None:
        self.outbox.close(REMOVED, written(Goodbye(reason)))


def written(message: ServerMessage) -> str:
    kind: type = type(message)
    return adapter(kind).dump_json(message).decode()
