"""Build rolls, helpers and repairs (B2, B4, A5)."""

from collections.abc import Iterator

from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.bricks import Part, Site
from studwise.model.commands.building import Build, HelpBuild, Repair
from studwise.model.events.bricks import SiteSet
from studwise.model.events.characters import Healed
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import take_action
from studwise.rules.building import structures
from studwise.rules.building.finishing import finish
from studwise.rules.building.sites import check_able, own_site
from studwise.rules.building.vehicles import working_device
from studwise.rules.fighting.aiming import measure, near_and_far, touching
from studwise.rules.fighting.wounds import Wound, wound
from studwise.rules.offering import offering
from studwise.rules.reaching import spot_of, within_touch
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.estimates import about, turns_to_build
from studwise.rules.rolls.pools import pool
from studwise.rules.rolls.related import helped
from studwise.rules.smash.stock import add_to_stock, bricks


@rule(Build)
def build(act: Act, command: Build) -> None:
    site = _open_site(act, act.figure(command.figure), command.site)
    figure = take_action(act, command)
    at = part_for(act.state, site, figure)
    if at is None:
        raise Refused(f"No part of {site.name} is {figure.name}'s to build: help instead", "B4")
    part = site.parts[at]
    if part.design and part.builder != figure.id:
        check_able(act, figure, part.design)
    stock = act.state.stock.get(figure.side, 0)
    if not stock:
        raise Refused("The stock is empty: smash something for more bricks", "B2")
    board = act.state.scene.board
    if site.structure and board and not structures.stands(board, part.model):
        raise Refused(f"{site.name} no longer fits there: abandon it to get its bricks back", "B2")
    act.effort = replace(act.effort, helpers=())  # B4 has its own terms for them.
    dice = touching(act, command, "build", site.box, site.name)
    helpers = helpers_at(act.state, site, figure, _asked(act, command, site))
    helping = act.setting.fight.help_difficulty, act.setting.building.failed_help_subtracts
    dice = helped(act, dice, [pool(act.state, helper, "build") for helper in helpers], *helping)
    outcome = contest(act, dice, part.difficulty)

    laid = max(0, min(outcome.result_points, stock, part.lacking))
    parts = (*site.parts[:at], replace(part, builder=figure.id, paid=part.paid + laid), *site.parts[at + 1 :])
    # In initiative a character's help was an action, and is good for one roll. A droid keeps at it.
    spent = [helper.id for helper in helpers if act.state.encounter and not helper.device]
    site = replace(site, parts=parts, helpers=tuple(id_ for id_ in site.helpers if id_ not in spent))
    act.emit(SiteSet(site.id, site))
    if not laid:
        act.tell(
            f"{figure.name} gets nowhere with {site.name}. No bricks are lost.", figure, detail=outcome.sum
        )
        return
    add_to_stock(act, figure.side, -laid)
    text = f"{figure.name} adds {bricks(laid)} to {site.name}: {site.paid} of {site.cost}."
    act.tell(
        text, figure, detail=outcome.sum, rule="B2", cue=Cue("build", figure.id, site.id, text=f"+{laid}")
    )
    if site.paid == site.cost:
        finish(act, act.figure(figure), site)


@rule(HelpBuild)
def help_build(act: Act, command: HelpBuild) -> None:
    site = _open_site(act, act.figure(command.figure), command.site)
    figure = take_action(act, command)
    if figure.id in site.helpers and _at_hand(act.state, site, act.figure(figure)) and not command.approach:
        raise Refused(f"{figure.name} is already helping", "B4")
    if any(part.builder == figure.id and part.lacking for part in site.parts):
        raise Refused(f"{figure.name} has a part of {site.name} to build", "B5")
    within_touch(act, figure, site.box, site.name, "B4")
    act.emit(SiteSet(site.id, replace(site, helpers=tuple(dict.fromkeys((*site.helpers, figure.id))))))
    act.tell(f"{figure.name} stands by to help with {site.name}.", figure, rule="B4")


