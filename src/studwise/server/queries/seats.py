"""Who sits at the table, and who plays whom."""

from typing import TYPE_CHECKING

from studwise.errors import Refused
from studwise.model.value import Id, tagged
from studwise.server.cards import Invite
from studwise.server.links import invite
from studwise.server.queries.base import ANYONE, GM_ONLY, PLAYERS, Query

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor


@tagged
class Ping(Query):
    may = ANYONE

    def answer(self, visitor: "Visitor") -> None:
        return None


@tagged
class Pick(Query):
    """Play a hero that nobody else plays. A spectator becomes a player."""

    may = ("player", "spectator")
    figure: Id

    def answer(self, visitor: "Visitor") -> None:
        visitor.table.pick(visitor.seat, self.figure)


@tagged
class Release(Query):
    """Let go of a hero. The GM can release anyone's."""

    may = PLAYERS
    figure: Id

    def answer(self, visitor: "Visitor") -> None:
        if visitor.seat.role != "gm" and self.figure not in visitor.seat.figures:
            raise Refused("That figure is not yours")
        visitor.table.release(self.figure)


@tagged
class MoveSeat(Query):
    """A link that opens this seat on another device. The GM can make one for any seat."""

    may = ANYONE
    seat: Id | None = None

    def answer(self, visitor: "Visitor") -> Invite:
        if self.seat not in (None, visitor.seat.id) and visitor.seat.role != "gm":
            raise Refused("Only the GM can move another player's seat")
        return invite(visitor.table.links.to_seat(self.seat or visitor.seat.id))


@tagged
class Invitation(Query):
    may = GM_ONLY

    def answer(self, visitor: "Visitor") -> Invite:
        return invite(visitor.table.links.invitation)


@tagged
class RenewInvitation(Query):
    """Every earlier invitation stops working. Those who have joined keep their seats."""

    may = GM_ONLY

    def answer(self, visitor: "Visitor") -> Invite:
        visitor.table.links.renew_invitation()
        return invite(visitor.table.links.invitation)


@tagged
class RemoveSeat(Query):
    may = GM_ONLY
    seat: Id

    def answer(self, visitor: "Visitor") -> None:
        visitor.table.remove(self.seat)


@tagged
class ViewAs(Query):
    """See the game as the players do, or as the GM again. Commands stay the GM's."""

    may = GM_ONLY
    player: bool

    def answer(self, visitor: "Visitor") -> None:
        visitor.as_player = self.player
        visitor.table.welcome(visitor)
