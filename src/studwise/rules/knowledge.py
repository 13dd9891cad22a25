"""What a side knows (V1, V2). Routes, odds, bots and views read this; only execution reads the truth."""

from studwise.board.pose import Cell, Pose
from studwise.board.sight import distance, sees
from studwise.model.bricks import Pile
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
        cracks={id_: crack for id_, crack in scene.cracks.items() if id_ in pieces},
        piles={
            id_: Pile(id_, pile.name, pile.at, colours=pile.colours, wreck=True) if pile.wreck else pile
            for id_, pile in scene.piles.items()
            if _on_seen_ground(scene, pile.at)
        },
        sites={
            id_: site
            for id_, site in scene.sites.items()
            if site.side == side or (site.paid and _on_seen_ground(scene, site.pose))
        },
        read_aloud=scene.read_aloud,
    )


def _on_seen_ground(scene: Scene, at: Cell | Pose | None) -> bool:
    return scene.seen is None or at is None or at.h == 0 or scene.seen.solid(Cell(at.x, at.y, at.h - 1))


def known(state: State, side: str) -> State:
    """The game as a side takes it to be, built up from what it may know."""
    figures = known_figures(state, side)
    encounter = state.encounter
    return State(
        title=state.title,
        setting=state.setting,
        scene=known_scene(state.scene, side),
        figures=figures,
        trails={side: state.trails[side]} if side in state.trails else {},
        stock={side: state.stock.get(side, 0)},
        hoards={side: state.hoards[side]} if side in state.hoards else {},
        encounter=encounter
        and replace(encounter, order=tuple(id_ for id_ in encounter.order if id_ in figures)),
    )
