"""The way to a pose, to a tapped cell, or to within range of something (M10)."""

from collections.abc import Sequence
from math import ceil

from studwise.board.board import Board
from studwise.board.boxes import around, grown, place_of
from studwise.board.costs import Route
from studwise.board.gait import NOBODY, WALK, Crowd, Gait, body, poses_of
from studwise.board.movement import footing, unhindered
from studwise.board.obstacles import seek, why_not
from studwise.board.pieces import Box, Piece
from studwise.board.places import poses_in, poses_on, surface_at
from studwise.board.pose import AHEAD, PLATE, TALL, Cell, Facing, Pose
from studwise.board.sight import distances
from studwise.errors import Refused


def route(
    board: Board,
    start: Pose,
    goal: Pose,
    *,
    allowance: int | None = None,
    gait: Gait = WALK,
    crowd: Crowd = NOBODY,
) -> Route:
    """The cheapest route to a pose and, of equally cheap ones, that with the fewest turns."""
    if goal == start:
        return Route(start, ())
    standable = footing(board, goal, gait=gait)
    found = cheapest(board, start, [goal] if standable else [], gait, crowd)
    if found is None:
        raise why_not(board, start, goal, gait=gait, crowd=crowd)
    return _paid(found, allowance)


def route_to(
    board: Board,
    start: Pose,
    cell: Cell,
    *,
    facing: Facing | None = None,
    allowance: int | None = None,
    near: int = 2,
    gait: Gait = WALK,
    crowd: Crowd = NOBODY,
) -> Route:
    """The route to the most sensible pose on a tapped surface.

    Where nobody could stand on it, such as under a foe or in a crack, it leads to within `near` studs on
    the same level. Hazards, and places that are cut off, are refused with the reason.
    """
    cell = surface_at(board, cell)
    goals = poses_on(board, cell, gait=gait)
    choices = [goals]
    if not any(unhindered(board, goal, gait, crowd) for goal in goals) and cell not in board.hazards:
        choices = [_beside(board, cell, studs, gait) for studs in range(1, near + 1)]
    if facing:
        choices = [[goal for goal in goals if goal.facing == facing] for goals in choices] + choices
    for goals in choices:
        if found := cheapest(board, start, goals, gait, crowd):
            return _paid(found, allowance)
    raise why_not(board, start, cell, gait=gait, crowd=crowd)


def route_near(
    board: Board,
    start: Pose,
    target: Pose | Box | Piece,
    studs: float,
    *,
    gait: Gait = WALK,
    crowd: Crowd = NOBODY,
) -> Route:
    """The cheapest route that ends within so many studs of something."""
    if isinstance(target, Piece):
        target = around(place_of(target))
    box = body(target) if isinstance(target, Pose) else target
    rows = poses_in(board, grown(box, ceil(studs), ceil(studs / PLATE) + TALL // 2), gait=gait)
    found = cheapest(board, start, poses_of(rows[distances(target, rows) <= studs]), gait, crowd)
    if found is None:
        raise why_not(board, start, Cell(*box[:3]), gait=gait, crowd=crowd)
    return found


def cheapest(board: Board, start: Pose, goals: Sequence[Pose], gait: Gait, crowd: Crowd) -> Route | None:
    """The route to whichever goal is cheapest, then needs fewest turns, then faces most the way walked."""
    free = [goal for goal in goals if goal == start or unhindered(board, goal, gait, crowd)]
    if not free:
        return None
    found = seek(board, start, free, gait, crowd)
    # The search ends among the cheapest goals, so they are found without an index of all that it met.
    wanted = set(free)
    least = found.cost.max()
    rows = (found.cost == least).nonzero()[0]
    arrivals = zip(rows.tolist(), poses_of(found.poses[rows]), strict=True)

    def awkwardness(arrival: tuple[int, Pose]) -> tuple[int, int]:
        row, pose = arrival
        dx, dy = AHEAD[pose.facing]
        return int(found.turns[row]), dx * (start.x - pose.x) + dy * (start.y - pose.y)

    best = min((arrival for arrival in arrivals if arrival[1] in wanted), key=awkwardness, default=None)
    return found.route_of(best[0]) if best else None


def _beside(board: Board, cell: Cell, studs: int, gait: Gait) -> list[Pose]:
    spot = Box(cell.x, cell.y, cell.h, 1, 1, TALL)
    rows = poses_in(board, grown(spot._replace(height=1), studs, 3), gait=gait)
    return poses_of(rows[distances(spot, rows) <= studs + max(gait.width, gait.depth) / 2 - 0.5])


def _paid(found: Route, allowance: int | None) -> Route:
    if allowance is not None and found.cost > allowance:
        raise Refused(f"Too far: that takes {found.cost} Move, with {max(allowance, 0)} left", "M8")
    return found
