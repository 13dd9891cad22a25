"""A player points at a target: the few actions that make sense, and the chance of each."""

from itertools import islice

import numpy as np

from studwise.board.pieces import Box
from studwise.board.pose import Cell, Pose
from studwise.board.routes import route_near
from studwise.board.sight import cover, distance, distances
from studwise.errors import Refused
from studwise.model.commands import PLAIN, Action, Effort, Errand, Target
from studwise.model.figure import Figure, id_of
from studwise.model.offers import Offer, Refusal
from studwise.model.seat import Seat
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.aiming import stated_beyond_touch
from studwise.rules.decide import forecast
from studwise.rules.knowledge import known, open_to_the_air
from studwise.rules.offering import PROPOSERS
from studwise.rules.reaching import TooFar
from studwise.rules.routing import way_of

DETOUR = 16
"""How much further than the nearest spot to look for one with nothing in between."""
MOST_SPOTS = 400


def offers(state: State, seat: Seat, figure: Figure, target: Target, effort: Effort = PLAIN) -> list[Offer]:
    """Those that can be done come first."""
    knowledge = known(state, figure.side)
    pointed = target if isinstance(target, Cell) else id_of(target)
    proposed = (offer for propose in PROPOSERS for offer in propose(knowledge, figure, pointed))
    if state.scene.board is None and not stated_beyond_touch(state.setting, effort):
        proposed = (offer for offer in proposed if not getattr(offer.command, "afar", False))
    weighed = [weigh(knowledge, figure, _with_effort(offer, effort)) for offer in proposed]
    if seat.role != "gm":
        board = knowledge.scene.board
        weighed = [replace(offer, pieces=open_to_the_air(board, offer.pieces)) for offer in weighed]
    return sorted(weighed, key=lambda offer: (offer.refusal is not None, offer.rank))


def weigh(knowledge: State, figure: Figure, offer: Offer) -> Offer:
    """The offer with its chance, after a walk up to the target if it needs one, or with its refusal."""
    try:
        try:
            chance, detail = forecast(knowledge, offer.command)
        except TooFar as too_far:
            offer = _walking_up(knowledge, figure, offer, too_far)
            chance, detail = forecast(knowledge, offer.command)
    except Refused as refusal:
        return replace(offer, refusal=Refusal(refusal.reason, refusal.rule))
    return replace(offer, chance=chance, detail=detail or offer.detail)


def _with_effort(offer: Offer, effort: Effort) -> Offer:
    if effort == PLAIN or not isinstance(offer.command, Action):
        return offer
    return replace(offer, command=replace(offer.command, effort=effort))


def _walking_up(knowledge: State, figure: Figure, offer: Offer, too_far: TooFar) -> Offer:
    errand = offer.command
    if not isinstance(errand, Errand) or not (spot := spot_near(knowledge, figure, too_far)):
        raise too_far
    note = ", ".join(filter(None, ("walks up first", offer.note)))
    return replace(offer, command=replace(errand, approach=spot), note=note)


def spot_near(knowledge: State, figure: Figure, too_far: TooFar) -> Pose | None:
    """The cheapest pose that the figure can pay for from which the target can be touched."""
    way = way_of(knowledge, figure)
    target = Box(*too_far.target, 1, 1, 1) if isinstance(too_far.target, Cell) else too_far.target
    try:
        nearest = route_near(way.board, way.start, target, too_far.studs, gait=way.gait, crowd=way.crowd)
    except Refused:
        return None
    if way.allowance is not None and nearest.cost > way.allowance:
        return None
    if cover(way.board, nearest.end, target) < 4:
        return nearest.end
    costs = way._replace(allowance=nearest.cost + DETOUR if way.allowance is None else way.allowance).costs()
    close = np.flatnonzero(distances(nearest.end, costs.poses) <= 3 * too_far.studs)
    for row in islice(close, MOST_SPOTS):
        pose = costs.pose(int(row))
        if distance(pose, target) <= too_far.studs and cover(way.board, pose, target) < 4:
            return pose
    return None
