"""The pieces that a board is made of (G1, G5)."""

import struct
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple


class Kind(StrEnum):
    """What a part means to the rules."""

    BRICK = "brick"
    BASEPLATE = "baseplate"
    TILE = "tile"
    SQUARE_TILE = "square_tile"  # The flat 2 × 2 tile of T1, lying level.
    LADDER = "ladder"
    DOOR = "door"
    GLASS = "glass"
    FIGURE = "figure"
    UNKNOWN = "unknown"


class Box(NamedTuple):
    """A block of cells: its lowest south-west cell, then its size in studs, studs and plates."""

    x: int
    y: int
    h: int
    width: int
    depth: int
    height: int


@dataclass(frozen=True, slots=True)
class Shape:
    """A part turned one way and set at one offset within a cell. Pieces share it."""

    part: str
    """The LDraw name, in lower case and without `.dat`."""
    kind: Kind
    transform: tuple[float, ...]
    """A 3 × 4 matrix by rows, from the part's LDraw units to studs east, north and up of the piece's cell."""
    boxes: tuple[Box, ...]
    """The cells that it fills, counted from the piece's cell. A thin part may fill none."""


class Piece(NamedTuple):
    """A shape set down with its lowest south-west corner in a cell."""

    id: int
    """Made from the placement, not counted, so that ids say nothing of pieces that a player cannot see."""
    shape: Shape
    x: int
    y: int
    h: int
    colour: int
    """An LDraw colour code."""
    clear: bool = False
    """Blocks shots but not sight (A2)."""
    solid: bool = True
    """False for an open door (M12) and for what the GM marks "not solid" (G5)."""
    footing: bool = True


def piece(shape: Shape, x: int, y: int, h: int, colour: int, *, clear: bool = False) -> Piece:
    """A new piece. Its id fits a JavaScript number, and is the same on every machine."""
    placement = struct.pack("<15d", *shape.transform, x, y, h) + shape.part.encode()
    id = int.from_bytes(blake2b(placement, digest_size=6).digest())
    # Calling Piece itself is slower, which a large model notices.
    return tuple.__new__(Piece, (id, shape, x, y, h, colour, clear, True, True))
