"""How a sheet stands against a new hero's budget (C3)."""

from studwise.model.sheet import Sheet
from studwise.model.value import value


@value
class Budget:
    attributes_left: int
    """In pips, as is `skills_left`. Below 0 when overspent."""
    skills_left: int
    problems: tuple[str, ...]
    hero: Sheet
    """The sheet with the Body Points and the points that the rules give it."""
    move: int
    load: int
    capacity: int
