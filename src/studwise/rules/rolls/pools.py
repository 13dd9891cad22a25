"""Which dice a figure picks up for a roll (C1, D1, D5)."""

from typing import NamedTuple

from studwise.dice.code import DieCode
from studwise.model.figure import Figure
from studwise.model.rolls import Purpose, Term
from studwise.model.sheet import NO_DICE
from studwise.model.state import State
from studwise.rules.building.operating import operator_of
from studwise.rules.fighting.wounds import wound, wound_dice

ONE_DIE = DieCode(1)


class Pool(NamedTuple):
    """Dice about to be thrown."""

    figure: Figure | None
    name: str
    skill: str
    """As shown."""
    purpose: Purpose
    own: DieCode
    gear: DieCode = NO_DICE
    """Which a Fate Point does not double (D6)."""
    penalties: tuple[Term, ...] = ()
    bonuses: tuple[Term, ...] = ()
    secret: bool = False
    related: bool = False
    """It only adds to another roll (D4)."""

    def code(self, fate: bool = False) -> DieCode:
        code = self.own.doubled() if fate else self.own
        if self.gear:
            code += self.gear
        if not self.penalties:
            return code
        left = code.less(sum(term.amount for term in self.penalties))
        return min(code, ONE_DIE) if self.reflexive and left.dice < 1 else left

    @property
    def reflexive(self) -> bool:
        return self.purpose == "defence" or self.purpose == "resistance"

    def less(self, why: str, dice: int) -> "Pool":
        return self._replace(penalties=(*self.penalties, Term(why, dice))) if dice else self

    def plus(self, why: str, amount: int) -> "Pool":
        return self._replace(bonuses=(*self.bonuses, Term(why, amount))) if amount else self


def pool(
    state: State, figure: Figure, key: str, purpose: Purpose = "action", gear: DieCode = NO_DICE
) -> Pool:
    """A figure's dice in a skill or an attribute, with its best gear's bonus and the penalties of D5."""
    if bonuses := [item.bonus[key] for item in figure.sheet.gear if key in item.bonus]:
        gear += max(bonuses)
    if figure.device and not state.setting.code(figure.sheet, key):
        # A device rolls its own skill if it has one, and else its operator's (S5).
        operator = operator_of(state, figure)
        if operator and not operator.device:
            return pool(state, operator, key, purpose, gear)
    penalties: tuple[Term, ...] = ()
    if figure.damage and (purpose == "action" or purpose == "defence"):
        level = wound(state, figure)
        if dice := wound_dice(level):
            penalties = (Term(level.value, dice),)
    if purpose == "action" and figure.turn.declared > 1:
        penalties += (Term(f"{figure.turn.declared} actions", figure.turn.declared - 1),)
    own = state.setting.code(figure.sheet, key)
    return Pool(figure, figure.name, state.setting.title(key), purpose, own, gear, penalties)


def fixed_pool(name: str, skill: str, code: DieCode, purpose: Purpose = "resistance") -> Pool:
    """The dice of something that is not a figure, such as a wall."""
    return Pool(None, name, skill, purpose, NO_DICE, code)


def penalties(terms: tuple[Term, ...]) -> str:
    parts = [f"{why} {'−' if dice > 0 else '+'}{abs(dice)}D" for why, dice in terms]
    return f" ({', '.join(parts)})" if parts else ""
