"""A player points at a target: the few actions that make sense, and the chance of each."""

from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands import PLAIN, Action, Effort, Errand, Target
from studwise.model.figure import Figure, id_of
from studwise.model.offers import Offer, Refusal
from studwise.model.seat import Seat
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.approaching import spot_near
from studwise.rules.decide import forecast
from studwise.rules.fighting.aiming import stated_beyond_touch
from studwise.rules.knowledge import known, open_to_the_air
from studwise.rules.offering import PROPOSERS
from studwise.rules.reaching import TooFar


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
            offer = _walking_up(knowledge, _given_to(knowledge, figure, offer), offer, too_far)
            chance, detail = forecast(knowledge, offer.command)
    except Refused as refusal:
        return replace(offer, refusal=Refusal(refusal.reason, refusal.rule))
    return replace(offer, chance=chance, detail=detail or offer.detail)


def _with_effort(offer: Offer, effort: Effort) -> Offer:
    if effort == PLAIN or not isinstance(offer.command, Action):
        return offer
    return replace(offer, command=replace(offer.command, effort=effort))


def _given_to(knowledge: State, figure: Figure, offer: Offer) -> Figure:
    """An offer may be for a device that the figure operates."""
    return knowledge.figure(offer.command.figure) if isinstance(offer.command, Errand) else figure


def _walking_up(knowledge: State, figure: Figure, offer: Offer, too_far: TooFar) -> Offer:
    errand = offer.command
    if not isinstance(errand, Errand) or not (spot := spot_near(knowledge, figure, too_far)):
        raise too_far
    note = ", ".join(filter(None, ("walks up first", offer.note)))
    return replace(offer, command=replace(errand, approach=spot), note=note)
