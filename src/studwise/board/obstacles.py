"""Why a place cannot be reached, in plain words."""

from collections.abc import Sequence

import numpy as np

from studwise.board.board import Board
from studwise.board.boxes import grown, studs_of
from studwise.board.chunk import BARE
from studwise.board.gait import NOBODY, QUARTERS, WALK, Crowd, Gait, body, rows_of
from studwise.board.movement import Costs, footing, search, trodden, unhindered
from studwise.board.pieces import Box, Kind
from studwise.board.places import nearest_free, poses_on, room, surface_at
from studwise.board.pose import BRICK, Cell, Pose
from studwise.errors import Refused

MOST_POSES = 500_000
"""A search for a route gives up after this many poses: about 350 × 350 studs of floor."""
FEW_POSES = 16_000
"""Enough for most routes, and to tell that a roof or a room is cut off without searching the whole map."""
IN_THE_FOG = "Nobody has seen a way there yet: go where you can see more"
NO_ROOM_TO_TURN = (
    "No room to turn: this vehicle is tight against a wall or an edge, and can only drive along it."
    " Get out and walk, or clear a space beside it"
)
DOORS_WITHIN = 32
"""How far from a place, in studs, a closed door is suspected of cutting it off."""


def seek(board: Board, start: Pose, goals: Sequence[Pose], gait: Gait, crowd: Crowd) -> Costs:
    """Search for the cheapest goals, going far only if they might be reached."""
    found = search(board, [start], goals, gait, crowd, most=FEW_POSES)
    if found.searched < FEW_POSES:
        return found
    # Every move can be retraced, so goals from which there is no way out have no way in.
    island = search(board, goals, (), gait, NOBODY, most=FEW_POSES)
    if island.searched < FEW_POSES and start not in island:
        return found
    return search(board, [start], goals, gait, crowd, most=MOST_POSES)


def why_not(
    board: Board, start: Pose, cell: Cell | Pose, *, gait: Gait = WALK, crowd: Crowd = NOBODY
) -> Refused:
    """The first thing that keeps a mover from a surface, or from one pose."""
    if not board.on_table(cell.x, cell.y):
        return Refused("That is off the table", "G2")
    spot = surface_at(board, Cell(*cell[:3]))
    goals = poses_on(board, spot, gait=gait)
    if isinstance(cell, Pose):
        if not footing(board, cell, gait=gait):
            return _no_footing(board, spot, gait) if not goals else _no_pose(board, cell, gait)
        goals = [cell]
    if not goals:
        return _no_footing(board, spot, gait)
    if spot in crowd.fog:
        return Refused(IN_THE_FOG, "V2")
    if not any(unhindered(board, goal, gait, crowd._replace(avoid=(), fog=())) for goal in goals):
        return Refused("Someone is already there", "M10")
    if not any(unhindered(board, goal, gait, crowd._replace(fog=())) for goal in goals):
        return Refused("There is a trap there", "M10")

    def leads_there(on: Board, among: Crowd) -> bool:
        return bool(seek(on, start, goals, gait, among).lookup(rows_of(goals)).max() >= 0)

    open_ground = seek(board, start, goals, gait, NOBODY)
    if open_ground.lookup(rows_of(goals)).max() >= 0:
        if crowd.fog and not leads_there(board, Crowd(fog=crowd.fog)):
            return Refused(IN_THE_FOG, "V2")
        if crowd.avoid and leads_there(board, crowd._replace(avoid=())):
            return Refused("A trap is in the way", "M10")
        if crowd.foes and not leads_there(board, crowd):
            return Refused("A foe is in the way", "M10")
        return Refused("That is too far for this turn", "M8")
    if open_ground.searched >= MOST_POSES:
        return Refused("No way there was found nearby: go part of the way first", "M10")

    around = board.pieces_in(grown(Box(*spot, 1, 1, 1), DOORS_WITHIN, DOORS_WITHIN))
    doors = [piece.id for piece in around if piece.shape.kind is Kind.DOOR and piece.solid]
    if doors and leads_there(board.changed(remove=doors), NOBODY):
        return Refused("A closed door is in the way", "M12")
    if gait.vehicle and _hemmed_in(start, spot, open_ground, gait):
        return Refused(NO_ROOM_TO_TURN, "B7")
    return _first_obstacle(board, _brink(board, start, spot, open_ground, gait), spot, gait)


