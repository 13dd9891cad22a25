"""Walking a route, and what the walker did not know was on it (M2 to M6, M8, M10)."""

from functools import lru_cache

from studwise.board.boxes import around, grown, overlap
from studwise.board.gait import body
from studwise.board.movement import Route, moves, trodden
from studwise.board.pieces import Box
from studwise.board.places import room
from studwise.board.pose import TALL, Cell, Pose
from studwise.errors import Refused
from studwise.model.commands.movement import Move, Place
from studwise.model.events.figures import FigureSet, Moved, TurnUsed
from studwise.model.events.table import Discovered
from studwise.model.figure import Figure, Who
from studwise.model.log import Cue
from studwise.model.scene import NO_FOOTING, Hazard
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import ready
from studwise.rules.building.operating import mount_of, operator_of
from studwise.rules.knowledge import known
from studwise.rules.movement.allowance import move as full_move
from studwise.rules.movement.allowance import move_left
from studwise.rules.movement.hazards import end_movement, hazard_at, suffer
from studwise.rules.movement.routing import crowd_of, gait_of, in_the_way, route_of, space, way_of
from studwise.rules.movement.tiles import fire_tile
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import pool


@rule(Move)
def move(act: Act, command: Move) -> None:
    figure = free_to_move(act, command.figure)
    knowledge = known(act.state, figure.side)
    try:
        planned = route_of(way_of(knowledge, figure), figure, command.to)
    except Refused as refusal:
        act.forbid(refusal.reason, refusal.rule)
        place(act, Place(figure.id, command.to))
    else:
        travel(act, figure, planned, knowledge)


@rule(Place)
def place(act: Act, command: Place) -> None:
    figure = act.figure(command.figure)
    crowd = crowd_of(act.state, figure)._replace(avoid=())
    if not room(act.board, command.to, gait=gait_of(act.state, figure), crowd=crowd):
        raise Refused(f"There is no room for {figure.name} there", "G4")
    gait = gait_of(act.state, figure)
    if not gait.flies and not trodden(act.board, command.to, gait=gait):
        raise Refused(f"There is nothing under {figure.name} there", "M1")
    if figure.held or figure.aboard or figure.out == "fallen":
        out = None if figure.out == "fallen" else figure.out
        act.emit(FigureSet(replace(figure, held=False, aboard=None, out=out)))
    act.emit(Moved(figure.id, command.to))
    path = (figure.pose or command.to, command.to)
    act.tell(
        f"The GM puts {figure.name} somewhere else.",
        figure,
        kind="gm",
        cue=Cue("teleport", figure.id, path=path),
    )


def free_to_move(act: Act, who: Who) -> Figure:
    figure = ready(act, mount_of(act.state, act.figure(who)))
    if figure.aboard:
        raise Refused(f"{figure.name} is only a passenger: take the controls, or get out", "B7")
    if figure.held:
        act.forbid(f"{figure.name} is held in place", "M7")
    operator = operator_of(act.state, figure) or figure
    if act.state.encounter and (figure.turn.stopped or operator.turn.stopped):
        act.forbid(f"{figure.name}'s movement is over for this turn: it comes before actions", "M8")
    return figure


def spend_move(act: Act, figure: Figure, cost: int, rule: str) -> None:
    """Pay for something that is not a route, such as a door."""
    left = move_left(act.state, figure)
    if left is not None and cost > left:
        act.forbid(f"That takes {cost} Move, and {figure.name} has {left} left", rule)
    _pay(act, figure, cost)


def travel(act: Act, figure: Figure, planned: Route, knowledge: State) -> None:
    """Follow a route through the world as it really is."""
    walked = _until_blocked(act, figure, planned, knowledge)
    blocked = walked is not planned
    walked, hazard = _until_hazard(act, figure, walked)
    if walked is not planned:
        walked = back_to_free_pose(act.state, figure, walked)
    if walked.strides:
        _pay(act, figure, walked.cost)
        act.emit(Moved(figure.id, walked.end))
        act.tell(_describe(figure, walked), figure, cue=Cue("walk", figure.id, path=tuple(walked.poses)))
    if hazard and hazard.kind == "trap":
        suffer(act, act.figure(figure), hazard, walked.start if not walked.strides else walked.poses[-2])
    elif hazard:
        end_movement(act, figure)
    elif blocked and (pitfall := _pitfall(act, figure, planned, walked, knowledge)):
        suffer(act, act.figure(figure), pitfall, walked.end)
    elif blocked:
        act.emit(Discovered())
        act.tell(f"{figure.name} stops short: something is in the way.", figure, rule="M10")
    elif walked.strides:
        fire_tile(act, act.figure(figure))


