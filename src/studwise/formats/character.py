"""A character from a file: a typed stat block, or a sheet saved as TOML or JSON."""

import json
from pathlib import Path
from typing import Any

from studwise.errors import Malformed
from studwise.formats.setting import check_sheet, with_gear
from studwise.formats.stat_block import Reading, read_stat_block
from studwise.formats.stat_block.vocabulary import Vocabulary
from studwise.formats.text import read_text
from studwise.formats.toml import checked, mistake_at, parse_table
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet

MOST_BYTES = 200_000


def read_character(source: bytes | Path, setting: Setting, name: str | None = None) -> Reading:
    """Read a file. One whose name ends in .toml or .json is a saved sheet; any other is a stat block."""
    name = name or (str(source) if isinstance(source, Path) else "the stat block")
    text = read_text(source, name, MOST_BYTES)
    if name.lower().endswith(".toml"):
        return _saved(parse_table(text, name), setting, name)
    if name.lower().endswith(".json"):
        return _saved(_parse_json(text, name), setting, name)
    if text.startswith("{\\rtf"):
        raise Malformed(f"{name}: this is rich text (RTF); save it as plain text")
    return read_stat_block(text, setting, name)


def _parse_json(text: str, name: str) -> dict[str, Any]:
    try:
        table = json.loads(text)
    except (ValueError, RecursionError) as mistake:
        raise Malformed(f"{name}: this is not JSON: {mistake}") from None
    if not isinstance(table, dict):
        raise Malformed(f"{name}: a sheet is one JSON object")
    # What `studwise sheet --json` says about a sheet, beside the sheet itself.
    return {key: value for key, value in table.items() if key not in ("unplaced", "remarks")}


def _saved(table: dict[str, Any], setting: Setting, name: str) -> Reading:
    """A sheet's table, in which attributes, skills and gear go by their keys or by their names."""
    words = Vocabulary(setting)
    for group in ("attributes", "skills"):
        if isinstance(codes := table.get(group), dict):
            table[group] = {term.key if (term := words.term(word)) else word: codes[word] for word in codes}
            if len(table[group]) < len(codes):
                raise mistake_at(name, [group], "two of these names mean the same; keep one")
    gear = {gear.name: gear for gear in setting.gear.values()} | setting.gear
    sheet = checked(with_gear(table, gear, name), Sheet, name)
    check_sheet(sheet, setting, name)
    return Reading(sheet)
