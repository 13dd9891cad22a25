"""The compiled loops that measure a part's skin. Only custom parts and the catalogue's script need them."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from studwise.ldraw.syntax import Floats

_CORNERS = 16  # A triangle cut by six planes has at most 9.


@njit(cache=True)
def _cut(polygon: Floats, count: int, axis: int, plane: float, side: float, out: Floats) -> int:
    """Keeps what lies on one side of a plane, and returns the number of corners left."""
    kept = 0
    for index in range(count):
        following = (index + 1) % count
        here = (polygon[index, axis] - plane) * side
        there = (polygon[following, axis] - plane) * side
        if here >= 0 and kept < _CORNERS:
            for each in range(3):
                out[kept, each] = polygon[index, each]
            kept += 1
        if here * there < 0 and kept < _CORNERS:
            share = here / (here - there)
            for each in range(3):
                out[kept, each] = polygon[index, each] * (1 - share) + polygon[following, each] * share
            kept += 1
    return kept


@njit(cache=True)
def _slice(
    polygon: Floats, count: int, axis: int, planes: Floats, slab: int, spare: Floats, out: Floats
) -> int:
    count = _cut(polygon, count, axis, planes[slab], 1.0, spare)
    return int(_cut(spare, count, axis, planes[slab + 1], -1.0, out))


@njit(cache=True)
def _slabs(polygon: Floats, count: int, axis: int, planes: Floats) -> tuple[int, int]:
    """The range of slabs between `planes` that a polygon reaches into."""
    low, high = np.inf, -np.inf
    for index in range(count):
        low, high = min(low, polygon[index, axis]), max(high, polygon[index, axis])
    first, end = 0, len(planes) - 1
    while first + 1 < end:
        middle = (first + end) // 2
        first, end = (middle, end) if planes[middle] <= low else (first, middle)
    while end < len(planes) - 1 and planes[end] < high:
        end += 1
    return first, end if count else first


@njit(cache=True)
def trace_skin(
    triangles: Floats, xs: Floats, ys: Floats, zs: Floats, skin: NDArray[np.float32], budget: int
) -> int:
    """Grows the box `skin[x, y, z]` around what lies in that voxel. Returns what is left of the budget."""
    spare, strip = np.empty((_CORNERS, 3)), np.empty((_CORNERS, 3))
    row, patch = np.empty((_CORNERS, 3)), np.empty((_CORNERS, 3))
    # Numba would compile the helpers again for each literal number passed to them.
    along_x, along_y, along_z, three = list(range(4))
    for index in range(len(triangles)):
        x_first, x_end = _slabs(triangles[index], three, along_x, xs)
        for x in range(x_first, x_end):
            in_strip = _slice(triangles[index], three, along_x, xs, x, spare, strip)
            y_first, y_end = _slabs(strip, in_strip, along_y, ys)
            for y in range(y_first, y_end):
                in_row = _slice(strip, in_strip, along_y, ys, y, spare, row)
                z_first, z_end = _slabs(row, in_row, along_z, zs)
                budget -= z_end - z_first
                for z in range(z_first, z_end):
                    for corner in range(_slice(row, in_row, along_z, zs, z, spare, patch)):
                        for axis in range(3):
                            skin[x, y, z, 0, axis] = min(skin[x, y, z, 0, axis], patch[corner, axis])
                            skin[x, y, z, 1, axis] = max(skin[x, y, z, 1, axis], patch[corner, axis])
        if budget < 0:
            break
    return budget


@njit(cache=True)
def _is_full(full: NDArray[np.bool_], low: NDArray[np.int64], end: NDArray[np.int64]) -> bool:
    for x in range(low[0], end[0]):
        for y in range(low[1], end[1]):
            for z in range(low[2], end[2]):
                if not full[x, y, z]:
                    return False
    return True


@njit(cache=True)
def cover(
    seeds: NDArray[np.int64],
    full: NDArray[np.bool_],
    left: NDArray[np.bool_],
    skin: NDArray[np.float32],
    boxes: Floats,
) -> int:
    """Covers the full voxels with few boxes, each drawn tight around its skin. Returns their number."""
    count = 0
    low, end = np.empty(3, np.int64), np.empty(3, np.int64)
    for seed in range(len(seeds)):
        if not left[seeds[seed, 0], seeds[seed, 1], seeds[seed, 2]]:
            continue
        for axis in range(3):
            low[axis], end[axis] = seeds[seed, axis], seeds[seed, axis] + 1
        for axis in (2, 0, 1):
            while end[axis] < full.shape[axis]:
                low[axis], end[axis] = end[axis], end[axis] + 1
                if not _is_full(full, low, end):
                    end[axis] -= 1
                    break
            low[axis] = seeds[seed, axis]
        for x in range(low[0], end[0]):
            for y in range(low[1], end[1]):
                for z in range(low[2], end[2]):
                    left[x, y, z] = False
                    for axis in range(3):
                        boxes[count, 0, axis] = min(boxes[count, 0, axis], skin[x, y, z, 0, axis])
                        boxes[count, 1, axis] = max(boxes[count, 1, axis], skin[x, y, z, 1, axis])
        count += 1
    return count
