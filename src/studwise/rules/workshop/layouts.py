"""New maps: a bare baseplate, or rooms and corridors laid out from a seed."""

from itertools import product
from random import Random

from studwise.board.board import Board
from studwise.board.boxes import around, grown, studs_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import BRICK, Facing, Pose
from studwise.ldraw import masonry
from studwise.ldraw.bond import Stud, bonded
from studwise.model.commands.workshop import Ground
from studwise.model.scene import Scene
from studwise.rules.naming import new_id

PLOT = masonry.BASEPLATE_SIDE
"""Each room has a square of this side to itself."""
CORRIDOR = 4
WALL_HEIGHT = 6 * BRICK
STONE = (71, 71, 71, 71, 72, 378)
FLOORS = (19, 28, 70, 72, 379)
EXTRA_CORRIDORS = 0.2
"""The chance of a corridor between neighbours that are already connected."""


def new_scene(name: str, ground: Ground | None) -> Scene:
    id_ = new_id(name, ())
    if ground is None:
        return Scene(id_, name)
    pieces = masonry.ground(ground.width, ground.depth, ground.colour)
    columns, rows = -(-ground.width // PLOT), -(-ground.depth // PLOT)
    if ground.seed is None:
        return Scene(id_, name, Board.of(pieces), starts=_in_a_row(columns * PLOT // 2, 2, 1))
    pieces += _rooms_and_corridors(columns, rows, Random(ground.seed))
    x, y, *_ = _heart((columns // 2, 0))
    starts = tuple(Pose(x + east, y + north, 2, Facing.N) for north in (3, 0) for east in (-1, 3))
    return Scene(id_, name, Board.of(pieces), starts=starts)


def starts_before(board: Board) -> tuple[Pose, ...]:
    """Four spots on the table at the middle of a model's south edge, where there is always footing (G2)."""
    extent = board.extent
    return _in_a_row(extent.x + extent.width // 2, extent.y - 2, 0)


def _in_a_row(middle: int, y: int, h: int) -> tuple[Pose, ...]:
    return tuple(Pose(middle + east, y, h, Facing.N) for east in (-6, -3, 0, 3))


def _rooms_and_corridors(columns: int, rows: int, random: Random) -> list[Piece]:
    plots = list(product(range(columns), range(rows)))
    rooms = [_room(plot, random) for plot in plots]
    corridors = [around([_heart(one), _heart(other)]) for one, other in _joined(plots, random)]
    inside = {stud for box in rooms + corridors for stud in studs_of(box)}
    walled = {stud for box in rooms + corridors for stud in studs_of(grown(box, 1, 0))}
    pieces = bonded(walled - inside, 1, WALL_HEIGHT, STONE)
    for room in rooms:
        pieces += masonry.floor(room.x, room.y, 1, room.width, room.depth, random.choice(FLOORS))
    return pieces


def _heart(plot: Stud) -> Box:
    """The middle of a plot, which its room always covers and its corridors start from."""
    inset = (PLOT - CORRIDOR) // 2
    return Box(plot[0] * PLOT + inset, plot[1] * PLOT + inset, 1, CORRIDOR, CORRIDOR, 1)


def _room(plot: Stud, random: Random) -> Box:
    x, y, h, width, depth, height = _heart(plot)
    west, south, east, north = (random.randint(2, 5) for _ in range(4))
    return Box(x - west, y - south, h, width + west + east, depth + south + north, height)


def _joined(plots: list[Stud], random: Random) -> list[tuple[Stud, Stud]]:
    """Neighbouring plots to join: enough to connect them all, and a few more for ways round."""
    groups = {plot: {plot} for plot in plots}
    pairs = [((x, y), other) for x, y in plots for other in ((x + 1, y), (x, y + 1)) if other in groups]
    random.shuffle(pairs)
    joined = []
    for one, other in pairs:
        if other not in groups[one] or random.random() < EXTRA_CORRIDORS:
            joined.append((one, other))
            merged = groups[one] | groups[other]
            groups.update(dict.fromkeys(merged, merged))
    return joined
