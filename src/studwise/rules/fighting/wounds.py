"""How hurt a figure is (A5)."""

from enum import Enum

from studwise.model.figure import Figure
from studwise.model.state import State


class Wound(Enum):
    NONE = ""
    STUNNED = "Stunned"
    WOUNDED = "Wounded"
    SEVERE = "Severely Wounded"
    INCAPACITATED = "Incapacitated"


def wound(state: State, figure: Figure) -> Wound:
    if not figure.damage or figure.device:
        return Wound.NONE
    limits = state.setting.fight.wounds
    percent_left = 100 * figure.body_left / figure.sheet.body_points
    if percent_left < limits.incapacitated:
        return Wound.INCAPACITATED
    if percent_left < limits.severe:
        return Wound.SEVERE
    if percent_left < limits.wounded:
        return Wound.WOUNDED
    if state.encounter and figure.stunned_until >= state.encounter.round:
        return Wound.STUNNED
    return Wound.NONE


def wound_dice(level: Wound) -> int:
    """The dice that a wound takes away."""
    if level is Wound.NONE:
        return 0
    return 1 if level is Wound.STUNNED or level is Wound.WOUNDED else 2
