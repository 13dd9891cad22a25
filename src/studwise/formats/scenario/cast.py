"""A scenario's heroes and foes: one of the setting's, with whatever differs."""

from collections.abc import Container
from typing import Any

from studwise.board.board import Board
from studwise.formats.scenario.keys import At, Table, keys_of
from studwise.formats.scenario.places import standing_at
from studwise.formats.setting import check_sheet, with_gear
from studwise.formats.toml import adapter, did_you_mean
from studwise.model.figure import FOES, HEROES, Figure
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet
from studwise.rules.naming import new_id

GROUPS: dict[str, Table] = {
    "heroes": {"side": HEROES, "orders": {"offer_points": True}},
    "foes": {"side": FOES},
    "figures": {},
}
"""The lists that a figure can stand in, and what each takes for granted."""


def figure_from(
    data: Any, group: str, setting: Setting, board: Board | None, taken: Container[str], at: At
) -> Figure:
    """The keys of a figure and of its sheet stand side by side. A name alone is short for `like`."""
    own_keys = keys_of(Figure)
    keys = ["like", *own_keys, *keys_of(Sheet)]
    hints = {"count": "list each figure by itself; only a trigger's `bring` has a count"}
    table = at.table({"like": data} if isinstance(data, str) else data, keys, hints)
    sheet = _like(table.pop("like"), group, setting, at / "like") if "like" in table else {}
    written = {key: table.pop(key) for key in list(table) if key not in own_keys}
    for key, change in (written | (at / "sheet").table(table.pop("sheet", {}))).items():
        sheet[key] = (
            sheet[key] | change if isinstance(change, dict) and key in sheet and sheet[key] else change
        )

    table["sheet"] = at.read(with_gear(sheet, setting.gear, at.file, at.key), Sheet)
    check_sheet(table["sheet"], setting, at.file, at.key)
    if "pose" in table:
        table["pose"] = standing_at(table["pose"], board, at / "pose")
    elif board and group == "foes":
        raise (at / "pose").mistake('this is missing; say where it stands, like [12, 3, 1, "N"]')
    place = table.get("pose") if group != "heroes" else None
    figure = at.read({"id": new_id(table["sheet"].name, taken, place), **GROUPS[group], **table}, Figure)
    if figure.id in taken:
        raise (at / "id").mistake(f"two figures have the id {figure.id!r}")
    return figure


def _like(data: Any, group: str, setting: Setting, at: At) -> Table:
    sheets = setting.foes | setting.heroes if group == "heroes" else setting.heroes | setting.foes
    key = at.read(data, str)
    sheet = sheets.get(key) or sheets.get(key.lower())
    if sheet is None:
        raise at.mistake(f"the setting has no hero or foe {key[:60]!r}" + did_you_mean(key, sheets))
    table: Table = adapter(Sheet).dump_python(sheet, mode="json")
    return table
