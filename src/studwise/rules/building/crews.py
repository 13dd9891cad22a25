"""Keeping crews, operators and parts with their devices (B5, B7)."""

from studwise.model.events.characters import FigureRemoved
from studwise.model.events.figures import FigureSet, Moved
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.building.operating import parts_of, whole_of
from studwise.rules.fighting.harm import crew_of
from studwise.rules.movement.falling import settle
from studwise.rules.movement.hazards import set_down
from studwise.rules.smash.demolition import remains
from studwise.rules.smash.stock import feet, leave_pile


def tend_devices(act: Act, before: State) -> None:
    """Crews and parts go where their device goes, and are parted from one that is destroyed."""
    if not any(figure.device or figure.aboard for figure in act.state.figures.values()):
        return
    for id_, figure in act.state.figures.items():
        if figure.device and figure.out == "wrecked" and id_ in act.state.figures:
            _wrecked(act, figure, before)
    for figure in act.state.figures.values():
        if figure.device and figure.device.part_of:
            _keep_attached(act, figure)
    for id_, figure in act.state.figures.items():
        if figure.aboard and not figure.device:
            _keep_aboard(act, act.figure(id_))
    for figure in act.state.figures.values():
        if figure.device and not figure.out:
            _keep_operated(act, figure)


def seats_of(vehicle: Figure) -> int:
    return vehicle.device.seats if vehicle.device else 0


def hand_over(act: Act, part: Figure, operator: Figure | None) -> None:
    assert part.device is not None
    device = replace(part.device, operator=operator.id if operator else None)
    if operator:
        part = replace(part, side=operator.side, orders=operator.orders, bot=operator.bot)
    act.emit(FigureSet(replace(part, device=device)))


def _wrecked(act: Act, wreck: Figure, before: State) -> None:
    """A device of one part lies as a wreck. Of several, the rest come apart into their bricks (B5)."""
    parts = parts_of(act.state, wreck)
    if len(parts) == 1:
        if wreck is not before.figures.get(wreck.id):
            settle(act)  # A flier comes down.
        return
    act.tell(f"{wreck.name} is wrecked, and the whole device comes apart!", wreck, rule="B5")
    for part in parts:
        pile = leave_pile(act, replace(remains(act, [part]), wreck=part.out == "wrecked"), feet(part))
        act.tell("", part, cue=Cue("burst", target=part.id, at=pile.at))
        act.emit(FigureRemoved(part.id))


def _keep_attached(act: Act, part: Figure) -> None:
    whole = whole_of(act.state, part)
    if whole is part:
        act.emit(FigureRemoved(part.id))
    elif (part.pose, part.aboard, part.out) != (whole.pose, whole.id, whole.out):
        act.emit(FigureSet(replace(part, pose=whole.pose, aboard=whole.id, out=whole.out)))


def _keep_aboard(act: Act, rider: Figure) -> None:
    vehicle = act.state.figures.get(rider.aboard or "")
    if vehicle and not vehicle.out and not rider.out:
        if rider.pose != vehicle.pose:
            act.emit(Moved(rider.id, vehicle.pose))
        return
    act.emit(FigureSet(replace(rider, aboard=None)))
    if not rider.out:
        act.tell(f"{rider.name} tumbles out.", rider, rule="B7")
    if rider.pose:
        set_down(act, act.figure(rider), (vehicle and vehicle.pose) or rider.pose)


def _keep_operated(act: Act, part: Figure) -> None:
    """When a driver leaves, a passenger takes over. A device has its operator's standing orders."""
    assert part.device is not None
    operator = act.state.figures.get(part.device.operator or "")
    if seats_of(whole_of(act.state, part)):
        crew = crew_of(act.state, part)
        operator = operator if operator in crew else next(iter(crew), None)
    elif operator is None:
        return  # Its operator may be in another scene.
    elif operator.side != part.side:
        operator = None
    if part.device.operator != (operator and operator.id) or (operator and operator.orders != part.orders):
        hand_over(act, part, operator)
