"""Where a figure could go, by what its side knows (M8, M10, M11)."""

from typing import NamedTuple

from studwise.board.board import Board
from studwise.board.costs import Costs
from studwise.board.gait import WALK, Crowd, Gait, body
from studwise.board.movement import Route, costs, moves, trodden
from studwise.board.pieces import Box
from studwise.board.places import poses_on, room
from studwise.board.pose import Cell, Pose
from studwise.board.routes import route
from studwise.board.survey import edge_of_fog
from studwise.errors import Refused
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.rules.building.operating import device_gait, mount_of
from studwise.rules.knowledge import known
from studwise.rules.movement.allowance import move_left

FLY = Gait(flies=True)
SWIM = Gait(swims=True)

STROLL = 40
"""Outside initiative there is no allowance, so reach is shown out to this cost."""


class Way(NamedTuple):
    """All that a route search needs."""

    board: Board
    start: Pose
    gait: Gait
    crowd: Crowd
    allowance: int | None

    def costs(self) -> Costs:
        most = STROLL if self.allowance is None else self.allowance
        return costs(self.board, [self.start], most, gait=self.gait, crowd=self.crowd)


def gait_of(state: State, figure: Figure) -> Gait:
    if figure.device:
        return device_gait(figure.device, airborne=not figure.out)
    if any(item.flight for item in figure.sheet.gear):
        return FLY
    board = state.scene.board
    if (
        board
        and board.water
        and figure.pose
        and board.water.intersection(trodden(board, figure.pose, gait=SWIM))
    ):
        return SWIM
    return WALK


def space(state: State, figure: Figure, pose: Pose) -> Box:
    """The cells that the figure would take up there."""
    return body(pose, gait_of(state, figure))


def in_the_way(figure: Figure) -> bool:
    return figure.pose is not None and not figure.out and not figure.aboard


def crowd_of(state: State, figure: Figure) -> Crowd:
    """The others, and the traps to keep off. Give it a known state to plan with."""
    foes: list[Pose | Box] = []
    allies: list[Pose | Box] = []
    for other in state.figures.values():
        if other.pose and other.id != figure.id and in_the_way(other):
            place = space(state, other, other.pose) if other.device else other.pose
            (allies if other.side == figure.side else foes).append(place)
    traps = (
        cell for hazard in state.scene.hazards.values() if hazard.kind == "trap" for cell in hazard.cells
    )
    return Crowd(tuple(foes), tuple(allies), tuple(sorted(traps)))


def way_of(knowledge: State, figure: Figure) -> Way:
    figure = mount_of(knowledge, figure)
    board = knowledge.scene.board
    if board is None or figure.pose is None:
        raise Refused(f"{figure.name} is not on a board")
    allowance = 0 if figure.held else move_left(knowledge, figure)
    crowd = crowd_of(knowledge, figure)
    if board is knowledge.scene.seen:
        crowd = crowd._replace(fog=edge_of_fog(board, knowledge.scene.seen_ground))
    return Way(board, figure.pose, gait_of(knowledge, figure), crowd, allowance)


def reachable(state: State, figure: Figure) -> dict[Pose, int]:
    return way_of(known(state, figure.side), figure).costs().as_dict()


def route_of(way: Way, figure: Figure, to: Pose) -> Route:
    """The cheapest route that the figure can pay for."""
    try:
        return route(way.board, way.start, to, allowance=way.allowance, gait=way.gait, crowd=way.crowd)
    except Refused:
        # With its whole allowance left, a figure may make any one move (M8).
        if way.allowance and figure.turn.spent == 0:
            blocking = way.crowd._replace(foes=way.crowd.foes + way.crowd.allies, allies=())
            for stride in moves(way.board, way.start, gait=way.gait, crowd=blocking):
                if stride.pose == to:
                    return Route(way.start, (stride,))
        raise


def pose_on(state: State, figure: Figure, surface: Cell) -> Pose | None:
    """A free footing on a surface that is arrived at without walking, facing as the figure does if it can."""
    board = state.scene.board
    if board is None or figure.pose is None:
        return None
    gait, crowd, facing = gait_of(state, figure), crowd_of(state, figure), figure.pose.facing
    free = [pose for pose in poses_on(board, surface, gait=gait) if room(board, pose, gait=gait, crowd=crowd)]
    return min(free, key=lambda pose: pose.facing != facing, default=None)
