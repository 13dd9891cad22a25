"""What a site becomes once it is paid for: scenery, hand gear or a device (B3, B5, B6)."""

from studwise.board.gait import Gait
from studwise.board.places import room
from studwise.errors import Refused
from studwise.model.bricks import Part, Site
from studwise.model.commands.building import AddDevice
from studwise.model.device import Design, Device
from studwise.model.events.bricks import Built, SiteSet
from studwise.model.events.figures import FigureSet
from studwise.model.events.scenery import FixtureSet, PiecesChanged
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.scene import Fixture
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.building.designs import flaws, gear_of, price, sheet_of
from studwise.rules.building.device_models import assemble
from studwise.rules.building.sites import gait_for
from studwise.rules.characters.gear import gain
from studwise.rules.characters.roster import MOST_FIGURES, free_pose
from studwise.rules.movement.falling import settle
from studwise.rules.movement.hazards import set_down
from studwise.rules.movement.routing import gait_of
from studwise.rules.naming import new_id
from studwise.rules.smash.stock import ids_in_use


def finish(act: Act, builder: Figure, site: Site) -> None:
    act.emit(SiteSet(site.id, None), Built(builder.id, site.id, site.blueprint, site.name, len(site.parts)))
    design = site.parts[0].design
    act.tell(
        f"{site.name} is finished!",
        builder,
        rule="B3",
        cue=Cue("build", builder.id, site.id, text="Finished!"),
    )
    if design is None:
        _raise_structure(act, site)
    elif design.hand_gear:
        gain(act, builder, [gear_of(replace(design, name=site.name), site.cost)])
    else:
        _start_up(act, site, gait_for(act.state, site))


@rule(AddDevice)
def add_device(act: Act, command: AddDevice) -> None:
    blueprint = None if isinstance(command.design, Design) else act.setting.blueprints.get(command.design)
    design = blueprint.design if blueprint else command.design
    if not isinstance(design, Design) or design.hand_gear:
        raise Refused("That is not the blueprint of a device", "B6")
    if flaw := next(flaws(act.setting, design), None):
        raise Refused(flaw, "B6")
    operator = command.operator and act.figure(command.operator)
    if operator and (operator.device or operator.side != command.side):
        raise Refused(f"{operator.name} cannot operate a device of the {command.side}", "B7")
    (model,), gait = assemble([design], blueprint.model if blueprint else ())
    part = Part(operator.id if operator else "gm", price(act.setting, design), 0, design, model)
    id_ = new_id(design.name, ids_in_use(act.state), command.near)
    _start_up(act, Site(id_, design.name, command.side, (part,), pose=command.near), gait)
    act.tell(f"{design.name} arrives.", id_)


def _raise_structure(act: Act, site: Site) -> None:
    if act.state.scene.board is None:
        wall = act.setting.smashing.thin
        prop = Fixture(
            site.id, "prop", site.name, body_points=wall.body_points, build=wall.build, yields=site.cost
        )
        act.emit(FixtureSet(prop.id, prop))
        return
    act.emit(PiecesChanged(added=site.parts[0].model))
    for id_ in act.state.figures:
        figure = act.figure(id_)
        if (
            figure.pose
            and not figure.aboard
            and not room(act.board, figure.pose, gait=gait_of(act.state, figure))
        ):
            set_down(act, figure, figure.pose)
    settle(act)


def _start_up(act: Act, site: Site, gait: Gait) -> None:
    """Each part is a figure with a stat block of its own. The fastest carries the rest."""
    if len(act.state.figures) + len(site.parts) > MOST_FIGURES:
        raise Refused(f"A scene has room for {MOST_FIGURES} figures")
    designs = {at: part.design for at, part in enumerate(site.parts) if part.design}
    lead, *others = sorted(designs, key=lambda at: (-designs[at].move, -designs[at].seats))
    seats = sum(design.seats for design in designs.values())
    whole = _part(act, site, site.parts[lead], site.id, site.name, gait, seats)
    assert whole.device is not None
    # It starts on the ground, even if it flies.
    pose = free_pose(act.state, whole, site.pose)
    device = replace(whole.device, seats=seats, flies=any(design.flies for design in designs.values()))
    sheet = replace(whole.sheet, special_piece=site.special)
    act.emit(FigureSet(replace(whole, sheet=sheet, pose=pose, device=device)))
    for at in others:
        name = f"{site.name[:50]} {designs[at].name[:29]}"
        part = _part(act, site, site.parts[at], new_id(name, ids_in_use(act.state), pose), name, gait, seats)
        assert part.device is not None
        act.emit(
            FigureSet(
                replace(part, pose=pose, aboard=whole.id, device=replace(part.device, part_of=whole.id))
            )
        )


def _part(act: Act, site: Site, part: Part, id_: str, name: str, gait: Gait, seats: int) -> Figure:
    assert part.design is not None
    builder = act.state.figures.get(part.builder)
    device = Device(
        part.model,
        part.design.machine,
        width=gait.width,
        depth=gait.depth,
        tall=gait.tall,
        build=act.setting.code(builder.sheet, "build") if builder else act.setting.smashing.thin.build,
        builder=builder.id if builder else None,
        operator=builder.id if builder and not seats else None,
    )
    figure = Figure(id_, sheet_of(act.setting, part.design, name, part.cost), site.side, device=device)
    return replace(figure, orders=builder.orders, bot=builder.bot) if builder else figure
