"""Commands for goals and triggers, and for playing without a GM."""

from studwise.model.commands.base import Action, Command
from studwise.model.commands.fighting import Several
from studwise.model.figure import Temperament
from studwise.model.story import Check, Trigger
from studwise.model.value import Id, Name, tagged


@tagged
class SetTrigger(Command):
    trigger: Trigger
    id: Id | None = None
    """None adds a new one."""


@tagged
class RemoveTrigger(Command):
    id: Id


@tagged
class FireTrigger(Command):
    """The GM sets one off, whatever its conditions."""

    id: Id


@tagged
class SetCheck(Command):
    check: Check
    id: Id | None = None


@tagged
class RemoveCheck(Command):
    id: Id


@tagged
class TryCheck(Action):
    check: Id


@tagged
class Regroup(Command):
    """The heroes rest and the fallen come back. After a defeat they try again, whole."""


@tagged
class HandOver(Command):
    """Give figures to the bots, or take them back."""

    figures: Several = ()
    side: Name | None = None
    bot: bool | None = True
    """None leaves it as it is."""
    temperament: Temperament | None = None
    peaceful: bool | None = None


@tagged
class RunTurns(Command):
    """The bots play the next turn of each of these figures, and then hand it back."""

    figures: Several
