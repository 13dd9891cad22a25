"""How pieces and boards are written as JSON: a table of shapes, and a row for each piece."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from studwise.board.board import Board
from studwise.board.packing import pack, unpack
from studwise.board.pieces import Piece


@dataclass(frozen=True)
class _Packed:
    kind: type
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        def read(data: Any) -> Any:
            return data if isinstance(data, self.kind) else self.read(data)

        return core_schema.no_info_after_validator_function(
            read,
            core_schema.any_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(self.write),
        )


Pieces = Annotated[tuple[Piece, ...], _Packed(tuple, pack, lambda data: tuple(unpack(data)))]
PackedBoard = Annotated[Board, _Packed(Board, lambda board: board.text, Board.from_text)]
