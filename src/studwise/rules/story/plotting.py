"""The GM writing triggers and checks, and the mistakes that can be made in them."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from studwise.errors import Refused
from studwise.model.commands.story import RemoveCheck, RemoveTrigger, SetCheck, SetTrigger
from studwise.model.events.story import CheckSet, TriggerSet
from studwise.model.figure import FOES, HEROES
from studwise.model.state import State
from studwise.model.story import MOST_TRIGGERS, Check, Trigger
from studwise.rules.act import Act, rule
from studwise.rules.naming import new_id
from studwise.rules.rolls.checks import skill_key

Mistake = tuple[tuple[str, ...], str]
"""The key at fault, and what is wrong with it."""


@rule(SetTrigger)
def set_trigger(act: Act, command: SetTrigger) -> None:
    trigger, triggers = command.trigger, act.state.scene.triggers
    id_ = _place_in(triggers, command.id, trigger.goal or "trigger")
    # What it already named may be gone by now, as a crate is once it has been smashed.
    excused = list(trigger_mistakes(act.state, triggers[id_])) if id_ in triggers else []
    for mistake in trigger_mistakes(act.state, trigger):
        if mistake not in excused:
            raise Refused(_sentence(mistake))
    if id_ in trigger.when.after:
        raise Refused("A trigger cannot wait for itself")
    act.emit(TriggerSet(id_, trigger))


@rule(RemoveTrigger)
def remove_trigger(act: Act, command: RemoveTrigger) -> None:
    scene = act.state.scene
    if command.id not in scene.triggers:
        raise Refused("This scene has no such trigger")
    waiting = [other.goal or id_ for id_, other in scene.triggers.items() if command.id in other.when.after]
    waiting += [check.text for check in scene.checks.values() if command.id in check.after]
    if waiting:
        raise Refused(f"“{waiting[0]}” waits for this trigger: change that first")
    act.emit(TriggerSet(command.id, None))


@rule(SetCheck)
def set_check(act: Act, command: SetCheck) -> None:
    for mistake in check_mistakes(act.state, command.check):
        raise Refused(_sentence(mistake))
    act.emit(CheckSet(_place_in(act.state.scene.checks, command.id, command.check.text), command.check))


@rule(RemoveCheck)
def remove_check(act: Act, command: RemoveCheck) -> None:
    if command.id not in act.state.scene.checks:
        raise Refused("This scene has no such check")
    for id_, trigger in act.state.scene.triggers.items():
        if command.id in (*trigger.when.passed, *trigger.when.failed, trigger.then.check):
            raise Refused(f"“{trigger.goal or id_}” uses this check: change that first")
    act.emit(CheckSet(command.id, None))


def trigger_mistakes(state: State, trigger: Trigger) -> Iterator[Mistake]:
    """Names of things that the scene does not have, which would never fire or would fire at once."""
    scene, when, then = state.scene, trigger.when, trigger.then
    plans = [other.then for other in (*scene.triggers.values(), trigger)]
    figures = [HEROES, FOES]
    for figure in state.figures.values():
        figures += (figure.id, figure.name, figure.side)
    for arrival in (arrival for plan in plans for arrival in plan.bring):
        sheet = state.setting.foes.get(arrival.like)
        figures += (arrival.name or (sheet.name if sheet else arrival.like), arrival.side)
    gear = [*state.setting.gear.values(), *(item for plan in plans for item in plan.gear)]
    gear += (item for fixture in scene.fixtures.values() for item in fixture.loot)
    gear += (item for figure in state.figures.values() for item in figure.sheet.gear)
    marks = [*scene.fixtures, *scene.hazards]
    things = [*marks, *figures, *(item.name for item in gear)]
    things += (fixture.special_piece for fixture in scene.fixtures.values())
    things += (figure.sheet.special_piece for figure in state.figures.values())
    references = (
        ("when", "after", when.after, "trigger", scene.triggers),
        ("when", "unless", when.unless, "trigger", scene.triggers),
        ("when", "smash", when.smash, "fixture or figure", [*scene.fixtures, *state.figures]),
        ("when", "defeat", when.defeat, "figure or side", figures),
        ("when", "find", when.find, "thing", things),
        ("when", "open", when.open, "fixture", scene.fixtures),
        ("when", "influence", when.influence, "figure", figures),
        ("when", "passed", when.passed, "check", scene.checks),
        ("when", "failed", when.failed, "check", scene.checks),
        ("then", "tick", then.tick, "trigger", scene.triggers),
        ("then", "reveal", then.reveal, "thing", [*marks, *figures]),
        ("then", "open", then.open, "fixture or trap", marks),
        ("then", "calm", then.calm, "figure or side", figures),
        ("then", "anger", then.anger, "figure or side", figures),
        ("then", "bring", [arrival.like for arrival in then.bring], "foe", state.setting.foes),
        ("then", "check", [then.check] if then.check else [], "check", scene.checks),
        ("then", "scene", [then.scene] if then.scene else [], "other scene", state.shelf),
    )
    for half, key, words, kind, known in references:
        for word in words:
            if word not in known:
                yield (half, key), _unknown(kind, word, list(known))


def check_mistakes(state: State, check: Check) -> Iterator[Mistake]:
    try:
        skill_key(state.setting, check.skill)
    except Refused as refusal:
        yield ("skill",), refusal.reason
    for id_ in check.after:
        if id_ not in state.scene.triggers:
            yield ("after",), _unknown("trigger", id_, list(state.scene.triggers))


def _unknown(kind: str, word: str, known: list[str]) -> str:
    nearest = get_close_matches(word, known, n=1)
    return f"there is no {kind} {word!r}" + (f"; did you mean {nearest[0]!r}?" if nearest else "")


def _sentence(mistake: Mistake) -> str:
    return mistake[1][0].upper() + mistake[1][1:]


def _place_in(things: Mapping[str, object], id_: str | None, name: str) -> str:
    if id_ not in things and len(things) >= MOST_TRIGGERS:
        raise Refused(f"A scene can have at most {MOST_TRIGGERS} triggers, and as many checks")
    return id_ or new_id(name, things)
