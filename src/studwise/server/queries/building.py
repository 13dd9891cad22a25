"""What a figure could build, at what price and where."""

from typing import TYPE_CHECKING, Annotated

from annotated_types import Len, MaxLen

from studwise.game.quoting import blueprint_cards, quote
from studwise.model.commands.building import Invent, StartSite
from studwise.model.device import MOST_PARTS, Design
from studwise.model.figure import id_of
from studwise.model.quotes import BlueprintCard, Quote
from studwise.model.value import Id, tagged
from studwise.rules.building.designs import joined, share_out
from studwise.rules.knowledge import known
from studwise.server.queries.base import PLAYERS, Query

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor


@tagged
class Blueprints(Query):
    may = PLAYERS
    figure: Id
    partners: Annotated[tuple[Id, ...], MaxLen(MOST_PARTS - 1)] = ()

    def answer(self, visitor: "Visitor") -> list[BlueprintCard]:
        return blueprint_cards(visitor.state, visitor.figure(self.figure), self.partners)


@tagged
class QuoteSite(Query):
    may = PLAYERS
    command: StartSite | Invent
    placed: bool = True

    def answer(self, visitor: "Visitor") -> Quote:
        visitor.figure(id_of(self.command.figure))
        return quote(visitor.state, self.command, self.placed)


@tagged
class ShareOut(Query):
    """All that these parts do, in a part for each builder that fits its skill (B5)."""

    may = PLAYERS
    figure: Id
    parts: Annotated[tuple[Design, ...], Len(1, MOST_PARTS)]
    builders: Annotated[tuple[Id, ...], Len(1, MOST_PARTS)]

    def answer(self, visitor: "Visitor") -> list[Design]:
        state = known(visitor.state, visitor.figure(self.figure).side)
        builds = [state.setting.code(state.figure(builder).sheet, "build") for builder in self.builders]
        return share_out(state.setting, joined(self.parts), builds)
