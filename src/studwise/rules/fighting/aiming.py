"""Range, sight and cover (A2), and touch skills used from afar (F1)."""

from collections.abc import Iterator
from typing import NamedTuple

from studwise.board import sight
from studwise.board.pieces import Box, Piece
from studwise.board.pose import Cell, Pose
from studwise.board.sight import FULL_COVER
from studwise.errors import Refused
from studwise.model.commands import Action, Effort
from studwise.model.events.figures import TurnUsed
from studwise.model.figure import Figure, Who
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.rolls import Term
from studwise.model.setting import Range, Setting
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.acting import action_pool
from studwise.rules.knowledge import known_figures
from studwise.rules.reaching import bulk, spot_of, touch, within_touch
from studwise.rules.rolls.pools import Pool

Spot = Pose | Cell | Box | Piece | None
"""Where a target is; None where there is nothing to measure."""

OUT_OF_SIGHT = "out of sight"
_COVER = ("a quarter's cover", "half cover", "three quarters' cover")
_TOUCH, _POINT_BLANK, _SHORT = range(3)


class Aim(NamedTuple):
    band: int
    """Its place among the setting's ranges, from 0 for touch."""
    cover: int = 0
    """Quarters hidden, up to `FULL_COVER`."""
    in_sight: bool = True

    @property
    def touches(self) -> bool:
        return self.band == _TOUCH and self.cover < FULL_COVER


def measure(state: State, figure: Figure, spot: Spot) -> Aim | None:
    """Range and cover as the bricks give them."""
    board = state.scene.board
    if board is None or figure.pose is None or spot is None:
        return None
    studs = sight.distance(figure.pose, spot) - bulk(figure)
    ranges = state.setting.fight.ranges
    band = next((at for at, band in enumerate(ranges) if studs <= (band.studs or 0)), len(ranges) - 1)
    cover = sight.cover(board, figure.pose, spot)
    return Aim(band, cover, cover < FULL_COVER or sight.sees(board, figure.pose, spot))


def aim_at(act: Act, action: Action, spot: Spot, shot: bool = False) -> Aim:
    """Measured, or as stated where there is no board or the GM overrules it."""
    effort = action.effort
    if not (act.overruled and effort.range):
        measured = measure(act.state, act.figure(action.figure), spot)
        if measured is not None:
            return measured
    names = [band.name.lower() for band in act.setting.fight.ranges]
    if effort.range is None:
        usual = _SHORT if shot else _POINT_BLANK if action.afar else _TOUCH
        return Aim(min(usual, len(names) - 1), effort.cover)
    if effort.range.lower() == OUT_OF_SIGHT:
        return Aim(len(names) - 1, FULL_COVER, in_sight=False)
    if effort.range.lower() not in names:
        raise Refused(f"The ranges are {', '.join(names)} and {OUT_OF_SIGHT}", "A2")
    return Aim(names.index(effort.range.lower()), effort.cover)


def stated_beyond_touch(setting: Setting, effort: Effort) -> bool:
    return effort.range is not None and effort.range.lower() != setting.fight.ranges[_TOUCH].name.lower()


def aim_at_figure(act: Act, action: Action, who: Who, shot: bool = False) -> tuple[Figure, Aim]:
    """A figure that the actor's side knows of. Any other is refused as if it were not there (V1)."""
    figure, target = act.figure(action.figure), act.figure(who)
    if target.id == figure.id:
        raise Refused(f"{figure.name} needs someone else for that")
    aim = aim_at(act, action, spot_of(target), shot)
    in_doubt = target.hidden or not aim.in_sight or aim.band == len(act.setting.fight.ranges) - 1
    if in_doubt and not act.overruled and target.id not in known_figures(act.state, figure.side):
        raise Refused("There is no such figure here")
    return target, aim


