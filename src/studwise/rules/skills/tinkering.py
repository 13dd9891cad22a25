"""Locks, switches, machines and traps, each against the difficulty that the GM gave it (A6)."""

from collections.abc import Iterator

from studwise.board.pose import Cell
from studwise.board.sight import distance
from studwise.board.survey import Survey
from studwise.errors import Refused
from studwise.model.commands import Action
from studwise.model.commands.skills import Disarm, Operate, ThrowAt, Unlock
from studwise.model.events.scenery import FixtureSet, HazardSet
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.scene import Fixture, FixtureKind, Hazard
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.fighting.aiming import Spot, aim_at, measure, near_and_far, shot_modifiers, touching
from studwise.rules.knowledge import watchers, within_grasp
from studwise.rules.movement.doors import set_open
from studwise.rules.movement.hazards import hazard_at, hazard_name
from studwise.rules.offering import offering
from studwise.rules.reaching import fixture_at, fixture_box
from studwise.rules.rolls.contests import Outcome, contest

_WORKED_WITH = {"switch": "systems", "machine": "operations"}


@rule(Unlock)
def unlock(act: Act, command: Unlock) -> None:
    figure = take_action(act, command)
    fixture = known_fixture(act, figure, command.fixture)
    if not fixture.locked:
        raise Refused(f"{fixture.name} is not locked", "A6")
    if try_on(act, command, "systems", fixture, "unlock"):
        act.emit(FixtureSet(fixture.id, replace(fixture, locked=False)))


@rule(Operate)
def operate(act: Act, command: Operate) -> None:
    figure = take_action(act, command)
    fixture = _unlocked(act, known_fixture(act, figure, command.fixture, "switch", "machine"))
    if try_on(act, command, _WORKED_WITH[fixture.kind], fixture, _verb(fixture)):
        _work(act, fixture)


@rule(ThrowAt)
def throw_at(act: Act, command: ThrowAt) -> None:
    figure = take_action(act, command)
    switch = _unlocked(act, known_fixture(act, figure, command.fixture, "switch"))
    box = fixture_box(act.state.scene, switch)
    modifiers = shot_modifiers(act, figure, aim_at(act, command, box, shot=True), switch.name)
    dice = action_pool(act, figure, "throwing")
    outcome = contest(act, dice, switch.difficulty, modifiers, act.setting.fight.least_difficulty)
    cue = Cue("shot", figure.id, at=box and Cell(box.x, box.y, box.h), text="" if outcome.success else "miss")
    verb = "hits" if outcome.success else "misses"
    act.tell(f"{figure.name} throws, and {verb} {switch.name}.", figure, detail=outcome.sum, cue=cue)
    if outcome.success:
        _work(act, switch)


@rule(Disarm)
def disarm(act: Act, command: Disarm) -> None:
    figure = take_action(act, command)
    trap = within_grasp(act.state.scene, figure.side).hazards.get(command.trap)
    if trap is None or trap.kind != "trap":
        raise Refused("There is no such trap here", "A6")
    name = hazard_name(trap)
    outcome = _attempt(act, command, "craftiness", _nearest(figure, trap), name, trap.difficulty)
    _report(act, figure, outcome, "disarm", name)
    if outcome.success:
        act.emit(HazardSet(trap.id, None))


def known_fixture(act: Act, figure: Figure, id_: str, *kinds: FixtureKind) -> Fixture:
    fixture = within_grasp(act.state.scene, figure.side).fixtures.get(id_)
    if fixture is None or (kinds and fixture.kind not in kinds):
        raise Refused(f"There is no such {' or '.join(kinds) or 'thing'} here", "A6")
    return act.state.scene.fixtures[id_]


def try_on(act: Act, action: Action, key: str, fixture: Fixture, verb: str) -> bool:
    """Roll a touch skill against a fixture, and say how it went."""
    outcome = _attempt(
        act, action, key, fixture_box(act.state.scene, fixture), fixture.name, fixture.difficulty
    )
    _report(act, act.figure(action.figure), outcome, verb, fixture.name)
    return outcome.success


