"""Commands that move figures (M, T)."""

from studwise.board.pose import Pose
from studwise.model.commands.base import Action, Command, Errand, Order
from studwise.model.figure import Who
from studwise.model.value import Id, tagged


@tagged
class Move(Order):
    """Walk the cheapest safe route."""

    to: Pose


@tagged
class Place(Command):
    """The GM's "put it here anyway"."""

    figure: Who
    to: Pose


@tagged
class StepOff(Errand):
    """One stud forward where there is no footing: a fall (M7)."""


@tagged
class FormUp(Order):
    """Join an ally's formation, or with None leave one (M9)."""

    ally: Who | None


@tagged
class March(Order):
    """Walk, and bring the figure's formation along (M9)."""

    to: Pose


@tagged
class UseDoor(Errand):
    """Open a closed door, or close an open one (M12)."""

    door: Id


@tagged
class Run(Action):
    pass


@tagged
class Leap(Action):
    to: Pose


@tagged
class Grapple(Action):
    to: Pose


@tagged
class Teleport(Action):
    spell: Id
    to: Pose | None = None
    """None where there is no board."""


@tagged
class BreakFree(Action):
    """Struggle out of what holds the figure (M7)."""
