"""Finding where to stand in order to touch something."""

from itertools import islice

import numpy as np

from studwise.board.pieces import Box
from studwise.board.pose import Cell, Pose
from studwise.board.routes import route_near
from studwise.board.sight import FULL_COVER, cover, distance, distances
from studwise.errors import Refused
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.rules.movement.routing import way_of
from studwise.rules.reaching import TooFar

DETOUR = 16
"""How much further than the nearest spot to look for one with nothing in between."""
MOST_SPOTS = 400


def spot_near(knowledge: State, figure: Figure, too_far: TooFar) -> Pose | None:
    """The cheapest pose that the figure can pay for from which the target can be touched."""
    way = way_of(knowledge, figure)
    target = Box(*too_far.target, 1, 1, 1) if isinstance(too_far.target, Cell) else too_far.target
    try:
        nearest = route_near(way.board, way.start, target, too_far.studs, gait=way.gait, crowd=way.crowd)
    except Refused:
        return None
    if way.allowance is not None and nearest.cost > way.allowance:
        return None
    if cover(way.board, nearest.end, target) < FULL_COVER:
        return nearest.end
    costs = way._replace(allowance=nearest.cost + DETOUR if way.allowance is None else way.allowance).costs()
    close = np.flatnonzero(distances(nearest.end, costs.poses) <= 3 * too_far.studs)
    for row in islice(close, MOST_SPOTS):
        pose = costs.pose(int(row))
        if distance(pose, target) <= too_far.studs and cover(way.board, pose, target) < FULL_COVER:
            return pose
    return None
