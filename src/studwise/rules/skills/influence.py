"""Charming and frightening (A6)."""

from collections.abc import Iterator

from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands.skills import Influence
from studwise.model.events.characters import Swayed
from studwise.model.events.story import DeedsDone
from studwise.model.figure import HEROES, Feeling, Figure, Sway
from studwise.model.offers import Offer
from studwise.model.rolls import Term
from studwise.model.state import State
from studwise.model.story import deed
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.fighting.aiming import aim_at_figure
from studwise.rules.offering import offering
from studwise.rules.rolls.contests import contest, pool_odds
from studwise.rules.rolls.pools import pool
from studwise.rules.rolls.rolling import Foreseen
from studwise.rules.skills.sneaking import break_cover
from studwise.rules.turns import END_OF_TURN

_STRENGTHS = ("a little ", "", "deeply ", "utterly ")
_POINTS_PER_STRENGTH = 5
_POINTS_PER_EXTRA_TURN = 10
_WARINESS = 5
"""Added to Courage for each time that a figure has been swayed in this fight."""


@rule(Influence)
def influence(act: Act, command: Influence) -> None:
    figure = take_action(act, command)
    target, aim = aim_at_figure(act, command, command.target)
    if target.out or target.device:
        raise Refused(f"{target.name} is not listening", "A6")
    if not aim.in_sight:
        act.forbid(f"{figure.name} cannot see {target.name}", "A2")
    dice = action_pool(act, figure, "bluster")
    break_cover(act, figure)
    # Charm is an effect skill (C1), so like damage it takes no penalties.
    charm = pool(act.state, figure, "charm", "damage")
    courage = pool(act.state, target, "courage", "resistance")
    times = target.sway.times if target.sway else 0
    wary = (Term("swayed before", _WARINESS * times),) if times else ()
    try:
        heard = contest(act, dice, pool(act.state, target, "bluster", "defence"))
    except Foreseen as first:
        if first.chance is not None:  # The button's chance is that of winning both rolls.
            first.chance *= pool_odds(act.state, charm).beats(
                pool_odds(act.state, courage), _WARINESS * times
            )
            first.detail += f", then {charm.skill} {charm.code()} against {courage.skill} {courage.code()}"
        raise
    verb = "listens to" if heard.success else "pays no heed to"
    act.tell(f"{target.name} {verb} {figure.name}.", figure, target, detail=heard.sum, rule="A6")
    if not heard.success:
        return
    effect = contest(act, charm, courage, wary)
    text = f"{target.name} stands firm."
    if effect.success:
        strength = _STRENGTHS[min(effect.result_points // _POINTS_PER_STRENGTH, len(_STRENGTHS) - 1)]
        feeling: Feeling = "charmed" if command.manner == "charm" else "frightened"
        turns = 1 + effect.result_points // _POINTS_PER_EXTRA_TURN
        act.emit(Swayed(target.id, Sway(feeling, turns, times + bool(act.state.encounter))))
        text = f"{target.name} is {strength}{feeling} (result points: {effect.result_points})."
        if figure.side == HEROES:
            act.emit(
                DeedsDone(tuple(deed("influenced", word) for word in (target.id, target.name, target.side)))
            )
    act.tell(text, figure, target, detail=effect.sum, rule="A6")


def wear_off(act: Act, figure: Figure) -> None:
    if figure.sway and figure.feeling:
        _shorten(act, figure, figure.sway, figure.sway.turns - 1)


END_OF_TURN.append(wear_off)


def come_round(act: Act, before: State) -> None:
    """Harm breaks a charm, and no feeling outlasts the fight."""
    for figure in act.state.figures.values():
        if figure.sway is None:
            continue
        was = before.figures.get(figure.id, figure)
        harmed = figure.damage > was.damage or figure.smash_damage > was.smash_damage
        if before.encounter and act.state.encounter is None:
            act.emit(Swayed(figure.id, None))
        elif harmed and figure.feeling == "charmed":
            _shorten(act, figure, figure.sway, 0)


def _shorten(act: Act, figure: Figure, sway: Sway, turns: int) -> None:
    act.emit(Swayed(figure.id, replace(sway, turns=turns)))
    if not turns and not figure.out:
        act.tell(f"{figure.name} is no longer {sway.feeling}.", figure, rule="A6")


@offering
def offer_influence(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    target = state.figures.get(pointed) if isinstance(pointed, str) else None
    if target and target.side != figure.side and not (target.out or target.device or figure.device):
        title = state.setting.title
        note = f"{title('bluster')}, then {title('charm')}"
        yield Offer("Win over", "charm", Influence(figure.id, target.id, "charm"), note=note, rank=2)
        yield Offer("Frighten", "bluster", Influence(figure.id, target.id, "frighten"), note=note, rank=2)
