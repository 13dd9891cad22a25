"""Changing the board by hand, so that what is marked on it and who stands on it stay true."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from studwise.board.board import MOST_PLATES, Board, fills
from studwise.board.boxes import around, boxes_of, grown, overlap, place_of
from studwise.board.gait import Crowd, body
from studwise.board.movement import footing
from studwise.board.pieces import Box, Piece
from studwise.board.places import nearest_free, room
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.events.bricks import CracksSet
from studwise.model.events.figures import Moved
from studwise.model.events.scenery import FixtureSet, HazardSet, LinkSet, PiecesChanged
from studwise.model.events.workshop import SmashableSet, StartsSet
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.movement.routing import crowd_of, gait_of, space
from studwise.rules.smash.stock import settle_piles

FARTHEST_NUDGE = 32


def chosen(board: Board, ids: Iterable[int]) -> list[Piece]:
    pieces = [board.pieces[id_] for id_ in dict.fromkeys(ids) if id_ in board.pieces]
    if not pieces:
        raise Refused("Choose some pieces first")
    return pieces


def on_table(board: Board, cell: Cell) -> Cell:
    if not (board.on_table(cell.x, cell.y) and 0 <= cell.h <= MOST_PLATES):
        raise Refused("That is off the table", "G2")
    return cell


def dragged(board: Board, start: Cell, end: Cell) -> Box:
    """The rectangle between two corners, at the height of the first."""
    corners = on_table(board, start), on_table(board, end)
    return around(Box(x, y, start.h, 1, 1, 1) for x, y, _ in corners)


def outline(pieces: Iterable[Piece]) -> Box:
    return around(box for piece in pieces for box in place_of(piece))


def need_room(board: Board, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        boxes = boxes_of(piece) if fills(piece) else []
        if piece.id in board.pieces or any(fills(other) for box in boxes for other in board.pieces_in(box)):
            raise Refused("Other pieces are in the way")


def rebuild(
    act: Act,
    added: Sequence[Piece] = (),
    removed: Sequence[Piece] = (),
    successors: Mapping[int, int] | None = None,
) -> None:
    """Change the pieces. A removed piece hands its marks on to its successor, if it has one."""
    for site in act.state.scene.sites.values():
        if site.box and any(
            overlap(site.box, box) for piece in added if fills(piece) for box in boxes_of(piece)
        ):
            raise Refused(f"{site.name} is being built there", "B2")
    act.emit(PiecesChanged(tuple(added), tuple(piece.id for piece in removed)))
    area = outline([*added, *removed])
    if removed:
        _hand_on_marks(act, {piece.id: (successors or {}).get(piece.id) for piece in removed})
        _unpaint_the_air(act, area)
    settle_piles(act)
    make_way(act, area)


def make_way(act: Act, area: Box) -> None:
    """Whoever is left in a solid or without footing is set down nearby, unhurt. So is a starting spot."""
    near = grown(area, 0, 3)
    for figure in act.state.figures.values():
        if figure.pose is None or figure.aboard or not overlap(near, space(act.state, figure, figure.pose)):
            continue
        gait = gait_of(act.state, figure)
        if footing(act.board, figure.pose, gait=gait) or (figure.held and room(act.board, figure.pose)):
            continue
        crowd = crowd_of(act.state, figure)
        pose = nearest_free(act.board, figure.pose, gait=gait, crowd=crowd, within=FARTHEST_NUDGE)
        if pose is None:
            raise Refused(f"{figure.name} would have nowhere to stand: move them first")
        crew = [other.id for other in act.state.figures.values() if other.aboard == figure.id and other.pose]
        act.emit(*(Moved(id_, pose) for id_ in (figure.id, *crew)))

    starts = list(act.state.scene.starts)
    for index, start in enumerate(starts):
        if overlap(near, body(start)) and not footing(act.board, start):
            others = Crowd(tuple(other for other in starts if other != start))
            starts[index] = nearest_free(act.board, start, crowd=others, within=FARTHEST_NUDGE) or start
    if tuple(starts) != act.state.scene.starts:
        act.emit(StartsSet(tuple(starts)))


def set_fixture_pieces(act: Act, id_: str, pieces: Collection[int]) -> None:
    """A fixture that loses its last piece is gone."""
    act.emit(
        FixtureSet(id_, replace(act.state.scene.fixtures[id_], pieces=tuple(pieces)) if pieces else None)
    )
    if not pieces:
        disconnect(act, id_)


def set_hazard_cells(act: Act, id_: str, cells: frozenset[Cell]) -> None:
    """A hazard that loses its last surface is gone."""
    hazard = act.state.scene.hazards[id_]
    if not cells:
        act.emit(HazardSet(id_, None))
        disconnect(act, id_)
    elif cells != hazard.cells:
        act.emit(HazardSet(id_, replace(hazard, cells=cells)))


def disconnect(act: Act, id_: str) -> None:
    """No switch works what is gone."""
    for switch in act.state.scene.fixtures.values():
        if id_ in switch.works:
            works = tuple(other for other in switch.works if other != id_)
            act.emit(FixtureSet(switch.id, replace(switch, works=works)))


def _hand_on_marks(act: Act, heirs: dict[int, int | None]) -> None:
    scene = act.state.scene
    for fixture in scene.fixtures.values():
        if not heirs.keys().isdisjoint(fixture.pieces):
            pieces = (heirs.get(id_, id_) for id_ in fixture.pieces)
            set_fixture_pieces(act, fixture.id, [id_ for id_ in pieces if id_ is not None])

    links = [link for link in scene.links.values() if link.tile in heirs or link.to in heirs]
    act.emit(*(LinkSet(link.tile, None) for link in links))
    for link in links:
        tile, to = heirs.get(link.tile, link.tile), heirs.get(link.to, link.to)
        if tile is not None and to is not None:
            act.emit(LinkSet(tile, replace(link, tile=tile, to=to)))

    if cracked := tuple(id_ for id_ in heirs if id_ in scene.cracks):
        act.emit(CracksSet({}, cracked))
    if marked := tuple(id_ for id_ in heirs if id_ in scene.smashable):
        inherited = {heir: scene.smashable[id_] for id_ in marked if (heir := heirs[id_]) is not None}
        act.emit(SmashableSet(inherited, marked))


def _unpaint_the_air(act: Act, area: Box) -> None:
    for hazard in act.state.scene.hazards.values():
        near = (cell for cell in hazard.cells if overlap(area, Box(cell.x, cell.y, cell.h - 1, 1, 1, 1)))
        if in_the_air := {cell for cell in near if not act.board.solid(cell._replace(h=cell.h - 1))}:
            set_hazard_cells(act, hazard.id, hazard.cells - in_the_air)
