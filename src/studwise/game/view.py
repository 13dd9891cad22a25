"""Each seat's view, built up from nothing."""

from studwise.board.pose import Cell
from studwise.board.survey import Row, fog
from studwise.board.teleports import top
from studwise.dice.code import DieCode
from studwise.game.permissions import answers, plays
from studwise.game.story import story_view
from studwise.model.device import Device
from studwise.model.figure import HEROES, Figure
from studwise.model.scene import Fixture, Scene
from studwise.model.seat import Seat
from studwise.model.setting import Setting
from studwise.model.sheet import NO_DICE, Sheet
from studwise.model.state import State
from studwise.model.value import by_identity, replace
from studwise.model.view import EncounterView, FigureView, LinkView, SceneView, Standing, View
from studwise.rules.acting import actions_left
from studwise.rules.building.operating import mount_of, operator_of
from studwise.rules.characters.advancement import price
from studwise.rules.fighting.wounds import wound
from studwise.rules.knowledge import known, open_to_the_air
from studwise.rules.movement import allowance


def knowledge_of(state: State, seat: Seat) -> State:
    return state if seat.role == "gm" else _known_to_heroes(state)


@by_identity
def _known_to_heroes(state: State) -> State:
    return known(state, HEROES)


def view(state: State, seat: Seat) -> View:
    gm = seat.role == "gm"
    shown = knowledge_of(state, seat)
    scene = shown.scene
    known_questions = (one for one in state.questions if one.figure is None or one.figure in shown.figures)
    asked = [shown.figures.get(question.figure or "") for question in known_questions]
    return View(
        title=shown.title,
        setting=shown.setting,
        scene=_scene_view(scene),
        scenes={scene.id: scene.name} | {id_: shelved.scene.name for id_, shelved in shown.shelf.items()},
        figures={id_: _figure_view(shown, figure, seat) for id_, figure in shown.figures.items()},
        hazards=scene.hazards,
        fixtures=scene.fixtures
        if gm
        else {id_: _outside_of(fixture) for id_, fixture in scene.fixtures.items()},
        links={
            tile: LinkView(link, at, _tile(scene, link.to))
            for tile, link in scene.links.items()
            if (at := _tile(scene, tile))
        },
        fog=_fog(scene) if not gm else {},
        cracks=scene.cracks
        if gm
        else {id_: scene.cracks[id_] for id_ in open_to_the_air(scene.board, scene.cracks)},
        piles=scene.piles,
        sites=scene.sites,
        story=story_view(state, gm),
        triggers=scene.triggers,
        checks=scene.checks,
        stock=shown.stock,
        hoards=shown.hoards,
        encounter=_encounter_view(shown),
        questions={question.id: question for question in state.questions if answers(state, seat, question)},
        waiting_for=tuple(dict.fromkeys(figure.name if figure else "the GM" for figure in asked)),
    )


def _scene_view(scene: Scene) -> SceneView:
    table = scene.board.bounds if scene.board else None
    bounds = table and (table.x, table.y, table.x + table.width, table.y + table.depth)
    return SceneView(
        scene.id,
        scene.name,
        bounds,
        scene.seen is not None,
        scene.read_aloud,
        scene.note,
        scene.starts,
        scene.suggested_figures,
        scene.suggested_hazards,
        scene.smashable,
    )


def _fog(scene: Scene) -> dict[str, tuple[Row, ...]]:
    return fog(scene.seen, scene.seen_ground) if scene.seen else {}


def _encounter_view(state: State) -> EncounterView | None:
    if state.encounter is None:
        return None
    current = state.encounter.current
    return EncounterView(
        state.encounter.order, current if current in state.figures else None, state.encounter.round
    )


def _tile(scene: Scene, id_: int) -> Cell | None:
    piece = scene.board.pieces.get(id_) if scene.board else None
    return top(piece) if piece else None


def _outside_of(fixture: Fixture) -> Fixture:
    """What can be told by looking: not what it holds, yields or works, nor the GM's note."""
    return Fixture(
        id=fixture.id,
        kind=fixture.kind,
        name=fixture.name,
        pieces=fixture.pieces,
        open=fixture.open,
        locked=fixture.locked,
        difficulty=fixture.difficulty,
        shovable=fixture.shovable,
        body_points=fixture.body_points,
        build=fixture.build,
        damage=fixture.damage,
        smash_damage=fixture.smash_damage,
        yields=0,
        thick=fixture.thick,
        dropped=fixture.dropped,
    )


def _outside_of_device(device: Device | None) -> Device | None:
    """Whoever built or works it may be hidden."""
    return device and replace(device, build=NO_DICE, builder=None, operator=None)


def _figure_view(state: State, figure: Figure, seat: Seat) -> FigureView:
    gm = seat.role == "gm"
    ours = figure.side == HEROES and not figure.mysterious
    feeling = (figure.feeling or "").capitalize()
    conditions = (wound(state, figure).value, feeling, "Held" * figure.held, "Hidden" * figure.hidden)
    return FigureView(
        id=figure.id,
        name=figure.name,
        side=figure.side,
        pose=figure.pose,
        look=figure.sheet.look,
        device=figure.device if gm or ours else _outside_of_device(figure.device),
        aboard=figure.aboard,
        conditions=tuple(filter(None, conditions)),
        out=figure.out,
        hidden=figure.hidden,
        smoking=figure.smash_damage > 0,
        formation=figure.formation if gm or figure.side == HEROES else None,
        bot=figure.bot,
        standing=_standing(state, figure, gm or figure.side == HEROES)
        if gm or not figure.mysterious
        else None,
        orders=figure.orders if plays(seat, figure) else None,
        truth=figure if gm else None,
    )


@by_identity
def _standing(state: State, figure: Figure, with_notes: bool) -> Standing:
    setting, sheet = state.setting, figure.sheet
    return Standing(
        sheet=sheet if with_notes else replace(sheet, notes=""),
        codes=_codes(setting, sheet),
        prices=_prices(setting, sheet) if figure.side == HEROES else {},
        body_left=figure.body_left,
        smash_damage=figure.smash_damage,
        move=allowance.move(state, mount_of(state, figure)),
        load=allowance.load(sheet),
        capacity=allowance.capacity(setting, sheet),
        move_left=allowance.move_left(state, mount_of(state, figure)),
        actions_left=actions_left(operator_of(state, figure) or figure) if state.encounter else None,
        augment=figure.augment,
    )


@by_identity
def _codes(setting: Setting, sheet: Sheet) -> dict[str, DieCode]:
    return {key: setting.code(sheet, key) for key in (*setting.attributes, *setting.skills)}


@by_identity
def _prices(setting: Setting, sheet: Sheet) -> dict[str, int]:
    return {key: price(setting, sheet, key) for key in (*setting.attributes, *setting.skills)}
