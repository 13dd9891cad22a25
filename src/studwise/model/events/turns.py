"""Events that pass time (A1)."""

from studwise.model.events.base import Event
from studwise.model.figure import FRESH_TURN
from studwise.model.state import Encounter, State
from studwise.model.value import replace, tagged


@tagged
class EncounterSet(Event):
    encounter: Encounter | None

    def apply(self, state: State) -> State:
        return replace(state, encounter=self.encounter)


@tagged
class TurnsRenewed(Event):
    """Everyone's Move comes back as a round begins, because a formation moves outside its members' turns."""

    def apply(self, state: State) -> State:
        figures = dict(state.figures)
        for id_, figure in state.figures.items():
            if figure.turn is not FRESH_TURN:
                figures[id_] = replace(figure, turn=FRESH_TURN)
        return replace(state, figures=figures)
