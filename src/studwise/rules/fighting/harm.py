"""Damage, resistance and what wounds lead to (A3, A4, A5)."""

from studwise.model.events.characters import Hurt
from studwise.model.figure import Figure, Out, Who
from studwise.model.log import Cue
from studwise.model.sheet import NO_DICE
from studwise.model.state import State
from studwise.rules.act import Act
from studwise.rules.building.operating import whole_of
from studwise.rules.fighting.wounds import wound
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import Pool, pool


def crew_of(state: State, vehicle: Figure) -> list[Figure]:
    """Everyone aboard, whichever of a device's parts is asked about."""
    whole = whole_of(state, vehicle).id
    return [
        rider for rider in state.figures.values() if rider.aboard == whole and not (rider.out or rider.device)
    ]


def best_at(state: State, figures: list[Figure], key: str) -> Figure:
    return max(figures, key=lambda figure: state.setting.code(figure.sheet, key))


def resistance(state: State, figure: Figure) -> Pool:
    """Damage Resistance (A4). Only the best piece of armour counts."""
    armour = max([item.armour for item in figure.sheet.gear if item.armour], default=NO_DICE)
    if figure.device is None:
        return pool(state, figure, "stamina", "resistance", armour)
    if crew := crew_of(state, figure):
        return pool(state, best_at(state, crew, "operations"), "operations", "resistance", armour)
    build = figure.device.build or state.setting.code(figure.sheet, "build")
    return Pool(figure, figure.name, state.setting.title("build"), "resistance", build, armour)


def deal_damage(act: Act, damage: Pool, target: Figure, why: str = "") -> None:
    """Roll the damage of a hit against the target's resistance. A hit deals at least 1 (A3)."""
    outcome = contest(act, damage, resistance(act.state, target))
    hurt(act, target, max(1, outcome.result_points), why, outcome.sum)


def hurt(act: Act, who: Who, body_points: int, why: str = "", detail: str = "") -> None:
    """Take Body Points off, unresisted. `why` names the cause, as in "the fall"."""
    figure = act.figure(who)
    lost = min(body_points, figure.body_left)
    if lost <= 0:
        return
    left = figure.body_left - lost
    out: Out | None = figure.out
    if left == 0 and out is None:
        out = "wrecked" if figure.device else "knocked_apart"
    encounter = act.state.encounter
    stuns = 100 * left <= act.setting.fight.wounds.stunned * figure.sheet.body_points
    was = wound(act.state, figure)
    act.emit(Hurt(figure.id, lost, encounter.round + 1 if encounter and stuns else 0, out))

    text = f"{figure.name} loses {body_points} Body Point{'s' * (body_points != 1)}{why and f' to {why}'}"
    if out != figure.out:
        text += " and is wrecked" if figure.device else " and is knocked apart"
    elif (now := wound(act.state, act.figure(figure))) is not was:
        text += f" and is {now.value}"
    act.tell(f"{text}.", figure, detail=detail, cue=Cue("harm", figure.id, text=f"−{body_points}"))
