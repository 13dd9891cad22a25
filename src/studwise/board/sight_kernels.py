"""Rays through the board's cells (A2, V1, V2), compiled. Points are in studs, studs and plates."""

from math import floor

import numpy as np
from numpy.typing import NDArray

from studwise.board.columns import bits, kernel, meets
from studwise.board.pose import PLATE

Point = tuple[float, float, float]
Longs = NDArray[np.int64]
POINT = "UniTuple(f8, 3)"
EYE = 10.5
"""A figure's eyes, in plates above its feet."""
NEVER = 1e30


@kernel(f"b1(i8, i8, {POINT}, {POINT})")
def _clear(grid: int, layer: int, start: Point, end: Point) -> bool:
    """Whether a straight line misses every cell of a layer. It reads each column that it crosses once."""
    x, y, end_x, end_y = floor(start[0]), floor(start[1]), floor(end[0]), floor(end[1])
    east, north, rise = end[0] - start[0], end[1] - start[1], end[2] - start[2]
    # The share of the line that one stud takes, and the share at which it enters the next.
    per_x, per_y = 1 / max(abs(east), 1e-9), 1 / max(abs(north), 1e-9)
    next_x, next_y = abs(x + (east > 0) - start[0]) * per_x, abs(y + (north > 0) - start[1]) * per_y
    entering = start[2]
    while True:
        at_x, at_y = NEVER if x == end_x else next_x, NEVER if y == end_y else next_y
        leaving = start[2] + rise * min(at_x, at_y, 1.0)
        if meets(grid, layer, x, y, floor(min(entering, leaving)), floor(max(entering, leaving)) + 1):
            return False
        if x == end_x and y == end_y:
            return True
        entering = leaving
        if at_x < at_y:
            x, next_x = x + (1 if east > 0 else -1), next_x + per_x
        else:
            y, next_y = y + (1 if north > 0 else -1), next_y + per_y


@kernel(f"{POINT}(i8, i8, i8, i8, f8, f8)")
def _on_figure(x: int, y: int, h: int, quarter: int, across: float, up: float) -> Point:
    """A point `across` studs right of the middle of a figure's left foot, and `up` plates above it."""
    right = across * (1 - (quarter & 2))
    return (x + 0.5, y + 0.5 - right, h + up) if quarter & 1 else (x + 0.5 + right, y + 0.5, h + up)


@kernel("i8(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)")
def showing(
    grid: int,
    layer: int,
    enough: int,
    x: int,
    y: int,
    h: int,
    quarter: int,
    to_x: int,
    to_y: int,
    to_h: int,
    to_quarter: int,
) -> int:
    """How many of a figure's eight bricks, two across and four high, show to another; at most `enough`."""
    eye = _on_figure(x, y, h, quarter, 0.5, EYE)
    count = 0
    for brick in range(8):
        point = _on_figure(to_x, to_y, to_h, to_quarter, float(brick & 1), EYE - 3 * (brick >> 1))
        count += _clear(grid, layer, eye, point)
        if count == enough:
            break
    return count


@kernel("void(i8, i8, i8, UniTuple(i8, 4), i4[:, :], b1, i8[::1])")
def showing_each(
    grid: int,
    layer: int,
    enough: int,
    pose: tuple[int, int, int, int],
    poses: NDArray[np.int32],
    reverse: bool,
    counts: Longs,
) -> None:
    for row in range(len(poses)):
        x, y, h, quarter = poses[row, 0], poses[row, 1], poses[row, 2], poses[row, 3]
        if reverse:
            counts[row] = showing(grid, layer, enough, x, y, h, quarter, *pose)
        else:
            counts[row] = showing(grid, layer, enough, *pose, x, y, h, quarter)


@kernel(f"b1(i8, i8, {POINT}, f8, UniTuple(i8, 6), i8)")
def _face_shows(grid: int, layer: int, eye: Point, within: float, box: tuple[int, ...], face: int) -> bool:
    """Whether a face of a box is open to the air and, unless `within` is negative, in sight of the eye."""
    axis, far = face % 3, face < 3
    plane = box[axis + 3] if far else box[axis]
    if within >= 0 and (eye[axis] < plane if far else eye[axis] > plane):
        return False
    outside = plane if far else plane - 1
    west, east = (outside, outside + 1) if axis == 0 else (box[0], box[3])
    south, north = (outside, outside + 1) if axis == 1 else (box[1], box[4])
    bottom, top = (outside, outside + 1) if axis == 2 else (box[2], box[5])
    skin = plane + (0.01 if far else -0.01)
    for x in range(west, east):
        for y in range(south, north):
            h = top - 1
            while h >= bottom:
                if bits(grid, layer, x, y, h, 1):
                    h -= 1
                    continue
                if within < 0:
                    return True
                point = (
                    skin if axis == 0 else x + 0.5,
                    skin if axis == 1 else y + 0.5,
                    skin if axis == 2 else h + 0.5,
                )
                dx, dy, dh = point[0] - eye[0], point[1] - eye[1], (point[2] - eye[2]) * PLATE
                if dx * dx + dy * dy + dh * dh <= within * within and _clear(grid, layer, eye, point):
                    return True
                # A ray for each brick's height is as good as one for each plate's.
                h -= 3
    return False


@kernel("void(i8, i8, UniTuple(i8, 4), f8, i8[:, :], b1[::1])")
def boxes_showing(
    grid: int,
    layer: int,
    pose: tuple[int, int, int, int],
    within: float,
    boxes: Longs,
    shown: NDArray[np.bool_],
) -> None:
    """Mark the boxes, given by their two corners, of which some face shows."""
    eye = _on_figure(*pose, 0.5, EYE)
    for row in range(len(boxes)):
        box = boxes[row, 0], boxes[row, 1], boxes[row, 2], boxes[row, 3], boxes[row, 4], boxes[row, 5]
        inside = box[0] < eye[0] < box[3] and box[1] < eye[1] < box[4] and box[2] < eye[2] < box[5]
        shown[row] = inside and within >= 0
        for face in (2, 0, 1, 3, 4, 5):
            shown[row] = shown[row] or _face_shows(grid, layer, eye, within, box, face)


@kernel("void(i8, i8, i8[:, :], f8, i8[:, :], b1[::1])")
def surfaces_showing(
    grid: int, layer: int, poses: Longs, within: float, cells: Longs, shown: NDArray[np.bool_]
) -> None:
    """Mark the surfaces that show from any pose, or over which a figure's head would."""
    for watcher in range(len(poses)):
        eye = _on_figure(poses[watcher, 0], poses[watcher, 1], poses[watcher, 2], poses[watcher, 3], 0.5, EYE)
        for row in range(len(cells)):
            x, y, h = cells[row, 0] + 0.5, cells[row, 1] + 0.5, cells[row, 2]
            dx, dy, dh = x - eye[0], y - eye[1], (h - eye[2]) * PLATE
            if shown[row] or dx * dx + dy * dy + dh * dh > within * within:
                continue
            shown[row] = _clear(grid, layer, eye, (x, y, h + 0.01)) or (
                not meets(grid, layer, cells[row, 0], cells[row, 1], h, h + int(EYE))
                and _clear(grid, layer, eye, (x, y, h + EYE))
            )
