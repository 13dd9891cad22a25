"""Going unseen (A6)."""

from collections.abc import Iterator, Sequence

from studwise.board.pose import Cell, Pose
from studwise.errors import Refused
from studwise.model.commands.skills import Sneak
from studwise.model.events.characters import Concealed
from studwise.model.events.table import Told
from studwise.model.figure import HEROES, Figure
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.fighting.harm import best_at
from studwise.rules.knowledge import in_sight, known_figures
from studwise.rules.movement.allowance import formation
from studwise.rules.offering import offering
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import Pool, pool
from studwise.rules.turns import can_fight


@rule(Sneak)
def sneak(act: Act, command: Sneak) -> None:
    figure = take_action(act, command, ends_movement=False)
    party = formation(act.state, figure)
    if all(member.hidden for member in party):
        raise Refused(f"{figure.name} is already hidden", "A6")
    watchers = _watchers(act.state, figure.side, [member.pose for member in party if member.pose])
    if watchers:
        best = best_at(act.state, [figure, *party], "sneak")
        effort = command.effort
        if best.id != figure.id and (effort.points or effort.fate or effort.augment):
            raise Refused(f"{best.name} rolls for the formation, so only {best.name} can add to that", "A6")
        # It is the actor's action, with the actor's penalty for acting twice.
        _slip_past(act, party, action_pool(act, replace(best, turn=figure.turn), "sneak"), watchers)
    else:
        act.emit(*(Concealed(member.id, True, ()) for member in party))
        act.tell(
            f"Nobody is looking, and {_names(party)} can sneak on.", *party, rule="A6", secret=_gms(party)
        )


def meet_new_watchers(act: Act, before: State) -> None:
    """A sneak that someone new could see rolls again, whichever of them has come round the corner."""
    if act.state is before:
        return
    rolled: set[str] = set()
    for id_ in [id_ for id_, figure in act.state.figures.items() if figure.watchers is not None]:
        figure = act.figure(id_)
        if id_ in rolled or figure.out or figure.watchers is None:
            continue
        party = [member for member in formation(act.state, figure) if member.watchers is not None]
        rolled.update(member.id for member in party)
        way = [pose for member in party for pose in way_taken(act, member)]
        new = [other for other in _watchers(act.state, figure.side, way) if other.id not in figure.watchers]
        if new:
            # Nobody chose to make this roll, so it is a defence: it can always be made, and is no action.
            _slip_past(
                act, party, pool(act.state, best_at(act.state, party, "sneak"), "sneak", "defence"), new
            )


def break_cover(act: Act, figure: Figure) -> None:
    """An attacker shows itself, even while the defender is still being asked for a roll."""
    if figure.hidden:
        act.keep(Concealed(figure.id, False))


@offering
def offer_sneak(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    if pointed == figure.id and not figure.hidden and not figure.device:
        note = "the whole formation" if figure.formation else ""
        yield Offer(state.setting.title("sneak"), "sneak", Sneak(figure.id), note=note)


def _slip_past(act: Act, party: Sequence[Figure], dice: Pool, watchers: list[Figure]) -> None:
    """One roll for all: the best Sneak, at −1D for a formation, against the best Search."""
    secret = _gms(party)
    watcher = best_at(act.state, watchers, "search")
    search = pool(act.state, watcher, "search", "defence")._replace(secret=secret)
    outcome = contest(act, dice.less("formation", int(len(party) > 1))._replace(secret=secret), search)
    if not outcome.success:
        act.emit(*(Concealed(member.id, False) for member in party))
        act.tell(f"{watcher.name} spots {_names(party)}!", watcher, *party, detail=outcome.sum, rule="A6")
        return
    fooled = {other.id for other in watchers}.union(*(member.watchers or () for member in party))
    act.emit(*(Concealed(member.id, True, tuple(sorted(fooled))) for member in party))
    text = f"{watcher.name} does not notice {_names(party)}."
    act.tell(text, watcher, *party, detail=outcome.sum, rule="A6", secret=secret)


def _watchers(state: State, side: str, poses: list[Pose]) -> list[Figure]:
    """Only foes that the side knows of, or the roll itself would give one away (V1)."""
    foes = [
        other
        for other in known_figures(state, side).values()
        if other.side != side and can_fight(state, other)
    ]
    if state.scene.board is None:
        return foes
    return [foe for foe in foes if foe.pose and any(in_sight(state, [foe.pose], pose) for pose in poses)]


def way_taken(act: Act, figure: Figure) -> list[Pose]:
    cues = [event.line.cue for event in act.events if isinstance(event, Told) and event.line.cue]
    walked = [pose for cue in cues if cue.kind == "walk" and cue.figure == figure.id for pose in cue.path[1:]]
    return [*walked, figure.pose] if figure.pose else []


def _gms(party: Sequence[Figure]) -> bool:
    return party[0].side != HEROES


def _names(party: Sequence[Figure]) -> str:
    return party[0].name if len(party) == 1 else f"{party[0].name}'s formation"
