"""Rough odds, as a player would guess them. Exact ones would take longer than the fight."""

from math import exp, log1p
from typing import NamedTuple

from studwise.dice.code import DieCode
from studwise.model.figure import Figure
from studwise.model.sheet import Sheet
from studwise.model.state import State
from studwise.rules.fighting.attacks import damage_pool, weapons
from studwise.rules.fighting.harm import resistance
from studwise.rules.fighting.wounds import wound, wound_dice
from studwise.rules.rolls.pools import pool

DIE = 3.5
WILD_BONUS = 0.7
SPREAD = 3.5
"""Of the logistic curve that best fits the gap between two handfuls of dice."""
_MOST_KEPT = 1000


class Weapon(NamedTuple):
    name: str | None
    """None is bare hands."""
    skill: str
    dice: int
    to_hit: float
    damage: float


class Prowess(NamedTuple):
    """A figure's usual totals when it is unhurt."""

    close: Weapon
    ranged: Weapon | None
    dodge: float
    toughness: float
    threat: float


_kept: dict[int, tuple[Sheet, object, Prowess]] = {}


def prowess(state: State, figure: Figure) -> Prowess:
    """Worked out once for a sheet, which is kept so that its id stays its own."""
    kept = _kept.get(id(figure.sheet))
    if kept is None or kept[1] is not state.setting:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        kept = (figure.sheet, state.setting, _work_out(state, figure))
        if not figure.device:  # Its crew may change.
            _kept[id(figure.sheet)] = kept
    return kept[2]


def usual(code: DieCode) -> float:
    return code.dice * DIE + code.pips + WILD_BONUS


def chance(lead: float) -> float:
    """That a roll succeeds, when its usual total is this far above what it must beat."""
    return 1 / (1 + exp(min(50, -lead / SPREAD)))


def usual_excess(lead: float) -> float:
    """The result points of such a roll, counting a failure as none."""
    return SPREAD * log1p(exp(min(50, lead / SPREAD)))


def dice_lost(state: State, figure: Figure) -> int:
    return wound_dice(wound(state, figure)) if figure.damage else 0


def _work_out(state: State, figure: Figure) -> Prowess:
    def code(key: str) -> DieCode:
        return pool(state, figure, key, "damage").code()

    best = weapons(figure)
    arms = {}
    for skill in ("scuffle", "shoot", "throwing"):
        gear = best.get(skill)
        if gear or skill == "scuffle":
            damage = usual(damage_pool(state, figure, gear).code())
            arms[skill] = Weapon(
                gear.name if gear else None, skill, code(skill).dice, usual(code(skill)), damage
            )
    threat = max(weapon.to_hit * weapon.damage for weapon in arms.values())
    close = arms.pop("scuffle")
    ranged = max(arms.values(), key=lambda weapon: weapon.to_hit * weapon.damage, default=None)
    return Prowess(close, ranged, usual(code("acrobat")), usual(resistance(state, figure).code()), threat)
