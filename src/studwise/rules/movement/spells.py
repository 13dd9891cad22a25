"""Teleport spells (T4, T5)."""

from collections.abc import Iterable

from studwise.board.places import nearest_free, room
from studwise.board.pose import BRICK, Cell, Pose
from studwise.board.sight import distance
from studwise.errors import Refused
from studwise.model.commands.movement import Teleport
from studwise.model.events.figures import FigureSet, Moved, TurnUsed
from studwise.model.events.table import Discovered
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.setting import Spell
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import take_action
from studwise.rules.knowledge import known
from studwise.rules.movement.allowance import formation
from studwise.rules.movement.falling import touch_down
from studwise.rules.movement.formations import place_beside
from studwise.rules.movement.routing import crowd_of, in_the_way, pose_on
from studwise.rules.offering import offering


@rule(Teleport)
def teleport(act: Act, command: Teleport) -> None:
    caster = take_action(act, command)
    spell = _cast(act, caster, command.spell)
    start, to = caster.pose, command.to
    if start is None:
        whom = "the party" if spell.party else caster.name
        act.tell(
            f"{caster.name} casts {spell.name}: {whom} may move {spell.distance} studs.", caster, rule="T4"
        )
        return
    if to is None:
        raise Refused(f"Choose where {spell.name} goes", "T4")
    sky = max(act.board.bounds.height, start.h) + BRICK * spell.distance
    if not (act.board.on_table(to.x, to.y) and 0 <= to.h <= sky):
        raise Refused("That is off the table", "G2")
    if distance(start, to) > spell.distance:
        act.forbid(
            f"{spell.name} reaches {spell.distance} studs, and that is {distance(start, to):.1f}", "T4"
        )
    if not _has_room(known(act.state, caster.side), caster, to):
        raise Refused("Nobody can teleport into something solid", "T4")
    if not _has_room(act.state, caster, to):
        act.emit(Discovered())
        act.tell(f"{caster.name}'s {spell.name} fizzles: something solid is there.", caster, rule="T4")
        return

    party = _party(act.state, caster) if spell.party else []
    act.tell(f"{caster.name} casts {spell.name}.", caster, rule="T5" if spell.party else "T4")
    _appear(act, act.figure(caster), to)
    for ally in party:
        _bring(act, ally, place_beside(ally, start, to), spell)
    touch_down(act, act.figure(caster), start)


def _cast(act: Act, caster: Figure, key: str) -> Spell:
    spell = act.setting.spells.get(key)
    if spell is None or not act.setting.teleports:
        raise Refused("This setting has no such spell", "T4")
    if key not in caster.sheet.spells:
        act.forbid(f"{caster.name} has not learned {spell.name}", "T5" if spell.party else "T4")
    if caster.turn.cast_spell:
        act.forbid(f"{caster.name} has already teleported this turn", "T4")
    if act.state.encounter:
        act.emit(TurnUsed(caster.id, replace(caster.turn, cast_spell=True)))
    return spell


def _has_room(state: State, figure: Figure, pose: Pose) -> bool:
    assert state.scene.board is not None
    return room(state.scene.board, pose, crowd=crowd_of(state, figure)._replace(avoid=()))


def _party(state: State, caster: Figure) -> list[Figure]:
    near = state.setting.movement.party_spell_studs
    allies = formation(state, caster)
    if len(allies) == 1:
        allies = [
            ally
            for ally in state.figures.values()
            if ally.side == caster.side
            and ally.pose
            and caster.pose
            and distance(ally.pose, caster.pose) <= near
        ]
    return [ally for ally in allies if ally.id != caster.id and in_the_way(ally) and not ally.device]


def _bring(act: Act, ally: Figure, place: Pose, spell: Spell) -> None:
    start = ally.pose
    assert start is not None
    crowd = crowd_of(act.state, ally)
    to = nearest_free(
        act.board, place, crowd=crowd, accept=lambda pose: distance(start, pose) <= spell.distance
    )
    if to:
        _appear(act, ally, to)
    else:
        act.tell(f"There is no room for {ally.name}, who stays behind.", ally, rule="T5")


def _appear(act: Act, figure: Figure, to: Pose) -> None:
    if figure.held or figure.aboard:
        act.emit(FigureSet(replace(figure, held=False, aboard=None)))
    act.emit(Moved(figure.id, to))
    act.tell("", figure, cue=Cue("teleport", figure.id, path=(figure.pose or to, to)))


@offering
def offer_spells(state: State, figure: Figure, target: str | Cell) -> Iterable[Offer]:
    if not figure.sheet.spells or not state.setting.teleports:
        return
    if isinstance(target, Cell):
        to = pose_on(state, figure, target)
        if to is None:
            return
    elif target == figure.id and state.scene.board is None:
        to = None
    else:
        return
    for key in figure.sheet.spells:
        if spell := state.setting.spells.get(key):
            yield Offer(
                spell.name, "teleport", Teleport(figure.id, key, to), note=f"up to {spell.distance} studs"
            )
