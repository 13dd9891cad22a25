"""Rolls, and the questions that can hold one up."""

from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from studwise.dice.code import DieCode
from studwise.dice.roll import Throw
from studwise.model.value import Id, value

Purpose = Literal["action", "damage", "defence", "resistance", "initiative", "recovery"]
Points = Annotated[int, Interval(ge=0, le=20)]


class Term(NamedTuple):
    """One line of a sum, such as ("medium range", 5)."""

    why: str
    amount: int


@value
class Roll:
    figure: Id | None
    """None for scenery and for the GM's own dice."""
    name: str
    """Who or what rolled."""
    skill: str
    """The skill's name, as shown."""
    purpose: Purpose
    code: DieCode
    """What was thrown, after penalties."""
    throw: Throw
    penalties: tuple[Term, ...] = ()
    """In dice."""
    bonuses: tuple[Term, ...] = ()
    """Added to the total."""
    fate: bool = False
    points: int = 0
    secret: bool = False

    @property
    def total(self) -> int:
        return self.throw.total + sum(term.amount for term in self.bonuses)


@value
class Question:
    """Something that only a figure's player, or the GM, can say."""

    id: str
    figure: Id | None
    """Whose player is asked; None asks the GM."""
    kind: Literal["roll", "boost", "confirm"]
    """`roll` comes before a throw, `boost` offers a Character Point after it, and `confirm` is yes or no."""
    text: str
    code: DieCode | None = None
    real_dice: bool = False
    points: int = 0
    """How many Character Points may be spent."""
    fate: bool = False
    augment: bool = False
    """A reflexive Augment is possible (F3)."""


@value
class Reply:
    """The default rolls plainly, keeps the roll, or says no."""

    yes: bool = False
    points: Points = 0
    fate: bool = False
    augment: bool = False
    total: Annotated[int, Interval(ge=-1000, le=10_000)] | None = None
    """What real dice showed (D7)."""
