"""What a side knows (V1, V2). Routes, odds, bots and views read this; only execution reads the truth."""

from collections.abc import Iterable
from functools import lru_cache

from studwise.board.board import Board
from studwise.board.pose import Cell, Pose
from studwise.board.sight import distance, exposed_among, sees
from studwise.board.survey import square_of
from studwise.model.bricks import Pile, Site
from studwise.model.figure import HEROES, Figure
from studwise.model.scene import NO_FOOTING, Marks, Scene, painted
from studwise.model.state import State
from studwise.model.value import by_identity, replace


def watchers(state: State, side: str) -> list[Pose]:
    return [figure.pose for figure in state.figures.values() if figure.side == side and figure.pose]


def in_sight(state: State, eyes: list[Pose], pose: Pose) -> bool:
    board = state.scene.board
    assert board is not None
    return _any_sees(
        board, None if state.scene.seen is None else state.setting.fight.sight, tuple(eyes), pose
    )


def known_figures(state: State, side: str) -> dict[str, Figure]:
    figures, scene = state.figures, state.scene
    if scene.board is None:
        return {id_: figure for id_, figure in figures.items() if figure.side == side or not figure.hidden}
    others = [figure.pose for figure in figures.values() if figure.side != side and figure.pose]
    reach = None if scene.seen is None else state.setting.fight.sight
    seen = _sighted(scene.board, reach, tuple(watchers(state, side)), tuple(others))
    return {
        id_: figure
        for id_, figure in figures.items()
        if figure.side == side or (not figure.hidden and figure.pose in seen)
    }


@lru_cache(maxsize=16)
def _sighted(board: Board, reach: int | None, eyes: tuple[Pose, ...], poses: tuple[Pose, ...]) -> set[Pose]:
    """Most commands move nobody, so the same question comes again and again."""
    return {pose for pose in poses if _any_sees(board, reach, eyes, pose)}


@lru_cache(maxsize=64)
def _any_sees(board: Board, reach: int | None, eyes: tuple[Pose, ...], pose: Pose) -> bool:
    return any((reach is None or distance(eye, pose) <= reach) and sees(board, eye, pose) for eye in eyes)


def out_of_view(state: State, figure: Figure) -> bool:
    """Whether players would not be told of its rolls."""
    if figure.side == HEROES or figure.hidden or state.scene.board is None:
        return figure.hidden and figure.side != HEROES
    return figure.pose is None or not in_sight(state, watchers(state, HEROES), figure.pose)


def known_scene(scene: Scene, side: str) -> Scene:
    """The GM's sides are at home, and know the place as it is."""
    return _known_to_heroes(scene) if side == HEROES else scene


@by_identity
def _known_to_heroes(scene: Scene) -> Scene:
    if scene.seen is None:
        board, marks = _without_pitfalls(scene), apparent_marks(scene)
    else:
        board, marks = scene.seen, scene.seen_marks
    pieces = board.pieces if board else {}
    return Scene(
        id=scene.id,
        name=scene.name,
        board=board,
        seen=scene.seen,
        seen_ground=scene.seen_ground,
        seen_marks=scene.seen_marks,
        hazards=marks.hazards,
        fixtures=marks.fixtures,
        links={tile: link for tile, link in scene.links.items() if not link.hidden and tile in pieces},
        cracks=marks.cracks,
        piles=marks.piles,
        sites=marks.sites,
        read_aloud=scene.read_aloud,
    )


def within_grasp(scene: Scene, side: str) -> Scene:
    """What a side can act on: the things that it knows of, as they are now, if they are still there."""
    known = known_scene(scene, side)
    if scene.seen is None or side != HEROES:
        return known
    now = apparent_marks(scene)
    return replace(
        known,
        hazards={id_: hazard for id_, hazard in known.hazards.items() if id_ in now.hazards},
        fixtures={id_: fixture for id_, fixture in now.fixtures.items() if id_ in known.fixtures},
        piles={id_: pile for id_, pile in now.piles.items() if id_ in known.piles},
        sites={id_: site for id_, site in now.sites.items() if id_ in known.sites or site.side == side},
    )


def apparent_marks(scene: Scene) -> Marks:
    """What the heroes would make of the scene if they could see all of it."""
    pieces = scene.board.pieces if scene.board else {}
    return Marks(
        hazards={id_: hazard for id_, hazard in scene.hazards.items() if not hazard.hidden},
        fixtures={
            id_: fixture
            for id_, fixture in scene.fixtures.items()
            if not fixture.hidden and (scene.board is None or any(id_ in pieces for id_ in fixture.pieces))
        },
        cracks={id_: crack for id_, crack in scene.cracks.items() if id_ in pieces},
        piles={
            id_: Pile(id_, pile.name, pile.at, colours=pile.colours, wreck=True) if pile.wreck else pile
            for id_, pile in scene.piles.items()
        },
        sites={
            id_: site if site.side == HEROES else _from_outside(site)
            for id_, site in scene.sites.items()
            if site.side == HEROES or site.paid
        },
    )


def is_seen(scene: Scene, surface: Cell) -> bool:
    """Whether a surface is out of the fog."""
    return scene.seen is None or surface in scene.seen_ground.get(square_of(surface), ())


def open_to_the_air(board: Board | None, ids: Iterable[int]) -> tuple[int, ...]:
    """Those of these pieces that are on the board and not buried (V1)."""
    pieces = [board.pieces[id_] for id_ in ids if id_ in board.pieces] if board else []
    showing = exposed_among(board, pieces) if board and pieces else ()
    return tuple(piece.id for piece in pieces if piece.id in showing)


def _without_pitfalls(scene: Scene) -> Board | None:
    """A hidden abyss looks like ground."""
    hazards = scene.hazards.values()
    if scene.board and any(hazard.hidden and hazard.kind in NO_FOOTING for hazard in hazards):
        return _repainted(scene.board, tuple(hazard for hazard in hazards if not hazard.hidden))
    return scene.board


_repainted = lru_cache(4)(painted)


def _from_outside(site: Site) -> Site:
    """Its bricks show, but not who lays them or what it will do."""
    parts = tuple(replace(part, builder="someone", design=None) for part in site.parts)
    return replace(site, parts=parts, helpers=(), special="")


def known(state: State, side: str) -> State:
    """The game as a side takes it to be, built up from what it may know."""
    figures = known_figures(state, side)
    encounter = state.encounter
    if encounter and (order := tuple(filter(figures.__contains__, encounter.order))) != encounter.order:
        encounter = replace(encounter, order=order)
    return State(
        title=state.title,
        setting=state.setting,
        scene=known_scene(state.scene, side),
        figures=figures,
        trails={side: state.trails[side]} if side in state.trails else {},
        stock={side: state.stock.get(side, 0)},
        hoards={side: state.hoards[side]} if side in state.hoards else {},
        encounter=encounter,
    )
