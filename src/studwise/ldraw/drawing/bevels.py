"""Slopes, wedges and rounded corners: a block with those edges cut off that the part leaves empty."""

from itertools import pairwise, product
from typing import Literal

import numpy as np

from studwise.ldraw.drawing.solids import Plane, X, Y, Z, carved, joined
from studwise.ldraw.syntax import Floats

Cut = Literal["straight", "bowed", "round"]
STUD = 20
LIP = 4
"""A slope ends in an upright edge this high."""
_SHARES = np.linspace(0, 1, 7)
# From where a cut leaves one side of the block to where it meets the next, as distances from the edge.
_CURVES: dict[Cut, Floats] = {
    "straight": np.array([[1.0, 0], [0, 1]]),
    "bowed": np.column_stack([1 - _SHARES, _SHARES**2]),
    "round": 1 - np.column_stack([np.sin(_SHARES * np.pi / 2), np.cos(_SHARES * np.pi / 2)]),
}


def bevelled(bounds: Floats, boxes: Floats, side: Cut, plan: Cut, *, inverted: bool) -> Floats:
    """`side` is how its edges are cut as seen from the side, and `plan` as seen from above."""
    planes = []
    for end, other in product((0, 1), repeat=2):
        planes += _bevel(bounds, boxes, (X, Z), (end, other), plan)
        planes += _bevel(bounds, boxes, ((X, Z)[other], Y), (end, int(inverted)), side)
    return joined(carved(block, planes) for block in footing(bounds, boxes, inverted=inverted))


def valley(bounds: Floats) -> Floats:
    """The inside corner of a roof. LDraw's fall toward +X and −Z."""
    height = bounds[1, Y] - bounds[0, Y] - LIP
    runs = bounds[1] - bounds[0] - STUD
    return joined(
        carved(bounds, _planes(bounds, (axis, Y), (end, 0), _CURVES["straight"] * (runs[axis], height)))
        for axis, end in ((X, 1), (Z, 0))
    )


def _bevel(
    bounds: Floats, boxes: Floats, axes: tuple[int, int], ends: tuple[int, int], cut: Cut
) -> list[Plane]:
    """The planes that cut off one edge, if the part keeps clear of it."""
    size = (bounds[1] - bounds[0])[list(axes)]
    gaps = np.abs(boxes[:, ends, axes] - bounds[ends, axes])
    # How far from the edge the part first touches each of the two sides that meet there.
    clear = np.array([gaps[gaps[:, 1 - at] <= gaps[:, 1 - at].min() + 0.5, at].min() for at in (0, 1)])
    if clear.min() < 2 or clear.max() < 5:
        return []
    # The boxes are a little larger than the part, whose faces begin on the grid.
    reach = np.minimum(np.ceil(clear / STUD) * STUD, size)
    if cut != "straight":
        reach = np.minimum(np.ceil((clear + 4) / 10) * 10, size)
    if axes[1] == Y:
        reach[1] = size[1] - LIP if clear[1] > size[1] * 0.4 else clear[1] + LIP
    return _planes(bounds, axes, ends, _CURVES[cut] * reach)


def _planes(bounds: Floats, axes: tuple[int, int], ends: tuple[int, int], curve: Floats) -> list[Plane]:
    inward = np.where(ends, -1, 1)
    planes = []
    for start, end in pairwise(curve):
        normal = np.zeros(3)
        normal[list(axes)] = np.array([start[1] - end[1], end[0] - start[0]]) * inward
        planes.append((normal, float(normal[list(axes)] @ (bounds[ends, axes] + start * inward))))
    return planes


def footing(bounds: Floats, boxes: Floats, *, inverted: bool) -> list[Floats]:
    """The block, less its notches: studs that the part leaves out, or under which it leaves room."""
    xs, zs = (
        np.append(np.arange(bounds[0, axis], bounds[1, axis] - 3, STUD), bounds[1, axis]) for axis in (X, Z)
    )
    found: list[Floats] = []
    for south, north in pairwise(zs):
        row: list[Floats] = []
        for west, east in pairwise(xs):
            low, high = np.array([west, bounds[0, Y], south]), np.array([east, bounds[1, Y], north])
            within = ((boxes[:, 1] > low + 2) & (boxes[:, 0] < high - 2))[:, [X, Z]].all(axis=1)
            if within.any():
                high[Y] = high[Y] if inverted else boxes[within, 1, Y].max()
                _extend(row, np.array([low, high]), X)
        for block in row:
            _extend(found, block, Z)
    return found


def _extend(blocks: list[Floats], block: Floats, axis: int) -> None:
    """Adds a block, as part of one that it continues if there is such."""
    others = [each for each in (X, Y, Z) if each != axis]
    for before in blocks:
        if before[1, axis] == block[0, axis] and (before[:, others] == block[:, others]).all():
            before[1, axis] = block[1, axis]
            return
    blocks.append(block)
