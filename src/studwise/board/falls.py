"""Falling (M7)."""

from typing import NamedTuple

from studwise.board.board import Board
from studwise.board.boxes import grown, studs_of
from studwise.board.costs import Route
from studwise.board.gait import NOBODY, WALK, Crowd, Gait, body, poses_of
from studwise.board.movement import footing, moves, trodden, unhindered
from studwise.board.pieces import Box
from studwise.board.places import poses_in, room, surface_at
from studwise.board.pose import AHEAD, BRICK, Cell, Pose
from studwise.board.routes import cheapest

NEAR = 3
"""How many studs from a tapped cell a fall may end."""


class Fall(NamedTuple):
    start: Pose
    end: Pose
    bricks: int
    hazard: Cell | None
    """The painted surface that the fall ends in. `end` then has no footing."""


def fall(board: Board, pose: Pose, *, gait: Gait = WALK) -> Fall | None:
    """Where a mover lands from a pose in the air, or None if there is no room to land."""
    gait = gait._replace(flies=False)
    here, tried = pose, set()
    wading: Fall | None = None
    while here not in tried and room(board, here, gait=gait):
        tried.add(here)
        studs = list(studs_of(body(here, gait)))
        here = here._replace(h=max(board.floor(Cell(x, y, here.h)) for x, y in studs))
        landed = Fall(pose, here, (pose.h - here.h) // BRICK, None)
        if footing(board, here, gait=gait):
            return landed
        under = trodden(board, here, gait=gait)
        painted = [cell for cell in under if cell in board.hazards]
        caught = [cell for cell in under if cell not in board.hazards]
        if painted:
            # With no room to slide wholly into a hazard, one foot in it is enough.
            wading = landed._replace(hazard=painted[0])
        if not caught:
            break
        here = _slid(here, studs, caught)
    return wading


def _slid(pose: Pose, studs: list[tuple[int, int]], caught: list[Cell]) -> Pose:
    """One stud away from where it has caught."""
    east, north = (
        sum(stud[axis] for stud in studs) / len(studs) - sum(cell[axis] for cell in caught) / len(caught)
        for axis in (0, 1)
    )
    if abs(east) > abs(north):
        return pose._replace(x=pose.x + (1 if east > 0 else -1))
    return pose._replace(y=pose.y + (north > 0) - (north < 0))


def step_off(board: Board, pose: Pose, *, gait: Gait = WALK) -> Fall | None:
    """The fall that follows a step forward, where no safe step can be made."""
    dx, dy = AHEAD[pose.facing]
    ahead = pose._replace(x=pose.x + dx, y=pose.y + dy)
    if gait.flies or footing(board, ahead, gait=gait) or not room(board, ahead, gait=gait):
        return None
    down = [stride.pose for stride in moves(board, pose, gait=gait) if stride.pose.h < pose.h]
    if any(lower._replace(h=pose.h) == ahead for lower in down):
        return None
    return fall(board, ahead, gait=gait)


def fall_to(
    board: Board,
    start: Pose,
    cell: Cell,
    *,
    gait: Gait = WALK,
    crowd: Crowd = NOBODY,
    allowance: int | None = None,
) -> tuple[Route, Fall] | None:
    """The route to a brink, and the fall from it that ends on a surface or as near it as any does.

    Stepping off costs 1 more than the route.
    """
    cell = surface_at(board, cell)
    # Only a hazard can be fallen into from its own level.
    lowest = cell if cell in board.hazards else cell._replace(h=cell.h + 1)
    above = grown(Box(*lowest, 1, 1, board.extent.height + 1), NEAR + 1, 0)
    by_miss: dict[int, dict[Pose, Fall]] = {}
    for brink in poses_of(poses_in(board, above, gait=gait._replace(flies=False))):
        drop = step_off(board, brink, gait=gait)
        if drop is None or (drop.hazard is None) == (cell in board.hazards) or abs(drop.end.h - cell.h) > 2:
            continue
        miss = min(max(abs(x - cell.x), abs(y - cell.y)) for x, y in studs_of(body(drop.end, gait)))
        if miss <= NEAR and unhindered(board, drop.end, gait, crowd._replace(avoid=())):
            by_miss.setdefault(miss, {})[brink] = drop
    for _, drops in sorted(by_miss.items()):
        way = cheapest(board, start, list(drops), gait, crowd)
        if way and (allowance is None or way.cost < allowance):
            return way, drops[way.end]
    return None
