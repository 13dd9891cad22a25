"""Attacks (A3). Hitting and harming are separate steps, because a Smash shares the first (S1)."""

from collections.abc import Iterator

from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands import Action
from studwise.model.commands.fighting import Attack
from studwise.model.commands.smashing import Batter, Smash
from studwise.model.figure import Figure, Who
from studwise.model.log import Cue, CueKind
from studwise.model.offers import Offer
from studwise.model.rolls import Term
from studwise.model.sheet import NO_DICE, Gear
from studwise.model.state import State
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.characters.gear import carried
from studwise.rules.fighting.aiming import aim_at_figure, near_and_far, shot_modifiers, touching
from studwise.rules.fighting.harm import best_at, crew_of, deal_damage
from studwise.rules.offering import offering
from studwise.rules.reaching import spot_of
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import Pool, pool
from studwise.rules.skills.sneaking import break_cover


@rule(Attack)
def attack(act: Act, command: Attack) -> None:
    figure = take_action(act, command)
    weapon = weapon_of(figure, command)
    if act.figure(command.target).out:
        target, _ = aim_at_figure(act, command, command.target)
        raise Refused(f"{target.name} is already out of play", "A5")
    if roll_to_hit(act, command, command.target, weapon):
        deal_damage(act, damage_pool(act.state, act.figure(figure), weapon), act.figure(command.target))


def weapon_of(figure: Figure, command: Attack | Smash | Batter) -> Gear | None:
    if command.weapon is None:
        return None
    weapon = carried(figure, command.weapon)
    if weapon.skill is None:
        raise Refused(f"{weapon.name} is not a weapon", "A3")
    if command.afar and weapon.skill == "scuffle":
        raise Refused("Reduce Range extends the skill, not a weapon in the hand", "F1")
    return weapon


def roll_to_hit(act: Act, action: Action, who: Who, weapon: Gear | None) -> bool:
    """Aim, roll against the target's defence, and say what happened."""
    key = (weapon and weapon.skill) or "scuffle"
    shot = key != "scuffle"
    if action.effort.helpers:
        raise Refused("Helpers cannot strike or aim for someone else: they attack on their own turns", "D4")
    target, aim = aim_at_figure(act, action, who, shot)
    figure = act.figure(action.figure)
    modifiers: tuple[Term, ...] = ()
    if shot:
        modifiers = shot_modifiers(act, figure, aim, target.name)
        dice = action_pool(act, figure, key)
    else:
        dice = touching(act, action, key, spot_of(target), target.name, aim)
    break_cover(act, figure)
    outcome = contest(
        act, dice, defence(act.state, target, key), modifiers, act.setting.fight.least_difficulty
    )

    kind: CueKind = "shot" if shot else "force" if action.afar else "strike"
    cue = Cue(kind, figure.id, target.id, text="" if outcome.success else "miss")
    verb = "hits" if outcome.success else "misses"
    tool = f" ({weapon.name})" if weapon else ""
    act.tell(f"{figure.name} {verb} {target.name}{tool}.", figure, target, detail=outcome.sum, cue=cue)
    return outcome.success


def defence(state: State, target: Figure, key: str) -> Pool | int:
    """The defender always rolls (A1). A vehicle's pilot does it, and an empty one sits still."""
    if target.device is None:
        skill = state.setting.skills.get(key)
        return pool(state, target, (skill and skill.opposed_by) or "acrobat", "defence")
    crew = crew_of(state, target)
    return pool(state, best_at(state, crew, "pilot"), "pilot", "defence") if crew else 0


def damage_pool(state: State, figure: Figure, weapon: Gear | None) -> Pool:
    if weapon is None or weapon.skill == "scuffle":
        return pool(state, figure, "smash", "damage", weapon.damage if weapon else NO_DICE)
    return Pool(figure, figure.name, f"{weapon.name} damage", "damage", NO_DICE, weapon.damage)


def weapons(figure: Figure) -> dict[str, Gear]:
    """Its best weapon for each skill that it has one for."""
    return {
        item.skill: item for item in sorted(figure.sheet.gear, key=lambda item: item.damage) if item.skill
    }


@offering
def offer_attacks(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    target = state.figures.get(pointed) if isinstance(pointed, str) else None
    if target is None or target.side == figure.side or target.out:
        return
    best = weapons(figure)
    for key in ("shoot", "throwing", "scuffle"):
        weapon = best.get(key)
        if weapon is None and key != "scuffle":
            continue
        note = (
            f"{weapon.name if weapon else 'bare hands'}, damage {damage_pool(state, figure, weapon).code()}"
        )
        offer = Offer(
            state.setting.title(key),
            key,
            Attack(figure.id, target.id, weapon.name if weapon else None),
            note=note,
            rank=0,
        )
        if key == "scuffle":
            yield from near_and_far(state, figure, target.pose, offer, Attack(figure.id, target.id))
        else:
            yield offer
