"""The space that a part takes: its skin, as boxes of whole LDraw units.

The part is cut along every plane where a cell's core can begin or end (G5) when it stands upright on the grid
or half a stud off it. No box reaches into a slab that the skin does not, so those placements are exact, and
all others nearly so.
"""

import numpy as np

from studwise.errors import Malformed
from studwise.ldraw.part import SLACK
from studwise.ldraw.syntax import Floats

# Along each axis: the period, and the planes within it. A face that only touches a core lies outside it.
_ACROSS = (10, (2 + SLACK, 8 - SLACK))
_UP = (8, (1 + SLACK, 4 + SLACK, 7 - SLACK))
_MAX_VOXELS = 6_000_000


class Surveyor:
    """Measures parts until its budget of voxels is spent, so that no file can keep it busy for long."""

    def __init__(self, file: str, budget: int = 100_000_000) -> None:
        self.file = file
        self.budget = budget

    def space(self, triangles: Floats, seat: Floats) -> Floats:
        """`seat` is a point of the part that lies on a corner of the grid."""
        from studwise.ldraw.kernels import cover, trace_skin

        if not len(triangles):
            return np.zeros((0, 2, 3))
        low, high = triangles.min(axis=(0, 1)), triangles.max(axis=(0, 1))
        coarseness = int(np.ceil(((high - low + 10).prod() / 64 / _MAX_VOXELS) ** (1 / 3)))
        xs, ys, zs = (
            _planes(low[axis], high[axis], seat[axis], *pattern, coarseness)
            for axis, pattern in enumerate((_ACROSS, _UP, _ACROSS))
        )
        skin = np.empty((len(xs) - 1, len(ys) - 1, len(zs) - 1, 2, 3), np.float32)
        skin[..., 0, :], skin[..., 1, :] = np.inf, -np.inf
        self.budget = trace_skin(
            np.ascontiguousarray(triangles), xs, ys, zs, skin, self.budget - skin.size // 6
        )
        if self.budget < 0:
            raise Malformed(f"{self.file}: its custom parts are too large and intricate to measure")
        full = np.isfinite(skin[..., 0, 0])
        seeds = np.ascontiguousarray(np.argwhere(full))
        boxes = np.empty((len(seeds), 2, 3))
        boxes[:, 0], boxes[:, 1] = np.inf, -np.inf
        boxes = boxes[: cover(seeds, full, full.copy(), skin, boxes)]
        lows = np.floor(boxes[:, 0] + 1.5 * SLACK)
        return np.stack([lows, np.maximum(lows, np.ceil(boxes[:, 1] - 1.5 * SLACK))], axis=1)


def _planes(
    low: float, high: float, seat: float, period: int, within: tuple[float, ...], every: int
) -> Floats:
    starts = seat + period * np.arange((low - seat) // period, (high - seat) // period + 1)
    planes = (starts[:, None] + within).ravel()[::every]
    return np.concatenate([[low - 1], planes[(planes > low) & (planes < high)], [high + 1]])
