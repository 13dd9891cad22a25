"""Commands that move figures (M, T)."""

from studwise.board.pose import Pose
from studwise.model.commands.base import Command, Order
from studwise.model.figure import Who
from studwise.model.value import tagged


@tagged
class Move(Order):
    """Walk the cheapest safe route."""

    to: Pose


@tagged
class Place(Command):
    """The GM's "put it here anyway"."""

    figure: Who
    to: Pose
