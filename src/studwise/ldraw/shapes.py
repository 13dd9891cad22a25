"""Placements become shapes set down in cells."""

import itertools
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from studwise.board.pieces import Box, Kind, Piece, Shape, piece
from studwise.errors import Malformed
from studwise.ldraw.cells import TurnedBoxes
from studwise.ldraw.limits import MAX_CELL_TESTS
from studwise.ldraw.palette import colour
from studwise.ldraw.part import CELL, PartInfo, distinct_rows
from studwise.ldraw.placements import Placements
from studwise.ldraw.syntax import Floats, Ints

_BOXES_AT_ONCE = 20_000
_MARKER = (Box(0, 0, 0, 1, 1, 1),)
_NOT_SCENERY = (Kind.FIGURE, Kind.UNKNOWN)


@dataclass(frozen=True, slots=True)
class Settled:
    """For each placement."""

    shapes: list[Shape]
    cells: Ints
    extents: Floats
    """The low and high corners of the body, without studs, in LDraw units."""


def settle(placements: Placements, file: str) -> Settled:
    """Pieces that differ only by whole cells share a shape, which is worked out once."""
    matrices = _tidied(placements.matrices)
    whole = np.floor(matrices[:, :, 3] / CELL)
    matrices[:, :, 3] = (matrices[:, :, 3] - whole * CELL).round(2)
    rows, index = distinct_rows(np.column_stack([placements.which, matrices.reshape(-1, 12)]))
    which, matrices = rows[:, 0].astype(np.int64), rows[:, 1:].reshape(-1, 3, 4)
    blocks, extents = _fill(placements.parts, which, matrices, file)
    corners = np.zeros((len(rows), 3), np.int64)
    filling, starts = np.unique(blocks[:, 0], return_index=True)
    corners[filling] = np.minimum.reduceat(blocks[:, 1:4], starts)
    blocks[:, 1:4] -= corners[blocks[:, 0]]
    matrices[:, :, 3] -= corners * CELL
    # Most blocks are small and alike, so shapes share them.
    kinds, alike = distinct_rows(blocks[:, 1:].astype(np.int16))
    distinct = list(map(Box._make, kinds.tolist()))
    boxes = [distinct[each] for each in alike.tolist()]
    ranges = itertools.pairwise(np.searchsorted(blocks[:, 0], np.arange(len(rows) + 1)).tolist())
    shapes = [
        _shape(placements.parts[part], transform, tuple(boxes[start:end]))
        for part, transform, (start, end) in zip(
            which.tolist(), as_transforms(matrices / 20), ranges, strict=True
        )
    ]
    cells = whole.astype(np.int64) + corners[index]
    return Settled([shapes[each] for each in index.tolist()], cells, extents[index] + (whole * CELL)[:, None])


def as_transforms(matrices: Floats) -> list[tuple[float, ...]]:
    """Rounded, and with no negative zero, so that equal placements have equal ids."""
    return list(map(tuple, (matrices.round(7) + 0.0).reshape(-1, 12).tolist()))


def as_piece(shape: Shape, x: int, y: int, h: int, code: int) -> Piece:
    if h < 0:
        shape, h = _above_the_table(shape, h), 0
    made = piece(shape, x, y, h, code, clear=_is_clear(code))
    return made._replace(solid=False) if shape.kind in _NOT_SCENERY else made


@lru_cache(maxsize=1024)
def _is_clear(code: int) -> bool:
    return colour(code).clear


def _above_the_table(shape: Shape, h: int) -> Shape:
    """Studs do not count toward a model's size (G1), so one that points down may end in the table."""
    boxes = tuple(
        box._replace(h=max(box.h + h, 0), height=min(box.height, box.h + h + box.height))
        for box in shape.boxes
        if box.h + h + box.height > 0
    )
    matrix = np.reshape(shape.transform, (3, 4))
    matrix[2, 3] += h * CELL[2] / 20
    return replace(shape, transform=as_transforms(matrix)[0], boxes=boxes)


def _tidied(matrices: Floats) -> Floats:
    """Files round their numbers, and submodels add up the errors."""
    linear, offsets = matrices[:, :, :3], matrices[:, :, 3:]
    square = np.abs(linear - linear.round()).max(axis=(1, 2), keepdims=True) < 0.003
    offsets = np.where(np.abs(offsets - offsets.round()) < 0.055, offsets.round(), offsets.round(2))
    return np.concatenate([np.where(square, linear.round(), linear.round(4)), offsets], axis=2)


def _shape(part: PartInfo, transform: tuple[float, ...], boxes: tuple[Box, ...]) -> Shape:
    level = transform[9] < -0.04999 and abs(transform[8]) + abs(transform[10]) < 0.0005
    kind = Kind.TILE if part.kind is Kind.SQUARE_TILE and not level else part.kind
    return Shape(part.name, kind, transform, _MARKER if kind is Kind.UNKNOWN else boxes)


def _fill(parts: list[PartInfo], which: Ints, matrices: Floats, file: str) -> tuple[Ints, Floats]:
    """The blocks of cells that each shape fills, and its extent."""
    counts = np.array([len(part.space) for part in parts])
    space = np.concatenate([part.space for part in parts])
    bounds = np.repeat(np.array([part.bounds for part in parts]), counts, axis=0)
    body = np.clip(space, bounds[:, :1], bounds[:, 1:])
    # Boxes are rounded outward to whole units; only a side stud really passes the bounds.
    skin = np.where(np.abs(space - body) < 1, body, space)
    skin, body = _centred(skin), _centred(body)
    firsts, counts = (counts.cumsum() - counts)[which], counts[which]
    budget = MAX_CELL_TESTS - int(counts.sum())
    extents = np.repeat(matrices[:, None, :, 3], 2, axis=1)
    blocks = []
    breaks = np.flatnonzero(np.diff(counts.cumsum() // _BOXES_AT_ONCE)) + 1
    for batch in np.split(np.arange(len(which)), breaks):
        starts = counts[batch].cumsum() - counts[batch]
        chosen = np.arange(counts[batch].sum()) + (firsts[batch] - starts).repeat(counts[batch])
        found, tried = TurnedBoxes(skin.take(chosen, axis=2), matrices[batch], counts[batch]).filled(budget)
        budget -= tried
        if budget < 0:
            raise Malformed(f"{file}: too many large pieces lie off the grid to work out their cells")
        found[:, 0] += batch[0]
        blocks.append(found)
        bodies = TurnedBoxes(body.take(chosen, axis=2), matrices[batch], counts[batch])
        bodied = counts[batch] > 0
        extents[batch[bodied], 0] = np.minimum.reduceat(
            bodies.centres - bodies.reach, starts[bodied], axis=1
        ).T
        extents[batch[bodied], 1] = np.maximum.reduceat(
            bodies.centres + bodies.reach, starts[bodied], axis=1
        ).T
    return np.concatenate(blocks), extents


def _centred(boxes: Floats) -> Floats:
    """From n × 2 × 3 corners to 2 × 3 × n centres and half sizes."""
    low, high = boxes.transpose(1, 2, 0)
    return np.ascontiguousarray([(high + low) / 2, (high - low) / 2])
