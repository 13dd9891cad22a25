"""Lines of the game log, and the cues that tell the page what to act out."""

from typing import Literal

from studwise.board.pose import Cell, Pose
from studwise.dice.roll import Throw
from studwise.model.value import Id, value

CueKind = Literal[
    "walk",
    "fall",
    "teleport",
    "strike",
    "shot",
    "force",
    "harm",
    "clang",
    "burst",
    "collapse",
    "grab",
    "build",
]
LineKind = Literal["event", "roll", "chat", "turn", "story", "hint", "gm"]


@value
class Cue:
    kind: CueKind
    figure: Id | None = None
    target: Id | None = None
    path: tuple[Pose, ...] = ()
    """From where the figure stood to where it ends."""
    at: Cell | None = None
    pieces: tuple[int, ...] = ()
    text: str = ""
    """Floats above the target, such as "−4" or "miss"."""


@value
class Line:
    text: str
    """Empty for a cue alone."""
    kind: LineKind = "event"
    speaker: str | None = None
    detail: str = ""
    """The sum behind it."""
    rule: str | None = None
    throw: Throw | None = None
    cue: Cue | None = None
    secret: bool = False
    """Shown to the GM alone."""
