"""Laying out a building site, approving an invention, and giving one up (B1, B2, B3, B5)."""

from collections.abc import Sequence

from studwise.board.boxes import around, overlap, place_of
from studwise.board.gait import Gait, body
from studwise.board.places import nearest_free, surface_at
from studwise.board.pose import AHEAD, Cell, Facing, Pose
from studwise.board.structure import worth
from studwise.errors import Refused
from studwise.model.bricks import Part, Site
from studwise.model.commands.building import Abandon, Approve, Invent, Reject, StartSite
from studwise.model.device import Blueprint, Design, Placed
from studwise.model.events.bricks import SiteSet, StockSet
from studwise.model.figure import HEROES, Figure, Who
from studwise.model.setting import Setting
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.building import structures
from studwise.rules.building.designs import beyond, flaws, price, share_out, suggested_difficulty
from studwise.rules.building.device_models import assemble
from studwise.rules.knowledge import known, within_grasp
from studwise.rules.movement.routing import crowd_of, in_the_way, space
from studwise.rules.naming import new_id
from studwise.rules.smash.stock import add_to_stock, bricks, hoard_of, ids_in_use

MOST_SITES = 24
"""For each side."""
NUDGE = 3
"""A device that does not fit where it was put moves up to so many studs."""


@rule(StartSite)
def start_site(act: Act, command: StartSite) -> None:
    _lay_out(act, command)


@rule(Invent)
def invent(act: Act, command: Invent) -> None:
    _lay_out(act, command)


def _lay_out(act: Act, command: StartSite | Invent) -> None:
    figure = act.figure(command.figure)
    site = site_for(act, command)
    site = replace(site, id=new_id(site.name, ids_in_use(act.state), site.pose))
    if site.special:
        hoard = hoard_of(act.state, site.side)
        left = list(hoard.special)
        left.remove(site.special)
        act.emit(StockSet(site.side, act.state.stock.get(site.side, 0), replace(hoard, special=tuple(left))))
    act.emit(SiteSet(site.id, site))
    verb = "lays out" if site.approved else "asks the GM about an invention"
    act.tell(f"{figure.name} {verb}: {site.name}, {bricks(site.cost)}.", figure, secret=site.side != HEROES)


def site_for(act: Act, command: StartSite | Invent, placed: bool = True) -> Site:
    """The site that a command would lay out, by what the side knows. It has no id yet."""
    figure = _builder(act, command.figure, act.figure(command.figure).side)
    state = known(act.state, figure.side)
    if sum(site.side == figure.side for site in state.scene.sites.values()) >= MOST_SITES:
        raise Refused(f"There are {MOST_SITES} unfinished sites already: finish or abandon one", "B3")
    if not placed:
        figure = replace(figure, pose=None)
    if isinstance(command, Invent):
        builders = [_builder(act, share.builder, figure.side) for share in command.parts]
        site = Site("", command.name, figure.side, (), approved=False)
        site = _with_designs(act, site, builders, [share.design for share in command.parts])
    else:
        blueprint = act.setting.blueprints.get(command.blueprint)
        if blueprint is None:
            raise Refused(f"There is no such blueprint; there are {', '.join(act.setting.blueprints)}", "B6")
        if blueprint.needs and blueprint.needs not in hoard_of(state, figure.side).special:
            raise Refused(f"{blueprint.name} needs a special piece: {blueprint.needs}", "B6")
        site = Site("", blueprint.name, figure.side, (), command.blueprint, special=blueprint.needs)
        if blueprint.design is None:
            return _structure(state, figure, site, blueprint, command)
        builders = [figure, *(_builder(act, partner, figure.side) for partner in command.partners)]
        designs = [blueprint.design]
        if command.partners:
            builds = [act.setting.code(builder.sheet, "build") for builder in builders]
            designs = share_out(act.setting, blueprint.design, builds)
        site = _with_designs(act, site, builders, designs, blueprint.design.hand_gear)
    if figure.pose is None:
        return site
    gait = gait_for(state, site)
    pose = _device_pose(state, figure, gait, command.at, command.facing)
    return replace(site, pose=pose, box=body(pose, gait))


def gait_for(state: State, site: Site) -> Gait:
    return assemble([part.design for part in site.parts if part.design], _drawn(state, site)).gait


def own_site(act: Act, figure: Figure, id_: str) -> Site:
    site = within_grasp(act.state.scene, figure.side).sites.get(id_)
    if site is None:
        raise Refused("There is no such building site here", "B2")
    if site.side != figure.side:
        raise Refused(f"{site.name} is the other side's", "B2")
    return site


@rule(Approve)
def approve(act: Act, command: Approve) -> None:
    """The GM can also change the difficulty of a site that is under way."""
    site = _any_site(act, command.site)
    difficulties = command.difficulties or [part.difficulty for part in site.parts]
    if len(difficulties) != len(site.parts):
        raise Refused(f"{site.name} needs one difficulty for each of its {len(site.parts)} parts", "B5")
    parts = (replace(part, difficulty=set_to) for part, set_to in zip(site.parts, difficulties, strict=True))
    act.emit(SiteSet(site.id, replace(site, parts=tuple(parts), approved=True)))
    text = f"The GM approves {site.name}, at difficulty {' and '.join(map(str, difficulties))}."
    act.tell(text, kind="gm", rule="B1", secret=site.side != HEROES)


@rule(Reject)
def reject(act: Act, command: Reject) -> None:
    site = _any_site(act, command.site)
    _give_up(act, site)
    act.tell(
        f"The GM turns down {site.name}{_refund(site)}.", kind="gm", rule="B1", secret=site.side != HEROES
    )


