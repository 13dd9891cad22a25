"""What every query has in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from studwise.model.seat import Role
from studwise.model.value import Tagged

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor

ANYONE: tuple[Role, ...] = ("gm", "player", "spectator")
PLAYERS: tuple[Role, ...] = ("gm", "player")
GM_ONLY: tuple[Role, ...] = ("gm",)


class Query(Tagged):
    may: ClassVar[tuple[Role, ...]] = ()
    """Who may ask it: nobody, until it says."""

    def answer(self, visitor: "Visitor") -> Any:
        """Its return type becomes the browser's. Answer from `visitor.known`, never from the truth."""
        raise NotImplementedError

    def job(self, visitor: "Visitor") -> Callable[[], Any] | None:
        """What a worker should do in place of `answer`, if that would hold up the table."""
        return None
