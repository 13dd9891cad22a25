"""What a model offers for play: doors (M12), and water and lava (G3)."""

import colorsys
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from studwise.board.board import Board
from studwise.board.boxes import around, boxes_of, grown, overlap, place_of, studs_of
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.pose import AHEAD, BRICK, Cell
from studwise.ldraw.catalogue import part_info
from studwise.ldraw.palette import colour

Member = TypeVar("Member", bound=Hashable)
Fluid = Literal["water", "lava"]

_SMALLEST_POOL = 4
"""Fewer studs are a lamp or a jewel."""


class Liquid(NamedTuple):
    kind: Fluid
    cells: tuple[Cell, ...]
    """Its surfaces."""


def doors_of(pieces: Iterable[Piece], custom_parts: Mapping[str, str]) -> list[tuple[int, ...]]:
    """Leaves that touch open together, as a double gate does, and take their glass with them."""

    def is_leaf(piece: Piece) -> bool:
        info = part_info(piece.shape.part, custom_parts) if piece.shape.kind is Kind.GLASS else None
        return piece.shape.kind is Kind.DOOR or (info is not None and "Door" in info.title)

    leaves: defaultdict[Box, list[Piece]] = defaultdict(list)
    for leaf in filter(is_leaf, pieces):
        leaves[around(place_of(leaf))].append(leaf)
    over: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
    for box in leaves:
        for stud in studs_of(box):
            over[stud].append(box)

    def touching(box: Box) -> Iterator[Box]:
        # Sections of a roller door are stacked; the doors of two storeys are not one door.
        reach = grown(box, 1, int(box.height < 2 * BRICK))
        return (other for stud in studs_of(reach) for other in over[stud] if overlap(reach, other))

    doors = [[leaf for box in group for leaf in leaves[box]] for group in _connected(leaves, touching)]
    return [
        tuple(leaf.id for leaf in door)
        for door in doors
        if any(leaf.shape.kind is Kind.DOOR for leaf in door)
    ]


def liquids_of(board: Board, pieces: Iterable[Piece]) -> list[Liquid]:
    """The open tops of level, clear blue or orange bricks, plates and tiles, pool by pool."""
    tops: dict[Cell, Fluid] = {}
    for piece in pieces:
        if piece.clear and (fluid := _fluid(piece.colour)) and _lies_flat(piece):
            for box in boxes_of(piece):
                cells = (Cell(x, y, box.h + box.height) for x, y in studs_of(box))
                tops.update((cell, fluid) for cell in cells if not board.solid(cell))

    def beside(cell: Cell) -> Iterator[Cell]:
        near = (Cell(cell.x + dx, cell.y + dy, cell.h + dh) for dx, dy in AHEAD.values() for dh in (-1, 0, 1))
        return (other for other in near if tops.get(other) == tops[cell])

    pools = _connected(tops, beside)
    return [Liquid(tops[pool[0]], tuple(pool)) for pool in pools if len(pool) >= _SMALLEST_POOL]


@cache
def _fluid(code: int) -> Fluid | None:
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour(code).rgb)
    if 170 <= hue * 360 <= 250 and saturation > 0.1:
        return "water"
    return "lava" if 10 <= hue * 360 <= 42 and saturation > 0.55 else None


def _lies_flat(piece: Piece) -> bool:
    info = part_info(piece.shape.part)
    flat = info is not None and re.match(r"(Brick|Plate|Tile|Baseplate) ", info.title) is not None
    return flat and piece.shape.transform[9] < -0.049


def _connected(
    members: Iterable[Member], neighbours: Callable[[Member], Iterable[Member]]
) -> list[list[Member]]:
    seen: set[Member] = set()
    groups = []
    for start in members:
        if start not in seen:
            seen.add(start)
            groups.append(group := [start])
            for member in group:
                fresh = [other for other in dict.fromkeys(neighbours(member)) if other not in seen]
                seen.update(fresh)
                group += fresh
    return groups
