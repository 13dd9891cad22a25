"""What scenery is worth, how strong it is, and what it holds up (S3, S5, S6)."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

import numpy as np

from studwise.board.board import Board, fills
from studwise.board.boxes import around, boxes_of, grown, place_of, studs_of
from studwise.board.chunk import places_of
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.pose import AHEAD, TALL, Cell, Facing, Pose

STUDS_PER_BRICK = 4
STACKED = Kind.BRICK, Kind.BASEPLATE, Kind.TILE, Kind.SQUARE_TILE

Anchored = Callable[[Piece], bool]
"""Whether a piece is as good as the ground, because it cannot be smashed (S4)."""


class Section(NamedTuple):
    box: Box
    pieces: tuple[Piece, ...]
    thick: frozenset[int]
    """The ids of the pieces that only a machine can break."""


def worth(piece: Piece) -> int:
    """S3: a brick for every 4 studs of the footprint, rounded up."""
    return _worth(piece.shape.boxes)


@lru_cache(maxsize=4096)
def _worth(boxes: tuple[Box, ...]) -> int:
    studs = {stud for box in boxes for stud in studs_of(box)}
    return -(-max(len(studs), 1) // STUDS_PER_BRICK)


def thick(board: Board, piece: Piece) -> bool:
    """S5: whether each cell of the piece lies in a solid 2 × 2 square at its height."""
    boxes = boxes_of(piece)
    if not boxes or not fills(piece):
        return False
    for box in boxes:
        if box.width > 1 and box.depth > 1:
            continue
        cells = (1 << box.height) - 1 << box.h
        for x, y in studs_of(box):
            squared = 0
            for east, north in product((x - 1, x + 1), (y - 1, y + 1)):
                squared |= board.column(east, y) & board.column(x, north) & board.column(east, north)
            if cells & ~squared:
                return False
    return True


def facing_to(pose: Pose, cell: Cell) -> Facing:
    """The way that a blow from a figure travels to a cell."""
    east, north = cell.x + 0.5 - pose.centre[0], cell.y + 0.5 - pose.centre[1]
    ways = sorted(Facing, key=lambda facing: facing != pose.facing)
    return max(ways, key=lambda facing: AHEAD[facing][0] * east + AHEAD[facing][1] * north)


def section(board: Board, cell: Cell, facing: Facing, floor: int | None = None) -> Section:
    """S6: the pieces that cross a doorway through the cell, which stands on the floor if that is near."""
    dx, dy = AHEAD[facing]
    if floor is None:
        floor = board.floor(Cell(cell.x - dx, cell.y - dy, cell.h))
    bottom = min(max(floor, cell.h - TALL + 1), cell.h)
    # The opening takes in the stud to the right, unless the wall ends there.
    right, left = Cell(cell.x + dy, cell.y - dx, cell.h), Cell(cell.x - dy, cell.y + dx, cell.h)
    beside = left if board.solid(left) and not board.solid(right) else right
    box = around(
        [Box(cell.x, cell.y, bottom, 1, 1, TALL), Box(beside.x + dx, beside.y + dy, bottom, 1, 1, 1)]
    )
    pieces = tuple(piece for piece in board.pieces_in(box) if piece.shape.kind is not Kind.FIGURE)
    return Section(box, pieces, frozenset(piece.id for piece in pieces if thick(board, piece)))


def collapse(board: Board, lost: Iterable[int], anchored: Anchored = lambda _: False) -> list[Piece]:
    """S6: the further pieces that a loss cuts off from the ground. The board still has the lost ones."""
    gone = {id for id in lost if id in board.pieces}
    joints = _Joints(board)
    before, after = _Grounding(joints, set(), anchored), _Grounding(joints, gone, anchored)
    fallen: dict[int, Piece] = {}
    loose = [board.pieces[id] for id in gone]
    while loose:
        for piece in joints.touching(loose.pop()):
            if piece.id in gone or piece.id in fallen or after.holds(piece):
                continue
            if before.holds(piece):
                fallen[piece.id] = piece
                loose.append(piece)
    return sorted(fallen.values())


class _Joints:
    """Which pieces touch, and which of those hold."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._found: dict[int, tuple[list[Piece], list[Piece]]] = {}

    def touching(self, piece: Piece) -> list[Piece]:
        return self._around(piece)[0]

    def holders(self, piece: Piece) -> list[Piece]:
        """Studs hold above and below. What is clipped on, hinged or turned on its side holds sideways too."""
        return self._around(piece)[1]

    def _around(self, piece: Piece) -> tuple[list[Piece], list[Piece]]:
        if piece.id not in self._found:
            near = grown(around(place_of(piece)), 1, 1)
            others = np.concatenate([chunk.places_in(near) for chunk in self._board.chunks_in(near)])
            own = places_of([piece])[:, None]
            # From each of its boxes to each near one, by axis: 0 where they abut, less where they overlap.
            gaps = np.maximum(others[:, :3] - own[..., 3:6], own[..., :3] - others[:, 3:6])
            # Two boxes share a face if they abut along one axis and overlap along the others.
            grips = (gaps < (0, 0, 1)).all(axis=2) if _stacked(piece) else np.sign(gaps).sum(axis=2) <= -2
            holding = set(others[grips.any(axis=0), 6].tolist())
            touching = [self._board.pieces[id] for id in sorted(set(others[:, 6].tolist()) - {piece.id})]
            holders = [
                other for other in touching if other.id in holding and (fills(other) or not fills(piece))
            ]
            self._found[piece.id] = touching, holders
        return self._found[piece.id]


def _stacked(piece: Piece) -> bool:
    """Whether a piece is an ordinary one with its studs up."""
    across, _, along = piece.shape.transform[8:11]
    return piece.shape.kind in STACKED and bool(piece.shape.boxes) and abs(across) + abs(along) < 1e-3


class _Grounding:
    """Whether pieces are joined to the ground. It searches downward first, and remembers what it finds."""

    def __init__(self, joints: _Joints, gone: set[int], anchored: Anchored) -> None:
        self._joints = joints
        self._anchored = anchored
        self._known = dict.fromkeys(gone, False)

    def holds(self, piece: Piece) -> bool:
        if piece.id in self._known:
            return self._known[piece.id]
        leaning: dict[int, int | None] = {piece.id: None}
        lowest = [(piece.h, piece)]
        while lowest:
            _, here = heappop(lowest)
            if self._known.get(here.id) or self._anchored(here) or min(box.h for box in place_of(here)) == 0:
                link: int | None = here.id
                while link is not None:
                    self._known[link], link = True, leaning[link]
                return True
            for holder in self._joints.holders(here):
                if holder.id not in leaning and self._known.get(holder.id) is not False:
                    leaning[holder.id] = here.id
                    heappush(lowest, (holder.h, holder))
        self._known |= dict.fromkeys(leaning, False)
        return False
