"""A player's order is judged by what the heroes know before it meets the truth, so no refusal tells (V1)."""

from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.model.commands import Command, Errand, Order
from studwise.model.commands.movement import Move
from studwise.model.commands.story import TryCheck
from studwise.model.events.table import Discovered, Told
from studwise.model.figure import HEROES
from studwise.model.log import Line
from studwise.model.state import State
from studwise.rules.decide import Decision, decide, forecast
from studwise.rules.knowledge import known


def attempt(state: State, command: Command, dice: Dice) -> Decision:
    """Raises `Refused`."""
    # Which checks are on offer depends on triggers, which only the truth holds.
    if isinstance(command, Order) and not isinstance(command, TryCheck):
        forecast(known(state, HEROES), command)
    try:
        return decide(state, command, dice)
    except Refused as refusal:
        if state.scene.seen is None or not isinstance(command, Errand) or command.approach is None:
            raise
        # It is not as the heroes remember it. They find that out by going there, not from afar (V2).
        events, after = decide(state, Move(command.figure, command.approach), dice)
        if after.figure(command.figure).pose == command.approach:
            events += [Told(Line(f"{refusal.reason}.", rule=refusal.rule)), Discovered()]
        return Decision(events, after)
