"""What a blow lands on: a figure, a prop, a wreck, a building site or a section of wall (A4, S4 to S6)."""

from statistics import fmean
from typing import NamedTuple

from studwise.board.board import Board
from studwise.board.boxes import around, place_of
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.pose import AHEAD, Cell, Facing, Pose
from studwise.board.structure import Anchored, facing_to, section
from studwise.errors import Refused
from studwise.model.bricks import Crack, Pile, Site
from studwise.model.commands import Target
from studwise.model.figure import Figure, id_of
from studwise.model.scene import Fixture, Scene
from studwise.model.sheet import NO_DICE
from studwise.model.state import State
from studwise.rules.fighting.harm import resistance
from studwise.rules.knowledge import known_figures, open_to_the_air, within_grasp
from studwise.rules.reaching import Place, fixture_at, fixture_box, spot_of
from studwise.rules.rolls.pools import Pool, fixed_pool
from studwise.rules.smash.stock import heap

NEEDS_A_MACHINE = "Only a machine can break a wall 2 studs thick"
_UNHARMED = Crack()


class Breakable(NamedTuple):
    name: str
    thing: Figure | Fixture | Pile | Site | None
    """None for a section of wall."""
    spot: Place | None
    resistance: Pool
    body_points: int
    damage: int = 0
    smash_damage: int = 0
    pieces: tuple[int, ...] = ()
    """The one aimed at comes first."""
    thick: bool = False
    """Too much for whoever aims at it (S5)."""
    clangs: bool = False

    @property
    def wreck(self) -> bool:
        return isinstance(self.thing, Pile) or (isinstance(self.thing, Figure) and self.thing.out is not None)


def breakable(state: State, figure: Figure, target: Target) -> Breakable:
    """What the figure's side does not know of is refused as if it were not there (V1)."""
    scene, apparent = state.scene, within_grasp(state.scene, figure.side)
    pointed = target if isinstance(target, Cell) else id_of(target)
    if fixture := fixture_at(apparent, pointed):
        return _fixture(state, figure, scene.fixtures[fixture.id])
    if isinstance(pointed, Cell):
        return _section(state, apparent, figure, pointed)
    if pointed in apparent.piles:
        return _wreck(scene.piles[pointed])
    if pointed in apparent.sites:
        return _site(state, scene.sites[pointed])
    other = known_figures(state, figure.side).get(pointed)
    if other is None:
        raise Refused("There is no such figure here")
    if other.out in ("smashed", "fallen"):
        raise Refused(f"Nothing is left of {other.name} to smash", "S3")
    numbers = other.sheet.body_points, other.damage, other.smash_damage
    return Breakable(
        other.name, other, spot_of(other), resistance(state, other), *numbers, clangs=not other.smashable
    )


def is_machine(figure: Figure) -> bool:
    return figure.device is not None and figure.device.machine


def unsmashable(scene: Scene) -> Anchored:
    """S4: the GM's word on each piece, over the defaults."""
    marks = {tile: False for link in scene.links.values() for tile in (link.tile, link.to)}
    marks |= scene.smashable
    for fixture in scene.fixtures.values():
        if not fixture.smashable or not all(marks.get(id_, True) for id_ in fixture.pieces):
            marks |= dict.fromkeys(fixture.pieces, False)
    return lambda piece: not marks.get(piece.id, not _is_ground(piece))


def _fixture(state: State, figure: Figure, fixture: Fixture) -> Breakable:
    board, stays = state.scene.board, unsmashable(state.scene)
    pieces = [board.pieces[id_] for id_ in fixture.pieces if id_ in board.pieces] if board else []
    return Breakable(
        fixture.name,
        fixture,
        fixture_box(state.scene, fixture),
        fixed_pool(fixture.name, state.setting.title("build"), fixture.build),
        max(1, fixture.body_points),
        fixture.damage,
        fixture.smash_damage,
        tuple(piece.id for piece in pieces),
        thick=fixture.thick and not is_machine(figure),
        clangs=not fixture.smashable or any(map(stays, pieces)),
    )


