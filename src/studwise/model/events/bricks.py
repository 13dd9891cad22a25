"""Events of smashing and building."""

from studwise.model.bricks import Crack, Hoard, Pile, Site
from studwise.model.events.base import Event
from studwise.model.events.figures import FigureEvent
from studwise.model.events.scenery import SceneEvent
from studwise.model.figure import Figure
from studwise.model.scene import Scene
from studwise.model.state import State
from studwise.model.value import Id, Name, replace, tagged, without


@tagged
class Dented(FigureEvent):
    smash_damage: int

    def change(self, figure: Figure) -> Figure:
        return replace(figure, smash_damage=figure.smash_damage + self.smash_damage)


@tagged
class CracksSet(SceneEvent):
    cracks: dict[int, Crack]
    dropped: tuple[int, ...] = ()

    def change(self, scene: Scene) -> Scene:
        return replace(scene, cracks=without(scene.cracks, *self.dropped) | self.cracks)


@tagged
class PileSet(SceneEvent):
    id: Id
    pile: Pile | None

    def change(self, scene: Scene) -> Scene:
        piles = scene.piles | {self.id: self.pile} if self.pile else without(scene.piles, self.id)
        return replace(scene, piles=piles)


@tagged
class SiteSet(SceneEvent):
    id: Id
    site: Site | None

    def change(self, scene: Scene) -> Scene:
        sites = scene.sites | {self.id: self.site} if self.site else without(scene.sites, self.id)
        return replace(scene, sites=sites)


@tagged
class StockSet(Event):
    side: Name
    bricks: int
    hoard: Hoard

    def apply(self, state: State) -> State:
        stock, hoards = state.stock | {self.side: self.bricks}, state.hoards | {self.side: self.hoard}
        return replace(state, stock=stock, hoards=hoards)


@tagged
class Smashed(Event):
    """Marks that something burst, for a scenario's goals."""

    by: Id
    target: Id | None
    """None for a section of wall."""
    pieces: tuple[int, ...] = ()


@tagged
class Grabbed(Event):
    by: Id
    bricks: int
    special: tuple[str, ...] = ()


@tagged
class Built(Event):
    by: Id
    id: Id
    blueprint: str
    name: Name
    parts: int = 1
