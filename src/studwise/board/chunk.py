"""A square of 16 × 16 studs: the unit that boards share and that a change rebuilds."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from studwise.board.boxes import OWN_CELL
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.pose import Cell

SIDE = 16
SOLID, OPAQUE, LADDER, BARE, WATER = range(5)
"""The layers of a column. BARE (no footing) and WATER mark surfaces, so their bit is the free cell's."""
LAYERS = 5

Key = tuple[int, int]


def key_of(x: int, y: int) -> Key:
    return x // SIDE, y // SIDE


def keys_of(box: Box) -> Iterator[Key]:
    for column in range(box.x // SIDE, (box.x + box.width - 1) // SIDE + 1):
        for row in range(box.y // SIDE, (box.y + box.depth - 1) // SIDE + 1):
            yield column, row


def corner_rows(boxes: list[tuple[Box, int]]) -> NDArray[np.int64]:
    """A row for each box: west, south, bottom, east, north, top, and the id of its piece."""
    rows = [(x, y, h, x + width, y + depth, h + height, id) for (x, y, h, width, depth, height), id in boxes]
    return np.array(rows, np.int64, order="F").reshape(-1, 7)


def places_of(pieces: Iterable[Piece]) -> NDArray[np.int64]:
    """The `corner_rows` of each piece's `place_of`, without making the boxes."""
    numbers: list[int] = []
    for id, shape, west, south, bottom, _, _, _, _ in pieces:
        for x, y, h, width, depth, height in shape.boxes or OWN_CELL:
            x, y, h = x + west, y + south, h + bottom
            numbers += x, y, h, x + width, y + depth, h + height, id
    return np.asfortranarray(np.array(numbers, np.int64).reshape(-1, 7))


class Chunk:
    """The pieces and hazards that touch one square, and its columns as bitmasks. Never changed."""

    def __init__(self, key: Key, pieces: dict[int, Piece], hazards: dict[Cell, bool]) -> None:
        self.key = key
        self.pieces = pieces
        self.hazards = hazards
        """Each painted surface, and whether it is water."""
        layers = np.packbits(self._layers(), axis=-1, bitorder="little")
        self.stride: int = layers.shape[-1]
        """Bytes in a column."""
        # Kernels read eight bytes at a time, so the last column needs something after it.
        self.bits = layers.tobytes() + bytes(8)
        self.address = _address_of(self.bits)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, address=_address_of(state["bits"]))

    def column(self, x: int, y: int, layer: int) -> int:
        """Bit `h` is set where the cell at `h` belongs to the layer."""
        start = ((layer * SIDE + x % SIDE) * SIDE + y % SIDE) * self.stride
        return int.from_bytes(self.bits[start : start + self.stride], "little")

    @cached_property
    def places(self) -> NDArray[np.int64]:
        return places_of(self.pieces.values())

    def places_in(self, box: Box) -> NDArray[np.int64]:
        west, south, bottom, east, north, top, _ = self.places.T
        x, y, h, width, depth, height = box
        begun = (west < x + width) & (south < y + depth) & (bottom < h + height)
        return self.places[np.flatnonzero(begun & (east > x) & (north > y) & (top > h))]

    def ids_in(self, box: Box) -> list[int]:
        ids: list[int] = self.places_in(box)[:, 6].tolist()
        return ids

    def _layers(self) -> NDArray[np.bool_]:
        west, south = self.key[0] * SIDE, self.key[1] * SIDE
        top = max((cell.h for cell in self.hazards), default=0)
        fills = []
        for _, shape, piece_x, piece_y, piece_h, _, clear, solid, footing in self.pieces.values():
            if not solid or shape.kind is Kind.FIGURE:
                continue
            material = LADDER if shape.kind is Kind.LADDER else SOLID if clear else OPAQUE
            for x, y, h, width, depth, height in shape.boxes:
                x, y, h = x + piece_x - west, y + piece_y - south, h + piece_h
                if x + width > 0 and y + depth > 0:
                    fills.append((material, footing, x, x + width, y, y + depth, h, h + height))
                    top = h + height if h + height > top else top

        layers = np.zeros((LAYERS, SIDE, SIDE, top // 8 * 8 + 8), np.bool_)
        for material, footing, x, east, y, north, h, above in fills:
            across, along = slice(x if x > 0 else 0, east), slice(y if y > 0 else 0, north)
            layers[material, across, along, h:above] = True
            if not footing and material != LADDER:
                layers[BARE, across, along, above] = True
        layers[SOLID] |= layers[OPAQUE]
        if layers[LADDER].any():
            _hang_ladders(layers[LADDER], layers[SOLID])
        for (x, y, h), water in self.hazards.items():
            layers[BARE, x - west, y - south, h] = True
            layers[WATER, x - west, y - south, h] = water
        return layers


def _address_of(bits: bytes) -> int:
    return np.frombuffer(bits, np.uint8).ctypes.data


def _hang_ladders(ladder: NDArray[np.bool_], solid: NDArray[np.bool_]) -> None:
    """M5: the free cells beneath a ladder are ladder cells too, down to the next surface."""
    for x, y, h in np.argwhere(ladder[..., 1:] & ~ladder[..., :-1]).tolist():
        below = np.flatnonzero(solid[x, y, : h + 1])
        ladder[x, y, below[-1] + 1 if len(below) else 0 : h + 1] = True
