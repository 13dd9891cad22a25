"""One command being carried out."""

from collections.abc import Callable
from typing import Any, TypeVar

from studwise.board.board import Board
from studwise.dice.odds import Odds
from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.model.commands import PLAIN, Command, Effort
from studwise.model.events import Event
from studwise.model.events.table import Told
from studwise.model.figure import Figure, Who, id_of
from studwise.model.log import Cue, Line, LineKind
from studwise.model.rolls import Question, Reply, Roll
from studwise.model.state import State


class Waiting(Exception):
    """The action cannot go on until these questions, keyed by step, are answered."""

    def __init__(self, questions: dict[str, Question]) -> None:
        self.questions = questions


class Interrupted(Exception):
    """What has happened so far stands, and the rest of the command is dropped."""


class FaultyReply(Refused):
    """The answer just given will not do, and its question stays open."""


class Act:
    """Gathers a rule's events, and applies each at once so that the rule reads its own results.

    A rule is straight-line code. When a step needs someone's answer, the action is put aside with the
    rolls and replies so far, and the rule is later run again from the top with those steps given back.
    """

    def __init__(self, state: State, dice: Dice | None) -> None:
        self.state = state
        self.setting = state.setting
        self.dice = dice
        """None in a forecast, which stops at the first roll."""
        self.events: list[Event] = []
        self.kept: list[Event] = []
        self.rolls: dict[str, Roll] = {}
        self.replies: dict[str, Reply] = {}
        self.open_questions: dict[str, Question] = {}
        self.answered: str | None = None
        """The step whose reply has just come in."""
        self.overruled = False
        self.effort: Effort = PLAIN
        """What the player put into the action; its first roll uses it up."""
        self.foreseen_help: list[tuple[Odds, int, bool]] = []
        """The related rolls that a forecast has passed, as the arguments of `Odds.helped_by`."""
        self._steps: dict[str, int] = {}

    def emit(self, *events: Event) -> None:
        for event in events:
            self.state = event.apply(self.state)
            self.events.append(event)

    def keep(self, event: Event) -> None:
        """Emit an event that stands even if the action then has to wait. It must be emitted only once."""
        self.emit(event)
        self.kept.append(event)

    def tell(
        self,
        text: str,
        *about: Who,
        kind: LineKind = "event",
        detail: str = "",
        rule: str | None = None,
        cue: Cue | None = None,
        secret: bool = False,
    ) -> None:
        """Add a line to the log. Players read it only if they know of every figure that it is `about`."""
        line = Line(text, kind, None, detail, rule, None, cue, secret)
        self.events.append(Told(line, tuple(map(id_of, about))))

    def forbid(self, reason: str, rule: str | None = None) -> None:
        """Refuse, unless the GM has overruled. What cannot be done at all raises `Refused` instead."""
        if not self.overruled:
            raise Refused(reason, rule)
        self.tell(f"Overruled: {reason}", kind="gm", rule=rule, secret=True)

    def figure(self, who: Who) -> Figure:
        """The figure as it is now."""
        return self.state.figure(who)

    @property
    def board(self) -> Board:
        if self.state.scene.board is None:
            raise Refused("This scene has no board")
        return self.state.scene.board

    def step(self, name: str) -> str:
        """A key that is the same each time that the rule is run again."""
        count = self._steps[name] = self._steps.get(name, 0) + 1
        return f"{name}/{count}"

    def ask(self, step: str, question: Question, vet: Callable[[Reply], None] | None = None) -> Reply:
        """`vet` may refuse the reply as it comes in."""
        if step not in self.replies:
            raise Waiting({step: question})
        if vet and step == self.answered:
            try:
                vet(self.replies[step])
            except Refused as refusal:
                raise FaultyReply(refusal.reason, refusal.rule) from None
        return self.replies[step]

    def do(self, command: Command) -> None:
        if type(command) not in RULES:
            raise Refused(f"No rule says what {type(command).__name__} does here")
        RULES[type(command)](self, command)


C = TypeVar("C", bound=Command)
RULES: dict[type[Command], Callable[[Act, Any], None]] = {}


def rule(command: type[C]) -> Callable[[Callable[[Act, C], None]], Callable[[Act, C], None]]:
    """Make a function the rule for a command, in place of any other."""

    def register(function: Callable[[Act, C], None]) -> Callable[[Act, C], None]:
        RULES[command] = function
        return function

    return register
