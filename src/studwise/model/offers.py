"""What the page is told when a player points at something. Each carries the command that does it."""

from studwise.board.pose import Pose
from studwise.model.commands import Command
from studwise.model.value import value


@value
class Refusal:
    reason: str
    rule: str | None = None


@value
class Plan:
    """A way to a place."""

    command: Command | None = None
    path: tuple[Pose, ...] = ()
    cost: int = 0
    warning: str = ""
    """Ask before sending the command: "Fall 4 bricks: 4 Body Points"."""
    refusal: Refusal | None = None
    anyway: Command | None = None
    """The GM's way past the refusal."""
    partway: bool = False
    """It stops short: where the Move runs out (M8), or the known ground does (V2)."""


@value
class Offer:
    """One picture button."""

    label: str
    icon: str
    command: Command
    chance: float | None = None
    """None when nothing is rolled, or the target is mysterious (V1)."""
    note: str = ""
    """Such as "about 3 turns"."""
    detail: str = ""
    """The sum behind the chance."""
    pieces: tuple[int, ...] = ()
    """Scenery to highlight."""
    rank: int = 1
    """Lower comes first: 0 for attacks, 2 for what is seldom wanted."""
    refusal: Refusal | None = None
