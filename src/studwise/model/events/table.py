"""Events of the table itself: words, rolls, questions and undoing."""

from typing import ClassVar

from studwise.model.events.base import Event
from studwise.model.log import Line
from studwise.model.rolls import Roll
from studwise.model.state import State, Unfinished
from studwise.model.value import Id, replace, tagged


@tagged
class Told(Event):
    line: Line
    about: tuple[Id, ...] = ()
    """Players read it only if they know of all these figures."""


@tagged
class Rolled(Event):
    seals: ClassVar[bool] = True

    roll: Roll
    boosted: bool = False
    """The same roll again, with one more Character Point."""


@tagged
class Discovered(Event):
    """Marks a command in which a secret came out."""

    seals: ClassVar[bool] = True


@tagged
class Paused(Event):
    action: Unfinished
    asked: dict[str, int]

    def apply(self, state: State) -> State:
        return replace(state, unfinished=(*state.unfinished, self.action), asked=state.asked | self.asked)


@tagged
class Resumed(Event):
    seals: ClassVar[bool] = True  # Or a player could see the outcome, undo, and answer otherwise.

    index: int

    def apply(self, state: State) -> State:
        return replace(state, unfinished=state.unfinished[: self.index] + state.unfinished[self.index + 1 :])


@tagged
class Undone(Event):
    """The game is again as it was after entry `to`. The journal finds that state."""

    to: int