@rule(Repair)
def repair(act: Act, command: Repair) -> None:
    figure = take_action(act, command)
    device = working_device(act, figure, command.target)
    if not device.damage and not device.smash_damage:
        raise Refused(f"{device.name} has nothing to repair", "A5")
    dice = touching(act, command, "build", spot_of(device), device.name)
    outcome = contest(act, dice, act.setting.building.repair)
    points = max(0, outcome.result_points)
    mended = min(points, device.damage)
    undented = min(points - mended, device.smash_damage)
    act.emit(Healed(device.id, mended, undented))
    text = f"repairs {mended + undented} damage to" if points else "fails to repair"
    act.tell(f"{figure.name} {text} {device.name}.", figure, device, detail=outcome.sum, rule="A5")


def part_for(state: State, site: Site, figure: Figure) -> int | None:
    """Its own unfinished part, or else one whose builder is out of play."""
    if figure.device:
        return None
    unfinished = {at: state.figures.get(part.builder) for at, part in enumerate(site.parts) if part.lacking}
    own = (at for at, builder in unfinished.items() if builder and builder.id == figure.id)
    left = (at for at, builder in unfinished.items() if not builder or not _able(state, site, builder))
    return next(own, next(left, None))


def helpers_at(state: State, site: Site, builder: Figure, asked: tuple[str, ...] = ()) -> list[Figure]:
    willing = (state.figures.get(id_) for id_ in dict.fromkeys((*site.helpers, *asked)) if id_ != builder.id)
    return [helper for helper in willing if helper and _at_hand(state, site, helper)]


def turns_left(state: State, site: Site, part: Part) -> float:
    """For the part's builder and the helpers who are there, given bricks enough."""
    builder = state.figures[part.builder]
    helpers = tuple(pool(state, helper, "build").code() for helper in helpers_at(state, site, builder))
    return turns_to_build(
        state.setting, pool(state, builder, "build").code(), part.difficulty, part.lacking, helpers
    )


@offering
def offer_building(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    if not isinstance(pointed, str):
        return
    device = state.figures.get(pointed)
    mendable = device and device.device and not device.out and (device.damage or device.smash_damage)
    if device and mendable and device.side == figure.side and not figure.device:
        yield Offer("Repair", "repair", Repair(figure.id, device.id))
    site = state.scene.sites.get(pointed)
    if site is None or site.side != figure.side:
        return
    at = part_for(state, site, figure)
    if at is not None:
        note = about(turns_left(state, site, replace(site.parts[at], builder=figure.id)))
        offer = Offer(state.setting.title("build"), "build", Build(figure.id, site.id), note=note)
        yield from near_and_far(state, figure, site.box, offer)
    elif not (figure.id in site.helpers and _at_hand(state, site, figure)):
        yield Offer("Help", "help", HelpBuild(figure.id, site.id), note="adds to the builder's roll")


def _open_site(act: Act, figure: Figure, id_: str) -> Site:
    site = own_site(act, figure, id_)
    if not site.approved:
        raise Refused(f"The GM has not approved {site.name} yet", "B1")
    return site


def _asked(act: Act, command: Build, site: Site) -> tuple[str, ...]:
    """Outside initiative, helping costs nothing, so the builder can just name those who do."""
    for id_ in command.effort.helpers:
        helper = act.state.figures.get(id_)
        if helper is None or helper.side != site.side:
            raise Refused("There is no such figure here")
        if not _at_hand(act.state, site, helper):
            raise Refused(f"{helper.name} has to be within touch of {site.name}, and able to help", "B4")
        if act.state.encounter and id_ not in site.helpers:
            act.forbid(f"In a fight, helping takes an action on {helper.name}'s own turn", "B4")
    return command.effort.helpers


def _able(state: State, site: Site, figure: Figure) -> bool:
    return figure.side == site.side and not figure.out and wound(state, figure) is not Wound.INCAPACITATED


def _at_hand(state: State, site: Site, helper: Figure) -> bool:
    aim = measure(state, helper, site.box)
    # A device with no Build of its own would only be its operator rolling again.
    skilled = state.setting.code(helper.sheet, "build").dice > 0
    return skilled and _able(state, site, helper) and (aim is None or aim.touches)
