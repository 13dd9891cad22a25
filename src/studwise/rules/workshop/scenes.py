"""A campaign's scenes: making them, preparing them out of sight, and going from one to another."""

from contextlib import suppress

from studwise.board.places import nearest_free
from studwise.errors import Refused
from studwise.model.commands import Command, workshop
from studwise.model.events import Event
from studwise.model.events.workshop import (
    FogSet,
    Prepared,
    ScenarioDescribed,
    SceneAdded,
    SceneChanged,
    SceneDescribed,
    SceneRemoved,
)
from studwise.model.figure import FRESH_TURN, HEROES, Figure
from studwise.model.scene import Scene
from studwise.model.state import MOST_SCENES, State, backstage
from studwise.model.value import replace
from studwise.rules.act import Act, Interrupted, Waiting, rule
from studwise.rules.movement.routing import crowd_of, gait_of
from studwise.rules.naming import new_id
from studwise.rules.rolls.rolling import Foreseen
from studwise.rules.workshop.layouts import new_scene, starts_before

_OF_THE_CAMPAIGN = (
    workshop.AddScene | workshop.ImportScene | workshop.RemoveScene | workshop.GoToScene | workshop.Backstage
)


@rule(workshop.DescribeScene)
def describe_scene(act: Act, command: workshop.DescribeScene) -> None:
    scene = act.state.scene
    note = scene.note if command.note is None else command.note
    read_aloud = scene.read_aloud if command.read_aloud is None else command.read_aloud
    act.emit(SceneDescribed(command.name or scene.name, note, read_aloud))
    if command.explored not in (None, scene.seen is not None):
        if scene.board is None:
            raise Refused("A scene without a board has nothing to explore", "V2")
        act.emit(FogSet(bool(command.explored)))


@rule(workshop.ReadAloud)
def read_aloud(act: Act, command: workshop.ReadAloud) -> None:
    if not act.state.scene.read_aloud:
        raise Refused("This scene has nothing to read aloud yet")
    act.tell(act.state.scene.read_aloud, kind="story")


@rule(workshop.DescribeScenario)
def describe_scenario(act: Act, command: workshop.DescribeScenario) -> None:
    blurb = act.state.blurb if command.blurb is None else command.blurb
    act.emit(ScenarioDescribed(command.title or act.state.title, blurb))


@rule(workshop.AddScene)
def add_scene(act: Act, command: workshop.AddScene) -> None:
    _shelve(act, new_scene(command.name, command.ground), command.go)


@rule(workshop.ImportScene)
def import_scene(act: Act, command: workshop.ImportScene) -> None:
    _shelve(act, command.scene, command.go)


@rule(workshop.RemoveScene)
def remove_scene(act: Act, command: workshop.RemoveScene) -> None:
    if backstage(act.state, command.scene) is act.state:
        raise Refused("The heroes are in that scene: go to another first")
    act.emit(SceneRemoved(command.scene))


@rule(workshop.GoToScene)
def go_to_scene(act: Act, command: workshop.GoToScene) -> None:
    if command.scene == act.state.scene.id:
        raise Refused("The heroes are already there")
    change_scene(act, command.scene)


@rule(workshop.Backstage)
def prepare(act: Act, command: workshop.Backstage) -> None:
    if command.scene == act.state.scene.id or isinstance(command.command, _OF_THE_CAMPAIGN):
        act.do(command.command)
    else:
        events = without_dice(backstage(act.state, command.scene), command.command)
        act.emit(Prepared(command.scene, tuple(events)))


def without_dice(state: State, command: Command) -> list[Event]:
    """The events of a command that needs no roll and no answer."""
    act = Act(state, None)
    try:
        with suppress(Interrupted):
            act.do(command)
    except (Foreseen, Waiting):
        raise Refused("Dice are rolled only in the scene that is being played") from None
    return act.events


def change_scene(act: Act, id_: str) -> None:
    """The heroes arrive at the scene's starting spots. Initiative ends, and open questions lapse."""
    there = backstage(act.state, id_)
    if there is act.state:
        return
    party = [figure for figure in act.state.figures.values() if _travels(figure)]
    going = {figure.id for figure in party}
    waiting = there.figures
    figures = {figure.id: replace(figure, pose=None, held=False, turn=FRESH_TURN) for figure in party}
    for figure in waiting.values():
        # It was named while the heroes were elsewhere, and may have taken one of their ids.
        own_id = new_id(figure.id, {*figures, *waiting}) if figure.id in going else figure.id
        figures[own_id] = replace(figure, id=own_id, turn=FRESH_TURN)
    there = replace(there, figures=figures)

    afoot = [figure for figure in party if figure.aboard not in going]
    for number, figure in enumerate(afoot):
        there = there.with_figure(_arrived(there, replace(there.figures[figure.id], aboard=None), number))
    for figure in party:
        if figure.aboard in going and (figure.pose or act.state.scene.board is None):
            there = there.with_figure(
                replace(there.figures[figure.id], pose=there.figures[figure.aboard].pose)
            )

    act.emit(SceneChanged(id_, tuple(figure.id for figure in party), there.figures))
    act.tell(there.scene.name, kind="turn")
    if there.scene.read_aloud:
        act.tell(there.scene.read_aloud, kind="story")


def _travels(figure: Figure) -> bool:
    """What cannot move, such as a turret, stays where it was built."""
    return figure.side == HEROES and not (figure.device and (figure.sheet.move == 0 or figure.out))


def _arrived(there: State, figure: Figure, number: int) -> Figure:
    board = there.scene.board
    if board is None or figure.out:
        return figure
    starts = there.scene.starts or starts_before(board)
    gait, crowd = gait_of(there, figure), crowd_of(there, figure)
    pose = nearest_free(board, starts[number % len(starts)], gait=gait, crowd=crowd, within=32)
    if pose is None:
        raise Refused(f"There is no room for {figure.name} near the starting spots of {there.scene.name}")
    return replace(figure, pose=pose)


def _shelve(act: Act, scene: Scene, go: bool) -> None:
    taken = {act.state.scene.id, *act.state.shelf}
    if len(taken) >= MOST_SCENES:
        raise Refused(f"A campaign can have at most {MOST_SCENES} scenes")
    scene = replace(scene, id=new_id(scene.name, taken))
    act.emit(SceneAdded(scene))
    if go:
        change_scene(act, scene.id)
