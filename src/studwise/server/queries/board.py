"""What a figure could do, worked out from what the asking seat knows."""

from typing import TYPE_CHECKING

from studwise.board.pose import Cell, Facing, Pose
from studwise.game.offers import offers
from studwise.game.planning import plan
from studwise.model.commands import PLAIN, Effort, Target
from studwise.model.offers import Offer, Plan
from studwise.model.value import Id, tagged
from studwise.rules.movement.routing import reachable
from studwise.server.queries.base import PLAYERS, Query

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor


@tagged
class Reach(Query):
    may = PLAYERS
    figure: Id

    def answer(self, visitor: "Visitor") -> list[Pose]:
        return list(reachable(visitor.state, visitor.figure(self.figure)))


@tagged
class PlanWay(Query):
    may = PLAYERS
    figure: Id
    to: Cell
    facing: Facing | None = None

    def answer(self, visitor: "Visitor") -> Plan:
        return plan(visitor.state, visitor.eyes, visitor.figure(self.figure), self.to, self.facing)


@tagged
class Offers(Query):
    may = PLAYERS
    figure: Id
    target: Target
    effort: Effort = PLAIN

    def answer(self, visitor: "Visitor") -> list[Offer]:
        return offers(visitor.state, visitor.eyes, visitor.figure(self.figure), self.target, self.effort)
