"""What a side knows (V1, V2). Routes, odds, bots and views read this; only execution reads the truth."""

from studwise.board.pose import Pose
from studwise.board.sight import distance, sees
from studwise.model.figure import HEROES, Figure
from studwise.model.scene import Scene
from studwise.model.state import State
from studwise.model.value import replace


def watchers(state: State, side: str) -> list[Pose]:
    return [figure.pose for figure in state.figures.values() if figure.side == side and figure.pose]


def in_sight(state: State, eyes: list[Pose], pose: Pose) -> bool:
    board = state.scene.board
    assert board is not None
    if state.scene.seen is not None:
        eyes = [eye for eye in eyes if distance(eye, pose) <= state.setting.fight.sight]
    return any(sees(board, eye, pose) for eye in eyes)


def known_figures(state: State, side: str) -> dict[str, Figure]:
    eyes = watchers(state, side)
    return {
        id_: figure
        for id_, figure in state.figures.items()
        if figure.side == side
        or (
            not figure.hidden
            and (state.scene.board is None or (figure.pose and in_sight(state, eyes, figure.pose)))
        )
    }


def known_scene(scene: Scene, side: str) -> Scene:
    """The GM's sides are at home, and know the place as it is."""
    if side != HEROES:
        return scene
    board = scene.board if scene.seen is None else scene.seen
    pieces = board.pieces if board else {}
    return Scene(
        id=scene.id,
        name=scene.name,
        board=board,
        seen=scene.seen,
        hazards={id_: hazard for id_, hazard in scene.hazards.items() if not hazard.hidden},
        fixtures={
            id_: fixture
            for id_, fixture in scene.fixtures.items()
            if not fixture.hidden and (board is None or any(piece in pieces for piece in fixture.pieces))
        },
        links={tile: link for tile, link in scene.links.items() if not link.hidden},
        read_aloud=scene.read_aloud,
    )


def known(state: State, side: str) -> State:
    """The game as a side takes it to be, built up from what it may know."""
    figures = known_figures(state, side)
    encounter = state.encounter
    return State(
        title=state.title,
        setting=state.setting,
        scene=known_scene(state.scene, side),
        figures=figures,
        stock={side: state.stock.get(side, 0)},
        encounter=encounter
        and replace(encounter, order=tuple(id_ for id_ in encounter.order if id_ in figures)),
    )
