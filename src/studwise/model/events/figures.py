"""Events that change one figure."""

from studwise.board.pose import Pose
from studwise.model.events.base import Event
from studwise.model.figure import Figure, Orders, Turn
from studwise.model.state import State
from studwise.model.value import Id, replace, tagged, value


@value
class FigureEvent(Event):
    figure: Id

    def apply(self, state: State) -> State:
        return state.with_figure(self.change(state.figures[self.figure]))

    def change(self, figure: Figure) -> Figure:
        raise NotImplementedError


@tagged
class FigureSet(Event):
    """A figure enters play, or is rewritten whole."""

    figure: Figure

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure)


@tagged
class Moved(FigureEvent):
    """Whatever is aboard goes along (B7)."""

    to: Pose | None

    def apply(self, state: State) -> State:
        mover = state.figures[self.figure]
        if mover.device is None:
            return state.with_figure(self.change(mover))
        moving = (other for other in state.figures.values() if self.figure in (other.id, other.aboard))
        return replace(state, figures=state.figures | {other.id: self.change(other) for other in moving})

    def change(self, figure: Figure) -> Figure:
        return replace(figure, pose=self.to)


@tagged
class TurnUsed(FigureEvent):
    turn: Turn

    def change(self, figure: Figure) -> Figure:
        return replace(figure, turn=self.turn)


@tagged
class PointsSpent(FigureEvent):
    character_points: int = 0
    fate_points: int = 0

    def change(self, figure: Figure) -> Figure:
        sheet = replace(
            figure.sheet,
            character_points=figure.sheet.character_points - self.character_points,
            fate_points=figure.sheet.fate_points - self.fate_points,
        )
        return replace(figure, sheet=sheet)


@tagged
class Augmented(FigureEvent):
    """A prepared bonus (F2); 0 once it is used or has lapsed."""

    bonus: int

    def change(self, figure: Figure) -> Figure:
        return replace(figure, augment=self.bonus)


@tagged
class OrdersGiven(FigureEvent):
    orders: Orders

    def change(self, figure: Figure) -> Figure:
        return replace(figure, orders=self.orders)
