"""Commands that build things and put them to use (B)."""

from typing import Annotated

from annotated_types import Interval, Len, MaxLen

from studwise.board.pose import Cell, Facing, Pose
from studwise.model.commands.base import Action, Command, Errand, Order
from studwise.model.device import MOST_PARTS, Design
from studwise.model.figure import FOES, Who
from studwise.model.value import Id, Name, tagged, value

Difficulty = Annotated[int, Interval(ge=0, le=100)]


@value
class Share:
    """A part of an invention, and its Master Builder."""

    design: Design
    builder: Who


@tagged
class StartSite(Order):
    """Lay out a blueprint. It costs nothing until someone builds."""

    blueprint: Id
    at: Cell | None = None
    """The place, the gap or the wall; None is beside the builder."""
    facing: Facing | None = None
    size: Annotated[int, Interval(ge=1, le=32)] | None = None
    """A wall's length in studs. Without a board to measure, also a bridge's, or a climb in bricks."""
    partners: Annotated[tuple[Who, ...], MaxLen(MOST_PARTS - 1)] = ()
    """Other Master Builders, who each get a part (B5)."""


@tagged
class Invent(Order):
    """Lay out a design of one's own, for the GM to approve (B1)."""

    name: Name
    parts: Annotated[tuple[Share, ...], Len(1, MOST_PARTS)]
    at: Cell | None = None
    facing: Facing | None = None


@tagged
class Approve(Command):
    site: Id
    difficulties: Annotated[tuple[Difficulty, ...], MaxLen(MOST_PARTS)] = ()
    """One for each part; none keeps those suggested."""


@tagged
class Reject(Command):
    site: Id


@tagged
class Build(Action):
    site: Id


@tagged
class HelpBuild(Action):
    site: Id


@tagged
class Abandon(Order):
    site: Id


@tagged
class Repair(Action):
    target: Who


@tagged
class AddDevice(Command):
    """The GM brings a finished device into play."""

    design: Design | Id
    """Or a blueprint's key."""
    side: Name = FOES
    near: Pose | None = None
    operator: Who | None = None


@tagged
class Embark(Errand):
    vehicle: Who


@tagged
class Disembark(Order):
    pass


@tagged
class TakeControl(Errand):
    """Become the operator of a device, or of one part of it."""

    device: Who


@tagged
class Race(Action):
    """Given to a vehicle: drive flat out, alone or against a rival."""

    rival: Who | None = None
