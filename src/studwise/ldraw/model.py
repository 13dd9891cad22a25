"""A brick model, read and set on the grid."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from studwise.board.board import Board
from studwise.board.pieces import Piece
from studwise.ldraw.features import Liquid, doors_of, liquids_of
from studwise.ldraw.figures import Minifigure


@dataclass(frozen=True)
class Model:
    title: str
    pieces: tuple[Piece, ...] = field(repr=False)
    """The scenery. Animals and unknown parts are among them, to be shown, and are not solid."""
    placements: int
    """Every part that the file places, minifigures' too."""
    unknown: Mapping[str, int]
    size: tuple[int, int, int]
    custom_parts: Mapping[str, str] = field(repr=False)
    """The text of each part that is not in the catalogue, naming nothing but the library's files."""
    figures: tuple[Minifigure, ...] = field(repr=False)
    notes: tuple[str, ...]
    """What the GM should know about how the file was read."""

    @cached_property
    def board(self) -> Board:
        """With its doors shut."""
        return Board.of(self.pieces, self.size)

    @cached_property
    def doors(self) -> tuple[tuple[int, ...], ...]:
        """The ids of each door's pieces."""
        return tuple(doors_of(self.pieces, self.custom_parts))

    @cached_property
    def liquids(self) -> tuple[Liquid, ...]:
        return tuple(liquids_of(self.board, self.pieces))
