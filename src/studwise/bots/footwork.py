"""Where to stand. Every pose comes from the rules' own search, so none is a fall or a known trap."""

from functools import cached_property
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from studwise.board.costs import Costs, Route
from studwise.board.gait import Crowd
from studwise.board.movement import costs, moves, unhindered
from studwise.board.pose import Cell, Pose
from studwise.board.sight import FULL_COVER, Target, cover, cover_each, distances
from studwise.model.commands.movement import Move
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.rules.movement.routing import way_of

HORIZONS = (30, 200)
"""How far ahead a bot looks for a way, in Move: near first, since that is far less work."""
SPOTS = 24
"""How many places to shoot from are weighed up."""
ROUNDS_TO_A_BEAT = 4
_STRIDES_TRIED = 40


class Footwork:
    """One figure's ways across the board that it knows, at one moment."""

    def __init__(self, knowledge: State, figure: Figure) -> None:
        self.knowledge, self.figure = knowledge, figure
        self.way = way_of(knowledge, figure)

    @cached_property
    def reach(self) -> Costs:
        return self.way.costs()

    def within(self, most: int) -> Costs:
        board, start, gait, crowd, _ = self.way
        return costs(board, [start], most, gait=gait, crowd=crowd)

    def beside(self, target: Target, studs: float, found: Costs | None = None) -> int | None:
        """The row of the cheapest pose that is so near the target, with nothing between."""
        found = self.reach if found is None else found
        for row in (distances(target, found.poses) <= studs).nonzero()[0][:_STRIDES_TRIED].tolist():
            if cover(self.way.board, found.pose(row), target) < FULL_COVER:
                return int(row)
        return None

    def route_to(self, target: Target, studs: float) -> Route | None:
        """However many turns it takes."""
        for most in HORIZONS:
            found = self.within(most)
            if (row := self.beside(target, studs, found)) is not None:
                return found.route_of(row)
            if found.cost[-1] < most // 2:  # It has been everywhere that it can go.
                break
        return None

    def step_to(self, row: int | None) -> Move | None:
        pose = None if row is None else self.reach.pose(row)
        return Move(self.figure.id, pose) if pose and pose != self.way.start else None

    def along(self, route: Route | None) -> Move | None:
        """As far as this turn's Move goes, short of anyone standing there."""
        if route is None or not route.strides:
            return None
        board, start, gait, crowd, allowance = self.way
        paid = route if allowance is None else route.within(allowance)
        for stride in reversed(paid.strides):
            if unhindered(board, stride.pose, gait, crowd):
                return Move(self.figure.id, stride.pose)
        if not paid.strides and allowance and self.figure.turn.spent == 0:  # One long climb (M8).
            blocking = Crowd(crowd.foes + crowd.allies, (), crowd.avoid)
            if route.strides[0] in moves(board, start, gait=gait, crowd=blocking):
                return Move(self.figure.id, route.strides[0].pose)
        return None

    def firing_spot(self, foe: Pose, caution: float) -> int | None:
        """A clear shot from close enough, and out of arm's reach, with bricks in the way of the answer."""
        rows = self._spots()
        poses, rules = self.reach.poses[rows], self.knowledge.setting.fight
        shot = cover_each(self.way.board, foe, poses, reverse=True)
        if shot.min() == FULL_COVER:
            return None
        studs = distances(foe, poses)
        cover_points = np.array([0, *rules.cover, 1000])
        bands = np.searchsorted([band.studs or 0 for band in rules.ranges[:-1]], studs)
        range_points = np.array([8, *(max(0, band.difficulty) for band in rules.ranges[1:])])
        shelter = np.minimum(cover_points[cover_each(self.way.board, foe, poses)], rules.cover[-1])
        # A small price on walking keeps a figure where it is unless another place is really better.
        trouble = cover_points[shot] + range_points[bands] - caution * shelter + 0.2 * self.reach.cost[rows]
        return int(rows[trouble.argmin()])

    def refuge(self, foes: list[Pose]) -> int:
        """Far from them all, and hidden from the nearest."""
        rows = self._spots()
        poses = self.reach.poses[rows]
        gap = np.min([distances(foe, poses) for foe in foes], axis=0)
        return int(rows[(gap + 3 * cover_each(self.way.board, foes[0], poses)).argmax()])

    def patrol(self) -> Move | None:
        """Toward a place that is picked by the figure and the round, so that nothing need be remembered."""
        encounter, extent = self.knowledge.encounter, self.way.board.extent
        beat = encounter.round // ROUNDS_TO_A_BEAT if encounter else 0
        north, east = divmod(crc32(f"{self.figure.id}/{beat}".encode()), max(1, extent.width))
        spot = Cell(extent.x + east, extent.y + north % max(1, extent.depth), self.way.start.h)
        found = self.within(HORIZONS[0])
        return self.along(found.route_of(int(distances(spot, found.poses).argmin())))

    def _spots(self) -> NDArray[np.intp]:
        """An even sample of the reach, with the place where it stands first."""
        count = len(self.reach)
        return np.arange(0, count, -(-count // SPOTS))
