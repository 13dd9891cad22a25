"""Initiative, turns and rounds (A1)."""

from collections.abc import Callable

from studwise.board.sight import distance
from studwise.errors import Refused
from studwise.model.commands.turns import EndEncounter, EndTurn, StartEncounter
from studwise.model.events.figures import TurnUsed
from studwise.model.events.turns import EncounterSet, TurnsRenewed
from studwise.model.figure import HEROES, Figure, Turn
from studwise.model.state import Encounter, State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import has_turn
from studwise.rules.building.operating import operator_of
from studwise.rules.fighting.wounds import Wound, wound
from studwise.rules.knowledge import known_figures
from studwise.rules.movement.allowance import move
from studwise.rules.rolls.pools import pool
from studwise.rules.rolls.rolling import roll_all

EARSHOT = 16
"""A foe this near to one that the heroes have met joins the fight."""

END_OF_TURN: list[Callable[[Act, Figure], None]] = []
"""What lapses as a figure's turn ends."""


@rule(StartEncounter)
def start_encounter(act: Act, command: StartEncounter) -> None:
    if act.state.encounter:
        raise Refused("Initiative has already been rolled", "A1")
    chosen = {figure.id: figure for figure in (*_met(act.state), *map(act.figure, command.others))}
    figures = [figure for figure in chosen.values() if takes_turns(figure)]
    if not figures:
        raise Refused("Nobody here can take a turn", "A1")
    rolls = roll_all(act, [pool(act.state, figure, "wit", "initiative") for figure in figures])
    ranked = sorted(
        zip(figures, rolls, strict=True), key=lambda pair: (-pair[1].total, pair[0].side != HEROES)
    )
    order = tuple(figure.id for figure, _ in ranked)
    act.emit(EncounterSet(Encounter(order, order[0])), TurnsRenewed())
    act.tell("Round 1", kind="turn", rule="A1")
    _announce(act, order[0])


@rule(EndEncounter)
def end_encounter(act: Act, command: EndEncounter) -> None:
    if act.state.encounter is None:
        raise Refused("Nobody is taking turns", "A1")
    act.emit(EncounterSet(None), TurnsRenewed())
    act.tell("Initiative is over: everyone moves freely.", kind="turn")


@rule(EndTurn)
def end_turn(act: Act, command: EndTurn) -> None:
    figure = act.figure(command.figure)
    figure = operator_of(act.state, figure) or figure
    if act.state.encounter is None:
        raise Refused("Nobody is taking turns", "A1")
    if not has_turn(act.state, figure):
        raise Refused(f"It is not {figure.name}'s turn", "A1")
    for lapse in END_OF_TURN:
        lapse(act, act.figure(figure))
    _pass_on(act)


def takes_turns(figure: Figure) -> bool:
    """A device moves and acts on its operator's turn (B7)."""
    return not (figure.out or figure.device or figure.peaceful)


def can_fight(state: State, figure: Figure) -> bool:
    return takes_turns(figure) and wound(state, figure) is not Wound.INCAPACITATED


def join(act: Act, figure: Figure) -> None:
    """A latecomer takes the last place in the order."""
    encounter = act.state.encounter
    if encounter and figure.id not in encounter.order and takes_turns(figure):
        act.emit(EncounterSet(replace(encounter, order=(*encounter.order, figure.id))))


def leave(act: Act, id_: str) -> None:
    if act.state.encounter and act.state.encounter.current == id_:
        _pass_on(act)
    if encounter := act.state.encounter:
        order = tuple(other for other in encounter.order if other != id_)
        act.emit(EncounterSet(replace(encounter, order=order) if encounter.current in order else None))


def draw_in_newcomers(act: Act, before: State) -> None:
    encounter = act.state.encounter
    if encounter and len(encounter.order) < len(act.state.figures):
        for figure in _met(act.state):
            join(act, figure)


def end_if_won(act: Act, before: State) -> None:
    """The fight ends by itself when the last of a side goes down and only one side stands."""
    state = act.state
    if state.encounter is None or len(standing := _sides_standing(state)) > 1:
        return
    if len(_sides_standing(before)) > len(standing):
        act.tell("The heroes win the fight!" if HEROES in standing else "The fight is over.", kind="story")
        end_encounter(act, EndEncounter())


def pass_if_out(act: Act, before: State) -> None:
    encounter = act.state.encounter
    if encounter and not _in_play(act.state, encounter.current):
        _pass_on(act)


def _pass_on(act: Act) -> None:
    encounter = act.state.encounter
    assert encounter is not None
    order, at = encounter.order, encounter.order.index(encounter.current)
    following = (n for n in range(at + 1, at + 1 + len(order)) if _in_play(act.state, order[n % len(order)]))
    place = next(following, None)
    if place is None:
        end_encounter(act, EndEncounter())
        return
    current = order[place % len(order)]
    if place < len(order):
        act.emit(EncounterSet(replace(encounter, current=current)))
    else:
        act.emit(
            TurnsRenewed(),
            *_repayments(act.state),
            EncounterSet(Encounter(order, current, encounter.round + 1)),
        )
        act.tell(f"Round {encounter.round + 1}", kind="turn")
    _announce(act, current)


def _announce(act: Act, id_: str) -> None:
    act.tell(f"{act.figure(id_).name}'s turn", id_, kind="turn")


def _in_play(state: State, id_: str) -> bool:
    return id_ in state.figures and takes_turns(state.figures[id_])


def _repayments(state: State) -> list[TurnUsed]:
    """What a single costly move left owing comes off the new turn, as far as that goes (M8)."""
    events = []
    for figure in state.figures.values():
        if owed := figure.turn.shortfall:
            paid = min(owed, move(state, figure))
            events.append(TurnUsed(figure.id, Turn(spent=paid, shortfall=owed - paid)))
    return events


def _sides_standing(state: State) -> set[str]:
    order = state.encounter.order if state.encounter else ()
    sides: set[str] = set()
    for figure in map(state.figures.get, order):
        if figure and figure.side not in sides and can_fight(state, figure):
            sides.add(figure.side)
    return sides


def _met(state: State) -> list[Figure]:
    """The heroes, the foes that they know of, and those foes' comrades close by."""
    seen = known_figures(state, HEROES)
    foes = [(foe.side, foe.pose) for foe in seen.values() if foe.side != HEROES and foe.pose and not foe.out]
    return [
        figure
        for figure in state.figures.values()
        if figure.id in seen
        or (
            not figure.hidden
            and (pose := figure.pose)
            and any(side == figure.side and distance(pose, other) <= EARSHOT for side, other in foes)
        )
    ]
