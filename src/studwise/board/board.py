"""The board: pieces on a table, as cells (G1 to G3)."""

import json
import operator
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from studwise.board.boxes import OWN_CELL, around, grown
from studwise.board.chunk import LADDER, SIDE, SOLID, Chunk, Key, key_of, keys_of
from studwise.board.index import PieceIndex
from studwise.board.packing import pack, unpack
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.pose import Cell
from studwise.errors import Malformed, Refused

MARGIN = 6
"""How far the table reaches past the model (G2)."""
MOST_STUDS = 1024
MOST_PLATES = 1200
MOST_PIECES = 200_000
MOST_BYTES = 256_000_000
"""Of a board as JSON."""
HEADER = 8
"""The numbers in `Board.directory` before its first chunk."""

_likenesses = count()


class Board:
    """An immutable map. A change gives a new board, which shares every chunk that it did not touch.

    >>> Board.of(size=(16, 8, 1)).bounds
    Box(x=-6, y=-6, h=0, width=28, depth=20, height=1)
    """

    def __init__(
        self,
        extent: Box,
        pieces: PieceIndex,
        chunks: dict[Key, Chunk],
        hazards: frozenset[Cell],
        water: frozenset[Cell],
        directory: NDArray[np.int64],
        checksum: int,
    ) -> None:
        """Use `Board.of`."""
        self.extent = extent
        """The model's box. It never shrinks, so that smashing a wall does not take table away."""
        self.bounds = grown(extent, MARGIN, 0)
        self.pieces = pieces
        self.chunks: Mapping[Key, Chunk] = chunks
        self.hazards = hazards
        self.water = water
        self.directory = directory
        """What kernels read: the table's edges and height, then each chunk's address and stride."""
        self.address: int = directory.ctypes.data
        self.graphs: WeakValueDictionary[object, Any] = WeakValueDictionary()
        """What searches have learnt about this board, by gait."""
        self._chunks = chunks
        self._checksum = checksum
        self._likeness = next(_likenesses)
        """Shared by boards once they are found equal. Caches ask again and again, and it takes long."""

    @staticmethod
    def of(pieces: Iterable[Piece] = (), size: tuple[int, int, int] | Box | None = None) -> "Board":
        """A board of these pieces, at least as large as `size`."""
        extent = size if isinstance(size, Box) else Box(0, 0, 0, *(size or (0, 0, 0)))
        _check_size(extent)
        nowhere: frozenset[Cell] = frozenset()
        return Board(extent, PieceIndex(), {}, nowhere, nowhere, _directory(extent), 0).changed(pieces)

    @property
    def size(self) -> tuple[int, int, int]:
        return self.extent[3:]

    def on_table(self, x: int, y: int) -> bool:
        table = self.bounds
        return 0 <= x - table.x < table.width and 0 <= y - table.y < table.depth

    def column(self, x: int, y: int, layer: int = SOLID) -> int:
        """A stud's cells as a bitmask: bit `h` is set where the cell at `h` belongs to the layer."""
        chunk = self._chunks.get(key_of(x, y))
        return chunk.column(x, y, layer) if chunk else 0

    def solid(self, cell: Cell) -> bool:
        x, y, h = cell
        return h < 0 or bool(self.column(x, y) >> h & 1)

    def ladder(self, cell: Cell) -> bool:
        x, y, h = cell
        return h >= 0 and bool(self.column(x, y, LADDER) >> h & 1)

    def surfaces(self, x: int, y: int) -> list[int]:
        """The heights of a stud's surfaces, lowest first."""
        solid = self.column(x, y)
        tops = (solid << 1 | 1) & ~solid
        return [h for h in range(tops.bit_length()) if tops >> h & 1]

    def floor(self, cell: Cell) -> int:
        """The height of the surface at or below a free cell."""
        x, y, h = cell
        return (self.column(x, y) & (1 << min(max(h, 0), MOST_PLATES)) - 1).bit_length()

    def piece_at(self, cell: Cell) -> Piece | None:
        """The piece that crosses a cell: a solid one, if there are several."""
        found = self.pieces_in(Box(*cell, 1, 1, 1))
        return min(found, key=lambda piece: not fills(piece), default=None)

    def pieces_in(self, box: Box) -> list[Piece]:
        """The pieces that cross a box, solid or not, in the order of their ids."""
        found = {id: chunk.pieces[id] for chunk in self.chunks_in(box) for id in chunk.ids_in(box)}
        return sorted(found.values())

    def chunks_in(self, box: Box) -> list[Chunk]:
        if min(box[3:]) < 1:
            return []
        if box.width * box.depth > MOST_STUDS**2:
            return list(self._chunks.values())
        return [self._chunks[key] for key in keys_of(box) if key in self._chunks]

    def changed(self, add: Iterable[Piece] = (), remove: Iterable[int] = ()) -> "Board":
        """The board without some pieces and then with others. A piece replaces any that has its id."""
        added = {piece.id: piece for piece in add}
        leaving = {*remove, *added} if self.pieces else ()
        gone = [self.pieces[id] for id in leaving if id in self.pieces]
        if not added and not gone:
            return self
        if len(self.pieces) + len(added) - len(gone) > MOST_PIECES:
            raise Refused(f"A map can have at most {MOST_PIECES:,} pieces")
        extent, arriving = _sort_into_chunks(added.values(), self.extent)
        _, departing = _sort_into_chunks(gone, self.extent)
        rebuilt = []
        for key in arriving.keys() | departing.keys():
            old = self._chunks.get(key)
            pieces = dict(old.pieces) if old else {}
            for id in departing[key]:
                del pieces[id]
            rebuilt.append(Chunk(key, pieces | arriving[key], old.hazards if old else {}))
        checksum = self._checksum + sum(added) - sum(piece.id for piece in gone)
        pieces_now = self.pieces.changed(added.values(), gone)
        return self._with(rebuilt, extent, pieces_now, self.hazards, self.water, checksum)

    def widened(self, box: Box) -> "Board":
        """The board with an extent that holds a box too."""
        extent = around([self.extent, box])
        if extent == self.extent:
            return self
        _check_size(extent)
        return self._with([], extent, self.pieces, self.hazards, self.water, self._checksum)

    def with_hazards(self, cells: Iterable[Cell], water: Iterable[Cell] = ()) -> "Board":
        """The board on which just these surfaces give no footing (G3). A swimmer can use the water."""
        wet = frozenset(water)
        hazards = frozenset(cells) | wet
        painted: dict[Key, dict[Cell, bool]] = {}
        for place in (hazards ^ self.hazards) | (wet ^ self.water):
            cell = Cell(*place)
            if not (self.on_table(cell.x, cell.y) and 0 <= cell.h <= MOST_PLATES):
                raise Refused(f"A hazard at {cell.x}, {cell.y}, {cell.h} would be off the table", "G2")
            key = key_of(cell.x, cell.y)
            if key not in painted:
                painted[key] = dict(self._chunks[key].hazards) if key in self._chunks else {}
            if cell in hazards:
                painted[key][cell] = cell in wet
            else:
                del painted[key][cell]
        if not painted:
            return self
        rebuilt = [
            Chunk(key, self._chunks[key].pieces if key in self._chunks else {}, paint)
            for key, paint in painted.items()
        ]
        return self._with(rebuilt, self.extent, self.pieces, hazards, wet, self._checksum)

    def difference(self, other: "Board") -> tuple[list[Piece], list[int]]:
        """The pieces to add or replace, and the ids to remove, that turn this board into the other."""
        return self.pieces.difference(other.pieces)

    def to_data(self) -> dict[str, Any]:
        return {
            "extent": list(self.extent),
            **pack(sorted(self.pieces.values())),
            "hazards": sorted(map(list, self.hazards - self.water)),
            "water": sorted(map(list, self.water)),
        }

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Board":
        try:
            extent = Box(*map(operator.index, data["extent"]))
            hazards, water = (
                [Cell(*map(operator.index, cell)) for cell in data[key]] for key in ("hazards", "water")
            )
            return Board.of(unpack(data), extent).with_hazards(hazards, water)
        except (KeyError, TypeError) as error:
            raise Malformed(f"The map is damaged: {error!r}") from error
        except Refused as refusal:
            raise Malformed(refusal.reason) from refusal

    @cached_property
    def text(self) -> str:
        """`to_data`, compressed. It is pickled with the board, so a worker can do this for the table."""
        return b64encode(
            zlib.compress(json.dumps(self.to_data(), separators=(",", ":")).encode(), 1)
        ).decode()

    @staticmethod
    def from_text(text: str) -> "Board":
        try:
            data = json.loads(zlib.decompressobj().decompress(b64decode(text), MOST_BYTES))
        except (TypeError, ValueError, RecursionError, zlib.error) as error:
            raise Malformed(f"The map is damaged: {error}") from error
        return Board.from_data(data)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return False
        if self._likeness != other._likeness and self._content() == other._content():
            self._likeness = other._likeness = min(self._likeness, other._likeness)
        return self._likeness == other._likeness

    def __hash__(self) -> int:
        return hash(self._checksum)

    def __reduce__(self) -> tuple[Callable[..., "Board"], tuple[Any, ...], dict[str, str]]:
        # Addresses mean nothing in another process, so the directory is made anew.
        parts = (
            list(self._chunks.values()),
            self.extent,
            self.pieces,
            self.hazards,
            self.water,
            self._checksum,
        )
        return _assembled, parts, {"text": self.text} if "text" in vars(self) else {}

    def __deepcopy__(self, memo: object) -> "Board":
        return self

    def __repr__(self) -> str:
        return f"<Board {' × '.join(map(str, self.size))}, {len(self.pieces)} pieces>"

    def _content(self) -> tuple[object, ...]:
        return self._checksum, self.extent, self.hazards, self.water, self.pieces

    def _with(
        self,
        rebuilt: list[Chunk],
        extent: Box,
        pieces: PieceIndex,
        hazards: frozenset[Cell],
        water: frozenset[Cell],
        checksum: int,
    ) -> "Board":
        chunks = self._chunks | {chunk.key: chunk for chunk in rebuilt}
        same_table = extent[:5] == self.extent[:5]
        directory = self.directory.copy() if same_table else _directory(extent)
        directory[4] = extent.height
        west, south, _, _, _, rows = directory[:6].tolist()
        for chunk in rebuilt if same_table else chunks.values():
            entry = HEADER + 2 * ((chunk.key[0] - west // SIDE) * rows + chunk.key[1] - south // SIDE)
            directory[entry : entry + 2] = chunk.address, chunk.stride
        directory.flags.writeable = False
        return Board(extent, pieces, chunks, hazards, water, directory, checksum)


def fills(piece: Piece) -> bool:
    """Whether the cells that a piece crosses are solid (G5, M5)."""
    return piece.solid and piece.shape.kind not in (Kind.LADDER, Kind.FIGURE)


def _assembled(chunks: list[Chunk], extent: Box, *rest: Any) -> Board:
    return Board.of(size=extent)._with(chunks, extent, *rest)


def _directory(extent: Box) -> NDArray[np.int64]:
    west, south, _, width, depth, height = grown(extent, MARGIN, 0)
    columns = (west + width - 1) // SIDE - west // SIDE + 1
    rows = (south + depth - 1) // SIDE - south // SIDE + 1
    directory = np.zeros(HEADER + 2 * columns * rows, np.int64)
    directory[:6] = west, south, west + width, south + depth, height, rows
    return directory


def _sort_into_chunks(pieces: Collection[Piece], extent: Box) -> tuple[Box, dict[Key, dict[int, Piece]]]:
    """The extent grown to hold the pieces, and the pieces that touch each chunk."""
    west, south, bottom = extent[:3]
    east, north, top = west + extent.width, south + extent.depth, bottom + extent.height
    outlines: dict[int, tuple[int, ...]] = {}
    chunks: dict[Key, dict[int, Piece]] = defaultdict(dict)
    for piece in pieces:
        if (shape := id(piece.shape)) not in outlines:
            outlines[shape] = _outline(piece.shape.boxes)
        x, y, h, x_end, y_end, h_end = outlines[shape]
        x, y, h = x + piece.x, y + piece.y, h + piece.h
        x_end, y_end, h_end = x_end + piece.x, y_end + piece.y, h_end + piece.h
        if x < west or y < south or h < bottom or x_end > east or y_end > north or h_end > top:
            west, south, bottom = min(west, x), min(south, y), min(bottom, h)
            east, north, top = max(east, x_end), max(north, y_end), max(top, h_end)
            extent = Box(west, south, bottom, east - west, north - south, top - bottom)
            _check_size(extent)
        key = x // SIDE, y // SIDE
        if key == ((x_end - 1) // SIDE, (y_end - 1) // SIDE):
            chunks[key][piece.id] = piece
        else:
            for touched in keys_of(Box(x, y, 0, x_end - x, y_end - y, 1)):
                chunks[touched][piece.id] = piece
    return extent, chunks


def _outline(boxes: tuple[Box, ...]) -> tuple[int, ...]:
    """The low and the high corner of a shape. One too thin for any cell is found in its own."""
    west, south, bottom, width, depth, height = (boxes or OWN_CELL)[0]
    east, north, top = west + width, south + depth, bottom + height
    # Comparisons are several times faster than `min` and `max`.
    for x, y, h, width, depth, height in boxes[1:]:
        west = x if x < west else west
        south = y if y < south else south
        bottom = h if h < bottom else bottom
        east = x + width if x + width > east else east
        north = y + depth if y + depth > north else north
        top = h + height if h + height > top else top
    return west, south, bottom, east, north, top


def _check_size(extent: Box) -> None:
    if extent.h != 0 or min(extent[3:]) < 0:
        raise Refused("Nothing can lie below the table", "G2")
    if max(*map(abs, extent[:2]), extent.width, extent.depth) > MOST_STUDS or extent.height > MOST_PLATES:
        raise Refused(
            f"A map can be at most {MOST_STUDS:,} × {MOST_STUDS:,} studs and {MOST_PLATES:,} plates high, "
            f"not {extent.width:,} × {extent.depth:,} and {extent.height:,}"
        )
