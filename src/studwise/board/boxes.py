"""Arithmetic on blocks of cells."""

from collections.abc import Iterable, Iterator
from itertools import product

from studwise.board.pieces import Box, Piece
from studwise.board.pose import Cell

OWN_CELL = (Box(0, 0, 0, 1, 1, 1),)
"""Where a piece is found that is too thin to cross any cell."""


def boxes_of(piece: Piece) -> list[Box]:
    """The cells of the board that a piece crosses."""
    return [
        Box(piece.x + x, piece.y + y, piece.h + h, width, depth, height)
        for x, y, h, width, depth, height in piece.shape.boxes
    ]


def place_of(piece: Piece) -> list[Box]:
    """Where a piece is to be found: the cells that it crosses or, if it is too thin for any, its own."""
    return boxes_of(piece) or [Box(piece.x, piece.y, piece.h, 1, 1, 1)]


def cells_of(box: Box) -> Iterator[Cell]:
    for (x, y), h in product(studs_of(box), range(box.h, box.h + box.height)):
        yield Cell(x, y, h)


def studs_of(box: Box) -> Iterator[tuple[int, int]]:
    return product(range(box.x, box.x + box.width), range(box.y, box.y + box.depth))


def around(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds all of these, of which there is at least one."""
    corners = [(x, y, h, x + width, y + depth, h + height) for x, y, h, width, depth, height in boxes]
    wests, souths, bottoms, easts, norths, tops = zip(*corners, strict=True)
    x, y, h = min(wests), min(souths), min(bottoms)
    return Box(x, y, h, max(easts) - x, max(norths) - y, max(tops) - h)


def grown(box: Box, studs: int, plates: int) -> Box:
    """The box with a margin on every side."""
    x, y, h, width, depth, height = box
    return Box(x - studs, y - studs, h - plates, width + 2 * studs, depth + 2 * studs, height + 2 * plates)


def overlap(one: Box, other: Box) -> bool:
    return (
        -one.width < one.x - other.x < other.width
        and -one.depth < one.y - other.y < other.depth
        and -one.height < one.h - other.h < other.height
    )
