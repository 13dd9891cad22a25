"""What the editor shows before a stroke is made: its ghost, and the pieces that it would select."""

from collections.abc import Iterable, Iterator

from studwise import ldraw
from studwise.board.boxes import boxes_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import Cell
from studwise.errors import Malformed, Refused
from studwise.model.commands import Command
from studwise.model.commands.workshop import Backstage
from studwise.model.events.scenery import HazardSet, PiecesChanged
from studwise.model.offers import Refusal
from studwise.model.state import State, backstage
from studwise.model.workshop import Ghost
from studwise.rules.workshop.editing import chosen, dragged
from studwise.rules.workshop.scenes import without_dice

MOST_ALIKE = 5000


def ghost(state: State, command: Command) -> Ghost:
    """What a stroke would add or paint, found by making it."""
    try:
        if isinstance(command, Backstage):
            state, command = backstage(state, command.scene), command.command
        events = without_dice(state, command)
    except Refused as refusal:
        return Ghost(refusal=Refusal(refusal.reason, refusal.rule))
    except Malformed as mistake:
        return Ghost(refusal=Refusal(str(mistake)))
    added = (piece for event in events if isinstance(event, PiecesChanged) for piece in event.added)
    painted = {cell for event in events if isinstance(event, HazardSet) for cell in _fresh(state, event)}
    return Ghost(tuple(added), tuple(sorted(painted)))


def selection(state: State, start: Cell, end: Cell) -> list[int]:
    """The pieces in and over a dragged rectangle, from the lower of its corners up."""
    board = state.scene.board
    if board is None:
        return []
    box = dragged(board, start, end)._replace(h=min(start.h, end.h), height=board.extent.height)
    return [piece.id for piece in board.pieces_in(box)]


def alike(state: State, ids: Iterable[int]) -> list[int]:
    """Some pieces, and all of the same colour and sort that join on to them: a whole gate, roof or tree."""
    board = state.scene.board
    if board is None:
        return []

    def sort_of(piece: Piece) -> tuple[int, str]:
        part = ldraw.part_info(piece.shape.part, state.scene.custom_parts)
        return piece.colour, part.category if part else ""

    found = chosen(board, ids)
    met = {piece.id for piece in found}
    for piece in found:
        if len(found) > MOST_ALIKE:
            raise Refused(f"More than {MOST_ALIKE:,} pieces are like it: drag a box instead")
        for other in (other for box in _faces(piece) for other in board.pieces_in(box)):
            if other.id not in met and sort_of(other) == sort_of(piece):
                met.add(other.id)
                found.append(other)
    return [piece.id for piece in found]


def _faces(piece: Piece) -> Iterator[Box]:
    """Its space, grown along one axis at a time, so that touching at an edge does not count."""
    for box in boxes_of(piece):
        yield box._replace(x=box.x - 1, width=box.width + 2)
        yield box._replace(y=box.y - 1, depth=box.depth + 2)
        yield box._replace(h=box.h - 1, height=box.height + 2)


def _fresh(state: State, event: HazardSet) -> frozenset[Cell]:
    before = state.scene.hazards.get(event.id)
    cells = event.hazard.cells if event.hazard else frozenset()
    return cells - before.cells if before else cells
