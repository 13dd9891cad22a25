"""`studwise sheet`."""

from pathlib import Path
from typing import Annotated

import typer

from studwise.cli.options import JsonFlag, PaperOption, SettingOption
from studwise.cli.terminal import say, say_json
from studwise.formats.character import read_character
from studwise.formats.printing.paper import Paper
from studwise.formats.setting import DEFAULT_SETTING, read_setting
from studwise.formats.stat_block import Reading
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet
from studwise.model.value import replace
from studwise.rules.movement.allowance import sheet_move


def run(
    file: Annotated[Path, typer.Argument(help="A stat block, a .toml or .json sheet, or a ready hero: pia.")],
    pdf: Annotated[Path | None, typer.Option(help="Write the character sheet to this file.")] = None,
    paper: PaperOption = Paper.A4,
    setting: SettingOption = DEFAULT_SETTING,
    as_json: JsonFlag = False,
) -> None:
    """Read a character, as typed or pasted, and show it. What has no place on a sheet is kept as a note.

    \b
    Examples:
      studwise sheet zoe.txt
      studwise sheet zoe.txt --pdf zoe.pdf --paper letter
    """
    rules = read_setting(setting)
    ready = (rules.foes | rules.heroes).get(str(file).lower())
    reading = Reading(ready) if ready and not file.is_file() else read_character(file, rules)
    if pdf:
        from studwise.formats.printing.sheets import character_sheets

        if pdf.exists() and file.exists() and pdf.samefile(file):
            raise typer.BadParameter("that would overwrite the character's own file", param_hint="--pdf")
        pdf.write_bytes(character_sheets([reading.sheet], rules, paper))
    if as_json:
        say_json(_facts(reading, rules))
    else:
        say(*_lines(reading, rules), *([f"Wrote {pdf}"] if pdf else []))


def _unladen_move(sheet: Sheet, setting: Setting) -> int:
    return sheet_move(setting, replace(sheet, gear=()))


def _facts(reading: Reading, setting: Setting) -> dict[str, object]:
    sheet = reading.sheet
    return {
        "name": sheet.name,
        "attributes": {setting.title(key): str(code) for key, code in sheet.attributes.items()},
        "skills": {setting.title(key): str(code) for key, code in sheet.skills.items()},
        "move": _unladen_move(sheet, setting),
        "body_points": sheet.body_points,
        "character_points": sheet.character_points,
        "fate_points": sheet.fate_points,
        "gear": [gear.name for gear in sheet.gear],
        "spells": sheet.spells,
        "about": sheet.about,
        "notes": sheet.notes,
        "unplaced": reading.unplaced,
        "remarks": reading.remarks,
    }


def _lines(reading: Reading, setting: Setting) -> list[str]:
    sheet = reading.sheet
    lines = [sheet.name, *sheet.about.splitlines(), ""]
    width = max((len(attribute.name) for attribute in setting.attributes.values()), default=0)
    for key, attribute in setting.attributes.items():
        trained = [skill for skill in sheet.skills if setting.skills[skill].attribute == key]
        if key in sheet.attributes or trained:
            skills = ", ".join(f"{setting.title(skill)} {sheet.skills[skill]}" for skill in trained)
            lines.append(
                f"  {attribute.name:<{width}}  {sheet.attributes.get(key, '?')!s:<5}  {skills}".rstrip()
            )
    counts = {
        "Move": _unladen_move(sheet, setting),
        "Body Points": sheet.body_points,
        "Character Points": sheet.character_points or None,
        "Fate Points": sheet.fate_points or None,
    }
    lines += [
        "",
        "  " + ", ".join(f"{title} {count}" for title, count in counts.items() if count is not None),
    ]
    if sheet.gear:
        lines.append("  Gear: " + ", ".join(gear.name for gear in sheet.gear))
    if sheet.spells:
        lines.append("  Spells: " + ", ".join(setting.spells[key].name for key in sheet.spells))
    notes = "Not placed, and kept as notes:" if reading.unplaced else "Notes:"
    for heading, items in ((notes, sheet.notes.splitlines()), ("Please check:", reading.remarks)):
        if items:
            lines += ["", heading, *(f"  {item}" for item in items)]
    return lines
