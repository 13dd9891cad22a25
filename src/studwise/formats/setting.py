"""Setting files: the shipped ones, and a GM's own, which may `extend` one and give only what differs."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any

import tomli_w

from studwise.errors import Malformed
from studwise.formats.toml import Key, adapter, checked, did_you_mean, mistake_at, read_table
from studwise.model.device import Blueprint
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet

DEFAULT_SETTING = "space-bricks"
MOST_BYTES = 1_000_000

Table = dict[str, Any]

_SHIPPED = files("studwise") / "content" / "settings"
_COLLECTIONS = ("attributes", "skills", "gear", "spells", "blueprints", "heroes", "foes")


def shipped_settings() -> list[str]:
    return sorted(
        file.name.removesuffix(".toml") for file in _SHIPPED.iterdir() if file.name.endswith(".toml")
    )


def read_setting(source: str | Path | bytes = DEFAULT_SETTING, name: str | None = None) -> Setting:
    """A shipped setting by its name, or a GM's file by its path or its bytes.

    >>> read_setting(b'extends = "space-bricks"\\ndice.wild = "cancel"').dice.wild
    <Wild.CANCEL: 'cancel'>
    """
    name = name or ("the setting" if isinstance(source, bytes) else str(source))
    if isinstance(source, str):
        if source in shipped_settings() or not (Path(source).suffix or Path(source).exists()):
            return setting_from({"extends": source}, name)
        source = Path(source)
    return setting_from(read_table(source, name, MOST_BYTES), name)


def setting_from(table: Table, name: str) -> Setting:
    """A setting from a file's keys. It can extend only a shipped one, so it reads no other file."""
    table = _extended(table, name)
    if "attributes" not in table:
        raise Malformed(
            f'{name}: to change only some of a setting, begin with: extends = "{DEFAULT_SETTING}"'
        )
    for group in ("heroes", "foes"):
        if isinstance(sheets := table.get(group), dict):
            table[group] = {
                key: with_gear(sheet, table.get("gear"), name, (group, key)) for key, sheet in sheets.items()
            }
    setting = checked(table, Setting, name)
    _check(setting, name)
    return setting


def write_setting(setting: Setting) -> str:
    """The text of a file that reads back as the same setting."""
    table = adapter(Setting).dump_python(setting, mode="json", exclude_defaults=True)
    gear_keys = [(gear, key) for key, gear in table.get("gear", {}).items()]
    for sheet in (*table.get("heroes", {}).values(), *table.get("foes", {}).values()):
        if "gear" in sheet:
            sheet["gear"] = [
                next((key for gear, key in gear_keys if gear == own), own) for own in sheet["gear"]
            ]
    return tomli_w.dumps(table)


def with_gear(sheet: Any, gear: Any, name: str, key: Key = ()) -> Any:
    """A sheet's table in which gear given by its key is written out."""
    if not (isinstance(sheet, dict) and isinstance(sheet.get("gear"), list | str)):
        return sheet
    gear = gear if isinstance(gear, dict) else {}
    carried = [sheet["gear"]] if isinstance(sheet["gear"], str) else sheet["gear"]
    _check_known((item for item in carried if isinstance(item, str)), gear, "gear", name, (*key, "gear"))
    return {**sheet, "gear": [gear[item] if isinstance(item, str) else item for item in carried]}


def check_sheet(sheet: Sheet, setting: Setting, name: str, key: Key = ()) -> None:
    """Refuse a sheet that names an attribute, skill or spell which the setting lacks."""
    _check_known(sheet.attributes, setting.attributes, "attribute", name, (*key, "attributes"))
    _check_known(sheet.skills, setting.skills, "skill", name, (*key, "skills"))
    _check_known(sheet.spells, setting.spells, "spell", name, (*key, "spells"))
    for index, gear in enumerate(sheet.gear):
        _check_known(gear.bonus, _rolls(setting), "skill", name, (*key, "gear", index, "bonus"))


def _extended(table: Table, name: str) -> Table:
    """A shipped setting may itself extend another."""
    table = dict(table)
    base = table.pop("extends", None)
    if base is None:
        return table
    return _merged(_extended(_shipped_table(base, name), name), _without_removed(table))


def _shipped_table(base: object, name: str) -> Table:
    if base not in shipped_settings():
        raise Malformed(
            f"{name}: no setting is called {base!r}" + did_you_mean(str(base), shipped_settings())
        )
    return read_table((_SHIPPED / f"{base}.toml").read_bytes(), str(base))


def _without_removed(changes: Table) -> Table:
    """Marks each `jetpack = false` among the gear, foes and so on for removal."""
    for group in _COLLECTIONS:
        if isinstance(entries := changes.get(group), dict):
            changes[group] = {key: None if entry is False else entry for key, entry in entries.items()}
    return changes


def _merged(base: Table, changes: Table) -> Table:
    """Tables merge key by key; lists and plain values are replaced."""
    merged = dict(base)
    for key, change in changes.items():
        if change is None or (change is False and isinstance(base.get(key), str)):
            merged.pop(key, None)
        elif isinstance(change, dict) and isinstance(base.get(key), dict):
            merged[key] = _merged(base[key], change)
        else:
            merged[key] = change
    return merged


def _rolls(setting: Setting) -> list[str]:
    return [*setting.attributes, *setting.skills]


def _check(setting: Setting, name: str) -> None:
    for key, skill in setting.skills.items():
        if key in setting.attributes:
            raise mistake_at(name, ("skills", key), "an attribute has the same key")
        _check_known([skill.attribute], setting.attributes, "attribute", name, ("skills", key, "attribute"))
        if skill.opposed_by:
            _check_known([skill.opposed_by], _rolls(setting), "skill", name, ("skills", key, "opposed_by"))
    for key, gear in setting.gear.items():
        _check_known(gear.bonus, _rolls(setting), "skill", name, ("gear", key, "bonus"))
    for group, sheets in (("heroes", setting.heroes), ("foes", setting.foes)):
        for key, sheet in sheets.items():
            check_sheet(sheet, setting, name, (group, key))
    for key, blueprint in setting.blueprints.items():
        _check_blueprint(blueprint, setting, name, ("blueprints", key))
    _check_ranges(setting, name)
    if not setting.dice.difficulties:
        raise mistake_at(name, ("dice", "difficulties"), "give at least one")
    if setting.hero.least_attribute > setting.hero.most_attribute:
        raise mistake_at(name, ("hero", "least_attribute"), "this is more than most_attribute")


def _check_blueprint(blueprint: Blueprint, setting: Setting, name: str, key: Key) -> None:
    if (blueprint.structure is None) == (blueprint.design is None):
        raise mistake_at(name, key, "give either a structure or a design")
    if design := blueprint.design:
        _check_known(design.attributes, setting.attributes, "attribute", name, (*key, "design", "attributes"))
        _check_known(design.skills, setting.skills, "skill", name, (*key, "design", "skills"))


def _check_ranges(setting: Setting, name: str) -> None:
    ends = [band.studs for band in setting.fight.ranges]
    near = [end for end in ends if end is not None]
    if not near or ends != [*sorted(set(near)), None]:
        cause = "list them from touch outwards, each with more studs, and the last with no studs at all"
        raise mistake_at(name, ("fight", "ranges"), cause)


def _check_known(used: Iterable[str], known: Iterable[str], kind: str, name: str, key: Key) -> None:
    for word in used:
        if word not in known:
            raise mistake_at(
                name, key, f"the setting has no {kind} {word[:60]!r}" + did_you_mean(word, known)
            )
