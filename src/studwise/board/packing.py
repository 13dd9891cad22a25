"""Pieces as compact JSON: a table of shapes, and a row of numbers for each piece."""

from collections.abc import Iterable, Mapping
from operator import index
from typing import Any

from studwise.board.pieces import Box, Kind, Piece, Shape
from studwise.errors import Malformed

CLEAR, NOT_SOLID, NO_FOOTING = 1, 2, 4


def pack(pieces: Iterable[Piece]) -> dict[str, Any]:
    """Rows are `[id, shape, x, y, h, colour, flags]`, in the order given."""
    numbers: dict[Shape, int] = {}
    # Hashing a shape is slow, and most pieces share the very same object.
    met: dict[int, tuple[int, Shape]] = {}
    rows = []
    for piece_id, shape, x, y, h, colour, clear, solid, footing in pieces:
        if (known := met.get(id(shape))) is None:
            known = met[id(shape)] = numbers.setdefault(shape, len(numbers)), shape
        flags = (CLEAR if clear else 0) + (0 if solid else NOT_SOLID) + (0 if footing else NO_FOOTING)
        rows.append([piece_id, known[0], x, y, h, colour, flags])
    shapes = [
        [shape.part, shape.kind.value, list(shape.transform), [list(box) for box in shape.boxes]]
        for shape in numbers
    ]
    return {"shapes": shapes, "rows": rows}


def unpack(data: Mapping[str, Any]) -> list[Piece]:
    try:
        shapes = dict(enumerate(_shape(*fields) for fields in data["shapes"]))
        return [_piece(shapes, *map(index, row)) for row in data["rows"]]
    except (KeyError, TypeError, ValueError) as error:
        raise Malformed(f"The list of pieces is damaged: {error!r}") from error


def _shape(part: str, kind: str, transform: list[float], boxes: list[list[int]]) -> Shape:
    shape = Shape(str(part), Kind(kind), tuple(transform), tuple(Box(*map(index, box)) for box in boxes))
    if len(transform) != 12 or any(min(box[3:]) < 1 for box in shape.boxes):
        raise ValueError(f"part {part} has an impossible shape")
    return shape


def _piece(
    shapes: dict[int, Shape], id: int, shape: int, x: int, y: int, h: int, colour: int, flags: int
) -> Piece:
    if not 0 <= id < 2**53:
        raise ValueError(f"{id} is no piece's id")
    clear, solid, footing = bool(flags & CLEAR), not flags & NOT_SOLID, not flags & NO_FOOTING
    return Piece(id, shapes[shape], x, y, h, colour, clear, solid, footing)
