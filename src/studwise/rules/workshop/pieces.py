"""Placing, turning, painting, erasing and copying pieces."""

from collections.abc import Sequence

from studwise import ldraw
from studwise.board.pieces import Piece
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands import workshop
from studwise.model.events.scenery import FixtureSet, PiecesChanged
from studwise.model.events.workshop import CustomPartsAdded, SmashableSet
from studwise.model.scene import Scene
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.naming import new_id
from studwise.rules.smash.stock import ids_in_use
from studwise.rules.workshop.editing import chosen, need_room, on_table, outline, rebuild


@rule(workshop.PlacePiece)
def place_piece(act: Act, command: workshop.PlacePiece) -> None:
    custom_parts = act.state.scene.custom_parts
    if ldraw.part_info(command.part, custom_parts) is None:
        raise Refused(f"There is no part called {command.part}")
    at = on_table(act.board, command.at)
    piece = ldraw.place(command.part, *at, command.colour, command.turns, custom_parts)
    need_room(act.board, [piece])
    rebuild(act, [piece])


@rule(workshop.TurnPieces)
def turn_pieces(act: Act, command: workshop.TurnPieces) -> None:
    pieces = chosen(act.board, command.pieces)
    _move(act, pieces, ldraw.turned(pieces, command.turns))


@rule(workshop.PaintPieces)
def paint_pieces(act: Act, command: workshop.PaintPieces) -> None:
    clear = ldraw.colour(command.colour).clear
    pieces = chosen(act.board, command.pieces)
    act.emit(PiecesChanged(tuple(piece._replace(colour=command.colour, clear=clear) for piece in pieces)))


@rule(workshop.ErasePieces)
def erase_pieces(act: Act, command: workshop.ErasePieces) -> None:
    rebuild(act, removed=chosen(act.board, command.pieces))


@rule(workshop.StampPieces)
def stamp_pieces(act: Act, command: workshop.StampPieces) -> None:
    pieces = chosen(act.board, command.pieces)
    copies = _set_at(pieces, on_table(act.board, command.at), command.turns)
    if command.move:
        _move(act, pieces, copies)
    else:
        _copy(act, act.state.scene, pieces, copies)


@rule(workshop.DropModel)
def drop_model(act: Act, command: workshop.DropModel) -> None:
    model, own_parts = command.model, act.state.scene.custom_parts
    if model.board is None or not model.board.pieces:
        raise Refused("That model has no scenery in it")
    for name, text in model.custom_parts.items():
        if own_parts.get(name, text) != text:
            raise Refused(f"This scene already has another custom part called {name}: rename one of them")
    if model.custom_parts:
        act.emit(CustomPartsAdded(model.custom_parts))
    pieces = sorted(model.board.pieces.values())
    _copy(act, model, pieces, _set_at(pieces, on_table(act.board, command.at), command.turns))


@rule(workshop.MarkPieces)
def mark_pieces(act: Act, command: workshop.MarkPieces) -> None:
    pieces = chosen(act.board, command.pieces)
    if command.smashable is not None:
        act.emit(SmashableSet({piece.id: command.smashable for piece in pieces}))
    if command.solid is not None:
        doors = (fixture for fixture in act.state.scene.fixtures.values() if fixture.kind == "door")
        if not {id_ for door in doors for id_ in door.pieces}.isdisjoint(command.pieces):
            raise Refused("A door is solid while it is closed: open it, or unmark it first", "M12")
        pieces = [piece._replace(solid=command.solid) for piece in pieces]
    if command.footing is not None:
        pieces = [piece._replace(footing=command.footing) for piece in pieces]
    if (command.solid, command.footing) != (None, None):
        rebuild(act, pieces)


def _set_at(pieces: Sequence[Piece], corner: Cell, turns: int) -> list[Piece]:
    turned = ldraw.turned(pieces, turns)
    x, y, h, *_ = outline(turned)
    return ldraw.moved(turned, corner.x - x, corner.y - y, corner.h - h)


def _move(act: Act, old: Sequence[Piece], new: Sequence[Piece]) -> None:
    need_room(act.board.changed(remove=(piece.id for piece in old)), new)
    rebuild(act, new, old, _successors(old, new))


def _copy(act: Act, source: Scene, old: Sequence[Piece], new: Sequence[Piece]) -> None:
    """A switch that is copied with its door works the new door."""
    need_room(act.board, new)
    rebuild(act, new)
    twins = _successors(old, new)
    if marks := {twins[id_]: mark for id_, mark in source.smashable.items() if id_ in twins}:
        act.emit(SmashableSet(marks))
    whole = [
        thing for thing in source.fixtures.values() if thing.pieces and twins.keys() >= set(thing.pieces)
    ]
    taken = ids_in_use(act.state)
    ids = {}
    for fixture in whole:
        ids[fixture.id] = new_id(fixture.kind, taken, twins[fixture.pieces[0]])
        taken.add(ids[fixture.id])
    for fixture in whole:
        copy = replace(
            fixture,
            id=ids[fixture.id],
            pieces=tuple(twins[id_] for id_ in fixture.pieces),
            works=tuple(ids.get(id_, id_) for id_ in fixture.works if ids.get(id_, id_) in taken),
        )
        act.emit(FixtureSet(copy.id, copy))


def _successors(old: Sequence[Piece], new: Sequence[Piece]) -> dict[int, int]:
    return {before.id: after.id for before, after in zip(old, new, strict=True)}
