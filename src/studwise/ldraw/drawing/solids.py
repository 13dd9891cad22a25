"""Plain solids as triangles, counter-clockwise from outside, in LDraw's axes: −Y is up."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from studwise.ldraw.syntax import Floats

X, Y, Z = 0, 1, 2
Plane = tuple[Floats, float]
"""Keeps the points whose product with the normal is at most the number."""


def across(axis: int) -> list[int]:
    """The other two axes, in the order that keeps the three right-handed."""
    return [(axis + 1) % 3, (axis + 2) % 3]


def joined(solids: Iterable[Floats]) -> Floats:
    return np.concatenate([np.zeros((0, 3, 3)), *solids])


def halved(quads: Floats) -> Floats:
    return quads.reshape(-1, 4, 3)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 3)


def rectangles(axis: int, levels: Floats, lows: Floats, highs: Floats, *, rising: bool) -> Floats:
    """Quads square to an axis, each between a low and a high corner on the axes `across` it."""
    first, second = across(axis)
    quads = np.empty((len(levels), 4, 3))
    quads[..., axis] = levels[:, None]
    quads[..., first] = np.column_stack([lows[:, 0], highs[:, 0], highs[:, 0], lows[:, 0]])
    quads[..., second] = np.column_stack([lows[:, 1], lows[:, 1], highs[:, 1], highs[:, 1]])
    return quads if rising else quads[:, ::-1]


def _sides(bounds: Floats) -> Floats:
    return np.concatenate(
        [
            rectangles(
                axis, bounds[[end], axis], bounds[:1, across(axis)], bounds[1:, across(axis)], rising=end == 1
            )
            for axis in (X, Y, Z)
            for end in (0, 1)
        ]
    )


def box(bounds: Floats) -> Floats:
    return halved(_sides(bounds))


def carved(bounds: Floats, planes: Sequence[Plane]) -> Floats:
    """What is left of a box when the planes have cut it."""
    faces = list(_sides(bounds))
    for normal, offset in planes:
        if any((face @ normal > offset + 1e-6).any() for face in faces):
            faces = _cut(faces, normal, offset)
    return joined(face[[0, at, at + 1]][None] for face in faces for at in range(1, len(face) - 1))


def _cut(faces: list[Floats], normal: Floats, offset: float) -> list[Floats]:
    kept, rim = [], []
    for face in faces:
        beyond = face @ normal - offset
        outline = []
        for here, after in pairwise([*range(len(face)), 0]):
            if beyond[here] <= 0:
                outline.append(face[here])
            if (beyond[here] <= 0) != (beyond[after] <= 0):
                share = beyond[here] / (beyond[here] - beyond[after])
                outline.append(face[here] + share * (face[after] - face[here]))
                rim.append(outline[-1])
        if len(outline) > 2:
            kept.append(np.array(outline))
    if len(rim) > 2:
        points = np.unique(np.round(rim, 6), axis=0)
        spokes = points - points.mean(axis=0)
        turns = np.arctan2(np.cross(spokes[0], spokes) @ normal / np.linalg.norm(normal), spokes @ spokes[0])
        kept.append(points[np.argsort(turns)])
    return kept


def turned(outline: Sequence[tuple[float, float]], axis: int, middle: Floats) -> Floats:
    """Spins points of (radius, place on the axis), listed from the low end to the high."""
    radii, places = np.array(outline, float).T
    sides = 12 if radii.max() <= 10 else 16 if radii.max() <= 30 else 24
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    first, second = across(axis)
    rings = np.empty((len(radii), sides + 1, 3))
    rings[..., axis] = places[:, None]
    rings[..., first] = middle[first] + radii[:, None] * np.cos(angles)
    rings[..., second] = middle[second] + radii[:, None] * np.sin(angles)
    return halved(np.stack([rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]], axis=2))


def spanned(stations: Floats, along: int, ends: Floats) -> Floats:
    """A wall through rows of (place along X or Z, top, bottom), between two faces at `ends`."""
    rings = np.empty((len(stations), 4, 3))
    rings[..., along] = stations[:, :1]
    rings[..., Y] = stations[:, [1, 2, 2, 1]]
    rings[..., Z - along] = ends[[0, 0, 1, 1]]
    following = np.roll(rings, -1, axis=1)
    walls = np.stack([rings[:-1], following[:-1], following[1:], rings[1:]], axis=2).reshape(-1, 4, 3)
    quads = np.concatenate([walls, rings[:1, ::-1], rings[-1:]])
    return halved(quads if along == X else quads[:, ::-1])
