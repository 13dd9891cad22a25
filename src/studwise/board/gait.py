"""Who is moving (G4, M11, B7), and who is in the way (M10)."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from studwise.board.pieces import Box
from studwise.board.pose import AHEAD, TALL, Cell, Facing, Pose

FACINGS = tuple(Facing)
"""Clockwise from north. Arrays of poses hold a facing as its place in this."""
QUARTERS = {facing: quarter for quarter, facing in enumerate(FACINGS)}


class Gait(NamedTuple):
    """A mover's size and ways. A vehicle's pose names the two studs at its middle."""

    width: int = 2
    depth: int = 1
    tall: int = TALL
    vehicle: bool = False
    flies: bool = False
    swims: bool = False


class Crowd(NamedTuple):
    """What a route is planned around. The mover is not part of it."""

    foes: tuple[Pose | Box, ...] = ()
    """They block."""
    allies: tuple[Pose | Box, ...] = ()
    """They can be passed, but not stopped on."""
    avoid: tuple[Cell, ...] = ()
    """Surfaces not to tread on, such as known traps."""
    fog: tuple[Cell, ...] = ()
    """Surfaces that nobody has seen (V2), which are not trodden on either."""


WALK = Gait()
NOBODY = Crowd()


@cache
def footprint(gait: Gait, facing: Facing) -> tuple[int, int, int, int]:
    """The south-west stud of a mover, counted from its left foot, and its size east and north."""
    dx, dy = AHEAD[facing]
    left, back = -((gait.width - 1) // 2), -(gait.depth // 2)
    corners = (left, back), (left + gait.width - 1, back + gait.depth - 1)
    west, east = sorted(right * dy + ahead * dx for right, ahead in corners)
    south, north = sorted(ahead * dy - right * dx for right, ahead in corners)
    return west, south, east - west + 1, north - south + 1


def body(pose: Pose, gait: Gait = WALK) -> Box:
    """The cells that a mover takes up.

    >>> body(Pose(3, 3, 1, Facing.E))
    Box(x=3, y=2, h=1, width=1, depth=2, height=12)
    """
    dx, dy, width, depth = footprint(gait, pose.facing)
    return Box(pose.x + dx, pose.y + dy, pose.h, width, depth, gait.tall)


def bodies(others: tuple[Pose | Box, ...]) -> list[Box]:
    return [other if isinstance(other, Box) else body(other) for other in others]


def turned_round(pose: Pose, gait: Gait = WALK) -> Pose:
    """The pose that faces the other way on the same studs."""
    facing = FACINGS[QUARTERS[pose.facing] ^ 2]
    before, after = footprint(gait, pose.facing), footprint(gait, facing)
    return Pose(pose.x + before[0] - after[0], pose.y + before[1] - after[1], pose.h, facing)


def poses_of(rows: NDArray[np.integer[Any]]) -> list[Pose]:
    """Rows of x, y, h and quarter, as poses."""
    xs, ys, hs, quarters = rows[:, :4].T.tolist()
    fields = zip(xs, ys, hs, map(FACINGS.__getitem__, quarters), strict=True)
    # Calling Pose itself would take three times as long, which a large reach notices.
    return list(map(tuple.__new__, repeat(Pose), fields))


def rows_of(poses: Iterable[Pose]) -> NDArray[np.int32]:
    """Poses as rows of x, y, h and quarter."""
    return np.array([(x, y, h, QUARTERS[facing]) for x, y, h, facing in poses], np.int32).reshape(-1, 4)
