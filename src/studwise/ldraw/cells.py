"""The cells whose cores a set of turned boxes crosses (G5), for many shapes at once.

Two convex solids meet unless their shadows on one of 15 axes are apart. Within one column of cells, each axis
allows a range of heights, so a column is worked out whole. Arrays have their long axis last, which is faster.
"""

import numpy as np
from numpy.typing import NDArray

from studwise.ldraw.part import CELL, SLACK
from studwise.ldraw.syntax import Floats, Ints

Singles = NDArray[np.float32]

_CORE = CELL / 2 - (2, 2, 1)
"""Half a core's size."""
_BATCH = 8_000
_BITS = 13
"""Of a cell's number along one axis."""
_MIDDLE = 1 << _BITS - 1


class TurnedBoxes:
    """Boxes in parts' own axes. Each matrix places the next so many of them."""

    def __init__(self, boxes: Floats, matrices: Floats, counts: Ints) -> None:
        """`boxes` is their centres and their half sizes, each 3 × n."""
        centres, halves = boxes
        self.owners = np.repeat(np.arange(len(counts)), counts)
        self.starts = counts.cumsum() - counts
        self.linear = matrices[:, :, :3]
        self.halves = halves
        own = matrices.transpose(2, 1, 0).repeat(counts, axis=2)
        self.centres = own[0] * centres[0] + own[1] * centres[1] + own[2] * centres[2] + own[3]
        np.abs(own, out=own)
        self.reach = own[0] * halves[0] + own[1] * halves[1] + own[2] * halves[2]

    def filled(self, most: int) -> tuple[Ints, int]:
        """Rows of owner, x, y, h, width, depth and height that do not overlap, in the order of their owners.

        Also the number of columns tried. If that would be more than `most`, there are no rows.
        """
        near = self.reach + _CORE[:, None] - SLACK
        first, end = _cells_between(self.centres - near, self.centres + near, CELL[:, None])
        spans = np.maximum(end - first, 0)
        counts = spans[0] * spans[1] * (spans[2] > 0)
        ends, total = counts.cumsum(), int(counts.sum())
        if not 0 < total <= most:
            return np.zeros((0, 7), np.int64), total
        tilted = (np.count_nonzero(self.linear, axis=1) > 1).any(axis=1)
        slants = _Slants(self.linear) if tilted.any() else None
        # A shape's cells are numbered from the middle of its range, as a part's origin may be far from it.
        base = first[:, np.minimum(self.starts, len(counts) - 1)] - _MIDDLE
        x, y, h = first - base.take(self.owners, axis=1)
        corners = ((self.owners << _BITS | x) << _BITS | y) << _BITS | h
        whole = np.stack([self.owners, ends - counts, spans[1], spans[2], corners])
        # All that follows is counted from the centre of each box's first cell.
        offsets = (self.centres - (first + 0.5) * CELL[:, None]).astype(np.float32)
        halves = self.halves.astype(np.float32)
        runs = []
        for start in range(0, total, _BATCH):
            stop = min(start + _BATCH, total)
            boxes = slice(ends.searchsorted(start, "right"), ends.searchsorted(stop) + 1)
            copies = np.diff(ends[boxes].clip(start, stop), prepend=start)
            owner, before, depth, high, corner = whole[:, boxes].repeat(copies, axis=1)
            x, y = np.divmod((np.arange(start, stop) - before).astype(np.int32), depth.astype(np.int32))
            low = np.zeros_like(high)
            if slants and tilted[owner[0] : owner[-1] + 1].any():
                centre = offsets[:, boxes].repeat(copies, axis=1)
                gaps = np.stack([x, y], dtype=np.float32) * np.float32(CELL[0]) - centre[:2]
                below, above = (
                    slants.heights(owner, halves[:, boxes].repeat(copies, axis=1), gaps) + centre[2]
                )
                low = np.maximum(low, np.floor(below / CELL[2]).astype(np.int64) + 1)
                high = np.minimum(high, np.ceil(above / CELL[2]).astype(np.int64))
            column = corner + (x.astype(np.int64) << 2 * _BITS) + (y << _BITS)
            runs.append(_merged(np.stack([column + low, column + high]).compress(low < high, axis=1)))
        blocks = joined(_blocks(_merged(np.concatenate(runs, axis=1))))
        blocks[:, 1:4] += base[:, blocks[:, 0]].T
        return blocks, total


