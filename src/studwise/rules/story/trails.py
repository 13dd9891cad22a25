"""What a side remembers of foes that it has lost sight of. Bots keep no memory of their own."""

from studwise.board.sight import distance
from studwise.model.commands.turns import EndEncounter
from studwise.model.events.figures import Moved
from studwise.model.events.story import TrailsSet
from studwise.model.figure import HEROES
from studwise.model.state import State
from studwise.model.story import Trail
from studwise.rules.act import Act
from studwise.rules.knowledge import in_sight, known_figures, watchers
from studwise.rules.skills.sneaking import way_taken
from studwise.rules.turns import can_fight

WARM_ROUNDS = 4
ON_THE_SPOT = 1.5
"""A trail lasts so many rounds, or until one of the side has come within so many studs of it."""


def follow_trails(act: Act, before: State) -> None:
    state, encounter = act.state, act.state.encounter
    if encounter is None or before.encounter is None:
        if state.trails:
            act.emit(*(TrailsSet(side, {}) for side in state.trails))
        return
    new_round = encounter.round != before.encounter.round
    if not new_round and not any(type(event) is Moved for event in act.events):
        return
    for side in dict.fromkeys(figure.side for figure in state.figures.values() if figure.bot):
        trails = _trails(act, before, side, encounter.round)
        if trails != state.trails.get(side, {}):
            act.emit(TrailsSet(side, trails))
    if new_round and not before.trails and _lost_touch(act.state):
        act.tell("All is quiet again.", kind="story")
        act.do(EndEncounter())


def _trails(act: Act, before: State, side: str, round_: int) -> dict[str, Trail]:
    state = act.state
    seen, eyes = known_figures(state, side), watchers(state, side)
    trails = {
        id_: trail
        for id_, trail in state.trails.get(side, {}).items()
        if id_ not in seen
        and round_ - trail.round < WARM_ROUNDS
        and all(distance(eye, trail.pose) > ON_THE_SPOT for eye in eyes)
    }
    if len(seen) < len(state.figures):
        for id_, lost in known_figures(before, side).items():
            if id_ not in seen and lost.pose and can_fight(before, lost):
                glimpses = [pose for pose in way_taken(act, lost)[:-1] if in_sight(state, eyes, pose)]
                trails[id_] = Trail(glimpses[-1] if glimpses else lost.pose, round_)
    return trails


def _lost_touch(state: State) -> bool:
    """Players are not kept taking turns against bots that have given up looking for them."""
    assert state.encounter is not None
    order = [state.figures[id_] for id_ in state.encounter.order if id_ in state.figures]
    if state.trails or all(figure.bot for figure in order) or state.encounter.round < WARM_ROUNDS:
        return False
    foes = [figure for figure in order if figure.side != HEROES and can_fight(state, figure)]
    seen = known_figures(state, HEROES)
    return bool(foes) and all(foe.bot and foe.id not in seen for foe in foes)
