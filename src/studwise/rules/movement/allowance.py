"""How far a figure may move in a turn (M8, M9)."""

from studwise.model.figure import Figure
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet
from studwise.model.state import State
from studwise.model.value import by_identity
from studwise.rules.building.operating import operator_of
from studwise.rules.fighting.wounds import Wound, wound


def load(sheet: Sheet) -> int:
    return sum(item.load for item in sheet.gear)


def capacity(setting: Setting, sheet: Sheet) -> int:
    return setting.code(sheet, "might").in_pips


@by_identity
def sheet_move(setting: Setting, sheet: Sheet) -> int:
    """Move, less encumbrance."""
    numbers = setting.movement
    unladen = sheet.move
    if unladen is None:
        unladen = numbers.base + numbers.per_agility_die * (setting.code(sheet, "agility").in_pips // 3)
    overload = max(0, load(sheet) - capacity(setting, sheet))
    return max(0, unladen + -overload // numbers.load_per_move)


def formation(state: State, figure: Figure) -> list[Figure]:
    """Its members who are in play, this figure among them."""
    if figure.formation is None:
        return [figure]
    return [
        other
        for other in state.figures.values()
        if other.id == figure.id or (other.formation == figure.formation and not other.out)
    ]


def move(state: State, figure: Figure) -> int:
    """The turn's allowance. A formation has that of its slowest member."""
    return min(_own_move(state, member) for member in formation(state, figure))


def move_left(state: State, figure: Figure) -> int | None:
    """None outside initiative, where there is no allowance."""
    if figure.device and not figure.sheet.move:
        return 0
    if state.encounter is None:
        return None
    turn = figure.turn
    operator = figure.device and operator_of(state, figure)
    if turn.stopped or (operator and operator.turn.stopped):
        return 0
    allowed = move(state, figure) if turn.allowance is None else turn.allowance
    if figure.damage and wound(state, figure) is Wound.INCAPACITATED:
        allowed = min(allowed, state.setting.movement.crawl)
    return max(0, allowed + turn.extra_move - turn.spent)


def _own_move(state: State, figure: Figure) -> int:
    able = sheet_move(state.setting, figure.sheet)
    return min(able, state.setting.movement.crawl) if wound(state, figure) is Wound.INCAPACITATED else able
