"""How well a model plays as a board."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

import numpy as np

from studwise.board.board import Board
from studwise.board.boxes import around, place_of
from studwise.board.codes import Ints
from studwise.board.gait import FACINGS
from studwise.board.movement import costs
from studwise.board.pieces import Kind, Piece
from studwise.board.places import poses_in
from studwise.board.pose import AHEAD, BRICK, Cell, Facing, Pose
from studwise.board.structure import thick
from studwise.board.teleports import teleport_tiles, top
from studwise.ldraw.model import Model

_RIGHT_FOOT = np.array([(AHEAD[facing][1], -AHEAD[facing][0]) for facing in FACINGS])


class Floor(NamedTuple):
    """The studs of a model on which a figure could stand."""

    studs: Ints
    """Rows of x, y and h."""
    reached: np.ndarray
    """Which of them a figure can walk to from the table."""
    roofed: np.ndarray


@dataclass(frozen=True)
class MapReport:
    title: str
    pieces: int
    unknown_pieces: int
    unknown_parts: Mapping[str, int]
    size: tuple[int, int, int]
    teleport_tiles: tuple[Cell, ...]
    doors: tuple[Cell, ...]
    """The lowest south-west cell of each, as for ladders."""
    ladders: tuple[Cell, ...]
    thick_wall_pieces: int
    figures: int
    water: int
    lava: int
    floor: int
    """In studs, as are water and lava. Floor is judged with the doors open."""
    unreachable_floor: int
    roofed_floor: int
    unreachable_roofed_floor: int
    unreachable_by_height: Mapping[int, int]
    notes: tuple[str, ...]
    unreachable: Ints = field(repr=False, compare=False)
    """Rows of x, y and h."""

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "unreachable"}


def map_report(model: Model) -> MapReport:
    board = model.board
    doors = [[board.pieces[leaf] for leaf in door] for door in model.doors]
    floor = floor_of(board.changed(leaf._replace(solid=False) for door in doors for leaf in door))
    unreachable = floor.studs[~floor.reached]
    liquids: Counter[str] = Counter()
    for liquid in model.liquids:
        liquids[liquid.kind] += len(liquid.cells)
    return MapReport(
        title=model.title,
        pieces=model.placements,
        unknown_pieces=sum(model.unknown.values()),
        unknown_parts=model.unknown,
        size=model.size,
        teleport_tiles=tuple(map(top, teleport_tiles(board))),
        doors=tuple(sorted(map(_corner, doors))),
        ladders=tuple(sorted(_corner([each]) for each in model.pieces if each.shape.kind is Kind.LADDER)),
        thick_wall_pieces=sum(_is_wall(piece) and thick(board, piece) for piece in model.pieces),
        figures=len(model.figures),
        water=liquids["water"],
        lava=liquids["lava"],
        floor=len(floor.studs),
        unreachable_floor=len(unreachable),
        roofed_floor=int(floor.roofed.sum()),
        unreachable_roofed_floor=int((floor.roofed & ~floor.reached).sum()),
        unreachable_by_height=dict(sorted(Counter(unreachable[:, 2].tolist()).items())),
        notes=model.notes,
        unreachable=unreachable,
    )


def floor_of(board: Board) -> Floor:
    """The table itself is left out, except where the model roofs it."""
    poses = poses_in(board, board.extent._replace(height=board.extent.height + 1))
    walked = costs(board, [Pose(board.bounds.x, board.bounds.y, 0, Facing.N)]).lookup(poses) >= 0
    feet = np.concatenate([poses[:, :3], poses[:, :3]])
    feet[len(poses) :, :2] += _RIGHT_FOOT[poses[:, 3]]
    keys = feet.astype(np.int64) @ (1 << 24, 1 << 12, 1)
    _, first, index = np.unique(keys, return_index=True, return_inverse=True)
    studs, reached = feet[first], np.bincount(index, np.tile(walked, 2)) > 0
    # From the surface's own cell upward. The table is the lowest bit.
    above = [(board.column(x, y) << 1 | 1) >> h for x, y, h in studs.tolist()]
    roofed = np.array([column > 1 for column in above], bool)
    kept = np.array([column & 1 for column in above], bool) & (roofed | (studs[:, 2] > 0))
    return Floor(studs[kept], reached[kept], roofed[kept])


def _corner(pieces: Iterable[Piece]) -> Cell:
    return Cell(*around(box for piece in pieces for box in place_of(piece))[:3])


def _is_wall(piece: Piece) -> bool:
    """A floor of plates is thick too (S5), but nobody would call it a wall."""
    return any(box.height >= BRICK for box in piece.shape.boxes)
