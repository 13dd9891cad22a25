"""Marking doors, props and the like, linking teleport tiles, and saying where heroes start."""

from studwise.board.boxes import overlap
from studwise.board.gait import Crowd, body
from studwise.board.pieces import Box
from studwise.board.places import nearest_free
from studwise.board.pose import Pose
from studwise.board.structure import worth
from studwise.board.teleports import why_no_teleport
from studwise.errors import Refused
from studwise.model.commands import workshop
from studwise.model.events.scenery import FixtureSet, LinkSet
from studwise.model.events.workshop import StartsSet
from studwise.model.scene import Fixture, Link
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.naming import new_id
from studwise.rules.smash.stock import ids_in_use
from studwise.rules.workshop.editing import chosen, on_table, rebuild, set_fixture_pieces

MOST_STARTS = 50
_NAMES = {"loot": "Chest"}


@rule(workshop.MarkFixture)
def mark_fixture(act: Act, command: workshop.MarkFixture) -> None:
    """In a scene without a board, a fixture is just its name."""
    scene, kind = act.state.scene, command.kind
    pieces = chosen(scene.board, command.pieces) if scene.board else []
    ids = tuple(piece.id for piece in pieces)
    name = command.name.strip() or _NAMES.get(kind, kind.capitalize())
    id_ = new_id(kind, ids_in_use(act.state), min(ids, default=name))
    fixture = Fixture(id_, kind, name, ids, shovable=kind == "prop")
    if kind != "prop":
        fixture = replace(fixture, yields=sum(map(worth, pieces)))
    _set(act, fixture)


@rule(workshop.EditFixture)
def edit_fixture(act: Act, command: workshop.EditFixture) -> None:
    scene, fixture = act.state.scene, command.fixture
    before = _fixture(act, fixture.id)
    if not {*scene.fixtures, *scene.hazards}.issuperset(fixture.works):
        raise Refused(f"{fixture.name} is set to work something that is not in this scene")
    if fixture.pieces != before.pieces:
        fixture = replace(fixture, pieces=tuple(piece.id for piece in chosen(act.board, fixture.pieces)))
    _set(act, fixture)


@rule(workshop.UnmarkFixture)
def unmark_fixture(act: Act, command: workshop.UnmarkFixture) -> None:
    open_leaves = _open_leaves(act)
    set_fixture_pieces(act, _fixture(act, command.id).id, ())
    _swing_doors(act, open_leaves)


@rule(workshop.LinkTiles)
def link_tiles(act: Act, command: workshop.LinkTiles) -> None:
    if not act.setting.teleports:
        raise Refused("This setting has no teleporting", "T1")
    for end in command.tile, command.to:
        if refusal := why_no_teleport(act.board, chosen(act.board, [end])[0]):
            raise refusal
    if command.tile == command.to:
        raise Refused("A tile cannot lead to itself: choose another teleport tile", "T2")
    act.emit(LinkSet(command.tile, Link(command.tile, command.to, command.hidden)))
    back = act.state.scene.links.get(command.to)
    if command.both_ways:
        act.emit(LinkSet(command.to, Link(command.to, command.tile, command.hidden)))
    elif back and back.to == command.tile:
        act.emit(LinkSet(command.to, None))


@rule(workshop.UnlinkTile)
def unlink_tile(act: Act, command: workshop.UnlinkTile) -> None:
    links = [link for link in act.state.scene.links.values() if command.tile in (link.tile, link.to)]
    if not links:
        raise Refused("That tile is not linked", "T2")
    act.emit(*(LinkSet(link.tile, None) for link in links))


@rule(workshop.AddStart)
def add_start(act: Act, command: workshop.AddStart) -> None:
    starts = act.state.scene.starts
    if len(starts) >= MOST_STARTS:
        raise Refused(f"A scene can have at most {MOST_STARTS} starting spots")
    wanted = Pose(*on_table(act.board, command.at), command.facing)
    pose = nearest_free(act.board, wanted, crowd=Crowd(starts), within=2)
    if pose is None:
        raise Refused("A starting spot needs two free studs side by side", "M1")
    act.emit(StartsSet((*starts, pose)))


@rule(workshop.RemoveStart)
def remove_start(act: Act, command: workshop.RemoveStart) -> None:
    starts = act.state.scene.starts
    kept = tuple(start for start in starts if not overlap(body(start), Box(*command.at, 1, 1, 3)))
    if kept == starts:
        raise Refused("There is no starting spot there")
    act.emit(StartsSet(kept))


def _set(act: Act, fixture: Fixture) -> None:
    """A piece belongs to one fixture at most."""
    open_leaves, claimed = _open_leaves(act), set(fixture.pieces)
    act.emit(FixtureSet(fixture.id, fixture))
    for other in act.state.scene.fixtures.values():
        if other.id != fixture.id and not claimed.isdisjoint(other.pieces):
            set_fixture_pieces(act, other.id, [id_ for id_ in other.pieces if id_ not in claimed])
    _swing_doors(act, open_leaves)


def _open_leaves(act: Act) -> set[int]:
    doors = (door for door in act.state.scene.fixtures.values() if door.kind == "door" and door.open)
    return {id_ for door in doors for id_ in door.pieces}


def _swing_doors(act: Act, were_open: set[int]) -> None:
    """Just the pieces of open doors fill no cells (M12)."""
    are_open = _open_leaves(act)
    if swung := sorted(were_open ^ are_open):
        rebuild(act, [piece._replace(solid=piece.id not in are_open) for piece in chosen(act.board, swung)])


def _fixture(act: Act, id_: str) -> Fixture:
    if id_ not in act.state.scene.fixtures:
        raise Refused("There is no such thing here")
    return act.state.scene.fixtures[id_]
