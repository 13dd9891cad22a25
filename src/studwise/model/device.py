"""Things that are built (B)."""

from dataclasses import field
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval, MaxLen

from studwise.dice.code import DieCode
from studwise.model.pieces import Pieces
from studwise.model.sheet import NO_DICE, Colour
from studwise.model.value import Count, Id, Name, Prose, value

Structure = Literal["bridge", "stairs", "ladder", "wall"]
Codes = Annotated[dict[Id, DieCode], MaxLen(30)]
Offset = Annotated[int, Interval(ge=0, le=60)]
Studs = Annotated[int, Interval(ge=1, le=16)]

MOST_PARTS = 4


@value
class Design:
    """What the pips of a device, one of its parts, or a piece of hand gear are spent on (B6)."""

    name: Name
    hand_gear: bool = False
    body_points: Annotated[int, Interval(ge=0, le=500)] = 0
    move: Annotated[int, Interval(ge=0, le=60)] = 0
    seats: Annotated[int, Interval(ge=0, le=8)] = 0
    attributes: Codes = field(default_factory=dict)
    skills: Codes = field(default_factory=dict)
    """A device's whole code in each skill; the bonus that hand gear gives."""
    weapon: Literal["scuffle", "shoot", "throwing"] = "shoot"
    """The skill that its damage, if it has any, is dealt with."""
    damage: DieCode = NO_DICE
    armour: DieCode = NO_DICE
    flies: bool = False
    machine: bool = False
    rope: Annotated[int, Interval(ge=0, le=100)] = 0
    colour: Colour = 25


class Placed(NamedTuple):
    """A part in a blueprint's model, which faces north."""

    part: Name
    x: Offset
    y: Offset
    h: Offset
    colour: Colour
    turns: int = 0


@value
class Blueprint:
    """Something that anyone may build without asking: a structure that stretches to fit, or a design."""

    name: Name
    about: Prose = ""
    structure: Structure | None = None
    colour: Colour = 71
    """Of a structure, until its builders have grabbed bricks of their own."""
    design: Design | None = None
    model: Annotated[tuple[Placed, ...], MaxLen(200)] = ()
    """Left out, one is made from the design."""
    needs: str = ""
    """A special piece."""


@value
class Device:
    """What makes a figure a turret, a vehicle or a droid."""

    model: Pieces = ()
    """Its bricks, facing north, counted from its pose."""
    machine: bool = False
    flies: bool = False
    seats: Count = 0
    width: Studs = 2
    depth: Studs = 2
    tall: Annotated[int, Interval(ge=1, le=40)] = 12
    build: DieCode = NO_DICE
    """Its Master Builder's Build, with which it resists damage (A4)."""
    builder: Id | None = None
    operator: Id | None = None
    """On whose turn it moves and acts (B7)."""
    part_of: Id | None = None
    """The part that carries this one, and that has the seats of the whole (B5)."""
