"""Who may move or act now, and what an action costs (A1, A5, D5, F2)."""

from studwise.errors import Refused
from studwise.model.commands import Action, Errand
from studwise.model.commands.movement import Move, StepOff
from studwise.model.events.characters import AugmentTaken
from studwise.model.events.figures import TurnUsed
from studwise.model.figure import Figure, Who
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, Interrupted
from studwise.rules.building.operating import operator_of
from studwise.rules.fighting.wounds import Wound, wound
from studwise.rules.rolls.helping import with_helpers
from studwise.rules.rolls.pools import Pool, pool
from studwise.rules.rolls.related import helped


def has_turn(state: State, figure: Figure) -> bool:
    """Outside initiative everyone has. A device has its operator's (B7)."""
    whose = figure.device.operator if figure.device else figure.id
    return state.encounter is None or state.encounter.current == whose


def ready(act: Act, who: Who) -> Figure:
    """The figure, provided that it is in play and it is its turn."""
    figure = act.figure(who)
    if figure.out:
        raise Refused(f"{figure.name} is out of play", "A5")
    if figure.device and operator_of(act.state, figure) is None:
        act.forbid(f"Nobody is at the controls of {figure.name}", "B7")
    elif not has_turn(act.state, figure):
        act.forbid(f"It is not {figure.name}'s turn", "A1")
    return figure


def walk_up(act: Act, errand: Errand) -> Figure:
    """The figure, ready, after the walk that the errand begins with."""
    if errand.approach:
        act.do(Move(errand.figure, errand.approach))
        if act.figure(errand.figure).pose != errand.approach:
            raise Interrupted
    figure = ready(act, errand.figure)
    if wound(act.state, figure) is Wound.INCAPACITATED and not isinstance(errand, StepOff):
        act.forbid(f"{figure.name} is Incapacitated and can only crawl", "A5")
    return figure


def actions_left(figure: Figure) -> int:
    return max(0, figure.turn.declared - figure.turn.actions)


def take_action(act: Act, action: Action, ends_movement: bool = True) -> Figure:
    """Every action's rule begins here: walk up if asked to, then use one of the turn's actions."""
    figure = walk_up(act, action)
    if operator := operator_of(act.state, figure):
        return _act_through(act, action, figure, operator, ends_movement)
    effort = act.effort = action.effort
    if act.state.encounter is None:
        if effort.augment:
            augment_once_a_scene(act, figure)
        return act.figure(figure)
    turn = figure.turn
    needed = 1 + effort.augment
    declared = turn.declared
    if turn.actions == 0:
        declared = needed + effort.twice
        most = 1 if figure.sheet.one_action else act.setting.dice.actions
        if declared > most:
            act.forbid(f"{figure.name} has at most {most} action{'s' * (most > 1)} a turn", "D5")
    elif turn.actions + needed > declared:
        act.forbid(f"{figure.name} has no action left: a second must be declared before the first", "D5")
    stopped = turn.stopped or ends_movement
    act.emit(
        TurnUsed(figure.id, replace(turn, actions=turn.actions + needed, declared=declared, stopped=stopped))
    )
    return act.figure(figure)


def _act_through(act: Act, action: Action, device: Figure, operator: Figure, ends_movement: bool) -> Figure:
    """A device's action is one of its operator's (B7)."""
    turn = take_action(act, replace(action, figure=operator.id, approach=None), ends_movement).turn
    if act.state.encounter:
        stopped = device.turn.stopped or ends_movement
        act.emit(TurnUsed(device.id, replace(device.turn, declared=turn.declared, stopped=stopped)))
    return act.figure(device)


def augment_once_a_scene(act: Act, figure: Figure) -> None:
    if figure.augmented_in == act.state.scene.id:
        act.forbid(f"Outside a fight, {figure.name} can Augment once a scene", "F2")
    act.emit(AugmentTaken(figure.id, 0, act.state.scene.id))


def force_pool(act: Act, figure: Figure) -> Pool:
    """The Force that is left to Augment with."""
    force = pool(act.state, figure, "force").less("Reduce Range", figure.turn.force_dice)
    if force.code().dice < 1:
        raise Refused(f"{figure.name} has less than 1D of {force.skill} left to Augment with", "F2")
    return force


def action_pool(act: Act, figure: Figure, key: str) -> Pool:
    """The dice for an action's main roll, after any Augment in the same turn and any helpers."""
    dice, effort = pool(act.state, figure, key), act.effort
    if not dice.own:
        _check_key(act, key)
    if effort.augment or effort.helpers:
        act.effort = replace(effort, augment=False, helpers=())
    if effort.augment:
        dice = helped(act, dice, [force_pool(act, figure)], 0, why="Augment")
    return with_helpers(act, dice, key, effort.helpers)


def _check_key(act: Act, key: str) -> None:
    """A house rule's slip would otherwise pass for a figure with no dice."""
    keys = [*act.setting.skills, *act.setting.attributes]
    if key not in keys:
        meant = [each for each in keys if key.casefold() in (each, act.setting.title(each).casefold())]
        hint = f"use {meant[0]!r}" if meant else f"the keys are {', '.join(keys)}"
        act.forbid(f"No skill or attribute has the key {key!r}: {hint}", "C1")
