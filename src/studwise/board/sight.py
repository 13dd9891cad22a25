"""Distance, line of sight and cover (A2), and which pieces show (V1, V2).

Kernels are imported where they are used: loading Numba takes longer than most commands do.
"""

from collections.abc import Container, Iterable
from functools import cache
from math import ceil, dist, hypot
from typing import Any

import numpy as np
from numpy.typing import NDArray

from studwise.board.board import Board
from studwise.board.boxes import around, grown, place_of
from studwise.board.chunk import OPAQUE, SOLID, Chunk, corner_rows, places_of
from studwise.board.gait import FACINGS, QUARTERS
from studwise.board.pieces import Box, Piece
from studwise.board.pose import PLATE, Cell, Pose
from studwise.errors import Refused

Target = Pose | Cell | Box | Piece
Rows = NDArray[np.integer[Any]]
Point = tuple[float, float, float]

FULL_COVER = 4
BRICKS = 8
"""A figure is two bricks across and four high, and a ray goes to the middle of each."""
ANY_DISTANCE = 1e6
NO_EYE = -1.0
FAR = 4096
"""Beyond any table; a ray to there would only waste time."""
CENTRES = np.array([Pose(0, 0, 0, facing).centre for facing in FACINGS])


def distance(one: Target, other: Target) -> float:
    """Studs between centres. A box or a piece counts from its nearest cell.

    >>> distance(Cell(0, 0, 1), Box(3, 4, 0, 10, 10, 3))
    5.0
    """
    if isinstance(one, Pose) and isinstance(other, Pose):
        return round(dist(one.centre, other.centre), 9)
    (low, high), (other_low, other_high) = _centres(one), _centres(other)
    gaps = [max(low[axis] - other_high[axis], other_low[axis] - high[axis], 0) for axis in range(3)]
    return round(hypot(*gaps), 9)


def distances(target: Target, poses: Rows) -> NDArray[np.float64]:
    """The distance from one thing to each row of x, y, h and quarter."""
    low, high = _centres(target)
    centres = poses[:, :3] * (1, 1, PLATE) + CENTRES[poses[:, 3]]
    gaps = centres - (low if low == high else centres.clip(low, high))
    # Rounded, so that a range is met or missed alike here and in `distance`.
    lengths: NDArray[np.float64] = np.sqrt(np.einsum("ij,ij->i", gaps, gaps)).round(9)
    return lengths


def sees(board: Board, watcher: Pose, target: Target) -> bool:
    """Whether any of the target is in sight. Clear pieces do not hide it."""
    return _showing(board, OPAQUE, 1, watcher, target) > 0


def cover(board: Board, shooter: Pose, target: Target) -> int:
    """The quarters of the target that bricks hide, clear ones too. At 4 there is no shot."""
    return (BRICKS - _showing(board, SOLID, BRICKS, shooter, target)) // 2


def sees_each(board: Board, watcher: Pose, poses: Rows, *, reverse: bool = False) -> NDArray[np.bool_]:
    """`sees` for many targets or, in reverse, for many watchers of one."""
    return _showing_each(board, OPAQUE, 1, watcher, poses, reverse) > 0


def cover_each(board: Board, shooter: Pose, poses: Rows, *, reverse: bool = False) -> NDArray[np.int64]:
    """`cover` for many targets or, in reverse, for many shooters at one."""
    return (BRICKS - _showing_each(board, SOLID, BRICKS, shooter, poses, reverse)) // 2


def seen(board: Board, pose: Pose, within: float = 48, known: Container[int] = ()) -> set[int]:
    """V2: the ids of the pieces in sight, other than those already known."""
    places = _places(board.chunks_in(grown(Box(pose.x, pose.y, 0, 1, 1, 1), ceil(within) + 1, 0)))
    if known:
        places = places[np.array([id not in known for id in places[:, 6].tolist()], np.bool_)]
    return set(places[_boxes_showing(board, OPAQUE, _numbers(pose), within, places), 6].tolist())


def exposed(board: Board, near: Box | None = None) -> set[int]:
    """V1: the ids of the pieces with a face open to the air; all, or of those in or touching a box."""
    if near is None:
        return _exposed(board, _places(list(board.chunks.values())))
    return exposed_among(board, board.pieces_in(grown(near, 1, 1)))


def exposed_among(board: Board, pieces: Iterable[Piece]) -> set[int]:
    return _exposed(board, places_of(pieces))


def _exposed(board: Board, places: NDArray[np.int64]) -> set[int]:
    return set(places[_boxes_showing(board, OPAQUE, (0, 0, 0, 0), NO_EYE, places), 6].tolist())


@cache
def _kernels() -> Any:
    from studwise.board import sight_kernels

    return sight_kernels


def _numbers(pose: Pose) -> tuple[int, int, int, int]:
    x, y, h, facing = pose
    if not (-FAR < x < FAR and -FAR < y < FAR and -FAR < h < FAR):
        raise Refused("That is off the table", "G2")
    return x, y, h, QUARTERS[facing]


def _boxes(target: Cell | Box | Piece) -> list[Box]:
    if isinstance(target, Piece):
        return place_of(target)
    return [target if isinstance(target, Box) else Box(*target, 1, 1, 1)]


def _centres(target: Target) -> tuple[Point, Point]:
    """The centres of a thing's first and last cell, in studs."""
    if isinstance(target, Pose):
        return target.centre, target.centre
    x, y, h, width, depth, height = around(_boxes(target))
    return (x + 0.5, y + 0.5, (h + 0.5) * PLATE), (
        x + width - 0.5,
        y + depth - 0.5,
        (h + height - 0.5) * PLATE,
    )


def _showing(board: Board, layer: int, enough: int, watcher: Pose, target: Target) -> int:
    if isinstance(target, Pose):
        count: int = _kernels().showing(board.address, layer, enough, *_numbers(watcher), *_numbers(target))
        return count
    boxes = _boxes(target)
    if not all(-FAR < number < FAR for box in boxes for number in box):
        return 0
    places = corner_rows([(box, 0) for box in boxes])
    return enough if _boxes_showing(board, layer, _numbers(watcher), ANY_DISTANCE, places).any() else 0


def _showing_each(
    board: Board, layer: int, enough: int, pose: Pose, poses: Rows, reverse: bool
) -> NDArray[np.int64]:
    counts = np.empty(len(poses), np.int64)
    rows = poses.astype(np.int32, copy=False)
    _kernels().showing_each(board.address, layer, enough, _numbers(pose), rows, reverse, counts)
    return counts


def _boxes_showing(
    board: Board, layer: int, pose: tuple[int, int, int, int], within: float, places: NDArray[np.int64]
) -> NDArray[np.bool_]:
    shown = np.empty(len(places), np.bool_)
    _kernels().boxes_showing(board.address, layer, pose, float(within), places, shown)
    return shown


def _places(chunks: list[Chunk]) -> NDArray[np.int64]:
    return np.concatenate([corner_rows([]), *(chunk.places for chunk in chunks)])
