"""When something is destroyed: the pile, the collapse, and the marks that go with it (S3, S6)."""

from collections.abc import Iterable, Sequence

from studwise.board.boxes import around, place_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import Cell
from studwise.board.structure import collapse, worth
from studwise.dice.code import DieCode
from studwise.model.bricks import Pile
from studwise.model.events.bricks import Smashed
from studwise.model.events.characters import FigureRemoved
from studwise.model.events.figures import FigureSet
from studwise.model.events.scenery import FixtureSet, HazardSet, LinkSet, PiecesChanged
from studwise.model.events.workshop import SmashableSet
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Cue
from studwise.model.scene import NO_FOOTING, Fixture
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.building.operating import parts_of
from studwise.rules.movement.falling import settle
from studwise.rules.reaching import Place, spot_of
from studwise.rules.rolls.pools import fixed_pool
from studwise.rules.rolls.rolling import roll
from studwise.rules.smash.breakables import Breakable, unsmashable
from studwise.rules.smash.stock import bricks, feet, haul, leave_pile


def demolish(act: Act, by: Figure, target: Breakable, wreck: bool = False) -> None:
    """A prop or a section of wall goes, and with it whatever it held up."""
    prop = target.thing if isinstance(target.thing, Fixture) else None
    lost, fixtures = _all_that_goes(act, target.pieces, prop)
    in_fixtures = {id_ for fixture in fixtures for id_ in fixture.pieces}
    count = sum(worth(piece) for piece in lost if piece.id not in in_fixtures)
    count += sum(_yield(act, fixture.name, fixture.yields, fixture.yields_random) for fixture in fixtures)
    pile = Pile(
        "",
        target.name,
        bricks=count,
        colours=tuple(piece.colour for piece in lost),
        special=tuple(fixture.special_piece for fixture in fixtures if fixture.special_piece),
        gear=tuple(item for fixture in fixtures for item in fixture.loot),
        wreck=wreck,
    )
    act.emit(*(FixtureSet(fixture.id, None) for fixture in fixtures))
    ids = tuple(piece.id for piece in lost)
    if lost:
        _remove(act, lost)
    pile = leave_pile(act, pile, _foot_of(target.spot, by), feet(by))
    name = target.name[0].upper() + target.name[1:]
    text = f"{name} is wrecked. Smash it to get its bricks." if wreck else f"{name} bursts into {haul(pile)}!"
    # Where all the scenery shows, so does its end, whoever caused it.
    about = () if act.state.scene.seen is None else (by,)
    act.tell(text, *about, rule="S3", cue=Cue("burst", at=pile.at, pieces=target.pieces))
    if fallen := ids[len(target.pieces) :]:
        text = f"Down come {bricks(len(fallen))} that it held up!" if len(fallen) > 1 else ""
        act.tell(text, *about, rule="S6", cue=Cue("collapse", at=pile.at, pieces=fallen))
    if not wreck:
        act.emit(Smashed(by.id, prop.id if prop else None, ids))
        act.emit(*(Smashed(by.id, fixture.id) for fixture in fixtures if fixture is not prop))
    if lost:
        settle(act)


def burst(act: Act, by: Figure, target: Figure) -> None:
    """A figure flies into its bricks. A device takes all its parts along (B5)."""
    parts = parts_of(act.state, target)
    pile = leave_pile(act, remains(act, parts), _foot_of(spot_of(target), by), feet(target), feet(by))
    name = target.name if len(parts) == 1 else f"{target.name} gives way, and the whole device"
    act.tell(f"{name} bursts into {haul(pile)}!", target, rule="S3" if len(parts) == 1 else "B5")
    for part in parts:
        act.tell("", part, cue=Cue("burst", target=part.id, at=pile.at))
        # A hero lies where it fell, for the GM to put back together.
        gone = replace(part, out="smashed", pose=part.pose if part.side == HEROES else None)
        act.emit(FigureRemoved(part.id) if part.device else FigureSet(gone), Smashed(by.id, part.id))


def remains(act: Act, figures: Sequence[Figure]) -> Pile:
    sheets = [figure.sheet for figure in figures if figure.device or figure.side != HEROES]
    return Pile(
        "",
        figures[0].name,
        bricks=sum(_yield(act, sheet.name, sheet.yields, sheet.yields_random) for sheet in sheets),
        colours=tuple(colour for figure in figures for colour in _colours(figure)),
        special=tuple(sheet.special_piece for sheet in sheets if sheet.special_piece),
    )


def _colours(figure: Figure) -> Iterable[int]:
    look = figure.sheet.look
    if figure.device and figure.device.model:
        return (piece.colour for piece in figure.device.model)
    return look.torso, look.legs, look.skin


def _yield(act: Act, name: str, fixed: int, random: DieCode | None) -> int:
    return max(0, roll(act, fixed_pool(name, "bricks", random)).total) if random else fixed


def _all_that_goes(
    act: Act, struck: tuple[int, ...], prop: Fixture | None
) -> tuple[list[Piece], list[Fixture]]:
    """The struck pieces first. A fixture that loses any piece goes whole, which may bring down more."""
    scene = act.state.scene
    if scene.board is None or not struck:
        return [], [prop] if prop else []
    board, stays = scene.board, unsmashable(scene)
    lost = {id_: board.pieces[id_] for id_ in struck}
    while True:
        lost |= {piece.id: piece for piece in collapse(board, lost, anchored=stays)}
        fixtures = [
            fixture for fixture in scene.fixtures.values() if not lost.keys().isdisjoint(fixture.pieces)
        ]
        rest = [
            id_ for fixture in fixtures for id_ in fixture.pieces if id_ in board.pieces and id_ not in lost
        ]
        if not rest:
            return list(lost.values()), fixtures
        lost |= {id_: board.pieces[id_] for id_ in rest}


def _remove(act: Act, lost: list[Piece]) -> None:
    scene, before = act.state.scene, act.board
    ids = {piece.id for piece in lost}
    act.emit(PiecesChanged(removed=tuple(piece.id for piece in lost)))
    if marked := sorted(ids.intersection(scene.smashable)):
        act.emit(SmashableSet({}, tuple(marked)))
    act.emit(*(LinkSet(link.tile, None) for link in scene.links.values() if ids & {link.tile, link.to}))
    area = around(box for piece in lost for box in place_of(piece))
    for hazard in scene.hazards.values():
        beneath = ((cell, cell._replace(h=cell.h - 1)) for cell in hazard.cells if _over(area, cell))
        bare = {cell for cell, under in beneath if before.solid(under) and not act.board.solid(under)}
        if not bare:
            continue
        # Lava and water run down to the next floor; a trap is gone with the one that it was in.
        sunk = {cell._replace(h=act.board.floor(cell)) for cell in bare if hazard.kind in NO_FOOTING}
        cells = hazard.cells - bare | sunk
        act.emit(HazardSet(hazard.id, replace(hazard, cells=cells) if cells else None))


def _over(area: Box, cell: Cell) -> bool:
    return 0 <= cell.x - area.x < area.width and 0 <= cell.y - area.y < area.depth


def _foot_of(spot: Place | None, by: Figure) -> Cell | None:
    """The bricks tumble toward whoever struck, if they are to lie anywhere in particular."""
    if not isinstance(spot, Box) or by.pose is None:
        return None
    x = min(max(by.pose.x, spot.x), spot.x + spot.width - 1)
    y = min(max(by.pose.y, spot.y), spot.y + spot.depth - 1)
    return Cell(x, y, spot.h)
