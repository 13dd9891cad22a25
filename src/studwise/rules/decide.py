"""The pure core: a state and a command give events, or a refusal."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

import studwise.rules
from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.model.commands import PLAIN, Command, Order
from studwise.model.commands.table import Answer, SetOrders
from studwise.model.events import Event
from studwise.model.events.table import Paused, Resumed, Rolled
from studwise.model.figure import id_of
from studwise.model.rolls import Question
from studwise.model.state import State, Unfinished
from studwise.model.value import replace
from studwise.rules import exploring, turns
from studwise.rules.act import Act, FaultyReply, Interrupted, Waiting
from studwise.rules.building import crews
from studwise.rules.fighting import recovery
from studwise.rules.rolls.rolling import Foreseen, nothing_goes_unused
from studwise.rules.skills import influence, sneaking
from studwise.rules.smash import stock
from studwise.rules.story import trails, triggers, unattended

for _module in walk_packages(studwise.rules.__path__, "studwise.rules."):
    import_module(_module.name)  # Each registers its rules.

AFTERMATH: list[Callable[[Act, State], None]] = [
    crews.tend_devices,
    stock.follow_the_board,
    stock.grab_what_is_near,
    sneaking.meet_new_watchers,
    exploring.look_around,
    triggers.fire_triggers,
    exploring.look_again,
    sneaking.meet_new_watchers,  # A trigger may have brought some.
    unattended.meet_foes,
    turns.draw_in_newcomers,
    turns.end_if_won,
    turns.pass_if_out,
    trails.follow_trails,
    recovery.shake_off_stuns,
    influence.come_round,
    unattended.mark_fights,
]
"""What follows any finished command, in order. Each is given the act and the state before it."""


_ANSWER_FIRST = "A question has to be answered first"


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
    if not state.unfinished or not isinstance(command, Order) or isinstance(command, SetOrders):
        return _carry_out(Act(state, dice), command)
    # Nobody walks away from a roll that they have seen. Outside initiative, the others play on.
    if state.encounter or any(id_of(command.figure) in _involved(action) for action in state.unfinished):
        raise Refused(_ANSWER_FIRST)
    decision = _carry_out(Act(state, dice), command)
    # To refuse after a roll would be to grant another.
    rolled = any(isinstance(event, Rolled) for event in decision.events)
    if not rolled and any(_spoils(state, decision.state, action) for action in state.unfinished):
        raise Refused(_ANSWER_FIRST)
    return decision


def forecast(state: State, command: Command) -> Forecast:
    """The chance of a command's first roll, by the rule that would make it. Raises `Refused`."""
    try:
        _perform(Act(state, None), command)
    except Foreseen as foreseen:
        return Forecast(foreseen.chance, foreseen.detail)
    except Waiting:
        pass
    return Forecast()


def _perform(act: Act, command: Command) -> None:
    with suppress(Interrupted):
        act.do(command)
        nothing_goes_unused(act)


def _carry_out(act: Act, command: Command) -> Decision:
    before, earlier = act.state, list(act.events)
    try:
        _perform(act, command)
        act.overruled, act.effort = False, PLAIN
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
                act.open_questions, act.answered = action.questions, step
                return _resume(act, action.command)
    raise Refused("That question is no longer open")


def _resume(act: Act, command: Command) -> Decision:
    dropped = Act(act.state, None)
    dropped.events += act.events
    try:
        return _carry_out(act, command)
    except FaultyReply:
        raise
    except Refused as refusal:
        # The GM changed the scene in the meantime, and the action no longer fits it.
        if isinstance(command, Order) and (figure := dropped.state.figures.get(id_of(command.figure))):
            dropped.tell(f"Things have changed, and {figure.name} does not go through with it.", figure)
        dropped.tell(f"The action is called off: {refusal.reason}", kind="gm", rule=refusal.rule, secret=True)
        return Decision(dropped.events, dropped.state)


def _involved(action: Unfinished) -> set[str]:
    ids = {roll.figure for roll in action.rolls.values() if roll.figure}
    ids.update(question.figure for question in action.questions.values() if question.figure)
    return ids | {id_of(action.command.figure)} if isinstance(action.command, Order) else ids


def _spoils(before: State, after: State, action: Unfinished) -> bool:
    """A friend could otherwise carry a figure off from its failed roll, or have the action called off."""
    for id_ in _involved(action) & before.figures.keys() & after.figures.keys():
        if before.figures[id_].pose != after.figures[id_].pose:
            return True
    return not _fits(after, action) and _fits(before, action)


def _fits(state: State, action: Unfinished) -> bool:
    act = Act(state, Dice(0))
    act.rolls, act.replies = dict(action.rolls), action.replies
    try:
        with suppress(Waiting):
            _perform(act, action.command)
    except Refused:
        return False
    return True
