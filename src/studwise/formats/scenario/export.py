"""A game as it stands, written as a scenario in one file."""

import re
from dataclasses import MISSING, Field, fields, is_dataclass
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import tomli_w

from studwise import ldraw
from studwise.board.board import Board
from studwise.errors import Malformed
from studwise.formats.scenario.files import MAIN_FILE
from studwise.formats.scenario.keys import NOTHING, Table
from studwise.formats.scenario.reading import IN_SCENES, VERSION
from studwise.formats.scenario.scenes import Fit
from studwise.formats.setting import read_setting, shipped_settings, write_setting
from studwise.formats.toml import adapter
from studwise.model.scene import Scene
from studwise.model.state import Shelved, State
from studwise.model.value import replace
from studwise.rules.naming import new_id

SETTING_FILE = "setting.toml"

# tomli-w gives each item a line. Its strings never span lines, so this matches only real lists.
_SHORT_LIST = re.compile(r'\[\n((?: +(?:[-+.\w]+|"[\w+-]{0,20}"),\n)+) *\]')


def export_scenario(state: State) -> bytes:
    """A zip of the TOML file, an LDraw map for each scene, and the setting unless it is a shipped one."""
    files: dict[str, str] = {}
    setting = next((name for name in shipped_settings() if read_setting(name) == state.setting), SETTING_FILE)
    if setting == SETTING_FILE:
        files[SETTING_FILE] = write_setting(state.setting)
    scenes = {state.scene.id: Shelved(state.scene, state.figures), **state.shelf}
    table = {
        "version": VERSION,
        "exported": True,
        **_table(state, leave_out=("setting", *IN_SCENES)),
        "setting": setting,
        "stock": state.stock,
        "heroes": [],
        "start": state.scene.id,
        "scenes": {id_: _scene(there, files) for id_, there in scenes.items()},
    }
    text = _SHORT_LIST.sub(lambda items: f"[{' '.join(items[1].split())[:-1]}]", tomli_w.dumps(table))
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in {MAIN_FILE: text, **files}.items():
            # Undated, so that the same game always gives the same bytes.
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, ZIP_DEFLATED)
    return packed.getvalue()


def _scene(there: Shelved, files: dict[str, str]) -> Table:
    scene = there.scene
    table = _table(replace(scene, board=None), leave_out=("id", "links", "smashable"))
    if scene.board is not None:
        table |= _board(scene, scene.board, files)
        table["starts"] = table.get("starts", [])
        for name, cells in scene.seen_ground.items():
            table["seen_ground"][name] = sorted(cells)
        if scene.seen == Board.of():
            del table["seen"]
            table["explored"] = True
    for entry in (*table.get("fixtures", {}).values(), *table.get("hazards", {}).values()):
        del entry["id"]
    for id_, hazard in scene.hazards.items():
        table["hazards"][id_] |= {"cells": sorted(hazard.cells), "hidden": hazard.hidden}
    lists = {
        "smashable": [piece for piece, can in scene.smashable.items() if can],
        "unsmashable": [piece for piece, can in scene.smashable.items() if not can],
        "links": [_table(link) for link in scene.links.values()],
        "figures": [_table(figure) for figure in there.figures.values()],
    }
    return table | {key: items for key, items in lists.items() if items}


def _board(scene: Scene, board: Board, files: dict[str, str]) -> Table:
    """The map is read back at once, and `fit` says whatever it fails to."""
    pieces = [piece._replace(solid=True, footing=True) for piece in sorted(board.pieces.values())]
    table: Table = {}
    model = None
    if pieces:
        name = new_id(scene.id, {file.removesuffix(".ldr") for file in files}) + ".ldr"
        text = ldraw.write_model(sorted(pieces, key=lambda piece: piece.h), scene.custom_parts, scene.name)
        try:
            model = ldraw.read_upload(text.encode(), name)
        except Malformed:
            pass  # Such as a map of unknown parts alone, which then travels in `fit`.
        else:
            files[name] = text
            table = {"map": name, "doors": False}
            if dict(model.custom_parts) != scene.custom_parts:
                table["custom_parts"] = scene.custom_parts

    wanted = {piece.id: piece for piece in pieces}
    placed = model.pieces if model else ()
    right = {piece.id for piece in placed if wanted.get(piece.id) == piece}
    fit = Fit(
        board.extent,
        without=tuple(piece.id for piece in placed if piece.id not in right),
        extra=tuple(piece for piece in pieces if piece.id not in right),
    )
    marks = {
        "not_solid": sorted(piece.id for piece in board.pieces.values() if not piece.solid),
        "no_footing": sorted(piece.id for piece in board.pieces.values() if not piece.footing),
    }
    return table | {"fit": _table(fit)} | {key: ids for key, ids in marks.items() if ids}


def _table(thing: Any, leave_out: tuple[str, ...] = ()) -> Table:
    """Every field of a dataclass that does not have its default."""
    data = adapter(type(thing)).dump_python(thing, mode="json", exclude=set(leave_out))
    table: Table = _without_defaults(thing, data)
    return table


def _without_defaults(thing: Any, data: Any) -> Any:
    if is_dataclass(thing) and isinstance(data, dict):
        written = (field for field in fields(thing) if field.name in data and _worth_writing(thing, field))
        return {
            field.name: _without_defaults(getattr(thing, field.name), data[field.name]) for field in written
        }
    if isinstance(data, dict):
        items = thing.values() if isinstance(thing, dict) else data.values()
        return {key: _without_defaults(item, data[key]) for key, item in zip(data, items, strict=True)}
    if isinstance(data, list):
        members = thing if isinstance(thing, list | tuple) else data
        return [_without_defaults(*pair) for pair in zip(members, data, strict=True)]
    return NOTHING if data is None else data


def _worth_writing(thing: Any, field: Field[Any]) -> bool:
    default = field.default if field.default_factory is MISSING else field.default_factory()
    # `type` says which member of a family this is.
    return field.name == "type" or getattr(thing, field.name) != default
