"""What the workshop tells the GM."""

from studwise.board.pose import Cell
from studwise.model.offers import Refusal
from studwise.model.pieces import Pieces
from studwise.model.value import value


@value
class Ghost:
    """What a stroke would add or paint."""

    pieces: Pieces = ()
    cells: tuple[Cell, ...] = ()
    refusal: Refusal | None = None


@value
class MapCheck:
    reachable: tuple[Cell, ...]
    """The surfaces that the heroes can get to by walking, through any door and by any teleport tile."""
    ledges: tuple[Cell, ...]
    obstructions: tuple[Cell, ...]
    """The tops of the walls beside those surfaces that are too high to climb (M4)."""
    machine_only: tuple[int, ...]
    """The pieces that only a machine can break (S5)."""
    bricks: dict[str, int]
    """How many are to be had, by where they come from."""
    warnings: tuple[str, ...]
