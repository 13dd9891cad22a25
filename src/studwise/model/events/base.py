"""What every event has in common."""

from typing import ClassVar

from studwise.model.state import State
from studwise.model.value import Tagged


class Event(Tagged):
    """An outcome. Applying it decides nothing, so a stored game replays the same under any rules."""

    seals: ClassVar[bool] = False
    """A roll or a reveal, which only the GM may undo."""

    def apply(self, state: State) -> State:
        return state
