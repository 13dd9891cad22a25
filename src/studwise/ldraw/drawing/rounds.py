"""Round bricks, cones, dishes, bars and wheels, turned to the outline of the space that they take."""

from itertools import groupby, pairwise

import numpy as np

from studwise.ldraw.drawing.solids import X, Y, Z, across, box, halved, joined, turned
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
        if (corners_cut and covered > 0.9) or surely:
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


def spoked(bounds: Floats) -> Floats:
    """A cart's wheel: rim, hub and eight spokes."""
    axis = int(np.argmin(bounds[1] - bounds[0]))
    first, second = across(axis)
    middle = bounds.mean(axis=0)
    radius = (bounds[1, first] - bounds[0, first]) / 2
    (low, high), at = bounds[:, axis], middle[axis]
    inner = radius - 6
    rim = [(inner, at - 4), (radius, at - 4), (radius, at + 4), (inner, at + 4), (inner, at - 4)]
    half = np.full(3, 2.0)
    half[first] = radius - 3
    spokes = []
    for angle in np.arange(4) * np.pi / 4:
        turn = np.eye(3)
        turn[np.ix_([first, second], [first, second])] = [
            [np.cos(angle), np.sin(angle)],
            [-np.sin(angle), np.cos(angle)],
        ]
        spokes.append(box(np.array([-half, half])) @ turn + middle)
    hub = [(0, low), (8, low), (8, high), (0, high)]
    return joined([turned(rim, axis, middle), turned(hub, axis, middle), *spokes])


def shell(bounds: Floats, thickness: float) -> Floats:
    """A quarter of a round wall about the origin, from +X to −Z."""
    (top, bottom), outer = bounds[:, Y], bounds[1, X]
    inner = outer - thickness
    section = [(inner, top), (outer, top), (outer, bottom), (inner, bottom)]
    ring = turned([*section, section[0]], Y, np.zeros(3))
    middles = ring.mean(axis=1)
    ends = [[(radius, y, 0) for radius, y in section], [(0, y, -radius) for radius, y in reversed(section)]]
    return joined([ring[(middles[:, X] > 0) & (middles[:, Z] < 0)], halved(np.array(ends, float))])
