"""Events that move the story on."""

from studwise.board.pose import Pose
from studwise.model.events.base import Event
from studwise.model.events.scenery import SceneEvent
from studwise.model.scene import Scene
from studwise.model.state import State
from studwise.model.story import Check, Trail, Trigger
from studwise.model.value import Id, Name, replace, tagged, without


@tagged
class TriggerSet(SceneEvent):
    id: Id
    trigger: Trigger | None

    def change(self, scene: Scene) -> Scene:
        triggers = scene.triggers
        changed = triggers | {self.id: self.trigger} if self.trigger else without(triggers, self.id)
        return replace(scene, triggers=changed)


@tagged
class Fired(SceneEvent):
    id: Id

    def change(self, scene: Scene) -> Scene:
        fired = replace(scene.triggers[self.id], fired=True)
        return replace(scene, triggers=scene.triggers | {self.id: fired})


@tagged
class CheckSet(SceneEvent):
    id: Id
    check: Check | None

    def change(self, scene: Scene) -> Scene:
        checks = scene.checks | {self.id: self.check} if self.check else without(scene.checks, self.id)
        return replace(scene, checks=checks)


@tagged
class DeedsDone(SceneEvent):
    """Things that leave no other mark, and that a trigger may be waiting for."""

    deeds: tuple[str, ...]

    def change(self, scene: Scene) -> Scene:
        return replace(scene, deeds=tuple(dict.fromkeys((*scene.deeds, *self.deeds))))


@tagged
class Won(Event):
    words: str

    def apply(self, state: State) -> State:
        return replace(state, victory=self.words)


@tagged
class Rallied(SceneEvent):
    """Where the heroes stood as a fight began."""

    poses: dict[Id, Pose]

    def change(self, scene: Scene) -> Scene:
        return replace(scene, rally=self.poses)


@tagged
class TrailsSet(Event):
    side: Name
    trails: dict[Id, Trail]

    def apply(self, state: State) -> State:
        trails = state.trails | {self.side: self.trails} if self.trails else without(state.trails, self.side)
        return replace(state, trails=trails)
