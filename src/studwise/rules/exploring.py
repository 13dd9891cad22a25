"""Heroes look around an explored scene, and remember it as they last saw it (V2)."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from studwise.board.board import MARGIN, Board
from studwise.board.boxes import place_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import Cell, Pose
from studwise.board.survey import Survey
from studwise.board.teleports import top
from studwise.model.events import Event
from studwise.model.events.exploring import Looked
from studwise.model.events.story import Fired
from studwise.model.events.table import Discovered, Told
from studwise.model.events.workshop import SceneChanged
from studwise.model.figure import HEROES
from studwise.model.scene import Fixture, Hazard, Marks, Scene
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.knowledge import apparent_marks, is_seen, watchers

Key = TypeVar("Key")
Thing = TypeVar("Thing")


def look_around(act: Act, before: State) -> None:
    """From all along the ways just taken and, if the scene has changed, from where everyone stands."""
    if act.state.scene.seen is None:
        return
    eyes = watchers(act.state, HEROES)
    if act.state.scene is before.scene and act.state.scene.seen_ground:
        eyes = [eye for eye in eyes if eye not in watchers(before, HEROES)]
    act.emit(*_look(act.state, {*eyes, *_ways_taken(act)}))


def look_again(act: Act, before: State) -> None:
    """A trigger may have opened a door, or taken the heroes elsewhere."""
    if any(isinstance(event, Fired) for event in act.events):
        look_around(act, before)


def first_look(state: State) -> State:
    """A game that begins in an explored scene begins with what the heroes see there."""
    if state.scene.seen_ground:
        return state
    for event in _look(state, set(watchers(state, HEROES))):
        state = event.apply(state)
    return state


def _ways_taken(act: Act) -> list[Pose]:
    poses: list[Pose] = []
    for event in act.events:
        if isinstance(event, SceneChanged | Looked):
            poses = []
        elif isinstance(event, Told) and (cue := event.line.cue):
            mover = act.state.figures.get(cue.figure or "")
            if mover and mover.side == HEROES:
                poses += cue.path
    return poses


def _look(state: State, eyes: set[Pose]) -> list[Event]:
    scene = state.scene
    if scene.board is None or scene.seen is None or not eyes:
        return []
    survey = Survey(scene.board, eyes, state.setting.fight.sight)
    fresh, gone = survey.changes(scene.seen)
    apparent = apparent_marks(scene)
    fixtures = _recalled(
        apparent.fixtures,
        scene.seen_marks.fixtures,
        lambda fixture: survey.shows(_boxes(scene, fixture.pieces)),
    )
    added = tuple(sorted({*fresh, *_parts_of_wholes(scene, fresh, fixtures)}))
    removed = tuple(sorted(set(gone).difference(piece.id for piece in added)))
    ground = tuple(survey.new_ground(scene.seen.changed(added, removed), scene.seen_ground))
    looked = Looked(added, removed, ground, _extent_under(ground))
    marks = _marks(survey, looked.change(scene), apparent, fixtures)
    if marks != scene.seen_marks:
        looked = replace(looked, marks=marks)
    if ground or any(piece.id not in scene.seen.pieces for piece in added):
        return [looked, Discovered()]
    return [] if looked == Looked() else [looked]


def _parts_of_wholes(scene: Scene, fresh: list[Piece], fixtures: dict[str, Fixture]) -> list[Piece]:
    """A door or a crate is seen whole, and a tile that has been found is known under its cover."""
    board, seen = scene.board, scene.seen
    assert board is not None and seen is not None
    in_sight = {piece.id for piece in fresh}
    ids = [
        id_ for whole in fixtures.values() if not in_sight.isdisjoint(whole.pieces) for id_ in whole.pieces
    ]
    for link in scene.links.values():
        if not link.hidden and link.tile in board.pieces and link.tile not in seen.pieces:
            cover = board.piece_at(top(board.pieces[link.tile]))
            if cover and (cover.id in in_sight or cover.id in seen.pieces):
                ids.append(link.tile)
    return [piece for id_ in ids if (piece := board.pieces.get(id_)) and piece != seen.pieces.get(id_)]


def _marks(survey: Survey, scene: Scene, apparent: Marks, fixtures: dict[str, Fixture]) -> Marks:
    remembered = scene.seen_marks

    def shows(cell: Cell | None) -> bool:
        return cell is None or (is_seen(scene, cell) and bool(survey.surfaces([cell])))

    cracked = {id_ for id_, _ in apparent.cracks.items() ^ remembered.cracks.items()}
    examined = {id_ for id_ in cracked if survey.shows(_boxes(scene, [id_])) or not _remembers(scene, id_)}
    cracks = {id_: crack for id_, crack in remembered.cracks.items() if id_ not in examined}
    cracks |= {
        id_: apparent.cracks[id_]
        for id_ in sorted(examined & apparent.cracks.keys())
        if _remembers(scene, id_)
    }
    return Marks(
        _hazards(survey, scene, apparent.hazards),
        fixtures,
        cracks,
        _recalled(apparent.piles, remembered.piles, lambda pile: shows(pile.at)),
        _recalled(
            apparent.sites,
            remembered.sites,
            lambda site: site.side == HEROES or site.box is None or survey.shows([site.box]),
        ),
    )


def _remembers(scene: Scene, piece: int) -> bool:
    return scene.seen is not None and piece in scene.seen.pieces


def _recalled(
    real: dict[Key, Thing], remembered: dict[Key, Thing], in_sight: Callable[[Thing], bool]
) -> dict[Key, Thing]:
    """What is in sight as it is, and the rest as it was."""
    things = dict(remembered)
    for key in remembered | real:
        now, then = real.get(key), remembered.get(key)
        if now == then:
            continue
        if now is not None and in_sight(now):
            things[key] = now
        elif then is not None and in_sight(then):
            del things[key]
    return things


def _hazards(survey: Survey, scene: Scene, real: dict[str, Hazard]) -> dict[str, Hazard]:
    """Stud by stud, so that the near bank of a river does not tell where it flows."""
    hazards = {}
    for id_, latest in (scene.seen_marks.hazards | real).items():
        now, then = real.get(id_), scene.seen_marks.hazards.get(id_)
        cells, old_cells = now.cells if now else frozenset(), then.cells if then else frozenset()
        altered = then is not None and replace(latest, cells=old_cells) != then
        doubtful = cells | old_cells if altered else cells ^ old_cells
        in_sight = {cell for cell in survey.surfaces(doubtful) if is_seen(scene, cell)}
        if then and not in_sight:
            hazards[id_] = then
        elif known := old_cells - in_sight | cells & in_sight:
            hazards[id_] = replace(latest, cells=known)
    return hazards


def _boxes(scene: Scene, pieces: Iterable[int]) -> list[Box]:
    """Where these pieces are, and where they were last seen."""
    boards: list[Board] = [board for board in (scene.board, scene.seen) if board]
    found = {board.pieces[id_] for id_ in pieces for board in boards if id_ in board.pieces}
    return [box for piece in found for box in place_of(piece)]


def _extent_under(ground: tuple[Cell, ...]) -> Box | None:
    """The smallest model whose table reaches all these surfaces (G2)."""
    if not ground:
        return None
    spans = []
    for studs in ([cell.x for cell in ground], [cell.y for cell in ground]):
        low, high = min(studs), max(studs) + 1
        inset = min(MARGIN, (high - low) // 2)
        spans.append((low + inset, high - low - 2 * inset))
    (x, width), (y, depth) = spans
    return Box(x, y, 0, width, depth, 0)
