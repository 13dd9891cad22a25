"""Falls (M7)."""

from collections.abc import Iterable

from studwise.board.falls import Fall, fall, fall_to, step_off
from studwise.board.movement import footing, trodden
from studwise.board.places import room
from studwise.board.pose import Cell, Pose
from studwise.board.routes import route_to
from studwise.errors import Refused
from studwise.model.commands.movement import StepOff
from studwise.model.events.figures import Moved
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.rules.act import Act, rule
from studwise.rules.acting import walk_up
from studwise.rules.fighting.harm import hurt
from studwise.rules.movement.hazards import end_movement, hazard_at, hazard_name, set_down, suffer
from studwise.rules.movement.routing import crowd_of, gait_of, way_of
from studwise.rules.movement.walking import free_to_move, pose_of, spend_move
from studwise.rules.offering import offering


@rule(StepOff)
def step_off_the_edge(act: Act, command: StepOff) -> None:
    figure = free_to_move(act, walk_up(act, command))
    brink = pose_of(figure)
    drop = step_off(act.board, brink, gait=gait_of(act.state, figure))
    if drop is None:
        raise Refused("There is no drop ahead with room to land", "M7")
    spend_move(act, figure, 1, "M7")
    land(act, act.figure(figure), drop, brink)


@offering
def offer_jump(state: State, figure: Figure, target: str | Cell) -> Iterable[Offer]:
    """The quick way down to where a safe walk also leads. Where none does, the fall is the plan itself."""
    if not isinstance(target, Cell) or figure.pose is None or figure.aboard or target.h >= figure.pose.h:
        return
    board, start, gait, crowd, allowance = way_of(state, figure)
    found = fall_to(board, start, target, allowance=allowance, gait=gait, crowd=crowd)
    if found is None:
        return
    walk, drop = found
    try:
        safe = route_to(board, start, target, allowance=allowance, gait=gait, crowd=crowd)
    except Refused:
        return
    if walk.cost + 1 < safe.cost:
        command = StepOff(figure.id, approach=walk.end if walk.strides else None)
        yield Offer("Jump down", "fall", command, note=fall_warning(state, drop))


def fall_from(act: Act, figure: Figure, pose: Pose, last_footing: Pose) -> None:
    """The figure finds itself at a pose without footing."""
    drop = fall(act.board, pose, gait=gait_of(act.state, figure))
    if drop is None:
        set_down(act, figure, pose)
    else:
        land(act, figure, drop, last_footing)


def settle(act: Act) -> None:
    """After the board has changed, whoever has lost their floor falls."""
    if act.state.scene.board is None:
        return
    for id_ in act.state.figures:
        figure = act.state.figures.get(id_)
        if figure and figure.pose and not figure.aboard and not _stands(act, figure, figure.pose):
            fall_from(act, figure, figure.pose, figure.pose)


def land(act: Act, figure: Figure, drop: Fall, last_footing: Pose) -> None:
    act.emit(Moved(figure.id, drop.end))
    cue = Cue("fall", figure.id, path=(last_footing, drop.start, drop.end))
    act.tell(f"{figure.name} falls{_height(drop)}.", figure, rule="M7", cue=cue)
    end_movement(act, figure)
    gait = gait_of(act.state, figure)
    cells = [drop.hazard] if drop.hazard else trodden(act.board, drop.end, gait=gait)
    hazard = hazard_at((risk for risk in act.state.scene.hazards.values() if risk.kind != "difficult"), cells)
    damage = fall_damage(act.state, drop)
    if damage and not figure.out and not (hazard and hazard.kind == "abyss"):
        hurt(act, act.figure(figure), damage, "the fall")
    figure = act.state.figures.get(figure.id, figure)
    if figure.pose is None:
        return
    if hazard:
        suffer(act, figure, hazard, last_footing)
    elif not room(act.board, drop.end, gait=gait, crowd=crowd_of(act.state, figure)._replace(avoid=())):
        set_down(act, figure, drop.end)


def touch_down(act: Act, figure: Figure, last_footing: Pose) -> None:
    """The figure has come to a pose without walking there, and meets whatever it did not know of."""
    pose = pose_of(figure)
    gait = gait_of(act.state, figure)
    traps = [hazard for hazard in act.state.scene.hazards.values() if hazard.kind == "trap"]
    if not room(act.board, pose, gait=gait, crowd=crowd_of(act.state, figure)._replace(avoid=())):
        set_down(act, figure, pose)
    elif not footing(act.board, pose, gait=gait):
        fall_from(act, figure, pose, last_footing)
    elif trap := hazard_at(traps, trodden(act.board, pose, gait=gait)):
        suffer(act, figure, trap, last_footing)


def fall_damage(state: State, drop: Fall) -> int:
    return drop.bricks * state.setting.movement.fall_damage_per_brick


def fall_warning(state: State, drop: Fall) -> str:
    """What a player is asked to confirm."""
    hazard = drop.hazard and hazard_at(state.scene.hazards.values(), [drop.hazard])
    if hazard and (hazard.kind == "abyss" or hazard.effect == "out"):
        return f"Fall into {hazard_name(hazard)}: out of play"
    damage = fall_damage(state, drop) + (hazard.damage if hazard else 0)
    into = f" into {hazard_name(hazard)}" if hazard else ""
    return f"Fall{_height(drop)}{into}: {damage or 'no'} Body Point{'s' * (damage != 1)} lost"


def _height(drop: Fall) -> str:
    return f" {drop.bricks} brick{'s' * (drop.bricks > 1)}" if drop.bricks else ""


def _stands(act: Act, figure: Figure, pose: Pose) -> bool:
    gait = gait_of(act.state, figure)
    # One that is held stays in its lava or water, which gives no footing.
    return footing(act.board, pose, gait=gait) or (figure.held and act.board.hazards.issuperset(_under(pose)))


def _under(pose: Pose) -> list[tuple[int, int, int]]:
    return [(x, y, pose.h) for x, y in pose.feet]