def _wreck(pile: Pile) -> Breakable:
    if not pile.wreck:
        raise Refused("Those bricks are already loose: grab them", "S3")
    return Breakable(f"what is left of {pile.name}", pile, heap(pile), fixed_pool(pile.name, "", NO_DICE), 0)


def _site(state: State, site: Site) -> Breakable:
    """A site is as strong as its builder is skilled, and loses a brick for each result point."""
    builder = state.figures.get(site.parts[0].builder)
    code = state.setting.code(builder.sheet, "build") if builder else state.setting.smashing.thin.build
    return Breakable(
        site.name, site, site.box, fixed_pool(site.name, state.setting.title("build"), code), site.paid
    )


def _section(state: State, apparent: Scene, figure: Figure, cell: Cell) -> Breakable:
    scene, board = state.scene, state.scene.board
    if board is None or figure.pose is None or apparent.board is None:
        raise Refused(f"{figure.name} is not on a board")
    on_the_table = cell.h >= 0 and board.on_table(cell.x, cell.y)
    aimed = board.piece_at(cell) if on_the_table and apparent.board.piece_at(cell) else None
    if aimed is None or aimed.shape.kind is Kind.FIGURE or not open_to_the_air(board, [aimed.id]):
        raise Refused("There is nothing there to smash", "S6")
    found = section(board, cell, _way_in(board, figure.pose, cell))
    stays, machine = unsmashable(scene), is_machine(figure)
    props = {id_ for fixture in apparent.fixtures.values() for id_ in fixture.pieces}
    wall = [piece for piece in found.pieces if piece.id not in props and not _is_ground(piece)]
    # Everyone knows a baseplate for what it is, so that one clangs without a word about machines.
    too_thick = aimed.id in found.thick and not machine and not (stays(aimed) and _is_ground(aimed))
    if not machine and not too_thick:
        wall = [piece for piece in wall if piece.id not in found.thick]
    if _is_ground(aimed) or not wall:
        wall = [aimed]
    # The place is that of the wall as it looks, whatever the GM has marked in it (S4).
    spot = _within(around(box for piece in wall for box in place_of(piece)), found.box)
    wall = [aimed] if stays(aimed) else [piece for piece in wall if not stays(piece)] or [aimed]
    wall.sort(key=lambda piece: piece.id != aimed.id)
    thick = any(piece.id in found.thick for piece in wall)
    numbers = state.setting.smashing.thick if thick else state.setting.smashing.thin
    # Damage is kept on the pieces, so an aim that shifts keeps the share that it still has in common.
    cracks = [scene.cracks.get(piece.id, _UNHARMED) for piece in wall]
    return Breakable(
        "the wall",
        None,
        spot,
        fixed_pool("The wall", state.setting.title("build"), numbers.build),
        numbers.body_points,
        min(numbers.body_points - 1, round(fmean(crack.damage for crack in cracks))),
        min(numbers.body_points - 1, round(fmean(crack.smash_damage for crack in cracks))),
        tuple(piece.id for piece in wall),
        thick=too_thick,
        clangs=stays(aimed),
    )


def _is_ground(piece: Piece) -> bool:
    return piece.shape.kind is Kind.BASEPLATE


def _way_in(board: Board, pose: Pose, cell: Cell) -> Facing:
    """Square to the wall's open face, however far to one side the attacker stands."""
    east, north = cell.x + 0.5 - pose.centre[0], cell.y + 0.5 - pose.centre[1]
    open_faces = {
        facing: dx * east + dy * north
        for facing, (dx, dy) in AHEAD.items()
        if not board.solid(Cell(cell.x - dx, cell.y - dy, cell.h)) and dx * east + dy * north > 0
    }
    return max(open_faces, key=open_faces.__getitem__) if open_faces else facing_to(pose, cell)


def _within(box: Box, limit: Box) -> Box:
    low = [max(box[axis], limit[axis]) for axis in range(3)]
    high = [min(box[axis] + box[axis + 3], limit[axis] + limit[axis + 3]) for axis in range(3)]
    return Box(*low, *(max(1, end - start) for start, end in zip(low, high, strict=True)))
