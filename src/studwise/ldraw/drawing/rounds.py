"""Round bricks, cones, dishes, bars and wheels, turned to the outline of the space that they take."""

from itertools import groupby, pairwise

import numpy as np

from studwise.ldraw.drawing.solids import X, Y, Z, across, turned
from studwise.ldraw.syntax import Floats

_COMPASS = np.exp(2j * np.pi * (np.arange(16) + 0.5) / 16)


def axis_of(bounds: Floats, boxes: Floats, *, surely: bool) -> int | None:
    """The axis about which a part is round, if it is. `surely` is for when its title says so."""
    for axis in (Y, Z, X):
        width, depth = (bounds[1] - bounds[0])[across(axis)]
        if abs(width - depth) > 1 or width == 0:
            continue
        flat = (boxes - bounds.mean(axis=0))[..., across(axis)]
        radius = width / 2
        corners_cut = np.hypot(*np.abs(flat).max(axis=1).T).max() < radius + min(radius / 3, 6)
        rim = _COMPASS * (radius - min(radius / 4, 5))
        points = np.column_stack([rim.real, rim.imag])[:, None]
        covered = ((points >= flat[:, 0]) & (points <= flat[:, 1])).all(axis=2).any(axis=1).mean()
        if (corners_cut and covered > 0.9) or (surely and radius <= 6):
            return axis
    return None


def rounded(bounds: Floats, boxes: Floats, axis: int, *, tapering: bool, hollow: bool) -> Floats:
    middle = bounds.mean(axis=0)
    flat = (boxes - middle)[..., across(axis)]
    steps = _steps(boxes[..., axis], np.abs(flat).max(axis=(1, 2)))
    widest = max(radius for radius, _, _ in steps)
    outline: list[tuple[float, float]] = []
    for radius, start, end in steps:
        swelling = tapering and not any(reached == widest for reached, _ in outline)
        if not swelling:
            outline.append((radius, start))
        elif not outline:
            outline.append((radius - min(2, radius / 2), start))
        outline.append((radius, end))
    bore = float(np.hypot(*np.clip(0, flat[:, 0], flat[:, 1]).T).min()) + 1 if hollow else 0
    first, last = (bore, outline[0][1]), (bore, outline[-1][1])
    return turned([first, *outline, last, first], axis, middle)


def _steps(spans: Floats, radii: Floats) -> list[tuple[float, float, float]]:
    """The radius, start and end of each stretch of the axis."""
    slices = [
        (float(radii[(spans[:, 0] < end) & (spans[:, 1] > start)].max(initial=0)), start, end)
        for start, end in pairwise(np.unique(spans).tolist())
    ] or [(float(radii.max()), spans[0, 0], spans[0, 0] + 0.1)]
    stretches = [list(group) for _, group in groupby(slices, key=lambda each: each[0])]
    return [(stretch[0][0], stretch[0][1], stretch[-1][2]) for stretch in stretches]