@rule(Abandon)
def abandon(act: Act, command: Abandon) -> None:
    figure = act.figure(command.figure)
    site = own_site(act, figure, command.site)
    builders = [act.state.figures.get(part.builder) for part in site.parts]
    keepers = [one for one in builders if one and one.side == site.side and not one.out]
    if keepers and figure not in keepers:
        act.forbid(f"{site.name} is {keepers[0].name}'s to abandon", "B3")
    _give_up(act, site)
    act.tell(f"{figure.name} abandons {site.name}{_refund(site)}.", figure, rule="B3")


def _give_up(act: Act, site: Site) -> None:
    act.emit(SiteSet(site.id, None))
    add_to_stock(act, site.side, site.paid, site.special)


def _refund(site: Site) -> str:
    return f", and the stock gets {bricks(site.paid)} back" if site.paid else ""


def _any_site(act: Act, id_: str) -> Site:
    if id_ not in act.state.scene.sites:
        raise Refused("There is no such building site here", "B2")
    return act.state.scene.sites[id_]


def _builder(act: Act, who: Who, side: str) -> Figure:
    builder = act.figure(who)
    if builder.side != side:
        raise Refused("There is no such figure here")
    if builder.out:
        raise Refused(f"{builder.name} is out of play", "A5")
    if builder.device:
        raise Refused(f"{builder.name} can only help: a Master Builder has to be a character", "B4")
    return builder


def _drawn(state: State, site: Site) -> tuple[Placed, ...]:
    blueprint = state.setting.blueprints.get(site.blueprint)
    return blueprint.model if blueprint else ()


def _with_designs(
    act: Act, site: Site, builders: Sequence[Figure], designs: Sequence[Design], hand_gear: bool = False
) -> Site:
    if len({builder.id for builder in builders}) < len(builders):
        raise Refused("Each part needs a Master Builder of its own", "B5")
    if len(designs) > 1 and (hand_gear or any(design.hand_gear for design in designs)):
        raise Refused("Hand gear is one piece, with one Master Builder", "B5")
    for builder, design in zip(builders, designs, strict=True):
        if flaw := next(flaws(act.setting, design), None):
            raise Refused(flaw, "B6")
        check_able(act, builder, design)
    ids = [builder.id for builder in builders]
    return replace(site, parts=parts_for(act.setting, ids, designs, _drawn(act.state, site)))


def parts_for(
    setting: Setting, builders: Sequence[str], designs: Sequence[Design], drawn: tuple[Placed, ...] = ()
) -> tuple[Part, ...]:
    costs = [price(setting, design) for design in designs]
    shares = zip(builders, costs, designs, assemble(designs, drawn).models, strict=True)
    return tuple(
        Part(builder, cost, suggested_difficulty(setting, cost), design, model)
        for builder, cost, design, model in shares
    )


def check_able(act: Act, builder: Figure, design: Design) -> None:
    build = act.setting.code(builder.sheet, "build")
    if skill := beyond(act.setting, design, build):
        act.forbid(f"{skill} is above {builder.name}'s {act.setting.title('build')} of {build}", "B6")


def _structure(state: State, figure: Figure, site: Site, blueprint: Blueprint, command: StartSite) -> Site:
    if blueprint.structure is None:
        raise Refused(f"The blueprint of {blueprint.name} has neither a structure nor a design", "B6")
    if command.partners:
        raise Refused(f"{blueprint.name} has one Master Builder: the others can help", "B4")
    colours = hoard_of(state, figure.side).colours or (blueprint.colour,)
    board = state.scene.board
    if board is None or figure.pose is None:
        pieces = structures.unmeasured(blueprint.structure, command.size, colours)
    else:
        at = command.at or _ahead_of(figure.pose, 2)
        pieces, pose = structures.fit(
            board, blueprint.structure, figure.pose, at, command.facing, command.size, colours
        )
        box = around(box for piece in pieces for box in place_of(piece))
        if any(other.box and overlap(box, other.box) for other in state.scene.sites.values()):
            raise Refused("Another building site is in the way", "B2")
        for other in state.figures.values():
            # Friends step aside when it is finished.
            stubborn = other.side != figure.side and other.pose and in_the_way(other)
            if stubborn and other.pose and overlap(box, space(state, other, other.pose)):
                raise Refused(f"{other.name} is in the way: a site needs free studs", "B2")
        site = replace(site, pose=pose, box=box)
    cost = sum(map(worth, pieces))
    part = Part(figure.id, cost, suggested_difficulty(state.setting, cost), model=tuple(pieces))
    return replace(site, parts=(part,), structure=blueprint.structure)


def _ahead_of(pose: Pose, studs: int) -> Cell:
    dx, dy = AHEAD[pose.facing]
    return Cell(pose.x + studs * dx, pose.y + studs * dy, pose.h)


def _device_pose(state: State, builder: Figure, gait: Gait, at: Cell | None, facing: Facing | None) -> Pose:
    board, near = state.scene.board, builder.pose
    assert board is not None and near is not None
    if at and not (board.on_table(at.x, at.y) and at.h <= board.bounds.height + gait.tall):
        raise Refused("That is off the table", "G2")
    spot = surface_at(board, at._replace(h=max(0, at.h))) if at else _ahead_of(near, gait.depth // 2 + 1)
    crowd = crowd_of(state, replace(builder, id=""))
    crowd = crowd._replace(
        foes=crowd.foes + tuple(site.box for site in state.scene.sites.values() if site.box)
    )
    wanted = Pose(*spot, facing or near.facing)
    pose = nearest_free(board, wanted, gait=gait, crowd=crowd, within=NUDGE if at else 12)
    if pose is None:
        raise Refused("There is no room for it there: a site needs free studs", "B2")
    return pose
