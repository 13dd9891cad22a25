"""The cells whose cores a set of turned boxes crosses (G5), for many shapes at once."""

import numpy as np

from studwise.ldraw.part import CELL, SLACK
from studwise.ldraw.syntax import Floats, Ints

_CORE = CELL / 2 - (2, 2, 1)
"""Half a core's size."""
_BATCH = 50_000
_BITS = 12
"""Of a cell's number along one axis, counted from its shape's lowest."""


class TurnedBoxes:
    """Boxes in parts' own axes, each with the index of the matrix that places it."""

    def __init__(self, boxes: Floats, owners: Ints, matrices: Floats) -> None:
        self.owners = owners
        self.linear = matrices[:, :, :3]
        self.halves = (boxes[:, 1] - boxes[:, 0]) / 2
        own = matrices[owners]
        self.centres = np.einsum("nij,nj->ni", own[:, :, :3], boxes[:, 0] + self.halves) + own[:, :, 3]
        self.reach = np.einsum("nij,nj->ni", np.abs(own[:, :, :3]), self.halves)
        self.first = np.floor((self.centres - self.reach - _CORE + SLACK) / CELL + 0.5).astype(np.int64)
        ends = np.ceil((self.centres + self.reach + _CORE - SLACK) / CELL - 0.5).astype(np.int64)
        self.spans = np.maximum(ends - self.first, 0)
        self.tests = self.spans.prod(axis=1)
        """For each box, the cells around it that it may cross."""

    def filled(self) -> Ints:
        """Rows of owner, x, y, h, width, depth and height, by owner. The blocks do not overlap."""
        tilted = (np.count_nonzero(self.linear, axis=1) > 1).any(axis=1)
        ends = self.tests.cumsum()
        base = np.full((len(self.linear), 3), np.iinfo(np.int64).max)
        np.minimum.at(base, self.owners, self.first)
        axes = _separating_axes(self.linear)
        keys = [np.zeros(0, np.int64)]
        for start in range(0, int(ends[-1]) if len(ends) else 0, _BATCH):
            tests = np.arange(start, min(start + _BATCH, ends[-1]))
            box = np.searchsorted(ends, tests, side="right")
            rest, h = np.divmod(tests - ends[box] + self.tests[box], self.spans[box, 2])
            steps = np.column_stack([*np.divmod(rest, self.spans[box, 1]), h])
            owner = self.owners[box]
            crossed = ~tilted[owner]
            crossed[~crossed] = self._crosses(box[~crossed], steps[~crossed], axes)
            x, y, h = (self.first[box] + steps - base[owner]).T
            keys.append(_distinct((((owner << _BITS | x) << _BITS | y) << _BITS | h)[crossed]))
        blocks = _columns(_distinct(np.concatenate(keys)))
        blocks[:, 1:4] += base[blocks[:, 0]]
        return _joined(_joined(blocks, 2), 1)

    def _crosses(self, box: Ints, steps: Ints, axes: Floats) -> np.ndarray:
        """Two convex solids meet unless their shadows on one of these axes are apart."""
        if not len(box):
            return np.zeros(0, bool)
        some = slice(box[0], box[-1] + 1)
        first_owner = self.owners[box[0]]
        owners = slice(first_owner, self.owners[box[-1]] + 1)
        normals = axes[owners].astype(np.float32)
        of_box = self.owners[some] - first_owner
        widths = np.abs(normals @ self.linear[owners].astype(np.float32))[of_box]
        # An axis of no length, from parallel edges, separates nothing.
        margins = np.where(normals.any(axis=2), np.abs(normals) @ _CORE - SLACK, 1).astype(np.float32)
        limits = np.einsum("nkj,nj->nk", widths, self.halves[some].astype(np.float32)) + margins[of_box]
        gaps = ((self.first[box] + steps + 0.5) * CELL - self.centres[box]).astype(np.float32)
        box = box - box[0]
        shadows = np.einsum("nkj,nj->nk", normals[of_box[box]], gaps)
        return np.asarray((np.abs(shadows) < limits[box]).all(axis=1))


def _separating_axes(linear: Floats) -> Floats:
    """A box's faces, and its edges across the grid's. The grid's own axes are met by `spans`."""
    edges = linear.swapaxes(1, 2)
    faces = np.cross(edges, np.roll(edges, 1, axis=1))
    axes = np.concatenate([faces, np.cross(edges[:, :, None], np.eye(3)).reshape(-1, 9, 3)], axis=1)
    lengths = np.linalg.norm(axes, axis=2, keepdims=True)
    return np.divide(axes, lengths, out=np.zeros_like(axes), where=lengths > 1e-6)


def _distinct(keys: Ints) -> Ints:
    keys = np.sort(keys)
    return keys[np.diff(keys, prepend=-1) != 0]


def _columns(keys: Ints) -> Ints:
    """Cells on top of each other have consecutive keys."""
    starts = np.flatnonzero(np.diff(keys, prepend=-2) != 1)
    lowest, ones = keys[starts], np.ones_like(starts)
    cells = [lowest >> shift * _BITS & (1 << _BITS) - 1 for shift in (2, 1, 0)]
    return np.column_stack([lowest >> 3 * _BITS, *cells, ones, ones, np.diff(starts, append=len(keys))])


def _joined(blocks: Ints, along: int) -> Ints:
    """Joins blocks, one cell long in column `along`, that follow each other and are otherwise alike."""
    others = [column for column in range(7) if column != along]
    blocks = blocks[np.lexsort(blocks.T[[along, *reversed(others)]])]
    follows = (np.diff(blocks, axis=0, prepend=-2) == np.eye(7, dtype=int)[along]).all(axis=1)
    starts = np.flatnonzero(~follows)
    joined = blocks[starts]
    joined[:, along + 3] = np.diff(starts, append=len(blocks))
    return joined
