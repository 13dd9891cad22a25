"""What a search found: the cost of each pose, and the route to it."""

from functools import cached_property
from itertools import accumulate, pairwise, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from studwise.board.codes import STRIDE_KINDS, Ints, StrideKind, corners
from studwise.board.gait import FACINGS, QUARTERS, Gait, footprint, poses_of, turned_round
from studwise.board.pose import Facing, Pose

COST, TURNS, PARENT, KIND, STOP = range(4, 9)
"""The columns of a search's table, after the pose's four."""
Rows = NDArray[np.integer[Any]]


class Stride(NamedTuple):
    """One move, and the pose in which it ends."""

    pose: Pose
    cost: int
    kind: StrideKind


class Route(NamedTuple):
    start: Pose
    strides: tuple[Stride, ...]

    @property
    def end(self) -> Pose:
        return self.strides[-1].pose if self.strides else self.start

    @property
    def cost(self) -> int:
        return sum(stride.cost for stride in self.strides)

    @property
    def poses(self) -> tuple[Pose, ...]:
        return self.start, *(stride.pose for stride in self.strides)

    def within(self, allowance: int) -> "Route":
        """As much of the route as an allowance pays for."""
        paid = sum(total <= allowance for total in accumulate(stride.cost for stride in self.strides))
        return Route(self.start, self.strides[:paid])


class Costs:
    """The poses that can be stopped on, as arrays: cheapest first, unless the search had a goal."""

    def __init__(self, table: Ints, gait: Gait, *, backwards: bool = False, crowded: bool = True) -> None:
        self._table, self._gait, self._backwards = table, gait, backwards
        stops = table[table[:, STOP] != 0] if crowded else table
        self._stops = stops
        self.searched = len(table)
        """How many poses the search settled, those that can only be passed included."""
        self.poses: Ints = stops[:, :4]
        """Rows of x, y, h and the facing's place in NESW."""
        self.cost: Ints = stops[:, COST]
        self.turns: Ints = stops[:, TURNS]
        if backwards:
            quarters = stops[:, 3]
            self.poses = self.poses.copy()
            self.poses[:, :2] += corners(gait)[quarters] - corners(gait)[quarters ^ 2]
            self.poses[:, 3] ^= 2

    def __len__(self) -> int:
        return len(self.cost)

    def __contains__(self, pose: Pose) -> bool:
        return self.row(pose) is not None

    def pose(self, row: int) -> Pose:
        x, y, h, quarter = self.poses[row].tolist()
        return Pose(x, y, h, FACINGS[quarter])

    def row(self, pose: Pose) -> int | None:
        keys, rows = self._index
        key = _key(pose.x, pose.y, pose.h, QUARTERS[pose.facing])
        at = keys.searchsorted(key)
        return int(rows[at]) if keys[at] == key else None

    def get(self, pose: Pose) -> int | None:
        row = self.row(pose)
        return None if row is None else int(self.cost[row])

    def lookup(self, poses: Rows) -> Ints:
        """The cost of each of these poses, or -1."""
        keys, rows = self._index
        wanted = _key(*poses.T.astype(np.int64))
        at = keys.searchsorted(wanted)
        found = np.full(len(poses), -1, np.int32)
        known = keys[at] == wanted
        found[known] = self.cost[rows[at[known]]]
        return found

    def as_dict(self) -> dict[Pose, int]:
        return dict(zip(poses_of(self.poses), self.cost.tolist(), strict=True))

    def route(self, pose: Pose) -> Route:
        """The cheapest route to a pose or, in a field of costs to goals, from it."""
        row = self.row(pose)
        if row is None:
            raise KeyError(pose)
        return self.route_of(row)

    def route_of(self, row: int) -> Route:
        trail = [self._stops[row].tolist()]
        while trail[-1][PARENT] >= 0:
            trail.append(self._table[trail[-1][PARENT]].tolist())
        poses = [Pose(x, y, h, FACINGS[quarter]) for x, y, h, quarter, *_ in trail]
        moves = [(end[COST] - start[COST], STRIDE_KINDS[end[KIND]]) for end, start in pairwise(trail)]
        if self._backwards:
            poses = [turned_round(pose, self._gait) for pose in poses]
        else:
            poses, moves = poses[::-1], moves[::-1]
        return Route(poses[0], tuple(Stride(to, *move) for to, move in zip(poses[1:], moves, strict=True)))

    def surfaces(self) -> Ints:
        """Rows of x, y, h and cost: each stud that can be stood on, with the cheapest pose's cost."""
        under = np.array([_studs(self._gait, facing) for facing in FACINGS], np.int32)[self.poses[:, 3]]
        studs = np.empty((*under.shape[:2], 4), np.int32)
        studs[..., :2] = under + self.poses[:, None, :2]
        studs[..., 2], studs[..., 3] = self.poses[:, None, 2], self.cost[:, None]
        flat = studs.reshape(-1, 4)
        _, first = np.unique(_key(*flat.T[:3].astype(np.int64), 0), return_index=True)
        return flat[first]

    @cached_property
    def _index(self) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
        keys = _key(*self.poses.T.astype(np.int64))
        rows = keys.argsort()
        # A last key above all others spares every look-up a check of its bounds.
        return np.append(keys[rows], np.iinfo(np.int64).max), rows


def _key(*pose: Any) -> Any:
    x, y, h, quarter = pose
    return (x << 42) + (y << 22) + (h << 2) + quarter


def _studs(gait: Gait, facing: Facing) -> list[tuple[int, int]]:
    x, y, width, depth = footprint(gait, facing)
    return list(product(range(x, x + width), range(y, y + depth)))
