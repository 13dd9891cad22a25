"""Commands that deal harm and mend it (A3, A5), and Augment (F2)."""

from typing import Annotated

from annotated_types import MaxLen

from studwise.model.commands.base import Action, Command
from studwise.model.figure import Who
from studwise.model.value import Name, tagged

Several = Annotated[tuple[Who, ...], MaxLen(100)]


@tagged
class Attack(Action):
    target: Who
    weapon: Name | None = None
    """The name of a piece of its gear; None is bare hands."""


@tagged
class HelpUp(Action):
    """Give an Incapacitated ally back a quarter of its Body Points."""

    target: Who


@tagged
class Augment(Action):
    """Prepare a bonus for the figure's next action roll."""


@tagged
class Rest(Command):
    figures: Several = ()
    """Every hero, if none is named."""


@tagged
class Restore(Command):
    """Put a figure back in play, whole."""

    figure: Who
