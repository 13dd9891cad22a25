"""What is known of a part without its mesh."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from studwise.board.pieces import Kind
from studwise.ldraw.syntax import Floats, Ints

CELL = np.array([20.0, 20.0, 8.0])
"""East, north and up, in LDraw units."""
TO_BOARD = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])
"""From LDraw's axes to east, north and up (G1)."""
OVERHANG = 0.5
"""Less than this beyond a cell does not count toward a model's size (G1)."""
SLACK = 0.02
"""Rounding error that is put up with, in LDraw units."""


@dataclass(frozen=True, slots=True, eq=False)
class PartInfo:
    """Measured in the part's own LDraw units, where −Y is up."""

    name: str
    title: str
    kind: Kind
    category: str
    bounds: Floats
    """The low and the high corner, without studs."""
    studs: Floats
    """The centre of each top stud's base."""
    space: Floats
    """Boxes, as low and high corners, that cover the skin. They may overlap, and may be flat."""


def seat_of(bounds: Floats, studs: Floats) -> Floats:
    """A point of the part that lies on a corner of the grid when it is set down squarely."""
    seat = np.zeros(3)
    for axis in (0, 2):
        on_studs = [_commonest((studs[:, axis] + 10) % 20)] if len(studs) else []
        # A jumper's stud is off the grid, so the fewest cells decide first.
        seat[axis] = min([*on_studs, 0, 10], key=lambda at: _cells_spanned(bounds[:, axis] - at, 20))
    if len(studs):
        seat[1] = _commonest(studs[:, 1] % 8)
    elif (np.round(bounds[:, 1]) % 8 != 0).all():
        seat[1] = np.round(bounds[1, 1]) % 8
    return seat


def _commonest(values: Floats) -> int:
    return int(np.bincount(np.round(values).astype(int)).argmax())


def _cells_spanned(ends: Floats, size: int) -> float:
    """A pane that would slip between two cells belongs in one."""
    return float(np.ceil((ends[1] - 2) / size) - np.floor((ends[0] + 2) / size)) or np.inf


def corners_of(boxes: Floats) -> Floats:
    """(n, 2, 3) to (n, 8, 3). The bits of a corner's index choose high x, y and z."""
    return boxes[:, [[index >> axis & 1 for axis in range(3)] for index in range(8)], [0, 1, 2]]


def bounds_of(points: Floats) -> Floats:
    points = points.reshape(-1, 3)
    return np.stack([points.min(axis=0), points.max(axis=0)]) if len(points) else np.zeros((2, 3))


def distinct_rows(rows: NDArray[Any]) -> tuple[NDArray[Any], Ints]:
    """The distinct rows in order, and each row's index among them. Several times faster than `np.unique`."""
    order = np.lexsort(rows.T[::-1])
    ordered = rows[order]
    first = np.ones(len(rows), bool)
    first[1:] = (ordered[1:] != ordered[:-1]).any(axis=1)
    index = np.empty(len(rows), np.int64)
    index[order] = first.cumsum() - 1
    return ordered[first], index
