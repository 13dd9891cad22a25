"""Things that are built (B)."""

from studwise.model.pieces import Pieces
from studwise.model.value import Count, value


@value
class Device:
    """What makes a figure a turret, a vehicle or a droid."""

    model: Pieces = ()
    """Its bricks, facing north, counted from its pose."""
    machine: bool = False
    flies: bool = False
    seats: Count = 0
