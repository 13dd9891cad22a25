"""Don't leave your buddies behind (M9)."""

from collections.abc import Iterable

import numpy as np

from studwise.board.pose import Cell, Pose
from studwise.board.sight import distance, distances
from studwise.errors import Refused
from studwise.model.commands.movement import FormUp, March, Move
from studwise.model.events.figures import FigureSet
from studwise.model.figure import Figure
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.knowledge import known
from studwise.rules.movement.allowance import formation, move
from studwise.rules.movement.routing import STROLL, in_the_way, way_of
from studwise.rules.movement.walking import pose_of, travel
from studwise.rules.naming import new_id
from studwise.rules.offering import offering


@rule(FormUp)
def form_up(act: Act, command: FormUp) -> None:
    figure = act.figure(command.figure)
    ally = act.figure(command.ally) if command.ally else None
    if ally and (ally.side != figure.side or ally.id == figure.id):
        raise Refused("There is no such figure here")
    if unfit := ally and next((one for one in (figure, ally) if one.out or one.device or one.aboard), None):
        raise Refused(f"{unfit.name} cannot march in a formation", "M9")
    members = formation(act.state, figure) + (formation(act.state, ally) if ally else [])
    if moved := next((member for member in members if member.turn.moved), None):
        act.forbid(f"{moved.name} has moved this round: join or leave before anyone moves", "M9")
    left_behind = [member for member in formation(act.state, figure) if member.id != figure.id]
    if len(left_behind) == 1 and left_behind != [ally]:
        act.emit(FigureSet(replace(left_behind[0], formation=None)))
    if ally is None:
        act.emit(FigureSet(replace(figure, formation=None)))
        act.tell(f"{figure.name} leaves the formation.", figure, rule="M9")
        return
    taken = {other.formation for other in act.state.figures.values() if other.formation}
    name = ally.formation or new_id(ally.id, taken)
    act.emit(FigureSet(replace(ally, formation=name)), FigureSet(replace(figure, formation=name)))
    pace = move(act.state, act.figure(figure))
    act.tell(
        f"{figure.name} forms up with {ally.name}. Together they have Move {pace}.", figure, ally, rule="M9"
    )


@rule(March)
def march(act: Act, command: March) -> None:
    leader = act.figure(command.figure)
    start = pose_of(leader)
    act.do(Move(leader.id, command.to))
    followers = [
        member for member in formation(act.state, leader) if member.id != leader.id and in_the_way(member)
    ]
    # Those in front go first, so that their old places are free for the rest.
    for member in sorted(followers, key=lambda member: distance(pose_of(member), command.to)):
        _follow(act, act.figure(member), place_beside(member, start, command.to), start)


def place_beside(member: Figure, leader_from: Pose, leader_to: Pose) -> Pose:
    """Where a member belongs once its leader has moved."""
    pose = pose_of(member)
    return Pose(
        pose.x + leader_to.x - leader_from.x,
        pose.y + leader_to.y - leader_from.y,
        leader_to.h,
        leader_to.facing,
    )


def _follow(act: Act, member: Figure, place: Pose, leader_from: Pose) -> None:
    knowledge = known(act.state, member.side)
    way = way_of(knowledge, member)
    if way.allowance is None:
        way = way._replace(allowance=STROLL + int(3 * distance(leader_from, place)))
    costs = way.costs()
    facing_away = costs.poses[:, 3] != "NESW".index(place.facing)
    nearest = int(np.argmin(distances(place, costs.poses) + 0.1 * facing_away))
    travel(act, member, costs.route(costs.pose(nearest)), knowledge)


@offering
def offer_formation(state: State, figure: Figure, target: str | Cell) -> Iterable[Offer]:
    other = state.figures.get(target) if isinstance(target, str) else None
    if other is None or other.side != figure.side or other.out or other.device or figure.device:
        return
    if other.id == figure.id:
        if figure.formation:
            yield Offer("Leave formation", "formation", FormUp(figure.id, None))
    elif not figure.formation or other.formation != figure.formation:
        yield Offer("Form up", "formation", FormUp(figure.id, other.id), note="move together")
