"""Events of the workshop, and of going from scene to scene."""

from studwise.board.board import Board
from studwise.board.pose import Pose
from studwise.model.events.base import Event
from studwise.model.events.scenery import SceneEvent
from studwise.model.figure import Figure
from studwise.model.scene import Hazard, Marks, Scene, Suggested
from studwise.model.state import Shelved, State, backstage
from studwise.model.value import Id, Name, Prose, replace, tagged, without


@tagged
class SmashableSet(SceneEvent):
    marks: dict[int, bool]
    dropped: tuple[int, ...] = ()

    def change(self, scene: Scene) -> Scene:
        dropped = set(self.dropped)
        kept = {piece: mark for piece, mark in scene.smashable.items() if piece not in dropped}
        return replace(scene, smashable=kept | self.marks)


@tagged
class CustomPartsAdded(SceneEvent):
    parts: dict[str, str]

    def change(self, scene: Scene) -> Scene:
        return replace(scene, custom_parts=scene.custom_parts | self.parts)


@tagged
class StartsSet(SceneEvent):
    starts: tuple[Pose, ...]

    def change(self, scene: Scene) -> Scene:
        return replace(scene, starts=self.starts)


@tagged
class SuggestionsSet(SceneEvent):
    figures: dict[Id, Suggested]
    hazards: dict[Id, Hazard]

    def change(self, scene: Scene) -> Scene:
        return replace(scene, suggested_figures=self.figures, suggested_hazards=self.hazards)


@tagged
class SceneDescribed(SceneEvent):
    name: Name
    note: Prose
    read_aloud: Prose

    def change(self, scene: Scene) -> Scene:
        return replace(scene, name=self.name, note=self.note, read_aloud=self.read_aloud)


@tagged
class FogSet(SceneEvent):
    """The scene becomes explored, with nothing seen yet, or open (V2)."""

    explored: bool

    def change(self, scene: Scene) -> Scene:
        seen = Board.of() if scene.board and self.explored else None
        return replace(scene, seen=seen, seen_ground={}, seen_marks=Marks())


@tagged
class ScenarioDescribed(Event):
    title: Name
    blurb: Prose

    def apply(self, state: State) -> State:
        return replace(state, title=self.title, blurb=self.blurb)


@tagged
class SceneAdded(Event):
    scene: Scene

    def apply(self, state: State) -> State:
        return replace(state, shelf=state.shelf | {self.scene.id: Shelved(self.scene)})


@tagged
class SceneRemoved(Event):
    scene: Id

    def apply(self, state: State) -> State:
        return replace(state, shelf=without(state.shelf, self.scene))


@tagged
class SceneChanged(Event):
    scene: Id
    travellers: tuple[Id, ...]
    figures: dict[Id, Figure]
    """Everyone in the new scene."""

    def apply(self, state: State) -> State:
        leaving = replace(state, figures=without(state.figures, *self.travellers))
        return replace(backstage(leaving, self.scene), figures=self.figures)


@tagged
class Prepared(Event):
    """Things were done in a scene on the shelf."""

    scene: Id
    events: tuple[Event, ...]

    def apply(self, state: State) -> State:
        there = backstage(state, self.scene)
        for event in self.events:
            there = event.apply(there)
        shelf = state.shelf | {self.scene: Shelved(there.scene, there.figures)}
        return replace(
            backstage(there, state.scene.id),
            shelf=shelf,
            encounter=state.encounter,
            unfinished=state.unfinished,
        )
