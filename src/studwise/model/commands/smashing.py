"""Commands that break things and gather the bricks (S)."""

from typing import Annotated, Literal

from annotated_types import MaxLen

from studwise.model.commands.base import Action, Command, Errand, Target
from studwise.model.figure import HEROES
from studwise.model.value import Count, Id, Name, tagged


@tagged
class Smash(Action):
    target: Target
    weapon: Name | None = None
    """The tool only decides how the target is hit (S1)."""


@tagged
class Batter(Action):
    """An ordinary attack on scenery or a prop, which leaves a wreck (S3)."""

    target: Target
    weapon: Name | None = None


@tagged
class Grab(Errand):
    pile: Id


@tagged
class BreakUp(Action):
    """Smash a piece of built gear that the figure carries."""

    item: Name


@tagged
class SetStock(Command):
    bricks: Count
    side: Name = HEROES
    special: Annotated[tuple[Name, ...], MaxLen(100)] | None = None
    """None leaves the special pieces as they are."""


@tagged
class AddProp(Command):
    """Something to smash in a scene without a board."""

    name: Name
    like: Literal["crate", "thin_wall", "thick_wall"] = "crate"
