"""Gear changing hands: giving, dropping, looting and picking pockets (A6, M8)."""

from collections.abc import Iterator, Sequence
from itertools import product

from studwise.board.pieces import Box, Piece
from studwise.board.places import room
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands.characters import Drop, Give, Loot
from studwise.model.commands.skills import PickPocket
from studwise.model.events.characters import SheetSet
from studwise.model.events.scenery import FixtureSet, PiecesChanged
from studwise.model.events.table import Discovered
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.scene import Fixture
from studwise.model.sheet import MOST_GEAR, Gear
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import take_action, walk_up
from studwise.rules.approaching import spot_near
from studwise.rules.fighting.aiming import aim_at_figure, near_and_far, touching
from studwise.rules.knowledge import known, known_figures
from studwise.rules.movement.falling import settle
from studwise.rules.movement.routing import crowd_of
from studwise.rules.naming import new_id
from studwise.rules.offering import offering
from studwise.rules.reaching import TooFar, fixture_at, fixture_box, within_touch
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import pool
from studwise.rules.skills.sneaking import break_cover
from studwise.rules.skills.tinkering import known_fixture

_BUNDLE_COLOUR = 25  # Orange, which shows on most floors.


def carried(figure: Figure, name: str) -> Gear:
    for item in figure.sheet.gear:
        if item.name.casefold() == name.casefold():
            return item
    raise Refused(f"{figure.name} has no {name}")


def gain(act: Act, figure: Figure, items: Sequence[Gear]) -> None:
    sheet = act.figure(figure).sheet
    if len(sheet.gear) + len(items) > MOST_GEAR:
        raise Refused(f"{figure.name} cannot carry more than {MOST_GEAR} things", "M8")
    act.emit(SheetSet(figure.id, replace(sheet, gear=(*sheet.gear, *items))))


def lose(act: Act, figure: Figure, items: Sequence[Gear]) -> None:
    sheet = act.figure(figure).sheet
    kept = list(sheet.gear)
    for item in items:
        kept.remove(item)
    act.emit(SheetSet(figure.id, replace(sheet, gear=tuple(kept))))
    if act.state.scene.board and any(item.flight for item in items):
        settle(act)


@rule(Give)
def give(act: Act, command: Give) -> None:
    figure = walk_up(act, command)
    other = known_figures(act.state, figure.side).get(act.figure(command.to).id)
    if other is None or other.id == figure.id:
        raise Refused("There is no such figure here")
    item = carried(figure, command.item)
    if other.out:
        raise Refused(f"{other.name} is out of play", "A5")
    if act.state.encounter and other.side != figure.side and not other.peaceful:
        act.forbid(f"{other.name} takes no gifts from the other side in a fight", "M8")
    try:
        within_touch(act, figure, other.pose, other.name)
    except TooFar as too_far:
        spot = spot_near(known(act.state, figure.side), figure, too_far) if command.walk_up else None
        if spot is None:
            raise
        give(act, replace(command, approach=spot, walk_up=False))
        return
    act.tell(f"{figure.name} gives {item.name} to {other.name}.", figure, other)
    gain(act, other, [item])
    lose(act, figure, [item])


@rule(Drop)
def drop(act: Act, command: Drop) -> None:
    """It lies as a bundle, a small plate on the board, until someone takes it."""
    figure = walk_up(act, command)
    item = carried(figure, command.item)
    pieces: tuple[Piece, ...] = ()
    if figure.pose:
        from studwise.ldraw.masonry import floor  # Loads the parts catalogue, which most rules never need.

        pieces = tuple(floor(*_spot_beside(act, figure), 1, 1, _BUNDLE_COLOUR))
        act.emit(PiecesChanged(added=pieces))
    id_ = new_id(item.name, act.state.scene.fixtures, (figure.id, figure.pose))
    ids = tuple(piece.id for piece in pieces)
    act.emit(FixtureSet(id_, Fixture(id_, "loot", item.name, ids, yields=0, loot=(item,), dropped=True)))
    act.tell(f"{figure.name} drops {item.name}.", figure)
    lose(act, figure, [item])


