"""The GM's questions while building a map."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from studwise import ldraw
from studwise.board.pose import Cell
from studwise.board.structure import thick
from studwise.board.teleports import why_no_teleport
from studwise.errors import Refused
from studwise.model.commands import Command
from studwise.model.commands.workshop import DropModel
from studwise.model.offers import Refusal
from studwise.model.value import Count, Id, replace, tagged
from studwise.model.workshop import Ghost, MapCheck
from studwise.rules.smash.breakables import unsmashable
from studwise.rules.workshop.editing import chosen
from studwise.rules.workshop.map_check import check_map
from studwise.rules.workshop.previews import alike, ghost, selection
from studwise.rules.workshop.scenes import without_dice
from studwise.server.cards import Inspection
from studwise.server.queries.base import GM_ONLY, Query

if TYPE_CHECKING:
    from studwise.server.visitor import Visitor

FEW_STUDS, FEW_PIECES = 96 * 96, 2000
"""A map within these is checked sooner than a worker could be asked."""


@tagged
class Preview(Query):
    """What a workshop command would add or paint."""

    may = GM_ONLY
    command: Command

    def answer(self, visitor: "Visitor") -> Ghost:
        return ghost(visitor.state, self.command)


@tagged
class Selection(Query):
    may = GM_ONLY
    start: Cell
    end: Cell

    def answer(self, visitor: "Visitor") -> list[int]:
        return selection(visitor.state, self.start, self.end)


@tagged
class Alike(Query):
    may = GM_ONLY
    pieces: tuple[int, ...]

    def answer(self, visitor: "Visitor") -> list[int]:
        return alike(visitor.state, self.pieces)


@tagged
class Inspect(Query):
    may = GM_ONLY
    pieces: tuple[int, ...]

    def answer(self, visitor: "Visitor") -> Inspection:
        scene = visitor.state.scene
        if scene.board is None:
            raise Refused("This scene has no board")
        pieces = chosen(scene.board, self.pieces)
        part = ldraw.part_info(pieces[0].shape.part, scene.custom_parts)
        title = part.title if part else f"Unknown part {pieces[0].shape.part}"
        unfit = why_no_teleport(scene.board, pieces[0])
        return Inspection(
            title if len(pieces) == 1 else f"{len(pieces):,} pieces",
            solid=all(piece.solid for piece in pieces),
            footing=all(piece.footing for piece in pieces),
            smashable=not any(map(unsmashable(scene), pieces)),
            thick=all(thick(scene.board, piece) for piece in pieces),
            no_teleport=Refusal(unfit.reason, unfit.rule) if unfit else None,
        )


@tagged
class CheckMap(Query):
    may = GM_ONLY

    def answer(self, visitor: "Visitor") -> MapCheck:
        return check_map(visitor.state)

    def job(self, visitor: "Visitor") -> Callable[[], MapCheck] | None:
        board = visitor.state.scene.board
        large = board and (
            board.extent.width * board.extent.depth > FEW_STUDS or len(board.pieces) > FEW_PIECES
        )
        return partial(check_map, replace(visitor.state, shelf={})) if large else None


@tagged
class PlaceModel(Query):
    """Set down the model that was uploaded last."""

    may = GM_ONLY
    at: Cell
    turns: Count = 0
    trial: bool = False
    """Only be refused if it does not fit."""

    def answer(self, visitor: "Visitor") -> None:
        if visitor.table.model_in_hand is None:
            raise Refused("Choose a model file first")
        command = DropModel(visitor.table.model_in_hand, self.at, self.turns % 4)
        if self.trial:
            without_dice(visitor.state, command)
        else:
            visitor.play(command)


@tagged
class Prepare(Query):
    """Work on a shelved scene while the players go on in theirs. None returns to them."""

    may = GM_ONLY
    scene: Id | None

    def answer(self, visitor: "Visitor") -> None:
        state = visitor.game.state
        if self.scene not in (None, state.scene.id, *state.shelf):
            raise Refused("There is no such scene")
        visitor.backstage = self.scene if self.scene in state.shelf else None
        visitor.table.welcome(visitor)
