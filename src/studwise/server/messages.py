"""Everything that travels over the socket. The browser's types are generated from these."""

from typing import Annotated, Any

from annotated_types import Len

from studwise.model.commands import Command
from studwise.model.news import News, PieceChanges
from studwise.model.seat import Role
from studwise.model.value import Id, Tagged, tagged, value
from studwise.model.view import View
from studwise.server.cards import LogPage
from studwise.server.queries import Query

RequestId = Annotated[str, Len(1, 64)]


class ClientMessage(Tagged):
    pass


@tagged
class Hello(ClientMessage):
    token: Id


@tagged
class Play(ClientMessage):
    """A command. Sent again with the same id, it is applied once."""

    id: RequestId
    command: Command


@tagged
class Ask(ClientMessage):
    id: RequestId
    query: Query


@value
class Person:
    id: Id
    name: str
    role: Role
    figures: tuple[Id, ...]
    online: bool


class ServerMessage(Tagged):
    pass


@tagged
class Welcome(ServerMessage):
    """Replaces all that the page holds."""

    campaign: str
    you: Person
    people: tuple[Person, ...]
    view: View
    pieces: PieceChanges
    log: LogPage
    can_undo: bool
    can_redo: bool
    as_player: bool
    """The GM is looking through the players' eyes."""
    backstage: Id | None
    """The view is of this shelved scene, which the GM is preparing."""


@tagged
class Update(ServerMessage, News):
    pass


@tagged
class People(ServerMessage):
    you: Person
    people: tuple[Person, ...]


@tagged
class Done(ServerMessage):
    """A command is stored, or a query is answered."""

    id: str
    result: Any = None


@tagged
class Failed(ServerMessage):
    id: str | None
    """None when the message was too broken to have one."""
    reason: str
    rule: str | None = None


@tagged
class Progress(ServerMessage):
    job: str
    share: float
    text: str


@tagged
class Goodbye(ServerMessage):
    """This link opens the table no more, so there is no use in reconnecting."""

    reason: str