class _Slants:
    """For each matrix, the 12 axes that are not the grid's: a box's faces, and edges across edges."""

    def __init__(self, linear: Floats) -> None:
        edges = linear.swapaxes(1, 2)
        faces = np.cross(edges, np.roll(edges, 1, axis=1))
        axes = np.concatenate([faces, np.cross(edges[:, :, None], np.eye(3)).reshape(-1, 9, 3)], axis=1)
        lengths = np.linalg.norm(axes, axis=2, keepdims=True)
        axes = np.divide(axes, lengths, out=np.zeros_like(axes), where=lengths > 1e-6)
        # An axis of no length, from parallel edges, parts nothing. A level one allows all heights or none.
        margins = np.where(axes.any(axis=2), np.abs(axes) @ _CORE - SLACK, 1)[..., None]
        rise = np.where(np.abs(axes[..., 2:]) < 1e-9, 1e-9, axes[..., 2:])
        widths = np.concatenate([np.abs(axes @ linear), margins], axis=2) / np.abs(rise)
        terms = np.concatenate([widths, -axes[..., :2] / rise], axis=2)
        self._terms = np.ascontiguousarray(terms.T, np.float32)

    def heights(self, owners: Ints, halves: Singles, gaps: Singles) -> Floats:
        """How far below and above a box's centre a core's centre may be, in the column at `gaps` from it."""
        terms = self._terms[:, :, owners[0] : owners[-1] + 1].repeat(np.bincount(owners - owners[0]), axis=2)
        terms[:3] *= halves[:, None]
        terms[4:] *= gaps[:, None]
        width, middle = terms[:4].sum(axis=0), terms[4] + terms[5]
        return np.stack([(middle - width).max(axis=0), (middle + width).min(axis=0)]).astype(np.float64)


def _cells_between(low: Floats, high: Floats, size: Floats) -> tuple[Ints, Ints]:
    """The first cell whose centre lies between these, and the one after the last."""
    return np.floor(low / size + 0.5).astype(np.int64), np.ceil(high / size - 0.5).astype(np.int64)


def _merged(runs: Ints) -> Ints:
    """Runs of cells, as a row of starts and one of ends, with those that overlap or touch made one."""
    starts, ends = np.sort(runs, axis=1)
    apart = starts[1:] > ends[:-1]
    return np.stack([np.append(starts[:1], starts[1:][apart]), np.append(ends[:-1][apart], ends[-1:])])


def _blocks(runs: Ints) -> Ints:
    starts, ends = runs
    cells = [starts >> shift * _BITS & (1 << _BITS) - 1 for shift in (2, 1, 0)]
    ones = np.ones_like(starts)
    return np.column_stack([starts >> 3 * _BITS, *cells, ones, ones, ends - starts])


def joined(columns: Ints) -> Ints:
    """Rows of owner, x, y, h, 1, 1 and height, as few blocks. The same cells always give the same blocks."""
    return _joined_along(_joined_along(columns, 2), 1)


def _joined_along(blocks: Ints, along: int) -> Ints:
    """Joins blocks, one cell long in column `along`, that follow each other and are otherwise alike."""
    x_or_y, h, width, depth, height = blocks.T[[3 - along, 3, 4, 5, 6]]
    # Two numbers sort faster than seven. No shape is as much as 2 ** 14 cells across.
    coarse = (blocks[:, 0] << 32) + (x_or_y << 16) + h
    fine = (width << 48) + (depth << 32) + (height << 16) + blocks[:, along]
    order = np.lexsort([fine, coarse])
    follows = (np.diff(coarse[order]) == 0) & (np.diff(fine[order]) == 1)
    starts = np.flatnonzero(np.append(True, ~follows)[: len(blocks)])
    longer = blocks[order[starts]]
    longer[:, along + 3] = np.diff(starts, append=len(blocks))
    return longer
