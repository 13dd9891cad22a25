"""A setting: the names and numbers that the rules are played with.

Rules know attributes and skills by key (`might`, `scuffle`); a setting gives each key its name.
"""

from dataclasses import field
from typing import Annotated

from annotated_types import Ge, MinLen

from studwise.dice.code import DieCode
from studwise.dice.roll import Wild
from studwise.model.device import Blueprint
from studwise.model.sheet import NO_DICE, Gear, Sheet
from studwise.model.value import Count, Id, Name, Prose, value

Positive = Annotated[int, Ge(1)]


@value
class Attribute:
    name: Name
    about: Prose = ""
    aliases: tuple[Name, ...] = ()
    extranormal: bool = False
    """May be 0D (C3)."""


@value
class Skill:
    name: Name
    attribute: Id
    about: Prose = ""
    opposed_by: Id | None = None
    aliases: tuple[Name, ...] = ()


@value
class Spell:
    """A teleport spell (T4, T5)."""

    name: Name
    distance: Positive
    cost: Count
    party: bool = False


@value
class DiceRules:
    wild: Wild
    difficulties: dict[Name, int]
    actions: Positive
    points_per_roll: Count
    points_in_defence: Count


@value
class MoveRules:
    base: Count
    per_agility_die: Count
    load_per_move: Positive
    fall_damage_per_brick: Count
    door: Count
    crawl: Count
    grapple: Count
    leap_per_stud: Count
    run_per_move: Positive
    party_spell_studs: Count


@value
class HeroRules:
    """The budget of C3 and the prices of C4."""

    attributes: DieCode
    least_attribute: DieCode
    most_attribute: DieCode
    skills: DieCode
    most_skill: DieCode
    body_points: Count
    character_points: Count
    fate_points: Count
    gear: Count
    """How many things a new hero may carry."""
    attribute_price: Positive
    award: Count
    stock: Count
    """The bricks that the heroes start with (S3)."""


@value
class Range:
    """A band of A2."""

    name: Name
    studs: Count | None = None
    """Where it ends; the last has no end."""
    difficulty: int = 0
    force_dice: Count = 0
    """What a touch skill loses at this range (F1)."""


@value
class WoundRules:
    """Percentages of Body Points left (A5). Stunned is at or under its figure; the others are under."""

    stunned: Count
    wounded: Count
    severe: Count
    incapacitated: Count


@value
class FightRules:
    ranges: Annotated[tuple[Range, ...], MinLen(2)]
    """From touch outwards."""
    out_of_sight_force_dice: Count
    cover: tuple[int, int, int]
    least_difficulty: int
    sight: Positive
    search: Positive
    """How far a Search reaches, in studs (A6)."""
    find_teleport: Count
    help_difficulty: Count
    """What a helper rolls against (D4)."""
    shove: Positive
    """How far a prop slides, in studs."""
    wounds: WoundRules


@value
class WallRules:
    build: DieCode
    body_points: Positive
    yields: Count
    """Where there is no board, and so no pieces to count."""


@value
class SmashRules:
    """The sections of S6."""

    thin: WallRules
    thick: WallRules


@value
class WeaponNames:
    """What a device's weapon is called, by the skill that uses it."""

    shoot: Name = "Gun"
    scuffle: Name = "Claw"
    throwing: Name = "Catapult"


@value
class BuildRules:
    difficulties: Annotated[tuple[tuple[Count, Count], ...], MinLen(1)]
    """The suggestions of B1: a number of pips, and the difficulty of anything larger."""
    failed_help_subtracts: bool
    least_body_points: Positive
    move: Count
    seat: Count
    flight: Count
    machine: Count
    rope_per_pip: Positive
    repair: Count
    """The difficulty of a repair (A5)."""
    boarding: Count
    weapons: WeaponNames = WeaponNames()


@value
class Setting:
    name: Name
    attributes: dict[Id, Attribute]
    skills: dict[Id, Skill]
    dice: DiceRules
    movement: MoveRules
    hero: HeroRules
    fight: FightRules
    smashing: SmashRules
    building: BuildRules
    teleports: bool = True
    gear: dict[Id, Gear] = field(default_factory=dict)
    spells: dict[Id, Spell] = field(default_factory=dict)
    blueprints: dict[Id, Blueprint] = field(default_factory=dict)
    heroes: dict[Id, Sheet] = field(default_factory=dict)
    foes: dict[Id, Sheet] = field(default_factory=dict)
    """In a file, a sheet's gear may be given by its key in `gear`."""

    def title(self, key: str) -> str:
        """The name of a skill or an attribute."""
        known = self.skills.get(key) or self.attributes.get(key)
        return known.name if known else key

    def code(self, sheet: Sheet, key: str) -> DieCode:
        """A character's dice in a skill or an attribute. An untrained skill rolls its attribute (C1)."""
        trained = sheet.skills.get(key)
        if trained is not None:
            return trained
        skill = self.skills.get(key)
        return sheet.attributes.get(skill.attribute if skill else key, NO_DICE)
