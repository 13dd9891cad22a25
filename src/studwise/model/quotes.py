"""What a builder is told before laying anything out."""

from studwise.model.bricks import Site
from studwise.model.offers import Refusal
from studwise.model.pieces import Pieces
from studwise.model.rolls import Term
from studwise.model.value import Id, value


@value
class PartQuote:
    bill: tuple[Term, ...]
    cost: int
    difficulty: int
    time: str
    """Such as "about 3 turns"."""


@value
class Quote:
    cost: int = 0
    time: str = ""
    parts: tuple[PartQuote, ...] = ()
    model: Pieces = ()
    """On the board for a structure, and counted from the site's pose for anything else."""
    site: Site | None = None
    refusal: Refusal | None = None


@value
class BlueprintCard:
    key: Id
    quote: Quote
    """A structure is quoted at a usual size."""
