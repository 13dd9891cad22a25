"""The pure core: a state and a command give events, or a refusal."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

import studwise.rules
from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.model.commands import Command, Order
from studwise.model.commands.table import Answer, SetOrders
from studwise.model.events import Event
from studwise.model.events.table import Paused, Resumed
from studwise.model.figure import id_of
from studwise.model.rolls import Question
from studwise.model.state import State, Unfinished
from studwise.model.value import replace
from studwise.rules import exploring, recovery, sneaking, stock, story, trails, turns, unattended, vehicles
from studwise.rules.act import Act, Interrupted, Waiting
from studwise.rules.rolling import Foreseen

for _module in iter_modules(studwise.rules.__path__):
    import_module(f"studwise.rules.{_module.name}")  # Each registers its rules.

AFTERMATH: list[Callable[[Act, State], None]] = [
    vehicles.tend_devices,
    stock.follow_the_board,
    stock.grab_what_is_near,
    sneaking.meet_new_watchers,
    exploring.look_around,
    story.fire_triggers,
    exploring.look_again,
    unattended.meet_foes,
    turns.draw_in_newcomers,
    turns.end_if_won,
    turns.pass_if_out,
    trails.follow_trails,
    recovery.shake_off_stuns,
    unattended.mark_fights,
]
"""What follows any finished command, in order. Each is given the act and the state before it."""


class Decision(NamedTuple):
    events: list[Event]
    state: State
    """The state with those events applied."""


class Forecast(NamedTuple):
    chance: float | None = None
    detail: str = ""


def decide(state: State, command: Command, dice: Dice) -> Decision:
    """Carry out a command, as far as it can go without an answer. Raises `Refused`."""
    if isinstance(command, Answer):
        return _answer(state, command, dice)
    if state.unfinished:
        _wait_for_answers(state, command)
    return _carry_out(Act(state, dice), command)


def forecast(state: State, command: Command) -> Forecast:
    """The chance of a command's first roll, by the rule that would make it. Raises `Refused`."""
    try:
        Act(state, None).do(command)
    except Foreseen as foreseen:
        return Forecast(foreseen.chance, foreseen.detail)
    except (Waiting, Interrupted):
        pass
    return Forecast()


def _carry_out(act: Act, command: Command) -> Decision:
    before, earlier = act.state, list(act.events)
    try:
        with suppress(Interrupted):
            act.do(command)
        for follow in AFTERMATH:
            follow(act, before)
    except Waiting as waiting:
        paused = Act(before, None)
        paused.emit(*act.kept, _pause(before, command, act, waiting.questions))
        return Decision(earlier + paused.events, paused.state)
    return Decision(act.events, act.state)


def _pause(state: State, command: Command, act: Act, questions: dict[str, Question]) -> Paused:
    asked: dict[str, int] = {}
    for step, question in questions.items():
        who = question.figure or "gm"
        if step not in act.open_questions:
            asked[who] = asked.get(who, state.asked.get(who, 0)) + 1
        questions[step] = act.open_questions.get(step) or replace(question, id=f"{who}:{asked[who]}")
    return Paused(Unfinished(command, act.rolls, act.replies, questions), asked)


def _answer(state: State, answer: Answer, dice: Dice) -> Decision:
    for index, action in enumerate(state.unfinished):
        for step, question in action.questions.items():
            if question.id == answer.question:
                act = Act(state, dice)
                act.emit(Resumed(index))
                act.rolls = dict(action.rolls)
                act.replies = action.replies | {step: answer.reply}
                act.open_questions = action.questions
                return _resume(act, action.command)
    raise Refused("That question is no longer open")


def _resume(act: Act, command: Command) -> Decision:
    dropped = Act(act.state, None)
    dropped.events += act.events
    try:
        return _carry_out(act, command)
    except Refused as refusal:
        if refusal.rule in ("D6", "D7", "F3"):  # The reply is at fault, so the question stays open.
            raise
        # The GM changed the scene in the meantime, and the action no longer fits it.
        dropped.tell(f"The action is called off: {refusal.reason}", kind="gm", rule=refusal.rule, secret=True)
        return Decision(dropped.events, dropped.state)


def _wait_for_answers(state: State, command: Command) -> None:
    """Nobody walks away from a roll that they have seen. Outside initiative, the others play on."""
    if not isinstance(command, Order) or isinstance(command, SetOrders):
        return
    for action in state.unfinished:
        involved = {roll.figure for roll in action.rolls.values()}
        involved.update(question.figure for question in action.questions.values())
        if isinstance(action.command, Order):
            involved.add(id_of(action.command.figure))
        if state.encounter or id_of(command.figure) in involved:
            raise Refused("A question has to be answered first")
