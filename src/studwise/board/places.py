"""Finding somewhere to stand, and room to build."""

from collections.abc import Callable, Iterable

import numpy as np

from studwise.board.board import Board
from studwise.board.boxes import boxes_of, grown, overlap, studs_of
from studwise.board.codes import Ints, corners, gait_code
from studwise.board.gait import FACINGS, NOBODY, QUARTERS, WALK, Crowd, Gait, bodies, body, poses_of
from studwise.board.movement import moves, search, trodden, unhindered
from studwise.board.pieces import Box, Piece
from studwise.board.pose import PLATE, Cell, Pose
from studwise.board.sight import distances

_MOST_TRIED = 200
"""The poses that are looked through for one where a vehicle has turned."""


def poses_in(board: Board, box: Box, *, gait: Gait = WALK) -> Ints:
    """Rows of x, y, h and quarter: the poses with footing at the box's heights that touch its studs.

    A few that stand just beside it may be among them.
    """
    from studwise.board.move_kernels import list_places

    table, span = board.bounds, max(gait.width, gait.depth) - 1
    west, south = max(box.x - span, table.x), max(box.y - span, table.y)
    east = min(box.x + box.width, table.x + table.width)
    north = min(box.y + box.depth, table.y + table.depth)
    bottom, top = max(box.h, 0), min(box.h + box.height, table.height + 16)
    rows = np.empty((0, 4), np.int32)
    if west < east and south < north and bottom < top:
        where = board.address, gait_code(gait), west, south, bottom, east - west, north - south, top - bottom
        rows = np.empty((list_places(*where, rows), 4), np.int32)
        list_places(*where, rows)
        rows[:, :2] -= corners(gait)[rows[:, 3]]
    return rows


def surface_at(board: Board, cell: Cell) -> Cell:
    """The surface that a cell stands for: the top of a solid one, or the floor under a free one."""
    if not board.solid(cell):
        return Cell(cell.x, cell.y, board.floor(cell))
    return Cell(cell.x, cell.y, next(h for h in board.surfaces(cell.x, cell.y) if h > cell.h))


def poses_on(board: Board, cell: Cell, *, gait: Gait = WALK) -> list[Pose]:
    """The poses with a foot on a surface. A flier hovers just over one that it cannot stand on."""
    afoot = gait._replace(flies=False)
    near = poses_of(poses_in(board, Box(*cell, 1, 1, 4), gait=afoot))
    standing = [pose for pose in near if cell in trodden(board, pose, gait=afoot)]
    if standing or not gait.flies:
        return standing
    spot = Box(*cell, 1, 1, 1)
    return [pose for pose in poses_of(poses_in(board, spot, gait=gait)) if overlap(body(pose, gait), spot)]


def nearest_free(
    board: Board,
    place: Pose | Cell,
    *,
    gait: Gait = WALK,
    crowd: Crowd = NOBODY,
    within: int = 12,
    accept: Callable[[Pose], bool] | None = None,
) -> Pose | None:
    """The pose with footing, clear of the crowd, that is nearest a place and within so many studs of it."""
    pose = _nearest(board, place, gait, crowd, within, accept)
    if pose is None or not gait.vehicle or not _on_rails(board, pose, gait):
        return pose

    def can_turn(there: Pose) -> bool:
        across = FACINGS[QUARTERS[there.facing] ^ 1]
        turns = any(stride.pose.facing is across for stride in moves(board, there, gait=gait))
        return turns and (accept is None or accept(there))

    return _nearest(board, place, gait, crowd, within, can_turn) or pose


def _on_rails(board: Board, pose: Pose, gait: Gait) -> bool:
    """Whether a vehicle could only drive to and fro, as when it is flush with the table's edge (B7)."""
    quarters = search(board, [pose], (), gait, NOBODY, most=_MOST_TRIED).poses[:, 3]
    return bool((quarters % 2 == QUARTERS[pose.facing] % 2).all())


def _nearest(
    board: Board,
    place: Pose | Cell,
    gait: Gait,
    crowd: Crowd,
    within: int,
    accept: Callable[[Pose], bool] | None,
) -> Pose | None:
    wanted = place if isinstance(place, Pose) else Pose(*place, FACINGS[0])
    # Mostly there is room close by, and then the wider search is never made.
    for studs in sorted({min(2, within), within}):
        area = grown(Box(*place[:3], 1, 1, 1), studs + 1, int(studs / PLATE))
        rows = poses_in(board, area, gait=gait)
        away = distances(wanted, rows)
        # A quarter turn counts as most of a stud, so that a formation keeps its facing.
        turns = np.abs((rows[:, 3] - QUARTERS[wanted.facing] + 2) % 4 - 2)
        order = np.argsort(away + turns * (0.6 if place is wanted else 0.01), kind="stable")
        for pose in poses_of(rows[order[away[order] <= studs]]):
            if unhindered(board, pose, gait, crowd) and (accept is None or accept(pose)):
                return pose
    return None


def room(
    board: Board, what: Pose | Box | Iterable[Piece], *, gait: Gait = WALK, crowd: Crowd = NOBODY
) -> bool:
    """Whether something would be on the table, in nothing solid and in nobody."""
    if isinstance(what, Pose):
        boxes = [body(what, gait)]
    else:
        boxes = [what] if isinstance(what, Box) else [box for piece in what for box in boxes_of(piece)]
    others = bodies(crowd.foes + crowd.allies)
    return all(_empty(board, box) and not any(overlap(box, other) for other in others) for box in boxes)


def _empty(board: Board, box: Box) -> bool:
    if box.h < 0:
        return False
    cells = (1 << box.height) - 1
    return all(board.on_table(x, y) and not board.column(x, y) >> box.h & cells for x, y in studs_of(box))


def ledges(board: Board) -> list[Cell]:
    """The surfaces on which a foot is on a ledge (M6)."""
    from studwise.board.move_kernels import list_ledges

    rows = np.empty((0, 3), np.int32)
    where = board.address, *board.extent
    rows = np.empty((list_ledges(*where, rows), 3), np.int32)
    list_ledges(*where, rows)
    return [Cell(*row) for row in rows.tolist()]
