"""Footing, single moves and reach (M1 to M6, M10, M11, B7).

Kernels are imported where they are used: loading Numba takes longer than most commands do.
"""

import ctypes
from collections.abc import Iterable, Sequence

from studwise.board.board import Board
from studwise.board.boxes import overlap, studs_of
from studwise.board.codes import MOST_MOVES, OFFSET, STRIDE_KINDS, gait_code, place_code, pose_of_key
from studwise.board.costs import Costs, Route, Stride
from studwise.board.gait import NOBODY, WALK, Crowd, Gait, bodies, body, turned_round
from studwise.board.pose import Cell, Pose

__all__ = ["Costs", "Route", "Stride", "costs", "costs_to", "footing", "moves", "reach", "search", "trodden"]

EVERYTHING = 2**31 - 1


def footing(board: Board, pose: Pose, *, gait: Gait = WALK) -> bool:
    """Whether a mover can stand here (M1, B7). A flier needs only room (M11)."""
    from studwise.board.move_kernels import stance

    if not (board.on_table(pose.x, pose.y) and 0 <= pose.h < OFFSET // 2):
        return False
    return bool(stance(board.address, gait_code(gait), *place_code(pose, gait)))


def trodden(board: Board, pose: Pose, *, gait: Gait = WALK) -> list[Cell]:
    """The surfaces that a mover rests on: none, for a flier in the air."""
    lowest = pose.h - (3 if gait.vehicle else 2)
    under = [Cell(x, y, board.floor(Cell(x, y, pose.h))) for x, y in studs_of(body(pose, gait))]
    if gait.flies and all(cell.h < pose.h for cell in under):
        return []
    return [cell for cell in under if cell.h >= lowest]


def unhindered(board: Board, pose: Pose, gait: Gait, crowd: Crowd, *, stopping: bool = True) -> bool:
    """M10: whether the crowd lets a mover stop in a pose, or just pass through it."""
    space = body(pose, gait)
    others = bodies(crowd.foes + crowd.allies if stopping else crowd.foes)
    if any(overlap(space, other) for other in others):
        return False
    barred = crowd.avoid + crowd.fog
    return gait.flies or not barred or set(trodden(board, pose, gait=gait)).isdisjoint(barred)


def moves(board: Board, pose: Pose, *, gait: Gait = WALK, crowd: Crowd = NOBODY) -> list[Stride]:
    """Every single move from a pose, whatever it costs. It may end on an ally."""
    from studwise.board.move_kernels import list_moves

    found = (ctypes.c_int64 * (2 * MOST_MOVES))()
    count = list_moves.ctypes(board.address, gait_code(gait), *place_code(pose, gait), found)
    strides = [
        Stride(pose_of_key(key, gait), move >> 3, STRIDE_KINDS[move & 7])
        for key, move in zip(found[: 2 * count : 2], found[1 : 2 * count : 2], strict=True)
    ]
    return [stride for stride in strides if unhindered(board, stride.pose, gait, crowd, stopping=False)]


def reach(
    board: Board, start: Pose, allowance: int | None, *, gait: Gait = WALK, crowd: Crowd = NOBODY
) -> dict[Pose, int]:
    """Every pose that can be reached safely and stopped on, with its cost.

    >>> from studwise.board.pose import Facing
    >>> sorted(reach(Board.of(), Pose(0, 0, 0, Facing.N), 1).values())
    [0, 1, 1, 1, 1, 1]
    """
    return costs(board, [start], allowance, gait=gait, crowd=crowd).as_dict()


def costs(
    board: Board,
    sources: Iterable[Pose],
    allowance: int | None = None,
    *,
    gait: Gait = WALK,
    crowd: Crowd = NOBODY,
) -> Costs:
    """The cost to each pose from the nearest source."""
    return search(board, list(sources), (), gait, crowd, allowance)


def costs_to(
    board: Board,
    goals: Iterable[Pose],
    allowance: int | None = None,
    *,
    gait: Gait = WALK,
    crowd: Crowd = NOBODY,
) -> Costs:
    """The cost from each pose to the nearest goal."""
    # Any move can be made in reverse, at the same cost, by a mover that faces the other way.
    sources = [turned_round(goal, gait) for goal in goals]
    return search(board, sources, (), gait, crowd, allowance, backwards=True)


def search(
    board: Board,
    sources: Sequence[Pose],
    goals: Sequence[Pose],
    gait: Gait,
    crowd: Crowd,
    allowance: int | None = None,
    *,
    most: int = EVERYTHING,
    backwards: bool = False,
) -> Costs:
    """Search outward or, with goals, from one source until the cheapest are found; `most` poses at most."""
    from studwise.board.graph import graph_of

    table = graph_of(board, gait).search(sources, goals, crowd, allowance, most)
    return Costs(table, gait, backwards=backwards, crowded=bool(crowd.allies))