def shot_modifiers(act: Act, figure: Figure, aim: Aim, name: str) -> tuple[Term, ...]:
    """What range and cover add to the difficulty of a shot or a throw at the thing named."""
    if not aim.in_sight:
        act.forbid(f"{figure.name} cannot see {name}", "A2")
    elif aim.cover == FULL_COVER:
        act.forbid(f"{name} is behind something clear, which blocks the shot", "A2")
    rules = act.setting.fight
    band = rules.ranges[aim.band]
    terms: tuple[Term, ...] = ()
    if band.difficulty > 0 or (band.difficulty < 0 and not _engaged(act.state, figure, aim)):
        terms = (Term(_range_name(rules.ranges[max(aim.band, _POINT_BLANK)]), band.difficulty),)
    if aim.cover:
        quarters = min(aim.cover, len(_COVER)) - 1
        terms += (Term(_COVER[quarters], rules.cover[quarters]),)
    return terms


def touching(act: Act, action: Action, key: str, spot: Spot, name: str, aim: Aim | None = None) -> Pool:
    """The dice of a touch skill: at hand, or by Reduce Range if the action is `afar`."""
    aim = aim or aim_at(act, action, spot)
    figure = act.figure(action.figure)
    if aim.touches or not action.afar:
        must_touch(act, figure, aim, spot, name)
        return action_pool(act, figure, key)

    force = act.setting.title("force")
    dice = act.setting.code(figure.sheet, "force").dice
    if dice < 1:
        raise Refused(f"Reaching from afar needs 1D in {force}", "F1")
    why, penalty = _force_penalty(act.setting, aim)
    left = dice - figure.turn.force_dice
    wanted = action.effort.force
    if wanted is not None and wanted > left:
        act.forbid(f"{figure.name} has only {left}D of {force} left this turn", "F1")
    # An Augment in the same turn needs a die of its own, over the one that a second action costs.
    kept_back = figure.turn.declared if action.effort.augment else 0
    put = min(penalty, max(0, left - kept_back) if wanted is None else wanted)
    turn = replace(figure.turn, force_dice=figure.turn.force_dice + put)
    if act.state.encounter:
        act.emit(TurnUsed(figure.id, turn))
    act.tell(f"{figure.name} reaches out with {force}.", figure, cue=Cue("force", figure.id))
    return action_pool(act, replace(figure, turn=turn), key).less(why, penalty).less(force, -put)


def must_touch(act: Act, figure: Figure, aim: Aim, spot: Spot, name: str) -> None:
    if not aim.touches:
        within_touch(act, figure, spot, name)
        act.forbid(f"{figure.name} is too far away to touch {name}", "A2")


def near_and_far(
    state: State, figure: Figure, spot: Spot, offer: Offer, far: Action | None = None
) -> Iterator[Offer]:
    """A touch skill's button and, for a figure with the Force, a second that shows the trade of dice."""
    yield offer
    dice = state.setting.code(figure.sheet, "force").dice
    if dice < 1:
        return
    aim = measure(state, figure, spot)
    if aim and aim.touches:
        return
    force, note = state.setting.title("force"), "at the range stated"
    if aim:
        why, penalty = _force_penalty(state.setting, aim)
        note = f"{why} −{penalty}D, {force} +{min(penalty, dice - figure.turn.force_dice)}D"
    command = far or offer.command
    assert isinstance(command, Action)
    label = f"{offer.label} from afar"
    yield replace(offer, label=label, icon="force", command=replace(command, afar=True), note=note)


def _force_penalty(setting: Setting, aim: Aim) -> tuple[str, int]:
    if not aim.in_sight:
        return OUT_OF_SIGHT, setting.fight.out_of_sight_force_dice
    band = setting.fight.ranges[max(aim.band, _POINT_BLANK)]  # Behind glass, even what is near needs it.
    return _range_name(band), band.force_dice


def _range_name(band: Range) -> str:
    return band.name if " " in band.name else f"{band.name} range"


def _engaged(state: State, figure: Figure, aim: Aim) -> bool:
    """Within the touch of a foe that it knows of."""
    if figure.pose is None:
        return aim.touches
    studs = touch(state.setting)
    for other in state.figures.values():
        if other.side == figure.side or other.out or other.hidden or other.pose is None:
            continue
        if sight.distance(figure.pose, other.pose) <= studs:
            near = measure(state, figure, other.pose)
            if near and near.touches:
                return True
    return False
