"""What a seat is told of the game: first everything that it may see, then only what changes."""

from typing import Any

from pydantic import SerializeAsAny

from studwise.model.log import Line
from studwise.model.value import value

# `pack` gives lists, which are tuples to the browser's types alone.
PackedShape = SerializeAsAny[tuple[str, str, list[float], list[tuple[int, int, int, int, int, int]]]]
PackedRow = SerializeAsAny[tuple[int, int, int, int, int, int, int]]


@value
class PieceChanges:
    fresh: bool
    """These are all the pieces, and any held before are dropped."""
    shapes: list[PackedShape]
    """Part, kind, transform and boxes."""
    rows: list[PackedRow]
    """Id, index among these shapes, x, y, h, colour and flags. A row replaces any piece with its id."""
    removed: list[int]
    colours: dict[int, tuple[str, float]]
    """The CSS colour and the opacity of each colour code in the rows."""


@value
class News:
    fields: dict[str, Any]
    """Fields of the view that are replaced whole."""
    items: dict[str, dict[str, Any]]
    """For each field that is a dictionary, the items that changed; None for one that is gone."""
    pieces: PieceChanges | None
    lines: tuple[Line, ...]
    can_undo: bool
    can_redo: bool
