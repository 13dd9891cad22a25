"""The log and the history, paged from disk."""

from typing import TYPE_CHECKING, Annotated

from annotated_types import Interval

from studwise.game.captions import caption
from studwise.model.seat import BOTS
from studwise.model.value import replace, tagged
from studwise.server.cards import LogPage, Moment
from studwise.server.queries.base import ANYONE, GM_ONLY, Query

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor

Position = Annotated[int, Interval(ge=0, le=2**53)]


@tagged
class OlderLines(Query):
    may = ANYONE
    before: Position

    def answer(self, visitor: "Visitor") -> LogPage:
        return visitor.table.campaign.journal.log_page(visitor.eyes.role == "gm", self.before)


@tagged
class Moments(Query):
    """The latest first."""

    may = GM_ONLY
    before: Position | None = None

    def answer(self, visitor: "Visitor") -> list[Moment]:
        names = {seat.id: seat.name for seat in (BOTS, *visitor.table.seats.all.values())}
        journal = visitor.table.campaign.journal
        return [
            replace(moment, text=moment.text or caption(journal.entry(moment.number).events))
            for moment in journal.moments(self.before, names)
        ]
