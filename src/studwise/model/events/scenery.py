"""Events that change the board and what is marked on it."""

from studwise.model.events.base import Event
from studwise.model.pieces import Pieces
from studwise.model.scene import Fixture, Hazard, Link, Scene, painted
from studwise.model.state import State
from studwise.model.value import Id, replace, tagged, without


class SceneEvent(Event):
    def apply(self, state: State) -> State:
        return replace(state, scene=self.change(state.scene))

    def change(self, scene: Scene) -> Scene:
        raise NotImplementedError


@tagged
class PiecesChanged(SceneEvent):
    """An added piece replaces any with its id, which is how a door opens."""

    added: Pieces = ()
    removed: tuple[int, ...] = ()

    def change(self, scene: Scene) -> Scene:
        assert scene.board is not None
        return replace(scene, board=scene.board.changed(add=self.added, remove=self.removed))


@tagged
class FixtureSet(SceneEvent):
    id: Id
    fixture: Fixture | None

    def change(self, scene: Scene) -> Scene:
        fixtures = (
            scene.fixtures | {self.id: self.fixture} if self.fixture else without(scene.fixtures, self.id)
        )
        return replace(scene, fixtures=fixtures)


@tagged
class HazardSet(SceneEvent):
    id: Id
    hazard: Hazard | None

    def change(self, scene: Scene) -> Scene:
        hazards = scene.hazards | {self.id: self.hazard} if self.hazard else without(scene.hazards, self.id)
        return replace(scene, hazards=hazards, board=scene.board and painted(scene.board, hazards.values()))


@tagged
class LinkSet(SceneEvent):
    tile: int
    link: Link | None

    def change(self, scene: Scene) -> Scene:
        links = scene.links | {self.tile: self.link} if self.link else without(scene.links, self.tile)
        return replace(scene, links=links)
