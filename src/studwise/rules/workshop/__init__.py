"""The GM's workshop. Its strokes write nothing in the log, and can be made in mid-play."""

from studwise.board.pose import Cell
from studwise.errors import Malformed, Refused
from studwise.model.commands import Command
from studwise.model.commands.workshop import Backstage
from studwise.model.events.scenery import HazardSet, PiecesChanged
from studwise.model.offers import Refusal
from studwise.model.state import State, backstage
from studwise.model.workshop import Ghost
from studwise.rules.scenes import without_dice
from studwise.rules.workshop import furnishing, hazards, laying, marks, pieces
from studwise.rules.workshop.editing import dragged

__all__ = ["furnishing", "ghost", "hazards", "laying", "marks", "pieces", "selection"]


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


def _fresh(state: State, event: HazardSet) -> frozenset[Cell]:
    before = state.scene.hazards.get(event.id)
    cells = event.hazard.cells if event.hazard else frozenset()
    return cells - before.cells if before else cells
