"""Bricks on their way from one thing to another: cracked, piled up, in stock, and on a building site."""

from studwise.board.pieces import Box
from studwise.board.pose import Cell, Pose
from studwise.model.device import Design, Structure
from studwise.model.pieces import Pieces
from studwise.model.sheet import Gear
from studwise.model.value import Count, Id, Name, value


@value
class Crack:
    """What has been done to the section of wall that a piece is in (S2, S4)."""

    damage: Count = 0
    smash_damage: Count = 0
    clanged: bool = False


@value
class Pile:
    """What something burst into (S3)."""

    id: Id
    name: Name
    """Of what it used to be."""
    at: Cell | None = None
    bricks: int = 0
    colours: tuple[int, ...] = ()
    special: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    wreck: bool = False
    """It yields nothing until it is smashed."""


@value
class Hoard:
    """What a side's stock holds besides a number of bricks."""

    special: tuple[str, ...] = ()
    colours: tuple[int, ...] = ()
    """Of the bricks grabbed last, which the next structure is made of."""


@value
class Part:
    """One Master Builder's share of a site (B5); most sites have just one."""

    builder: Id
    cost: Count
    difficulty: Count
    design: Design | None = None
    """None for a structure."""
    model: Pieces = ()
    """A structure's is counted from the board's corner, any other from the site's pose."""
    paid: Count = 0

    @property
    def lacking(self) -> int:
        return self.cost - self.paid


@value
class Site:
    """Something that is not yet wholly paid for, and so cannot be used (B3)."""

    id: Id
    name: Name
    side: Name
    parts: tuple[Part, ...]
    blueprint: str = ""
    """Empty for an invention."""
    structure: Structure | None = None
    pose: Pose | None = None
    box: Box | None = None
    """The room that it takes; None without a board."""
    approved: bool = True
    helpers: tuple[Id, ...] = ()
    special: str = ""
    """The special piece that has gone into it."""

    @property
    def cost(self) -> int:
        return sum(part.cost for part in self.parts)

    @property
    def paid(self) -> int:
        return sum(part.paid for part in self.parts)
