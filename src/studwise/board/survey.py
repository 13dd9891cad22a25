"""What can be made out from some poses (V2). The work follows the squares in range, not the map."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import product
from math import ceil

import numpy as np
from numpy.typing import NDArray

from studwise.board.board import Board
from studwise.board.boxes import grown
from studwise.board.chunk import OPAQUE, SIDE, SOLID, Chunk, Key, corner_rows, key_of, keys_of, places_of
from studwise.board.gait import rows_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import Cell, Pose

Ground = Mapping[str, frozenset[Cell]]
"""Surfaces, by the square that they lie in."""

Row = tuple[int, int, int, int, int]
"""A surface's x, y and h, the studs that it runs eastward, and the plates up to what hangs over it, or 0."""

NOWHERE: frozenset[Cell] = frozenset()
SQUARES_KEPT = 1024


def square_name(key: Key) -> str:
    return f"{key[0]} {key[1]}"


def square_of(cell: Cell) -> str:
    return square_name(key_of(cell.x, cell.y))


class Survey:
    """A look at the board from each of some poses, of which there is at least one."""

    def __init__(self, board: Board, eyes: Collection[Pose], within: float) -> None:
        from studwise.board import sight_kernels  # Loading Numba takes longer than most commands do.

        self._kernels = sight_kernels
        self._board = board
        self._eyes = rows_of(list(eyes)).astype(np.int64)
        self._within = float(within)
        ranges = (grown(Box(eye.x, eye.y, 0, 1, 1, 1), ceil(within) + 1, 0) for eye in eyes)
        self._squares = sorted({key for box in ranges for key in keys_of(box)})

    def shows(self, boxes: Iterable[Box]) -> bool:
        return bool(self._showing(corner_rows([(box, 0) for box in boxes])))

    def changes(self, remembered: Board) -> tuple[list[Piece], list[int]]:
        """The pieces in sight that are not as remembered, and those plainly no longer where they were."""
        pairs = [(self._board.chunks.get(key), remembered.chunks.get(key)) for key in self._squares]
        fresh = self._showing(np.concatenate([_lacking(real, old) for real, old in pairs]))
        gone = self._showing(np.concatenate([_lacking(old, real) for real, old in pairs]))
        return [self._board.pieces[id] for id in sorted(fresh)], sorted(gone - fresh)

    def new_ground(self, remembered: Board, ground: Ground) -> list[Cell]:
        """The surfaces in sight that `ground` lacks.

        One that a piece in sight makes also counts if a head above it would show. Otherwise nobody
        could climb what is higher than their eyes.
        """
        unknown = []
        for key in self._squares:
            known = ground.get(square_name(key), NOWHERE)
            unknown.append(_unseen(key, self._board.chunks.get(key), known, self._board.bounds)[1])
        cells = [Cell(*row) for row in self._in_sight(np.concatenate(unknown)).tolist()]
        return [cell for cell in cells if remembered.solid(Cell(cell.x, cell.y, cell.h - 1))]

    def surfaces(self, cells: Collection[Cell]) -> set[Cell]:
        """Those of these surfaces that are in sight, or a head above which would be."""
        rows = np.array(list(cells), np.int64).reshape(-1, 3)
        return {Cell(*row) for row in self._in_sight(rows).tolist()}

    def _in_sight(self, cells: NDArray[np.int64]) -> NDArray[np.int64]:
        shown = np.zeros(len(cells), np.bool_)
        self._kernels.surfaces_showing(self._board.address, OPAQUE, self._eyes, self._within, cells, shown)
        return cells[shown]

    def _showing(self, places: NDArray[np.int64]) -> set[int]:
        found: set[int] = set()
        for eye in self._eyes.tolist() if len(places) else ():
            shown = np.empty(len(places), np.bool_)
            self._kernels.boxes_showing(self._board.address, OPAQUE, tuple(eye), self._within, places, shown)
            found.update(places[shown, 6].tolist())
            places = places[~shown]
        return found


def fog(remembered: Board, ground: Ground) -> dict[str, tuple[Row, ...]]:
    """The surfaces of a remembered board that nobody has seen, by square."""
    return {
        square_name(key): _rows(remembered.chunks.get(key), unseen)
        for key in keys_of(remembered.bounds)
        if (unseen := _fog_in(remembered, ground, key))
    }


def edge_of_fog(remembered: Board, ground: Ground) -> tuple[Cell, ...]:
    """The unseen surfaces next to seen ones. A walker who keeps off these keeps out of the fog."""
    edge: list[Cell] = []
    for column, row in keys_of(remembered.bounds):
        if unseen := _fog_in(remembered, ground, (column, row)):
            around = product((column - 1, column, column + 1), (row - 1, row, row + 1))
            edge += _bordering(unseen, tuple(ground.get(square_name(key), NOWHERE) for key in around))
    return tuple(edge)


def _fog_in(board: Board, ground: Ground, key: Key) -> tuple[Cell, ...]:
    return _unseen(key, board.chunks.get(key), ground.get(square_name(key), NOWHERE), board.bounds)[0]


@lru_cache(SQUARES_KEPT)
def _rows(chunk: Chunk | None, cells: tuple[Cell, ...]) -> tuple[Row, ...]:
    ends: dict[tuple[int, int, int, int], int] = {}
    for x, y, h in cells:
        above = chunk.column(x, y, SOLID) >> h if chunk else 0
        gap = max(0, (above & -above).bit_length() - 1)
        ends[x + 1, y, h, gap] = ends.pop((x, y, h, gap), 0) + 1
    return tuple((end - length, y, h, length, gap) for (end, y, h, gap), length in ends.items())


@lru_cache(SQUARES_KEPT)
def _bordering(unseen: tuple[Cell, ...], squares: tuple[frozenset[Cell], ...]) -> tuple[Cell, ...]:
    studs = {cell[:2] for square in squares for cell in square}
    steps = list(product((-1, 0, 1), repeat=2))
    return tuple(cell for cell in unseen if any((cell.x + dx, cell.y + dy) in studs for dx, dy in steps))


def _unseen(
    key: Key, chunk: Chunk | None, seen: frozenset[Cell], table: Box
) -> tuple[tuple[Cell, ...], NDArray[np.int64]]:
    """A square's other surfaces, as cells and as rows."""
    west, south = key[0] * SIDE, key[1] * SIDE
    across = range(max(west, table.x), min(west + SIDE, table.x + table.width))
    along = range(max(south, table.y), min(south + SIDE, table.y + table.depth))
    return _other_surfaces(chunk, across, along, seen)


@lru_cache(SQUARES_KEPT)
def _other_surfaces(
    chunk: Chunk | None, across: range, along: range, seen: frozenset[Cell]
) -> tuple[tuple[Cell, ...], NDArray[np.int64]]:
    cells = []
    for y, x in product(along, across):
        solid = chunk.column(x, y, SOLID) if chunk else 0
        tops = (solid << 1 | 1) & ~solid
        while tops:
            h = tops.bit_length() - 1
            tops ^= 1 << h
            if (x, y, h) not in seen:
                cells.append(Cell(x, y, h))
    return tuple(cells), np.array(cells, np.int64).reshape(-1, 3)


@lru_cache(SQUARES_KEPT)
def _lacking(chunk: Chunk | None, other: Chunk | None) -> NDArray[np.int64]:
    """The places of one chunk's pieces that the other lacks, or has otherwise."""
    ours, theirs = chunk.pieces if chunk else {}, other.pieces if other else {}
    lacking = (piece for id, piece in ours.items() if theirs.get(id) != piece)
    return places_of(lacking)
