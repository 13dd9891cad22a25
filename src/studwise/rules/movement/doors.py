"""Doors (M12)."""

from collections.abc import Iterable

from studwise.board.boxes import boxes_of, overlap
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands.movement import UseDoor
from studwise.model.events.scenery import FixtureSet, PiecesChanged
from studwise.model.figure import Figure
from studwise.model.offers import Offer
from studwise.model.scene import Fixture
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import walk_up
from studwise.rules.knowledge import within_grasp
from studwise.rules.movement.falling import settle
from studwise.rules.movement.routing import space
from studwise.rules.movement.walking import spend_move
from studwise.rules.offering import offering
from studwise.rules.reaching import fixture_at, fixture_box, within_touch


@rule(UseDoor)
def use_door(act: Act, command: UseDoor) -> None:
    figure = walk_up(act, command)
    door = fixture_at(within_grasp(act.state.scene, figure.side), command.door, "door")
    if door is None:
        raise Refused("There is no such door here", "M12")
    within_touch(act, figure, fixture_box(act.state.scene, door), door.name, "M12")
    if door.locked:
        act.forbid(f"{door.name} is locked", "M12")
    if door.open and blocked(act.state, door):
        raise Refused(f"Someone is standing in the way of {door.name}", "M12")
    spend_move(act, figure, act.setting.movement.door, "M12")
    act.tell(f"{figure.name} {'closes' if door.open else 'opens'} {door.name}.", figure)
    set_open(act, act.state.scene.fixtures[door.id], not door.open)


def blocked(state: State, door: Fixture) -> bool:
    pieces = state.scene.board.pieces if state.scene.board else {}
    leaves = [box for id_ in door.pieces if id_ in pieces for box in boxes_of(pieces[id_])]
    bodies = [space(state, figure, figure.pose) for figure in state.figures.values() if figure.pose]
    return any(overlap(leaf, body) for leaf in leaves for body in bodies)


def set_open(act: Act, door: Fixture, opened: bool) -> None:
    """Open, a door fills no cells. It never closes on a figure."""
    if not opened and blocked(act.state, door):
        return
    act.emit(FixtureSet(door.id, replace(door, open=opened)))
    if board := act.state.scene.board:
        leaves = (board.pieces[id_]._replace(solid=not opened) for id_ in door.pieces if id_ in board.pieces)
        act.emit(PiecesChanged(added=tuple(leaves)))
        settle(act)


@offering
def offer_door(state: State, figure: Figure, target: str | Cell) -> Iterable[Offer]:
    if door := fixture_at(state.scene, target, "door"):
        note = f"{state.setting.movement.door} Move" if state.encounter else ""
        yield Offer(
            "Close" if door.open else "Open",
            "door",
            UseDoor(figure.id, door.id),
            note=note,
            pieces=door.pieces,
        )
