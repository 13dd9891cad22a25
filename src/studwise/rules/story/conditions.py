"""Whether a trigger's conditions hold. They read the state alone, so undo and restarts change nothing."""

from collections.abc import Iterable, Iterator

from studwise.board.boxes import overlap
from studwise.model.figure import HEROES, Figure
from studwise.model.scene import Scene
from studwise.model.state import State
from studwise.model.story import Area, Check, DeedKind, When, deed
from studwise.rules.knowledge import known_figures, known_scene
from studwise.rules.movement.routing import space
from studwise.rules.smash.stock import hoard_of
from studwise.rules.turns import can_fight


def holds(state: State, when: When) -> bool:
    scene = state.scene
    if not all_fired(scene, when.after) or any(fired(scene, id_) for id_ in when.unless):
        return False
    given = False
    for met in _conditions(state, when):
        if met == when.either:
            return met
        given = True
    return not (given and when.either)


def fired(scene: Scene, id_: str) -> bool:
    return id_ in scene.triggers and scene.triggers[id_].fired


def all_fired(scene: Scene, ids: Iterable[str]) -> bool:
    return all(fired(scene, id_) for id_ in ids)


def heroes(state: State) -> list[Figure]:
    return [figure for figure in state.figures.values() if figure.side == HEROES and not figure.device]


def named(state: State, words: Iterable[str]) -> list[Figure]:
    """The figures with one of these as their id, name or side."""
    wanted = set(words)
    return [
        figure
        for figure in state.figures.values()
        if figure.id in wanted or figure.side in wanted or figure.name in wanted
    ]


def stands_in(state: State, figure: Figure, area: Area) -> bool:
    if figure.pose is None:
        return False
    feet = space(state, figure, figure.pose)._replace(height=1)
    return any(overlap(feet, box) for box in area)


def on_offer(scene: Scene) -> dict[str, Check]:
    """The checks that heroes may try, until one of them passes."""
    return {
        id_: check
        for id_, check in scene.checks.items()
        if check.offered and all_fired(scene, check.after) and deed("passed", id_) not in scene.deeds
    }


def _conditions(state: State, when: When) -> Iterator[bool]:
    scene = state.scene
    if when.reach:
        there = [stands_in(state, hero, when.reach) for hero in heroes(state) if not hero.out]
        yield any(there) and (all(there) or not when.everyone)
    if when.smash:
        yield any(_destroyed(state, id_) for id_ in when.smash)
    if when.breach:
        pieces = scene.board.pieces if scene.board else {}
        yield any(piece not in pieces for piece in when.breach)
    if when.build:
        yield _done(scene, "built", when.build)
    if when.defeat:
        yield _defeated(state, when.defeat)
    if when.find:
        yield _found(state, when.find)
    if when.open:
        yield any(id_ not in scene.fixtures or scene.fixtures[id_].open for id_ in when.open)
    if when.influence:
        yield _done(scene, "influenced", when.influence)
    if when.passed:
        yield _done(scene, "passed", when.passed)
    if when.failed:
        yield _done(scene, "failed", when.failed)
    if when.bricks:
        yield state.stock.get(HEROES, 0) >= when.bricks
    if when.round:
        yield state.encounter is not None and state.encounter.round >= when.round


def _done(scene: Scene, kind: DeedKind, things: Iterable[str]) -> bool:
    return any(deed(kind, thing) in scene.deeds for thing in things)


def _destroyed(state: State, id_: str) -> bool:
    if figures := named(state, [id_]):
        return any(figure.out for figure in figures)
    return id_ not in state.scene.fixtures


def _defeated(state: State, words: Iterable[str]) -> bool:
    """A peaceful figure is not beaten by being left alone, but its side can lose without it."""
    wanted = set(words)
    figures = named(state, wanted)
    for figure in figures:
        by_name = figure.id in wanted or figure.name in wanted
        if can_fight(state, figure) or (by_name and not figure.out and (figure.device or figure.peaceful)):
            return False
    return bool(figures)


def _found(state: State, things: Iterable[str]) -> bool:
    scene, figures = known_scene(state.scene, HEROES), known_figures(state, HEROES)
    found = {*scene.fixtures, *scene.hazards, *figures, *(figure.name for figure in figures.values())}
    found.update(item.name for hero in heroes(state) for item in hero.sheet.gear)
    found.update(hoard_of(state, HEROES).special)
    return not found.isdisjoint(things)
