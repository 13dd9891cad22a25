"""Boarding, operating and racing devices (B7)."""

from collections.abc import Callable, Iterator

from studwise.board.places import nearest_free
from studwise.board.pose import Cell, Pose
from studwise.board.sight import FULL_COVER, cover
from studwise.errors import Refused
from studwise.model.commands.building import Disembark, Embark, Race, TakeControl
from studwise.model.events.figures import FigureSet, TurnUsed
from studwise.model.figure import Figure, Who
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, ready, take_action, walk_up
from studwise.rules.building.crews import hand_over, seats_of
from studwise.rules.building.operating import operator_of, parts_of, whole_of
from studwise.rules.fighting.harm import crew_of
from studwise.rules.knowledge import known_figures
from studwise.rules.movement.falling import touch_down
from studwise.rules.movement.routing import crowd_of, gait_of
from studwise.rules.movement.walking import free_to_move, spend_move
from studwise.rules.offering import offering
from studwise.rules.reaching import spot_of, touch_of, within_touch
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import pool


@rule(Embark)
def embark(act: Act, command: Embark) -> None:
    figure = walk_up(act, command)
    vehicle = whole_of(act.state, working_device(act, figure, command.vehicle))
    if figure.device or figure.aboard:
        raise Refused(f"{figure.name} cannot get aboard {vehicle.name}", "B7")
    free_to_move(act, figure)
    if len(crew_of(act.state, vehicle)) >= seats_of(vehicle):
        raise Refused(f"{vehicle.name} has no free seat", "B7")
    _check_unguarded(act, figure, vehicle)
    within_touch(act, figure, spot_of(vehicle), vehicle.name, "B7")
    spend_move(act, figure, act.setting.building.boarding, "B7")
    act.emit(FigureSet(replace(act.figure(figure), aboard=vehicle.id, pose=vehicle.pose, formation=None)))
    for part in parts_of(act.state, vehicle):
        if part.device and (operator_of(act.state, part) is None or part.device.builder == figure.id):
            hand_over(act, part, figure)
    act.tell(f"{figure.name} climbs aboard {vehicle.name}.", figure, vehicle, rule="B7")


@rule(Disembark)
def disembark(act: Act, command: Disembark) -> None:
    figure = ready(act, command.figure)
    if figure.aboard is None or figure.device:
        raise Refused(f"{figure.name} is not aboard anything", "B7")
    vehicle, afoot = act.figure(figure.aboard), replace(figure, aboard=None)
    if vehicle.pose:
        gait, crowd = gait_of(act.state, afoot), crowd_of(act.state, afoot)._replace(avoid=())
        studs = round(touch_of(act.setting, vehicle))
        beside = nearest_free(
            act.board, vehicle.pose, gait=gait, crowd=crowd, within=studs, accept=_in_reach(act, vehicle)
        )
        if beside is None:
            raise Refused(f"There is nowhere to stand beside {vehicle.name}", "B7")
        afoot = replace(afoot, pose=beside)
    act.emit(FigureSet(afoot))
    spend_move(act, afoot, act.setting.building.boarding, "B7")
    act.tell(f"{figure.name} gets out of {vehicle.name}.", figure, vehicle, rule="B7")
    if afoot.pose:
        touch_down(act, act.figure(afoot), afoot.pose)


@rule(TakeControl)
def take_control(act: Act, command: TakeControl) -> None:
    figure = walk_up(act, command)
    device = working_device(act, figure, command.device)
    whole = whole_of(act.state, device)
    if figure.device:
        raise Refused("A device cannot operate another", "B7")
    if seats_of(whole) and figure.aboard != whole.id:
        raise Refused(f"{whole.name} is worked from aboard", "B7")
    _check_unguarded(act, figure, whole)
    within_touch(act, figure, spot_of(whole), device.name, "B7")
    for part in [device] if device.side == figure.side else parts_of(act.state, whole):
        hand_over(act, part, figure)
    act.tell(f"{figure.name} takes the controls of {device.name}.", figure, device, rule="B7")


@rule(Race)
def race(act: Act, command: Race) -> None:
    """As a figure runs (A6), with Pilot. Against a rival, only the lead counts."""
    vehicle = take_action(act, command, ends_movement=False)
    if not vehicle.device or not vehicle.sheet.move or vehicle.aboard:
        raise Refused("Only a device that moves can race", "B7")
    rival = command.rival and whole_of(act.state, working_device(act, vehicle, command.rival))
    if rival and (rival.id == vehicle.id or operator_of(act.state, rival) is None):
        raise Refused(f"{vehicle.name} needs a rival with a pilot", "B7")
    if not rival and act.state.encounter is None:
        raise Refused("Outside initiative there is no limit to a move, so nothing to race for", "M8")
    against = pool(act.state, rival, "pilot", "defence") if rival else 0
    outcome = contest(act, action_pool(act, vehicle, "pilot"), against)
    extra = max(0, outcome.result_points) // act.setting.movement.run_per_move
    text = f"{vehicle.name} speeds up"
    if rival:
        text = f"{vehicle.name} {'pulls ahead of' if outcome.success else 'falls behind'} {rival.name}"
    if act.state.encounter:
        turn = act.figure(vehicle).turn
        act.emit(TurnUsed(vehicle.id, replace(turn, extra_move=turn.extra_move + extra)))
        text += f": {extra} more Move"
    act.tell(f"{text}.", vehicle, rival or vehicle, detail=outcome.sum, rule="B7")


def working_device(act: Act, figure: Figure, who: Who) -> Figure:
    device = known_figures(act.state, figure.side).get(act.figure(who).id)
    if device is None:
        raise Refused("There is no such figure here")
    if device.device is None or device.out:
        raise Refused(f"{device.name} is not a working device", "B7")
    return device


@offering
def offer_device_use(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    other = state.figures.get(pointed) if isinstance(pointed, str) else None
    if other is None:
        return
    whole = whole_of(state, other)
    cost = f"{state.setting.building.boarding} Move" if state.encounter else ""
    if figure.aboard and not figure.device and whole.id in (figure.id, figure.aboard):
        yield Offer("Get out", "disembark", Disembark(figure.id), note=cost)
    if other.device is None or other.out:
        return
    if figure.device:
        racing = figure.sheet.move and not figure.aboard
        if racing and other.id == figure.id and state.encounter:
            yield Offer("Flat out", "pilot", Race(figure.id), note="more Move")
        elif racing and whole.id != figure.id and whole.sheet.move and operator_of(state, whole):
            yield Offer("Race", "pilot", Race(figure.id, whole.id))
    elif seats_of(whole) and figure.aboard != whole.id:
        yield Offer("Get in", "embark", Embark(figure.id, whole.id), note=cost)
    elif other.device.operator != figure.id:
        yield Offer("Take the controls", "operations", TakeControl(figure.id, other.id))


def _in_reach(act: Act, vehicle: Figure) -> Callable[[Pose], bool]:
    """Nobody gets out through a wall."""
    return lambda pose: vehicle.pose is not None and cover(act.board, vehicle.pose, pose) < FULL_COVER


def _check_unguarded(act: Act, figure: Figure, whole: Figure) -> None:
    if whole.side != figure.side and any(operator_of(act.state, part) for part in parts_of(act.state, whole)):
        raise Refused(f"The other side is at the controls of {whole.name}", "B7")
