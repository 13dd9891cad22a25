"""A character from a stat block, in the layouts that people type and paste."""

import re
from dataclasses import dataclass

from studwise.errors import Malformed
from studwise.formats.stat_block.layout import straightened
from studwise.formats.stat_block.numbers import Numbers
from studwise.formats.stat_block.scan import Scanner
from studwise.formats.stat_block.vocabulary import CODE, Vocabulary
from studwise.formats.stat_block.wording import Wording
from studwise.formats.toml import checked
from studwise.model.setting import Setting
from studwise.model.sheet import NO_DICE, Sheet

MOST_CHARACTERS = 10_000
UNNAMED = "Unnamed"


@dataclass(frozen=True)
class Reading:
    sheet: Sheet
    unplaced: tuple[str, ...] = ()
    """What has no place on a sheet. It is kept in the sheet's notes."""
    remarks: tuple[str, ...] = ()
    """What the reader should check."""


def read_stat_block(text: str, setting: Setting, name: str = "the stat block") -> Reading:
    """Read one character. `name` is what messages call the text.

    >>> from studwise.formats.setting import read_setting
    >>> reading = read_stat_block("Ada: DEX 3D, blaster +1D, alien species 4D", read_setting())
    >>> print(reading.sheet.name, reading.sheet.skills["shoot"], reading.unplaced)
    Ada 4D ('alien species 4D',)
    """
    if len(text) > MOST_CHARACTERS:
        raise Malformed(f"{name}: too long for one stat block; the most is {MOST_CHARACTERS:,} characters")
    words = Vocabulary(setting)
    scanner = Scanner(straightened(text, words), words)
    scanner.scan()
    if all(entry.term.kind == "number" for entry in scanner.entries):
        example = next((attribute.name for attribute in setting.attributes.values()), "Might")
        raise Malformed(f"{name}: found no attribute or skill with its dice, such as '{example} 3D+1'")
    _check_order(scanner, name)
    numbers, wording = Numbers(setting, name), Wording(words)
    numbers.settle(scanner.entries)
    wording.place(scanner.loose)
    unplaced = tuple(
        note for _, note in sorted(wording.unplaced + numbers.unplaced, key=lambda note: note[0])
    )
    sheet = {
        "name": wording.name or UNNAMED,
        "attributes": numbers.attributes,
        "skills": numbers.skills,
        "body_points": setting.hero.body_points + numbers.attributes.get("might", NO_DICE).in_pips,
        **numbers.counts,
        "gear": wording.gear,
        "spells": wording.spells,
        "about": " ".join(wording.about),
        "notes": "\n".join(unplaced),
    }
    return Reading(checked(sheet, Sheet, name), unplaced, _remarks(numbers, wording))


def _check_order(scanner: Scanner, name: str) -> None:
    """Dice before the first label and none after the last: each label might own the dice above it."""
    strays = [piece for piece in scanner.loose if piece.leading and re.fullmatch(CODE, piece.text.strip())]
    if strays and any(scanner.words.term(piece.text) for piece in scanner.loose if not piece.leading):
        raise Malformed(
            f"{name}, line {strays[0].line}: cannot tell whose {strays[0].text.strip()} this is;"
            " put each name before its dice"
        )


def _remarks(numbers: Numbers, wording: Wording) -> tuple[str, ...]:
    setting = numbers.setting
    remarks = [] if wording.name else ["No name was found."]
    for key, attribute in setting.attributes.items():
        if key not in numbers.attributes and not attribute.extranormal:
            remarks.append(f"{attribute.name} is not given.")
    for key, code in numbers.skills.items():
        skill = setting.skills[key]
        if code < numbers.attributes.get(skill.attribute, NO_DICE):
            above = setting.title(skill.attribute)
            remarks.append(f"{skill.name} {code} is less than {above}; write +{code} to add it to {above}.")
    if "body_points" not in numbers.counts:
        remarks.append("Body Points are not given, so they are a hero's (C3).")
    return tuple(remarks)
