"""A character as written down: what lasts from one game night to the next."""

from dataclasses import field
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from studwise.dice.code import DieCode
from studwise.model.value import Count, Id, Name, Prose, value

NO_DICE = DieCode(0)
MOST_GEAR = 100

Colour = Annotated[int, Interval(ge=0, le=0x2FFFFFF)]
"""An LDraw colour code."""

Headgear = Literal["none", "hair", "cap", "helmet", "space", "hood", "crown", "wizard", "hat", "horns"]
Held = Literal["none", "blaster", "wrench", "sabre", "sword", "spear", "bow", "staff", "shield", "torch"]


@value
class Look:
    """How a figure is dressed."""

    body: Literal["person", "droid", "skeleton"] = "person"
    skin: Colour = 14
    torso: Colour = 4
    legs: Colour = 1
    headgear: Headgear = "hair"
    headgear_colour: Colour = 70
    held: Held = "none"


@value
class Gear:
    name: Name
    load: Count = 0
    skill: Literal["scuffle", "shoot", "throwing"] | None = None
    """The skill that attacks with it, if it is a weapon."""
    damage: DieCode = NO_DICE
    """Added to Smash for a Scuffle weapon; the whole damage for any other (A3)."""
    armour: DieCode = NO_DICE
    bonus: dict[Id, DieCode] = field(default_factory=dict)
    """Dice that it adds to skills."""
    rope: Count = 0
    """A grapple's reach in studs (M11)."""
    flight: bool = False
    bricks: Count = 0
    """What was paid to build it (S3)."""


@value
class Sheet:
    name: Name
    attributes: dict[Id, DieCode] = field(default_factory=dict)
    """By the setting's keys."""
    skills: dict[Id, DieCode] = field(default_factory=dict)
    """The full die code of each trained skill, by the setting's keys."""
    body_points: Annotated[int, Interval(ge=1, le=100_000)] = 10
    move: Annotated[int, Interval(ge=0, le=200)] | None = None
    """None leaves it to Agility (M8)."""
    character_points: Count = 0
    fate_points: Count = 0
    gear: Annotated[tuple[Gear, ...], MaxLen(MOST_GEAR)] = ()
    spells: Annotated[tuple[Id, ...], MaxLen(100)] = ()
    one_action: bool = False
    """A minion never acts twice (A7)."""
    yields: Count = 0
    """The bricks that it bursts into (S3)."""
    yields_random: DieCode | None = None
    special_piece: str = ""
    look: Look = Look()
    about: Prose = ""
    notes: Prose = ""
