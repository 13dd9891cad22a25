"""The buttons for smashing, which say nothing of what cannot be smashed until it has been tried (S4)."""

from collections.abc import Iterator

from studwise.board.pieces import Kind
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.bricks import Site
from studwise.model.commands.smashing import Batter, BreakUp, Smash
from studwise.model.figure import Figure
from studwise.model.offers import Offer
from studwise.model.scene import Fixture
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.building.operating import devices_of, whole_of
from studwise.rules.fighting.aiming import measure, near_and_far
from studwise.rules.fighting.attacks import weapons
from studwise.rules.offering import offering
from studwise.rules.rolls.estimates import about, turns_to_smash
from studwise.rules.rolls.pools import pool
from studwise.rules.smash.breakables import Breakable, breakable, is_machine
from studwise.rules.smash.smashing import can_dodge, rams
from studwise.rules.smash.stock import bricks


@offering
def offer_smash(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    if pointed == figure.id:
        for item in figure.sheet.gear:
            if item.bricks:
                yield Offer(
                    f"Smash {item.name}", "smash", BreakUp(figure.id, item.name), note=bricks(item.bricks)
                )
        return
    try:
        target = breakable(state, figure, pointed)
    except Refused:
        return
    if not _worth_offering(state, figure, pointed, target):
        return
    label = "Ram" if rams(state, figure) and can_dodge(state, target) else state.setting.title("smash")
    offer = Offer(
        label, "smash", Smash(figure.id, pointed), note=_outlook(state, figure, target), pieces=target.pieces
    )
    if target.thick:
        yield replace(offer, note="needs a machine")
        for machine in filter(is_machine, devices_of(state, figure)):
            if its_own := next(iter(offer_smash(state, machine, pointed)), None):
                yield replace(its_own, label=f"{label} with {machine.name}")
        return
    gun = weapons(figure).get("shoot")
    aim = measure(state, figure, target.spot)
    if gun and can_dodge(state, target) and not (aim and aim.touches):
        yield replace(
            offer, command=Smash(figure.id, pointed, gun.name), note=f"{gun.name}, {offer.note}".strip(", ")
        )
    else:
        yield from near_and_far(state, figure, target.spot, offer)
    if gun and isinstance(target.thing, Fixture | None):
        command = Batter(figure.id, pointed, gun.name)
        yield Offer(
            state.setting.title("shoot"), "shoot", command, note="leaves a wreck", pieces=target.pieces
        )


def _worth_offering(state: State, figure: Figure, pointed: str | Cell, target: Breakable) -> bool:
    """Anything may be tried, but no button suggests smashing a friend or the ground."""
    other = target.thing
    if isinstance(other, Figure):
        own = whole_of(state, other).id in (whole_of(state, figure).id, figure.aboard)
        return not own and (other.side != figure.side or other.device is not None)
    if isinstance(other, Site):
        return other.side != figure.side
    piece = state.scene.board.piece_at(pointed) if state.scene.board and isinstance(pointed, Cell) else None
    return piece is None or piece.shape.kind is not Kind.BASEPLATE


def _outlook(state: State, figure: Figure, target: Breakable) -> str:
    crack = state.scene.cracks.get(target.pieces[0]) if target.pieces else None
    if crack and crack.clanged:
        return "it clanged last time"
    if target.wreck:
        return "no roll needed"
    if isinstance(target.thing, Figure) and target.thing.mysterious:
        return ""
    dodges = can_dodge(state, target)
    dice = pool(state, figure, "smash", "damage" if dodges else "action")
    left = target.body_points - target.smash_damage
    return about(
        turns_to_smash(state.setting, dice.code(), target.resistance.code(), left),
        "hit" if dodges else "turn",
    )
