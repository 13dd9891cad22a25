"""Whom to attack, and with what."""

from typing import NamedTuple

from studwise.board.sight import FULL_COVER
from studwise.bots.prowess import DIE, Weapon, chance, dice_lost, prowess, usual_excess
from studwise.model.commands import PLAIN, Effort
from studwise.model.commands.fighting import Attack
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.rules.fighting.aiming import Aim, measure
from studwise.rules.turns import can_fight

TWICE = Effort(twice=True)
MOST_TARGETS = 3
"""Only the nearest few are weighed up."""
_UNMEASURED = Aim(band=0)


class Blow(NamedTuple):
    worth: float
    """The share of the target that it is likely to take away, times the target's threat."""
    target: Figure
    weapon: Weapon
    hindrance: int
    """What range and cover add to the difficulty."""
    twice: bool

    def command(self, attacker: Figure) -> Attack:
        return Attack(attacker.id, self.target.id, self.weapon.name, effort=TWICE if self.twice else PLAIN)


def foes_of(knowledge: State, figure: Figure) -> list[Figure]:
    return [
        other
        for other in knowledge.figures.values()
        if other.side != figure.side and not other.out and can_fight(knowledge, other)
    ]


def best_blow(knowledge: State, figure: Figure, foes: list[Figure]) -> Blow | None:
    """From where the figure stands. The foes come nearest first."""
    arms = prowess(knowledge, figure)
    rules = knowledge.setting.fight
    lost = dice_lost(knowledge, figure) + (figure.turn.declared - 1)
    may_declare = (
        figure.turn.actions == 0 and not figure.sheet.one_action and knowledge.setting.dice.actions > 1
    )
    best, weighed, engaged = None, 0, False
    for foe in foes:
        aim = measure(knowledge, figure, foe.pose)
        if aim is None and knowledge.scene.board:
            continue
        options = []
        if (aim or _UNMEASURED).touches and not figure.device:
            options.append((arms.close, 0))
            engaged = True
        if arms.ranged and aim is None:
            options.append((arms.ranged, 0))
        elif arms.ranged and aim and aim.cover < FULL_COVER:
            reach = rules.ranges[aim.band].difficulty
            hindrance = (max(reach, 0) if engaged else reach) + (aim.cover and rules.cover[aim.cover - 1])
            options.append((arms.ranged, hindrance))
        for weapon, hindrance in options:
            blow = weigh(knowledge, weapon, foe, hindrance, lost, may_declare)
            if blow and (best is None or blow.worth > best.worth):
                best = blow
        weighed += bool(options)
        if weighed == MOST_TARGETS or not (arms.ranged or options or (aim and aim.band == 0)):
            break
    return best


def weigh(
    knowledge: State,
    weapon: Weapon,
    foe: Figure,
    hindrance: int = 0,
    lost: int = 0,
    may_declare: bool = False,
) -> Blow | None:
    if weapon.dice <= lost:
        return None
    # A mysterious foe's dice are not to be looked at (V1), so it is taken for an even match.
    defence, toughness, threat, body = weapon.to_hit, weapon.damage - DIE, 200.0, 20
    if not foe.mysterious:
        theirs = prowess(knowledge, foe)
        defence = theirs.close.to_hit if weapon.skill == "scuffle" else theirs.dodge
        defence = max(DIE, defence - DIE * dice_lost(knowledge, foe))
        toughness, threat, body = theirs.toughness, theirs.threat, foe.body_left
    lead = weapon.to_hit - DIE * lost - defence - hindrance
    once = chance(lead)
    double = 2 * chance(lead - DIE) if may_declare and weapon.dice > lost + 1 else 0
    harm = min(1, max(1, usual_excess(weapon.damage - toughness)) / body)
    return Blow(max(once, double) * harm * threat, foe, weapon, hindrance, double > once)
