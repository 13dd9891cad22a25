"""Pieces made, moved and turned by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from studwise.board.boxes import around, boxes_of, studs_of
from studwise.board.pieces import Box, Piece, Shape, piece
from studwise.errors import Malformed
from studwise.ldraw.catalogue import part_info
from studwise.ldraw.cells import joined
from studwise.ldraw.mesh import compose
from studwise.ldraw.part import TO_BOARD, PartInfo, seat_of
from studwise.ldraw.placements import Placements
from studwise.ldraw.shapes import as_piece, as_transforms, settle
from studwise.ldraw.syntax import shown

_CLOCKWISE = np.array([[0.0, 1, 0, 0], [-1, 0, 0, 0], [0, 0, 1, 0]])


def place(
    part: str,
    x: int,
    y: int,
    h: int,
    colour: int,
    turns: int = 0,
    custom_parts: Mapping[str, str] | None = None,
) -> Piece:
    """An upright part with its lowest south-west cell here, after quarter turns clockwise.

    >>> place("3001", 5, 5, 1, colour=4, turns=1).shape.boxes
    (Box(x=0, y=0, h=0, width=2, depth=4, height=3),)
    """
    info = part_info(part, custom_parts)
    if info is None:
        raise Malformed(f"There is no part called '{shown(part, 40)}'")
    # A piece below the table is the board's to refuse, not ours to trim.
    made = as_piece(_upright(info, turns % 4), x, y, max(h, 0), colour)
    return made if h >= 0 else _set_down(made, made.shape, x, y, h)


def moved(pieces: Iterable[Piece], dx: int, dy: int, dh: int) -> list[Piece]:
    return [_set_down(each, each.shape, each.x + dx, each.y + dy, each.h + dh) for each in pieces]


def turned(pieces: Iterable[Piece], turns: int) -> list[Piece]:
    """The group after quarter turns clockwise, with its south-west corner where it was."""
    pieces = list(pieces)
    for _ in range(turns % 4 if pieces else 0):
        boxes = [box for each in pieces for box in boxes_of(each)]
        whole = around(boxes or [Box(each.x, each.y, each.h, 1, 1, 1) for each in pieces])
        pieces = [_turned_within(whole, each) for each in pieces]
    return pieces


def _turned_within(whole: Box, old: Piece) -> Piece:
    shape, dx, dy = _quarter_turn(old.shape)
    return _set_down(
        old, shape, whole.x + old.y - whole.y + dx, whole.y + whole.width - old.x + whole.x + dy, old.h
    )


def _set_down(old: Piece, shape: Shape, x: int, y: int, h: int) -> Piece:
    return old._replace(id=piece(shape, x, y, h, old.colour).id, shape=shape, x=x, y=y, h=h)


@lru_cache(maxsize=4096)
def _upright(info: PartInfo, turns: int) -> Shape:
    if turns:
        return _quarter_turn(_upright(info, turns - 1))[0]
    matrix = TO_BOARD @ np.column_stack([np.eye(3), -seat_of(info.bounds, info.studs)])
    only = np.zeros(1, np.int64)
    return settle(Placements([info], only, matrix[None], only), info.name).shapes[0]


@lru_cache(maxsize=4096)
def _quarter_turn(shape: Shape) -> tuple[Shape, int, int]:
    """The shape turned about its cell's corner, and the step from that corner to its new cell."""
    matrix = compose(_CLOCKWISE, np.reshape(shape.transform, (3, 4)))
    boxes = [Box(box.y, -box.x - box.width, box.h, box.depth, box.width, box.height) for box in shape.boxes]
    dx, dy = around(boxes)[:2] if boxes else np.floor(matrix[:2, 3]).astype(int).tolist()
    matrix[:2, 3] -= dx, dy
    boxes = [box._replace(x=box.x - dx, y=box.y - dy) for box in boxes]
    if len(boxes) > 1:
        # Cut as the reader would, so that a piece equals itself after an export.
        columns = [(0, x, y, box.h, 1, 1, box.height) for box in boxes for x, y in studs_of(box)]
        boxes = list(map(Box._make, joined(np.array(columns))[:, 1:].tolist()))
    return replace(shape, transform=as_transforms(matrix)[0], boxes=tuple(boxes)), dx, dy
