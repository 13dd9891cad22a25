"""Triangles into shared, shaded vertices, as the browser reads them."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from studwise.ldraw.syntax import Floats

# Faces that meet at less than this are one round surface. The facets of a cylinder meet at 22.5° or 30°.
_SMOOTH = np.cos(np.radians(33))
_MOST_NEIGHBOURS = 32


class RegionData(TypedDict):
    """One colour's triangles, as little-endian arrays in base 64."""

    colour: int
    positions: str
    """32-bit floats, in LDraw units."""
    normals: str
    """Signed bytes."""
    indices: str
    """Unsigned 32-bit integers, counter-clockwise."""


class PartData(TypedDict):
    regions: list[RegionData]
    studs: list[float]
    """Three numbers for each top stud: its foot, in LDraw units."""


def pack(by_colour: Mapping[int, NDArray[np.floating]], studs: NDArray[np.floating]) -> PartData:
    regions = [_region(colour, triangles.astype(float)) for colour, triangles in by_colour.items()]
    feet = studs.astype(float).round(2)
    return {"regions": [region for region in regions if region], "studs": feet.ravel().tolist()}


def _region(colour: int, triangles: Floats) -> RegionData | None:
    areas = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    real = np.linalg.norm(areas, axis=1) > 1e-6
    if not real.any():
        return None
    corners = triangles[real].reshape(-1, 3)
    places, _ = _distinct(np.rint(corners * 64).astype(np.int64))
    normals = np.rint(_corner_normals(places, areas[real].repeat(3, axis=0)) * 127).astype(np.int64)
    indices, first = _distinct(np.column_stack([places, normals]))
    return {
        "colour": colour,
        "positions": _text(np.rint(corners[first] * 64) / 64, "<f4"),
        "normals": _text(normals[first], "i1"),
        "indices": _text(indices, "<u4"),
    }


def _distinct(rows: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """A number for each row, shared by equal rows; and for each number, a row that has it."""
    order = np.lexsort(rows.T)
    starts = np.append(True, np.diff(rows[order], axis=0).any(axis=1))
    numbers = np.empty(len(rows), np.int64)
    numbers[order] = starts.cumsum() - 1
    return numbers, order[starts]


def _corner_normals(places: NDArray[np.int64], areas: Floats) -> Floats:
    """Each corner leans toward the like-facing faces that share its place."""
    own = areas / np.linalg.norm(areas, axis=1, keepdims=True)
    # A face square to an axis is always flat: a gentle slope must not melt into the top beside it.
    slanted = np.flatnonzero(np.abs(own).max(axis=1) < 0.9999)
    slanted = slanted[np.argsort(places[slanted])]
    weights = own * np.sqrt(np.linalg.norm(areas, axis=1, keepdims=True))
    total = weights.copy()
    for apart in range(1, _MOST_NEIGHBOURS):
        together = places[slanted[apart:]] == places[slanted[:-apart]]
        if not together.any():
            break
        one, other = slanted[apart:][together], slanted[:-apart][together]
        alike = (own[one] * own[other]).sum(axis=1) > _SMOOTH
        total[one[alike]] += weights[other[alike]]
        total[other[alike]] += weights[one[alike]]
    return np.asarray(total / np.linalg.norm(total, axis=1, keepdims=True))


def _text(values: NDArray[Any], layout: str) -> str:
    return b64encode(values.astype(layout).tobytes()).decode()
