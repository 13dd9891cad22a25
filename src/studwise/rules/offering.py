"""How each topic proposes actions for a target. `studwise.game.offers` works out which make sense."""

from collections.abc import Callable, Iterable

from studwise.board.pose import Cell
from studwise.model.figure import Figure
from studwise.model.offers import Offer
from studwise.model.state import State

Proposer = Callable[[State, Figure, str | Cell], Iterable[Offer]]
PROPOSERS: list[Proposer] = []


def offering(proposer: Proposer) -> Proposer:
    """Register a function of what the figure's side knows, the figure, and the id or cell pointed at."""
    PROPOSERS.append(proposer)
    return proposer
