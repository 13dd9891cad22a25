"""The shape of last resort: the outside of the boxes that a part takes up."""

import numpy as np
from numpy.typing import NDArray

from studwise.ldraw.drawing.solids import X, Y, Z, across, halved, joined, rectangles
from studwise.ldraw.syntax import Floats

_MOST_VOXELS = 1_500_000


def blocks(boxes: Floats) -> Floats:
    """Faces that are inside the part, or inside its hollow underside, are left out."""
    if not len(boxes):
        return joined([])
    edges, solid = _voxels(boxes)
    solid |= _hollow(solid)
    return joined(_faces(solid, edges, axis, rising) for axis in (X, Y, Z) for rising in (False, True))


def _voxels(boxes: Floats) -> tuple[list[Floats], NDArray[np.bool_]]:
    """Cuts space only where some box begins or ends, and more coarsely if that gives too many cells."""
    step = 0.25
    while True:
        lows = np.floor(boxes[:, 0] / step) * step
        highs = np.maximum(np.ceil(boxes[:, 1] / step) * step, lows + step)
        edges = [np.unique([lows[:, axis], highs[:, axis]]) for axis in (X, Y, Z)]
        if np.prod([len(each) for each in edges]) <= _MOST_VOXELS:
            break
        step *= 2
    solid = np.zeros([len(each) - 1 for each in edges], bool)
    spans = [np.searchsorted(edges[axis], [lows[:, axis], highs[:, axis]]).T.tolist() for axis in (X, Y, Z)]
    for x, y, z in zip(*spans, strict=True):
        solid[slice(*x), slice(*y), slice(*z)] = True
    return edges, solid


def _hollow(solid: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Cells with something above them and on all four sides."""
    enclosed = np.logical_or.accumulate(solid, axis=Y)
    for axis in (X, Z):
        enclosed &= np.logical_or.accumulate(solid, axis=axis)
        enclosed &= np.flip(np.logical_or.accumulate(np.flip(solid, axis), axis=axis), axis)
    return enclosed


def _faces(solid: NDArray[np.bool_], edges: list[Floats], axis: int, rising: bool) -> Floats:
    """The faces that look one way: runs of cells, joined to the like runs beside them."""
    first, second = across(axis)
    layers = solid.transpose(axis, first, second).astype(np.int8)
    facing = np.diff(layers, axis=0, prepend=0, append=0) == (-1 if rising else 1)
    level, row, column = np.nonzero(np.diff(facing, axis=2, prepend=False, append=False))
    runs = np.column_stack([row[::2], column[::2], column[1::2], level[::2]])
    runs = runs[np.lexsort(runs.T)]
    starts = np.append(True, (np.diff(runs, axis=0) != (1, 0, 0, 0)).any(axis=1))
    begun, ended = runs[starts], runs[np.roll(starts, -1)]
    lows = np.column_stack([edges[first][begun[:, 0]], edges[second][begun[:, 1]]])
    highs = np.column_stack([edges[first][ended[:, 0] + 1], edges[second][begun[:, 2]]])
    return halved(rectangles(axis, edges[axis][begun[:, 3]], lows, highs, rising=rising))