def _hemmed_in(start: Pose, goal: Cell, reached: Costs, gait: Gait) -> bool:
    """Whether the goal is off to one side of a vehicle that can turn nowhere along its line."""
    quarter, box = QUARTERS[start.facing], body(start, gait)
    in_line = 0 <= goal.y - box.y < box.depth if quarter & 1 else 0 <= goal.x - box.x < box.width
    return not in_line and not ((reached.poses[:, 3] ^ quarter) & 1).any()


def _brink(board: Board, start: Pose, goal: Cell, reached: Costs, gait: Gait) -> Cell:
    """The surface nearest the goal that the mover can get to."""
    studs = reached.surfaces()[:, :3]
    gaps = np.abs(studs - np.array(goal))
    nearest = (gaps @ (100, 100, 1)).argmin()
    if reached.searched == FEW_POSES and gaps[nearest, :2].sum() > 2:
        # The search stopped short, so take ground beside the goal at the mover's own level.
        island = search(board, poses_on(board, goal, gait=gait), (), gait, NOBODY, most=FEW_POSES)
        outside = nearest_free(board, goal._replace(h=start.h), gait=gait, accept=lambda at: at not in island)
        if outside:
            return Cell(*outside[:3])
    return Cell(*studs[nearest].tolist())


def _no_pose(board: Board, pose: Pose, gait: Gait) -> Refused:
    if not all(board.on_table(*stud) for stud in studs_of(body(pose, gait))):
        return Refused("That is off the table", "G2")
    if not room(board, body(pose, gait)):
        return Refused("There is no room to stand that way", "M1")
    if all(cell.h < pose.h for cell in trodden(board, pose, gait=gait)):
        return Refused("That is in the air", "M1")
    return Refused("Standing that way leaves a foot with nothing under it", "M1")


def _no_footing(board: Board, spot: Cell, gait: Gait) -> Refused:
    if spot in board.water and not gait.swims:
        return Refused("Water gives no footing: swim, or bridge it", "G3")
    if spot in board.hazards and spot not in board.water:
        return Refused("There is nothing to stand on there: go round, or bridge it", "G3")
    if board.column(spot.x, spot.y, BARE) >> spot.h & 1 and spot not in board.water:
        return Refused("That piece will not bear any weight", "G5")
    if not room(board, Box(*spot, 1, 1, gait.tall)):
        return Refused(f"No headroom: it takes {_bricks(gait.tall)} to stand up", "M1")
    return _too_narrow(gait)


def _too_narrow(gait: Gait) -> Refused:
    if gait.vehicle:
        return Refused(f"Too narrow: this vehicle needs {gait.width} × {gait.depth} studs", "B7")
    return Refused("Too narrow: it takes a way 2 studs wide to walk there", "M1")


def _first_obstacle(board: Board, brink: Cell, goal: Cell, gait: Gait) -> Refused:
    """What a mover meets on going straight to the goal from the nearest surface that it can reach."""
    x, y, h = brink
    while (x, y) != goal[:2]:
        if abs(goal.x - x) >= abs(goal.y - y):
            x += 1 if goal.x > x else -1
        else:
            y += 1 if goal.y > y else -1
        ahead = goal if (x, y) == goal[:2] else surface_at(board, Cell(x, y, h))
        if refusal := _too_steep(ahead.h - h, gait):
            return refusal
        if not poses_on(board, ahead, gait=gait):
            return _no_footing(board, ahead, gait)
        h = ahead.h
    return _too_steep(goal.h - h, gait) or _too_narrow(gait)


def _too_steep(rise: int, gait: Gait) -> Refused | None:
    if gait.flies:
        return Refused("There is no opening to fly through", "M11")
    if gait.vehicle and abs(rise) > BRICK:
        return Refused(f"A step of {_bricks(abs(rise))}: a vehicle climbs only 1 brick", "B7")
    if rise >= 5 * BRICK:
        return Refused(f"{_bricks(rise)} high: find a ladder", "M4")
    if rise <= -5 * BRICK:
        return Refused(f"{_bricks(-rise)} down: find a ladder, or jump", "M4")
    return None


def _bricks(plates: int) -> str:
    if plates < 2 * BRICK and plates % BRICK:
        return f"{plates} plates"
    return "1 brick" if plates == BRICK else f"{plates // BRICK} bricks"
