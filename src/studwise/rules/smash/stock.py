"""Piles of bricks, and the stock that they are grabbed into (S3)."""

from collections import Counter
from collections.abc import Iterable, Iterator

from studwise.board.pieces import Box
from studwise.board.places import surface_at
from studwise.board.pose import TALL, Cell
from studwise.board.sight import FULL_COVER, cover, distance
from studwise.errors import Refused
from studwise.model.bricks import Hoard, Pile
from studwise.model.commands.smashing import Grab, SetStock
from studwise.model.events.bricks import CracksSet, Grabbed, PileSet, StockSet
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.sheet import MOST_GEAR
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import walk_up
from studwise.rules.characters.gear import gain
from studwise.rules.knowledge import within_grasp
from studwise.rules.naming import new_id
from studwise.rules.offering import offering
from studwise.rules.reaching import touch_of, within_touch

MOST_COLOURS = 40
"""A pile remembers no more than can be drawn."""
STOCK_COLOURS = 3


def bricks(count: int) -> str:
    return f"{count} brick{'s' * (count != 1)}"


def haul(pile: Pile) -> str:
    """Such as "8 bricks and power cell"."""
    things = [*pile.special, *(item.name for item in pile.gear)]
    return " and ".join([bricks(pile.bricks), *things] if pile.bricks or not things else things)


def ids_in_use(state: State) -> set[str]:
    """Anything that can be pointed at needs an id of its own."""
    scene = state.scene
    shelved = (id_ for there in state.shelf.values() for id_ in there.figures)
    return {*state.figures, *scene.fixtures, *scene.hazards, *scene.piles, *scene.sites, *shelved}


def hoard_of(state: State, side: str) -> Hoard:
    return state.hoards.get(side) or Hoard()


def add_to_stock(act: Act, side: str, count: int, *special: str, colours: tuple[int, ...] = ()) -> None:
    hoard = hoard_of(act.state, side)
    commonest = tuple(colour for colour, _ in Counter(colours).most_common(STOCK_COLOURS))
    hoard = Hoard((*hoard.special, *filter(None, special)), commonest or hoard.colours)
    act.emit(StockSet(side, act.state.stock.get(side, 0) + count, hoard))


def leave_pile(act: Act, pile: Pile, *near: Cell | None) -> Pile:
    """Put it on the first safe floor under these places. A pile of nothing is not kept."""
    at = next((floor for cell in near if cell and (floor := _safe_floor(act, cell))), None)
    at = at or next(filter(None, near), None)
    id_ = new_id("pile", ids_in_use(act.state), at)
    pile = replace(pile, id=id_, at=at, colours=pile.colours[:MOST_COLOURS])
    if pile.bricks or pile.special or pile.gear:
        act.emit(PileSet(id_, pile))
    return pile


def heap(pile: Pile) -> Box | None:
    """It is measured to at the height of a figure's middle, since anyone can bend down."""
    return pile.at and Box(*pile.at, 1, 1, TALL // 2 + 1)


def feet(figure: Figure) -> Cell | None:
    return figure.pose and Cell(*figure.pose[:3])


@rule(Grab)
def grab(act: Act, command: Grab) -> None:
    figure = walk_up(act, command)
    if command.pile not in within_grasp(act.state.scene, figure.side).piles:
        raise Refused("There is no such pile here", "S3")
    pile = act.state.scene.piles[command.pile]
    if pile.wreck:
        raise Refused("A wreck yields nothing until it is smashed", "S3")
    within_touch(act, figure, heap(pile), "the pile", "S3")
    take(act, figure, pile)


def take(act: Act, figure: Figure, pile: Pile) -> None:
    """Gear that the figure has no hands for stays behind."""
    hands = 0 if figure.device else MOST_GEAR - len(figure.sheet.gear)
    taken, left = replace(pile, gear=pile.gear[:hands]), pile.gear[hands:]
    if not (taken.bricks or taken.special or taken.gear):
        return
    act.emit(PileSet(pile.id, replace(pile, bricks=0, special=(), gear=left) if left else None))
    add_to_stock(act, figure.side, pile.bricks, *pile.special, colours=pile.colours)
    if taken.gear:
        gain(act, figure, taken.gear)
    act.emit(Grabbed(figure.id, pile.bricks, pile.special))
    cue = Cue("grab", figure.id, pile.id, at=pile.at, text=f"+{bricks(pile.bricks)}")
    act.tell(f"{figure.name} grabs {haul(taken)}.", figure, cue=cue)


def catch(act: Act, figure: Figure, piles: Iterable[Pile]) -> None:
    """What a figure breaks by hand tumbles toward it, unless it drops a long way."""
    for pile in piles:
        spot = heap(pile)
        far = figure.pose and spot and distance(figure.pose, spot) > 2 * touch_of(act.setting, figure)
        if not far and not figure.out:
            take(act, act.figure(figure), pile)


def grab_near(act: Act, figure: Figure) -> None:
    if figure.pose is None or figure.out:
        return
    studs = touch_of(act.setting, figure)
    for pile in act.state.scene.piles.values():
        spot = None if pile.wreck else heap(pile)
        if spot and distance(figure.pose, spot) <= studs and cover(act.board, figure.pose, spot) < FULL_COVER:
            take(act, act.figure(figure), pile)


def grab_what_is_near(act: Act, before: State) -> None:
    """Grabbing is free, so nobody has to ask. One who is hiding leaves the pile alone."""
    piles = act.state.scene.piles
    if not piles:
        return
    for id_, figure in act.state.figures.items():
        was = before.figures.get(id_)
        changed = piles is not before.scene.piles or was is None or was.pose != figure.pose
        if changed and not figure.hidden:
            grab_near(act, figure)


@rule(SetStock)
def set_stock(act: Act, command: SetStock) -> None:
    hoard = hoard_of(act.state, command.side)
    if command.special is not None:
        hoard = replace(hoard, special=command.special)
    act.emit(StockSet(command.side, command.bricks, hoard))
    held = haul(Pile("", "", bricks=command.bricks, special=hoard.special))
    act.tell(
        f"The GM sets the stock of the {command.side} to {held}.", kind="gm", secret=command.side != HEROES
    )


@offering
def offer_grab(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    pile = state.scene.piles.get(pointed) if isinstance(pointed, str) else None
    if pile and not pile.wreck:
        yield Offer("Grab", "grab", Grab(figure.id, pile.id), note=haul(pile))


def _safe_floor(act: Act, cell: Cell) -> Cell | None:
    board = act.board
    if not board.on_table(cell.x, cell.y) or board.solid(cell):
        return None
    floor = cell._replace(h=board.floor(cell))
    return None if floor in board.hazards else floor


def settle_piles(act: Act) -> None:
    """A pile drops to the floor, or rises onto what was built there."""
    for pile in act.state.scene.piles.values():
        if pile.at and (floor := surface_at(act.board, pile.at)) != pile.at:
            act.emit(PileSet(pile.id, replace(pile, at=floor)))


def follow_the_board(act: Act, before: State) -> None:
    """However the board has changed, piles lie on it and cracks go with their pieces."""
    scene = act.state.scene
    if scene.board is None or scene.board is before.scene.board:
        return
    if gone := tuple(id_ for id_ in scene.cracks if id_ not in scene.board.pieces):
        act.emit(CracksSet({}, gone))
    settle_piles(act)
