"""The hero maker's sums."""

from typing import TYPE_CHECKING

from studwise.model.budget import Budget
from studwise.model.sheet import Sheet
from studwise.model.value import tagged
from studwise.rules.characters.budget import budget
from studwise.server.queries.base import ANYONE, Query

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor


@tagged
class HeroBudget(Query):
    may = ANYONE
    sheet: Sheet

    def answer(self, visitor: "Visitor") -> Budget:
        return budget(visitor.known.setting, self.sheet)
