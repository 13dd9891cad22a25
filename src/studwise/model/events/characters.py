"""Events that harm, heal, hide and rewrite a character."""

from studwise.board.pose import Pose
from studwise.model.events.base import Event
from studwise.model.events.figures import FigureEvent
from studwise.model.figure import Figure, Out, Sway
from studwise.model.sheet import Sheet
from studwise.model.state import State
from studwise.model.value import Id, replace, tagged, without


@tagged
class Hurt(FigureEvent):
    body_points: int
    stunned_until: int = 0
    out: Out | None = None

    def change(self, figure: Figure) -> Figure:
        damage = figure.damage + self.body_points
        return replace(figure, damage=damage, stunned_until=self.stunned_until, out=self.out)


@tagged
class Healed(FigureEvent):
    """Any healing also ends being Stunned."""

    body_points: int = 0
    smash_damage: int = 0

    def change(self, figure: Figure) -> Figure:
        return replace(
            figure,
            damage=figure.damage - self.body_points,
            smash_damage=figure.smash_damage - self.smash_damage,
            stunned_until=0,
        )


@tagged
class Concealed(FigureEvent):
    hidden: bool
    watchers: tuple[Id, ...] | None = None

    def change(self, figure: Figure) -> Figure:
        return replace(figure, hidden=self.hidden, watchers=self.watchers)


@tagged
class Swayed(FigureEvent):
    sway: Sway | None

    def change(self, figure: Figure) -> Figure:
        return replace(figure, sway=self.sway)


@tagged
class Searched(FigureEvent):
    scene: Id
    place: Pose | None

    def change(self, figure: Figure) -> Figure:
        return replace(figure, searched=(*figure.searched, (self.scene, self.place)))


@tagged
class AugmentTaken(FigureEvent):
    """In a round of initiative, or once in a scene outside it (F2)."""

    round: int
    scene: Id | None

    def change(self, figure: Figure) -> Figure:
        return replace(figure, augment_round=self.round, augmented_in=self.scene)


@tagged
class SheetSet(FigureEvent):
    sheet: Sheet

    def change(self, figure: Figure) -> Figure:
        return replace(figure, sheet=self.sheet)


@tagged
class FigureRemoved(Event):
    figure: Id

    def apply(self, state: State) -> State:
        return replace(state, figures=without(state.figures, self.figure))
