"""The GM's shortcuts: ready-made things for a map, and a scene's own words."""

from typing import Literal

from studwise.board.pose import Cell
from studwise.model.commands.base import Command
from studwise.model.commands.workshop import Turns
from studwise.model.value import tagged

Furnishing = Literal["chest", "switch", "machine", "rock"]


@tagged
class Furnish(Command):
    """A few pieces that are marked as one thing, with their lowest south-west corner at a surface."""

    kind: Furnishing
    at: Cell
    turns: Turns = 0


@tagged
class HangDoor(Command):
    """Fills the doorway nearest to a surface with a door (M12)."""

    at: Cell


@tagged
class ReadAloud(Command):
    """The players hear the scene's read-aloud text."""