@rule(Loot)
def loot(act: Act, command: Loot) -> None:
    figure = walk_up(act, command)
    fallen = known_figures(act.state, figure.side).get(command.source)
    if fallen:
        if not fallen.out or fallen.out == "fallen":
            raise Refused(f"{fallen.name}'s things cannot just be taken", "A6")
        within_touch(act, figure, fallen.pose, fallen.name)
        name, items = fallen.name, fallen.sheet.gear
        lose(act, fallen, items)
    else:
        chest = known_fixture(act, figure, command.source, "loot")
        name, items = chest.name, chest.loot
        _empty(act, figure, chest)
    gain(act, figure, items)
    haul = ", ".join(item.name for item in items)
    text = f"takes {haul}" if haul == name else f"finds {haul or 'nothing'} {'on' if fallen else 'in'} {name}"
    act.tell(f"{figure.name} {text}.", figure, cue=Cue("grab", figure.id))


@rule(PickPocket)
def pick_pocket(act: Act, command: PickPocket) -> None:
    figure = take_action(act, command)
    target, aim = aim_at_figure(act, command, command.target)
    dice = touching(act, command, "craftiness", target.pose, target.name, aim)
    outcome = contest(act, dice, pool(act.state, target, "search", "defence"))
    # What a pocket holds comes out only after the roll, since a mysterious figure's gear is secret (V1).
    wanted = [item for item in target.sheet.gear if command.item in (None, item.name)]
    if not outcome.success:
        break_cover(act, act.figure(figure))
        act.tell(f"{target.name} catches {figure.name} at it!", figure, target, detail=outcome.sum, rule="A6")
        return
    taken = sorted(wanted, key=lambda item: item.load)[:1]
    text = f"{figure.name} lifts {taken[0].name if taken else 'nothing'} from {target.name}."
    act.tell(text, figure, target, detail=outcome.sum, rule="A6")
    gain(act, figure, taken)
    lose(act, target, taken)


@offering
def offer_taking(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    other = state.figures.get(pointed) if isinstance(pointed, str) else None
    chest = fixture_at(state.scene, pointed, "loot")
    if chest and not chest.open and not chest.locked:
        label = "Pick up" if chest.dropped else "Look inside"
        yield Offer(label, "loot", Loot(figure.id, chest.id), note=chest.name, pieces=chest.pieces)
    if other is None or other.id == figure.id or figure.device or not (other.mysterious or other.sheet.gear):
        return
    if other.out:
        yield Offer("Take its gear", "loot", Loot(figure.id, other.id))
    elif other.side != figure.side and not other.device:
        # The card is kept short: in a fight, and from afar, this is a sneak's trick.
        offer = Offer("Pick pocket", "craftiness", PickPocket(figure.id, other.id), rank=2)
        if figure.hidden:
            yield from near_and_far(state, figure, other.pose, offer)
        elif state.encounter is None:
            yield offer


def _empty(act: Act, figure: Figure, chest: Fixture) -> None:
    within_touch(act, figure, fixture_box(act.state.scene, chest), chest.name)
    if chest.locked:
        act.forbid(f"{chest.name} is locked", "A6")
    if not chest.dropped:
        act.emit(FixtureSet(chest.id, replace(chest, open=True, loot=())), Discovered())
        return
    act.emit(FixtureSet(chest.id, None))
    if chest.pieces:
        act.emit(PiecesChanged(removed=chest.pieces))
        settle(act)


def _spot_beside(act: Act, figure: Figure) -> Cell:
    pose = figure.pose
    assert pose is not None
    crowd = crowd_of(act.state, figure)
    for dx, dy in sorted(product((-1, 0, 1), repeat=2), key=lambda way: abs(way[0]) + abs(way[1])):
        x, y = pose.x + dx, pose.y + dy
        if (x, y) not in pose.feet and room(act.board, Box(x, y, pose.h, 1, 1, 1), crowd=crowd):
            cell = Cell(x, y, act.board.floor(Cell(x, y, pose.h)))
            if cell not in act.board.hazards and pose.h - cell.h <= 3:
                return cell
    raise Refused(f"There is nowhere beside {figure.name} to put it down")
