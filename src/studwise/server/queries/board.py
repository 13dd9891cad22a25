"""What a figure could do, worked out from what the asking seat knows."""

from typing import TYPE_CHECKING

from studwise.board.pose import Cell, Facing, Pose
from studwise.model.commands import PLAIN, Effort, Target
from studwise.model.offers import Offer, Plan
from studwise.model.value import Id, tagged
from studwise.server.queries.base import PLAYERS, Query

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor


@tagged
class Reach(Query):
    may = PLAYERS
    figure: Id

    def answer(self, visitor: "Visitor") -> list[Pose]:
        return []


@tagged
class PlanWay(Query):
    may = PLAYERS
    figure: Id
    to: Cell
    facing: Facing | None = None

    def answer(self, visitor: "Visitor") -> Plan:
        return visitor.game.plan(visitor.figure(self.figure), self.to, self.facing, visitor.eyes)


@tagged
class Offers(Query):
    may = PLAYERS
    figure: Id
    target: Target
    effort: Effort = PLAIN

    def answer(self, visitor: "Visitor") -> list[Offer]:
        return visitor.game.offers(visitor.figure(self.figure), self.target, self.effort, visitor.eyes)
