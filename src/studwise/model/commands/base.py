"""What every command has in common."""

from dataclasses import KW_ONLY
from typing import Literal

from studwise.board.pose import Cell, Pose
from studwise.model.figure import Who
from studwise.model.rolls import Points
from studwise.model.value import Id, Name, Tagged, value

Target = Who | Cell
"""A figure, the id of anything else in the scene, or a cell of the scenery."""


class Command(Tagged):
    """A request. The rules turn it into events, or refuse it."""


@value
class Order(Command):
    """A command given to one figure, by whoever plays it."""

    figure: Who


@value
class Effort:
    """What a player puts into an action beyond the plain roll."""

    twice: bool = False
    """Declares two actions this turn, at −1D each (D5)."""
    points: Points = 0
    fate: bool = False
    augment: bool = False
    """Augments it in the same turn, which is the turn's other action (F2)."""
    force: Points | None = None
    """Dice put to Reduce Range (F1); None puts as many as help."""
    helpers: tuple[Id, ...] = ()
    range: Name | None = None
    """Stated by the GM where there is no board to measure, as is `cover`, in quarters."""
    cover: Literal[0, 1, 2, 3] = 0


PLAIN = Effort()


@value
class Errand(Order):
    """An order that needs the figure to be near something."""

    _: KW_ONLY
    approach: Pose | None = None
    """Walk here first."""


@value
class Action(Errand):
    """An order that takes one of the turn's actions."""

    _: KW_ONLY
    effort: Effort = PLAIN
    afar: bool = False
    """Use a touch skill from here, by Reduce Range (F1)."""
