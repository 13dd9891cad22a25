"""One of a scenario's scenes. Whatever is not handled here is read straight into the field of its name."""

from collections.abc import Callable
from typing import Any

from studwise import ldraw
from studwise.board.board import Board
from studwise.board.pieces import Box
from studwise.formats.scenario.keys import At, Table, keys_of
from studwise.formats.scenario.models import door_fixtures
from studwise.formats.scenario.places import pieces_at, standing_at, surfaces_at, tile_at
from studwise.formats.scenario.story import checks_from, triggers_from
from studwise.formats.setting import with_gear
from studwise.formats.toml import did_you_mean
from studwise.model.pieces import Pieces
from studwise.model.scene import Fixture, Hazard, Link, Scene, painted
from studwise.model.setting import Setting
from studwise.model.value import replace, value
from studwise.rules.workshop.layouts import starts_before

_SHORTHANDS = ("map", "fit", "doors", "explored", "not_solid", "no_footing", "unsmashable")
SCENE_KEYS = (*(key for key in keys_of(Scene) if key not in ("id", "board")), *_SHORTHANDS)


@value
class Fit:
    """What an LDraw file cannot say of a board. An export writes it."""

    extent: Box | None = None
    without: tuple[int, ...] = ()
    extra: Pieces = ()

    def board(self, model: "ldraw.Model | None") -> Board:
        pieces = model.pieces if model else ()
        gone = set(self.without)
        kept = [piece for piece in pieces if piece.id not in gone]
        return Board.of([*kept, *self.extra], self.extent or (model.size if model else None))


def scene_from(
    id_: str, table: Table, setting: Setting, at: At, read_map: Callable[[str, At], "ldraw.Model"]
) -> Scene:
    table = {"name": id_.replace("-", " ").replace("_", " ").capitalize(), **table, "id": id_}
    model = read_map((at / "map").read(table.pop("map"), str), at / "map") if "map" in table else None
    board = (at / "fit").read(table.pop("fit", {}), Fit).board(model) if model or "fit" in table else None
    if model:
        table.setdefault("custom_parts", dict(model.custom_parts))

    fixtures = _fixtures(table.pop("fixtures", {}), board, setting, at / "fixtures")
    if (at / "doors").read(table.pop("doors", True), bool) and model and board:
        fixtures |= door_fixtures(model, board, fixtures)

    def marked(key: str) -> list[int]:
        return pieces_at(table.pop(key, []), board, at / key)

    not_solid = marked("not_solid")
    beneath = board and _marked(board, not_solid, solid=False)  # A hazard lies under what is not solid.
    hazards = _hazards(table.pop("hazards", {}), beneath, at / "hazards")
    if not at.exported:
        _check_works(fixtures, hazards, at / "fixtures")

    smashable = dict.fromkeys(marked("smashable"), True) | dict.fromkeys(marked("unsmashable"), False)
    open_doors = (door for door in fixtures.values() if door.kind == "door" and door.open)
    not_solid += [piece for door in open_doors for piece in door.pieces]
    no_footing = marked("no_footing")
    if board:
        board = _marked(_marked(board, not_solid, solid=False), no_footing, footing=False)
        board = painted(board, hazards.values())

    written = table.pop("starts", None)
    starts = [standing_at(pose, board, here) for here, pose in (at / "starts").each(_poses(written))]
    fighting = (at / "fight_starts").each(_poses(table.get("fight_starts")))
    table["fight_starts"] = [standing_at(pose, board, here) for here, pose in fighting]
    table["triggers"] = triggers_from(table.get("triggers", {}), board, setting, at / "triggers")
    table["checks"] = checks_from(table.get("checks", {}), board, at / "checks")
    links = _links(table.pop("links", []), board, at / "links")
    explored = (at / "explored").read(table.pop("explored", False), bool)
    scene = at.read(table, Scene)
    return replace(
        scene,
        board=board,
        seen=Board.of() if explored and board else scene.seen,
        fixtures=fixtures,
        hazards=hazards,
        links=links,
        smashable=smashable,
        starts=starts_before(board) if board and written is None else tuple(starts),
    )


def _poses(written: Any) -> Any:
    one = isinstance(written, list) and written and not isinstance(written[0], list)
    return [written] if one else written or []


def _marked(board: Board, ids: list[int], **marks: Any) -> Board:
    return board.changed(board.pieces[id_]._replace(**marks) for id_ in ids if id_ in board.pieces)


def _fixtures(data: Any, board: Board | None, setting: Setting, at: At) -> dict[str, Fixture]:
    fixtures = {}
    for id_, entry in at.table(data).items():
        table = {"name": id_.replace("-", " ").capitalize(), **(at / id_).table(entry), "id": id_}
        table["pieces"] = pieces_at(table.get("pieces", []), board, at / id_ / "pieces")
        if board and table.get("kind") == "door" and not (table["pieces"] or at.exported):
            raise (at / id_ / "pieces").mistake("this is missing; say which pieces are the door")
        carried = with_gear({"gear": table.get("loot", [])}, setting.gear, at.file, (at / id_).key)
        table["loot"] = carried["gear"]
        fixtures[id_] = (at / id_).read(table, Fixture)
    return fixtures


def _hazards(data: Any, board: Board | None, at: At) -> dict[str, Hazard]:
    hazards = {}
    for id_, entry in at.table(data).items():
        table = {**(at / id_).table(entry, keys_of(Hazard)), "id": id_}
        table.setdefault("hidden", table.get("kind") == "trap")
        if table.get("cells"):
            table["cells"] = surfaces_at(table["cells"], board, at / id_ / "cells")
        hazards[id_] = (at / id_).read(table, Hazard)
    return hazards


def _links(data: Any, board: Board | None, at: At) -> dict[int, Link]:
    links = {}
    for here, entry in at.each(data):
        table = here.table(entry, (*keys_of(Link), "both_ways"))
        both_ways = (here / "both_ways").read(table.pop("both_ways", False), bool)
        ends = {end: tile_at(table[end], board, here / end) for end in ("tile", "to") if end in table}
        link = here.read(table | ends, Link)
        if link.tile == link.to:
            raise here.mistake("a tile cannot lead to itself")
        links[link.tile] = link
        if both_ways:
            links[link.to] = replace(link, tile=link.to, to=link.tile)
    return links


def _check_works(fixtures: dict[str, Fixture], hazards: dict[str, Hazard], at: At) -> None:
    known = [*fixtures, *hazards]
    for fixture in fixtures.values():
        for id_ in fixture.works:
            if id_ not in known:
                cause = f"the scene has no door or trap {id_!r}" + did_you_mean(id_, known)
                raise (at / fixture.id / "works").mistake(cause)