@offering
def offer_tinkering(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    title = state.setting.title
    if fixture := fixture_at(state.scene, pointed):
        box, pieces = fixture_box(state.scene, fixture), fixture.pieces
        if fixture.locked:
            offer = Offer(
                "Unlock", "systems", Unlock(figure.id, fixture.id), note=title("systems"), pieces=pieces
            )
            yield from near_and_far(state, figure, box, offer)
        elif key := _WORKED_WITH.get(fixture.kind):
            label = _verb(fixture).capitalize()
            offer = Offer(label, key, Operate(figure.id, fixture.id), note=title(key), pieces=pieces)
            yield from near_and_far(state, figure, box, offer)
            aim = measure(state, figure, box)
            if fixture.kind == "switch" and not (aim and aim.touches):
                command = ThrowAt(figure.id, fixture.id)
                yield Offer("Throw at it", "throwing", command, note=title("throwing"), pieces=pieces)
    elif trap := _trap_at(state, pointed):
        offer = Offer("Disarm", "craftiness", Disarm(figure.id, trap.id), note=title("craftiness"))
        yield from near_and_far(state, figure, _nearest(figure, trap), offer)


def _attempt(act: Act, action: Action, key: str, spot: Spot, name: str, difficulty: int) -> Outcome:
    return contest(act, touching(act, action, key, spot, name), difficulty)


def _report(act: Act, figure: Figure, outcome: Outcome, verb: str, name: str) -> None:
    deed = f"{verb}s" if outcome.success else f"fails to {verb}"
    act.tell(f"{figure.name} {deed} {name}.", figure, detail=outcome.sum, rule="A6")


def _work(act: Act, fixture: Fixture) -> None:
    """Its doors follow it open and shut, locked or not, and its traps are turned off for good."""
    on = not fixture.open
    act.emit(FixtureSet(fixture.id, replace(fixture, open=on)))
    for id_ in fixture.works:
        door, trap = act.state.scene.fixtures.get(id_), act.state.scene.hazards.get(id_)
        if door and door.kind == "door":
            set_open(act, replace(door, hidden=door.hidden and not on), on)
            if act.state.scene.fixtures[id_].open != door.open:
                act.tell(f"{door.name} {'opens' if on else 'closes'}.", secret=not _noticed(act.state, door))
        elif trap and trap.kind == "trap":
            act.emit(HazardSet(id_, None))
            act.tell(f"That turns off {hazard_name(trap)}.", secret=trap.hidden)


def _noticed(state: State, door: Fixture) -> bool:
    """In an explored scene, a door that moves out of sight does so unknown (V2)."""
    scene = state.scene
    if scene.seen is None or scene.board is None:
        return door.id in within_grasp(scene, HEROES).fixtures
    box, eyes = fixture_box(scene, door), watchers(state, HEROES)
    if box is None or not eyes or scene.fixtures[door.id].hidden:
        return False
    return Survey(scene.board, eyes, state.setting.fight.sight).shows([box])


def _unlocked(act: Act, fixture: Fixture) -> Fixture:
    if fixture.locked:
        act.forbid(f"{fixture.name} is locked", "A6")
    return fixture


def _verb(fixture: Fixture) -> str:
    return "flip" if fixture.kind == "switch" else "stop" if fixture.open else "start"


def _trap_at(state: State, pointed: str | Cell) -> Hazard | None:
    traps = {id_: hazard for id_, hazard in state.scene.hazards.items() if hazard.kind == "trap"}
    if isinstance(pointed, str):
        return traps.get(pointed)
    return hazard_at(traps.values(), (pointed, pointed._replace(h=pointed.h + 1)))


def _nearest(figure: Figure, trap: Hazard) -> Cell | None:
    pose = figure.pose
    return pose and min(sorted(trap.cells), key=lambda cell: distance(pose, cell), default=None)
