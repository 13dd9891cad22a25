"""A player points at a place: the way there, or why there is none."""

from contextlib import suppress

import numpy as np

from studwise.board.falls import fall_to
from studwise.board.movement import Route
from studwise.board.obstacles import IN_THE_FOG
from studwise.board.places import surface_at
from studwise.board.pose import Cell, Facing, Pose
from studwise.board.routes import cheapest, route_to
from studwise.board.sight import distance, distances
from studwise.board.teleports import arrivals, why_no_teleport
from studwise.errors import Refused
from studwise.model.commands.movement import March, Move, Place, StepOff
from studwise.model.figure import Figure
from studwise.model.offers import Plan, Refusal
from studwise.model.seat import Seat
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.knowledge import is_seen, known
from studwise.rules.movement.falling import fall_warning
from studwise.rules.movement.routing import STROLL, Way, pose_on, route_of, way_of
from studwise.rules.movement.walking import back_to_free_pose, free_to_move


def plan(state: State, seat: Seat, figure: Figure, to: Cell, facing: Facing | None = None) -> Plan:
    knowledge = known(state, figure.side)
    try:
        free_to_move(Act(knowledge, None), figure)
        way = way_of(knowledge, figure)
        if way.board.on_table(to.x, to.y) and not is_seen(knowledge.scene, surface_at(way.board, to)):
            return _toward(figure, way, to)
        return _plan(knowledge, figure, way, to, facing)
    except Refused as refusal:
        anyway = _anyway(state, figure, to, facing) if seat.role == "gm" else None
        return Plan(refusal=Refusal(refusal.reason, refusal.rule), anyway=anyway)


def _plan(knowledge: State, figure: Figure, way: Way, to: Cell, facing: Facing | None) -> Plan:
    board, start, gait, crowd, allowance = way
    if facing is None and (onto_tile := _onto_tile(way, to)):
        return _walk(figure, onto_tile)
    try:
        return _walk(
            figure, route_to(board, start, to, facing=facing, allowance=allowance, gait=gait, crowd=crowd)
        )
    except Refused as refusal:
        if refusal.rule == "V2":
            return _toward(figure, way, to)
        far = None
        if allowance is not None:
            with suppress(Refused):  # One move may cost more than the allowance (M8).
                far = route_to(board, start, to, facing=facing, gait=gait, crowd=crowd)
                return _walk(figure, route_of(way, figure, far.end))
        found = fall_to(board, start, to, allowance=allowance, gait=gait, crowd=crowd)
        if found is None:
            paid = far and back_to_free_pose(knowledge, figure, far.within(allowance or 0))
            if paid is None or not paid.strides:
                raise
            return replace(_walk(figure, paid), partway=True)
    walk, drop = found
    command = StepOff(figure.id, approach=walk.end if walk.strides else None)
    return Plan(command, (*walk.poses, drop.start, drop.end), walk.cost + 1, fall_warning(knowledge, drop))


def _onto_tile(way: Way, to: Cell) -> Route | None:
    """A tap on a 2 × 2 tile means both feet (T2). It holds for every such tile, so it betrays no link."""
    tile = way.board.piece_at(to) or way.board.piece_at(to._replace(h=to.h - 1))
    if tile is None or why_no_teleport(way.board, tile):
        return None
    found = cheapest(way.board, way.start, arrivals(way.board, tile, way.start.facing), way.gait, way.crowd)
    return found if found and (way.allowance is None or found.cost <= way.allowance) else None


def _toward(figure: Figure, way: Way, to: Cell) -> Plan:
    """As near to a place in or beyond the fog as known ground leads."""
    if way.allowance is None:
        way = way._replace(allowance=STROLL + int(3 * distance(way.start, to)))
    costs = way.costs()
    # A step has to bring the figure nearer, or it would shuffle about at the end of the way.
    nearest = int(np.argmin(distances(to, costs.poses) + 0.05 * costs.cost))
    if distance(costs.pose(nearest), to) > distance(way.start, to) - 1:
        raise Refused(IN_THE_FOG, "V2")
    return replace(_walk(figure, costs.route_of(nearest)), partway=True)


def _walk(figure: Figure, route: Route) -> Plan:
    order = March if figure.formation else Move
    return Plan(order(figure.id, route.end), tuple(route.poses), route.cost)


def _anyway(state: State, figure: Figure, to: Cell, facing: Facing | None) -> Place:
    facing = facing or (figure.pose.facing if figure.pose else Facing.N)
    return Place(figure.id, pose_on(state, figure, to) or Pose(*to, facing))
