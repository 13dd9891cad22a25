"""Commands that use a skill for something other than harm (A6)."""

from dataclasses import KW_ONLY
from typing import Annotated, Literal

from annotated_types import MaxLen

from studwise.model.commands.base import PLAIN, Action, Command, Effort, Order
from studwise.model.commands.fighting import Several
from studwise.model.figure import Who
from studwise.model.value import Count, Id, Name, tagged


@tagged
class Influence(Action):
    target: Who
    manner: Literal["charm", "frighten"] = "charm"


@tagged
class Sneak(Action):
    """The figure hides, and its formation with it."""


@tagged
class Search(Action):
    """Look around for hidden figures, traps, fixtures and live teleport tiles."""


@tagged
class Unlock(Action):
    fixture: Id


@tagged
class Operate(Action):
    """Work a switch with Systems, or start or stop a machine with Operations."""

    fixture: Id


@tagged
class ThrowAt(Action):
    """Hit a switch from afar."""

    fixture: Id


@tagged
class Shove(Action):
    fixture: Id


@tagged
class Disarm(Action):
    trap: Id


@tagged
class PickPocket(Action):
    target: Who
    item: Name | None = None
    """The lightest thing, if none is named."""


@tagged
class RollSkill(Order):
    """Roll a skill or an attribute from the sheet. It is no action, and changes nothing on the board."""

    skill: Id
    effort: Effort = PLAIN


@tagged
class CallCheck(Command):
    """The GM has each of these figures roll, against a difficulty or against another figure."""

    figures: Several
    skill: Id
    difficulty: Count = 10
    _: KW_ONLY
    against: Who | None = None
    against_skill: Id | None = None
    """By default, what the setting opposes to the skill."""
    helpers: Several = ()
    secret: bool = False
    ask: bool = False
    """Each hero's player says when to roll, and may spend points first."""
    why: Annotated[str, MaxLen(200)] = ""