def _pay(act: Act, figure: Figure, cost: int) -> None:
    """The first cost fixes the turn's allowance, and what goes beyond it is owed from then on (M8)."""
    if act.state.encounter is None:
        return
    figure = act.figure(figure)
    turn = figure.turn
    if turn.allowance is None:
        turn = replace(turn, allowance=full_move(act.state, figure))
    beyond = 0 if act.overruled else max(0, cost - (move_left(act.state, figure) or 0))
    turn = replace(turn, spent=turn.spent + cost, shortfall=turn.shortfall + beyond, moved=True)
    act.emit(TurnUsed(figure.id, turn))


def _until_blocked(act: Act, figure: Figure, planned: Route, knowledge: State) -> Route:
    state = act.state
    unknown = [
        space(state, other, other.pose)
        for other in state.figures.values()
        if other.id not in knowledge.figures and other.pose and in_the_way(other)
    ]
    guessed = knowledge.scene.board is not act.board
    if not unknown and not guessed:
        return planned
    gait = gait_of(state, figure)
    for index, (before, stride) in enumerate(zip(planned.poses, planned.strides, strict=False)):
        taken = space(state, figure, stride.pose)
        if any(overlap(taken, box) for box in unknown) or (
            guessed and all(real.pose != stride.pose for real in moves(act.board, before, gait=gait))
        ):
            return Route(planned.start, planned.strides[:index])
    return planned


def _pitfall(act: Act, figure: Figure, planned: Route, walked: Route, knowledge: State) -> Hazard | None:
    """The hidden abyss, lava or water that the next step leads into."""
    ahead = planned.strides[len(walked.strides)].pose
    ground = trodden(knowledge.scene.board or act.board, ahead, gait=gait_of(act.state, figure))
    hidden = (one for one in act.state.scene.hazards.values() if one.hidden and one.kind in NO_FOOTING)
    return hazard_at(hidden, ground)


def _until_hazard(act: Act, figure: Figure, planned: Route) -> tuple[Route, Hazard | None]:
    """The route up to a trap, or to difficult ground that the figure fails to cross (A6)."""
    risks = [hazard for hazard in act.state.scene.hazards.values() if hazard.kind in ("trap", "difficult")]
    if not risks:
        return planned, None
    risks.sort(key=lambda hazard: hazard.kind != "trap")  # Good footwork does not spare a trap on bad ground.
    gait = gait_of(act.state, figure)
    near = around(body(pose, gait) for pose in planned.poses)
    risks = [hazard for hazard in risks if hazard.cells and overlap(near, _above(hazard.cells))]
    if not risks:
        return planned, None
    standing_on = set(trodden(act.board, planned.start, gait=gait))
    for index, stride in enumerate(planned.strides):
        hazard = hazard_at(risks, set(trodden(act.board, stride.pose, gait=gait)) - standing_on)
        if hazard is None:
            continue
        if hazard.kind == "trap" or not _crosses(act, figure, hazard):
            return Route(planned.start, planned.strides[: index + 1]), hazard
        risks.remove(hazard)
    return planned, None


@lru_cache(maxsize=64)
def _above(cells: frozenset[Cell]) -> Box:
    """Whoever treads on these surfaces has part of their body in this box."""
    return grown(around(Box(*cell, 1, 1, 1) for cell in cells), 0, TALL)


def _crosses(act: Act, figure: Figure, ground: Hazard) -> bool:
    # Nobody is barred from trying, and nothing is chanced in a forecast.
    if act.dice is None or figure.device:
        return True
    outcome = contest(act, pool(act.state, figure, "acrobat", "defence"), ground.difficulty)
    verb = "picks a way across" if outcome.success else "is brought to a halt by"
    act.tell(
        f"{figure.name} {verb} {ground.name or 'the difficult ground'}.",
        figure,
        detail=outcome.sum,
        rule="A6",
    )
    return outcome.success


def back_to_free_pose(state: State, figure: Figure, walked: Route) -> Route:
    """Allies can be passed but not stopped on, even by a figure that did not mean to stop."""
    crowd = crowd_of(state, figure)._replace(avoid=())
    strides = walked.strides
    assert state.scene.board is not None
    while strides and not room(state.scene.board, strides[-1].pose, gait=gait_of(state, figure), crowd=crowd):
        strides = strides[:-1]
    return Route(walked.start, strides)


_VERBS = {"ladder": "climbs a ladder", "shimmy": "shimmies along a ledge", "fly": "flies", "climb": "climbs"}


def _describe(figure: Figure, walked: Route) -> str:
    kinds = {stride.kind for stride in walked.strides}
    on_the_spot = kinds == {"turn"} and len(walked.strides) <= 2
    plain = "turns" if on_the_spot else "moves" if figure.device else "walks"
    verb = next((verb for kind, verb in _VERBS.items() if kind in kinds), plain)
    return f"{figure.name} {verb} ({walked.cost} Move)."


def pose_of(figure: Figure) -> Pose:
    if figure.pose is None:
        raise Refused(f"{figure.name} is not on a board")
    return figure.pose
