"""A map from above, north up."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from studwise.board.boxes import around, boxes_of, place_of
from studwise.board.pieces import Box, Kind, Piece, Shape
from studwise.ldraw.catalogue import part_info
from studwise.ldraw.palette import colour

Rgb = tuple[int, int, int]
Area = tuple[int, int, int, int]
Shades = NDArray[np.float32]

_TABLE = (238, 232, 220)
_UNKNOWN = (255, 0, 255)
_USUAL_WIDTH = 1400
_SHADOW_STUDS = 3


def map_picture(
    pieces: Iterable[Piece],
    *,
    scale: int | None = None,
    marks: Mapping[tuple[int, int], Rgb] | None = None,
    below: int | None = None,
    area: Area | None = None,
) -> Image.Image:
    """`scale` is pixels to a stud, `marks` hatch studs, and `below` cuts away all from that height up.

    `area` is x, y, width and depth, and by default just holds the pieces.
    """
    pieces = list(pieces)
    if area is None:
        whole = around([box for piece in pieces for box in place_of(piece)] or [Box(0, 0, 0, 1, 1, 1)])
        area = whole.x, whole.y, whole.width, whole.depth
    scale = scale or max(2, min(32, _USUAL_WIDTH // max(area[2:])))
    view = _View(area, pieces, below)
    shades = _enlarged(view.light(), scale) * view.seams(scale)
    if scale >= 6:
        shades *= 1 + np.kron(view.studded, _stud(scale))
    # Black bricks need light added, not multiplied, for their studs to show.
    pixels = _enlarged(view.colours, scale) * shades[..., None] + 60 * np.maximum(shades - 1, 0)[..., None]
    if marks:
        _hatch(pixels, marks, area, scale)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8).swapaxes(0, 1)[::-1])


class _View:
    """What is uppermost at each stud, in arrays indexed by x and y."""

    def __init__(self, area: Area, pieces: list[Piece], below: int | None) -> None:
        west, south, *size = area
        self.heights = np.zeros(size, np.float32)
        self.owners = np.full(size, -1)
        self.studded = np.zeros(size, np.float32)
        self.colours = np.full((*size, 3), _TABLE, np.float32)
        layers = [
            (box.h + box.height if below is None else min(box.h + box.height, below), index, box)
            for index, piece in enumerate(pieces)
            for box in boxes_of(piece)
            if below is None or box.h < below
        ]
        for top, index, box in sorted(layers):
            piece, x, y = pieces[index], box.x - west, box.y - south
            studs = np.s_[max(x, 0) : max(x + box.width, 0), max(y, 0) : max(y + box.depth, 0)]
            rgb = _UNKNOWN if piece.shape.kind is Kind.UNKNOWN else colour(piece.colour).rgb
            self.colours[studs] = 0.4 * self.colours[studs] + 0.6 * np.array(rgb) if piece.clear else rgb
            self.heights[studs], self.owners[studs] = top, index
            self.studded[studs] = _is_studded(piece.shape)

    def light(self) -> Shades:
        """Higher is brighter, and the sun stands in the north-west."""
        width, depth = self.heights.shape
        padded = np.pad(self.heights, _SHADOW_STUDS)
        shadow = np.zeros_like(self.heights)
        for step in range(1, _SHADOW_STUDS + 1):
            sunward = padded[_SHADOW_STUDS - step :, _SHADOW_STUDS + step :][:width, :depth]
            shadow = np.maximum(shadow, ((sunward - self.heights) / (6 * step) - 0.2).clip(0, 1) / step)
        raised = 0.86 + 0.2 * self.heights / max(float(self.heights.max()), 12)
        return (np.where(self.owners < 0, 1, raised) * (1 - 0.28 * shadow)).astype(np.float32)

    def seams(self, scale: int) -> Shades:
        """A faint line between pieces, and a dark one where the height changes."""
        shades = np.ones(np.multiply(self.heights.shape, scale), np.float32)
        for turn in (np.asarray, np.transpose):
            steps = np.abs(np.diff(turn(self.heights), axis=0))
            joints = np.diff(turn(self.owners), axis=0) != 0
            lines = (1 - 0.18 * joints) * (1 - 0.5 * (steps / 9).clip(0, 1))
            turn(shades)[scale::scale] *= lines.repeat(scale, axis=1)
        return shades


def _is_studded(shape: Shape) -> bool:
    """Upright, with studs on most of its top."""
    info = part_info(shape.part)
    if info is None or shape.transform[9] > -0.049:
        return False
    width, _, depth = info.bounds[1] - info.bounds[0]
    return bool(len(info.studs) > 0.6 * width * depth / 400)


def _enlarged(studs: Shades, scale: int) -> Shades:
    return studs.repeat(scale, axis=0).repeat(scale, axis=1)


def _stud(scale: int) -> Shades:
    """A ring, lit from the north-west."""
    x, y = (np.indices((scale, scale)) + 0.5) / scale - 0.5
    ring = (1 - np.abs(np.hypot(x, y) - 0.29) * scale / max(1, scale / 16)).clip(0, 1)
    return np.asarray(ring * (0.6 * (y - x) - 0.04), np.float32)


def _hatch(pixels: Shades, marks: Mapping[tuple[int, int], Rgb], area: Area, scale: int) -> None:
    west, south, width, depth = area
    stripes = np.indices((scale, scale)).sum(axis=0) % scale < scale / 4
    strength = (0.08 + 0.8 * stripes)[..., None]
    for (x, y), rgb in marks.items():
        if 0 <= x - west < width and 0 <= y - south < depth:
            stud = pixels[(x - west) * scale :, (y - south) * scale :][:scale, :scale]
            stud += strength * (rgb - stud)
