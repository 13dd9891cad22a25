"""Helping an ally up, resting, and coming back into play (A5)."""

from collections.abc import Iterator

from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands.fighting import HelpUp, Rest, Restore
from studwise.model.events.characters import Healed
from studwise.model.events.figures import FigureSet
from studwise.model.figure import Figure
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import take_action
from studwise.rules.characters.roster import free_pose, named_or_heroes
from studwise.rules.fighting.aiming import aim_at_figure, must_touch
from studwise.rules.fighting.wounds import Wound, wound
from studwise.rules.offering import offering
from studwise.rules.rolls.pools import pool
from studwise.rules.rolls.rolling import roll_all
from studwise.rules.turns import join


@rule(HelpUp)
def help_up(act: Act, command: HelpUp) -> None:
    figure = take_action(act, command)
    ally, aim = aim_at_figure(act, command, command.target)
    if not _is_down(act.state, ally):
        raise Refused(f"Only an Incapacitated figure can be helped up, and {ally.name} is not", "A5")
    must_touch(act, figure, aim, ally.pose, ally.name)
    given = min(ally.damage, _quarter(ally))
    act.emit(Healed(ally.id, given))
    act.tell(f"{figure.name} helps {ally.name} up, with {given} Body Points back.", figure, ally, rule="A5")


@rule(Rest)
def rest(act: Act, command: Rest) -> None:
    if act.state.encounter:
        act.forbid("Nobody can rest in the middle of a fight", "A5")
    resting = [
        figure for figure in named_or_heroes(act, command.figures) if not figure.out and not figure.device
    ]
    if not resting:
        raise Refused("Nobody here can rest", "A5")
    hurt = [figure for figure in resting if figure.damage]
    rolls = roll_all(act, [pool(act.state, figure, "stamina", "recovery") for figure in hurt])
    totals = {rolled.figure: max(0, rolled.total) for rolled in rolls}
    for figure in resting:
        given = min(figure.damage, totals.get(figure.id, 0))
        act.emit(Healed(figure.id, given, figure.smash_damage))
        # After a rest the story has moved on, so what is once a scene can be done again.
        act.emit(FigureSet(replace(act.figure(figure), augmented_in=None, searched=())))
        gain = f", and gets {given} Body Point{'s' * (given > 1)} back" if given else ""
        act.tell(f"{figure.name} rests{gain}.", figure, rule="A5")


@rule(Restore)
def restore(act: Act, command: Restore) -> None:
    figure = act.figure(command.figure)
    whole = replace(figure, damage=0, smash_damage=0, stunned_until=0, held=False, out=None)
    if figure.out:  # Someone may be standing where it lay.
        whole = replace(whole, aboard=None, pose=free_pose(act.state, whole, figure.pose))
    act.emit(FigureSet(whole))
    join(act, whole)
    act.tell(f"The GM puts {figure.name} back together.", figure, kind="gm")


def shake_off_stuns(act: Act, before: State) -> None:
    """Stunned is counted in rounds, and the next fight counts its own."""
    if before.encounter and act.state.encounter is None:
        act.emit(*(Healed(figure.id) for figure in act.state.figures.values() if figure.stunned_until))


@offering
def offer_help_up(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    ally = state.figures.get(pointed) if isinstance(pointed, str) else None
    if ally and ally.side == figure.side and ally.id != figure.id and _is_down(state, ally):
        yield Offer("Help up", "help", HelpUp(figure.id, ally.id), note=f"{_quarter(ally)} Body Points")


def _is_down(state: State, figure: Figure) -> bool:
    return not figure.out and wound(state, figure) is Wound.INCAPACITATED


def _quarter(figure: Figure) -> int:
    return -(-figure.sheet.body_points // 4)
