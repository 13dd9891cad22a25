"""What the abyss, lava, water and traps do to a figure (G3, M7)."""

from collections.abc import Collection, Iterable

from studwise.board.gait import WALK
from studwise.board.places import nearest_free
from studwise.board.pose import Cell, Pose
from studwise.errors import Refused
from studwise.model.commands.movement import BreakFree
from studwise.model.events.figures import FigureSet, Moved, TurnUsed
from studwise.model.events.scenery import HazardSet
from studwise.model.events.table import Discovered
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.scene import Hazard
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.fighting.harm import hurt
from studwise.rules.movement.routing import SWIM, crowd_of, gait_of
from studwise.rules.offering import offering
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import pool

_NAMES = {"abyss": "the abyss", "lava": "the lava", "water": "the water", "trap": "a trap"}


def hazard_at(hazards: Iterable[Hazard], cells: Collection[Cell]) -> Hazard | None:
    return next((hazard for hazard in hazards if not hazard.cells.isdisjoint(cells)), None)


def hazard_name(hazard: Hazard) -> str:
    return hazard.name or _NAMES.get(hazard.kind, "difficult ground")


def end_movement(act: Act, figure: Figure) -> None:
    if act.state.encounter:
        act.emit(TurnUsed(figure.id, replace(act.figure(figure).turn, stopped=True, moved=True)))


def suffer(act: Act, figure: Figure, hazard: Hazard, last_footing: Pose) -> None:
    """The figure has just come down in a hazard."""
    name = hazard_name(hazard)
    end_movement(act, figure)
    if hazard.hidden and figure.side == HEROES:
        act.emit(HazardSet(hazard.id, replace(hazard, hidden=False)), Discovered())
    if hazard.kind == "water" and _swims(act, figure, hazard):
        return
    if hazard.kind == "abyss" or hazard.effect == "out":
        act.tell(f"{figure.name} is lost to {name}, and is out of play.", figure, rule="M7")
        act.emit(FigureSet(replace(act.figure(figure), out="fallen", pose=None)))
        return
    act.tell(f"{figure.name} {'springs' if hazard.kind == 'trap' else 'lands in'} {name}!", figure, rule="M7")
    if hazard.damage:
        hurt(act, act.figure(figure), hazard.damage, name)
    figure = act.figure(figure)
    if hazard.effect == "held" and not figure.out:
        act.emit(FigureSet(replace(figure, held=True)))
        act.tell(f"{figure.name} is held fast.", figure, rule="M7")
    else:
        set_down(act, figure, last_footing)


def set_down(act: Act, figure: Figure, place: Pose) -> None:
    """Put a figure on the free footing nearest a place. With none near, it is out of play."""
    gait = gait_of(act.state, figure)
    crowd = crowd_of(act.state, figure)
    safe = nearest_free(act.board, place, gait=WALK if gait is SWIM else gait, crowd=crowd, within=24)
    if safe is None:
        act.tell(f"{figure.name} has nowhere to stand, and is out of play.", figure, rule="M7")
        act.emit(FigureSet(replace(figure, out="fallen", pose=None)))
    elif safe != figure.pose:
        act.emit(Moved(figure.id, safe))
        act.tell("", figure, cue=Cue("teleport", figure.id, path=(figure.pose or place, safe)))


def _swims(act: Act, figure: Figure, water: Hazard) -> bool:
    if figure.out or figure.device:
        return False
    outcome = contest(act, pool(act.state, figure, "stamina", "defence"), water.difficulty)
    verb = "swims, at half Move" if outcome.success else "cannot stay afloat"
    act.tell(f"{figure.name} {verb}.", figure, detail=outcome.sum, rule="M7")
    return outcome.success


@rule(BreakFree)
def break_free(act: Act, command: BreakFree) -> None:
    figure = take_action(act, command)
    if not figure.held:
        raise Refused(f"Nothing holds {figure.name}", "M7")
    pose = figure.pose
    under = [Cell(x, y, pose.h - drop) for x, y in pose.feet for drop in range(3)] if pose else []
    hazard = hazard_at(act.state.scene.hazards.values(), under)
    outcome = contest(
        act, action_pool(act, figure, "smash"), hazard.difficulty if hazard else Hazard.difficulty
    )
    verb = "breaks free" if outcome.success else "struggles, and is still held"
    act.tell(f"{figure.name} {verb}.", figure, detail=outcome.sum, rule="M7")
    if outcome.success:
        act.emit(FigureSet(replace(act.figure(figure), held=False)))
        if pose:
            set_down(act, act.figure(figure), pose)


@offering
def offer_breaking_free(state: State, figure: Figure, target: str | Cell) -> Iterable[Offer]:
    if target == figure.id and figure.held:
        yield Offer("Break free", "smash", BreakFree(figure.id))
