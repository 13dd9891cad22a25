"""Commands that make characters and change their sheets (C)."""

from dataclasses import KW_ONLY
from typing import Annotated

from annotated_types import Interval

from studwise.board.pose import Pose
from studwise.model.commands.base import Command, Errand, Order
from studwise.model.commands.fighting import Several
from studwise.model.figure import Temperament, Who
from studwise.model.sheet import Look, Sheet
from studwise.model.value import Count, Id, Name, Prose, tagged


@tagged
class AddHero(Command):
    """A hero within the budget of C3, which also works out its Body Points, Move and points."""

    sheet: Sheet


@tagged
class AddFigure(Command):
    """The GM's characters, which have no budget."""

    sheet: Sheet | Id
    """A sheet, or the key of one of the setting's foes."""
    count: Annotated[int, Interval(ge=1, le=20)] = 1
    _: KW_ONLY
    near: Pose | None = None
    """By default heroes arrive at a start, and others beside their own side."""
    side: Name = "foes"
    hidden: bool = False


@tagged
class EditFigure(Command):
    """The GM changes whatever is given."""

    figure: Who
    _: KW_ONLY
    sheet: Sheet | None = None
    based_on: Sheet | None = None
    """The sheet that was edited. Whatever has changed on it since, such as a point spent, is kept."""
    damage: Count | None = None
    smash_damage: Count | None = None
    side: Name | None = None
    hidden: bool | None = None
    mysterious: bool | None = None
    smashable: bool | None = None
    held: bool | None = None
    temperament: Temperament | None = None
    note: Prose | None = None


@tagged
class RemoveFigure(Command):
    figure: Who


@tagged
class Describe(Order):
    """Change whichever of these is given. None of them changes a roll."""

    _: KW_ONLY
    name: Name | None = None
    look: Look | None = None
    about: Prose | None = None
    notes: Prose | None = None


@tagged
class Advance(Order):
    """Buy one pip of a skill or an attribute."""

    skill: Id


@tagged
class Learn(Order):
    spell: Id


@tagged
class Award(Command):
    figures: Several = ()
    """Every hero, if none is named."""
    character_points: Annotated[int, Interval(ge=0, le=1000)] | None = None
    """By default, the setting's award for a game night."""
    fate_points: Annotated[int, Interval(ge=0, le=1000)] = 0


@tagged
class Give(Errand):
    item: Name
    to: Who
    walk_up: bool = False
    """Go to the other figure first, if it is out of touch."""


@tagged
class Drop(Errand):
    item: Name


@tagged
class Loot(Errand):
    """Take all that a chest, a dropped bundle or a figure out of play holds."""

    source: Id
