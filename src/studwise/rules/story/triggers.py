"""Triggers firing, and the checks that go with them."""

from studwise.board.pose import Facing, Pose
from studwise.errors import Refused
from studwise.model.commands import PLAIN
from studwise.model.commands.characters import AddFigure, Award
from studwise.model.commands.story import FireTrigger, TryCheck
from studwise.model.commands.turns import EndEncounter, StartEncounter
from studwise.model.events.bricks import Built
from studwise.model.events.characters import Concealed
from studwise.model.events.figures import FigureEvent, FigureSet, Moved, TurnUsed
from studwise.model.events.scenery import FixtureSet, HazardSet
from studwise.model.events.story import DeedsDone, Fired, Won
from studwise.model.events.table import Discovered, Told
from studwise.model.figure import HEROES, Figure
from studwise.model.state import State
from studwise.model.story import ANYTHING, Arrival, Then, deed
from studwise.model.value import replace
from studwise.rules.act import Act, FaultyReply, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.characters.gear import gain
from studwise.rules.characters.roster import free_pose
from studwise.rules.fighting.harm import hurt
from studwise.rules.knowledge import known_figures
from studwise.rules.movement.doors import set_open
from studwise.rules.rolls.checks import skill_key
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import Pool, pool
from studwise.rules.smash.stock import add_to_stock, bricks
from studwise.rules.story.conditions import heroes, holds, named, on_offer, stands_in
from studwise.rules.turns import can_fight
from studwise.rules.workshop.scenes import change_scene


def in_play(act: Act) -> bool:
    """Something has happened that players can be told of, which is not so while the GM builds."""
    return any(isinstance(event, Told) and not event.line.secret for event in act.events)


def fire_triggers(act: Act, before: State) -> None:
    """One trigger may set off another. Each fires once, so this ends."""
    if not act.state.scene.triggers or not in_play(act):
        return
    for built in [event for event in act.events if isinstance(event, Built)]:
        if any(builder.side == HEROES for builder in named(act.state, [built.by])):
            words = (ANYTHING, built.blueprint, built.name, "multi-part" * (built.parts > 1))
            act.emit(DeedsDone(tuple(deed("built", word) for word in words if word)))
    while due := _first_due(act.state):
        fire(act, due)


@rule(FireTrigger)
def fire_trigger(act: Act, command: FireTrigger) -> None:
    if command.id not in act.state.scene.triggers:
        raise Refused("This scene has no such trigger")
    fire(act, command.id)


def fire(act: Act, id_: str) -> None:
    trigger = act.state.scene.triggers[id_]
    act.emit(Fired(id_))
    if trigger.then != Then():
        act.emit(Discovered())
    if trigger.goal:
        act.tell(f"Goal done: {trigger.goal}", kind="turn")
    overruled, act.overruled, act.effort = act.overruled, False, PLAIN
    for step in (_tell, _unveil, _cast, _gather, _reward, _test, _start_fight, _move_on):
        try:
            step(act, trigger.then)
        except FaultyReply:
            raise
        except Refused as refusal:  # A trigger that no longer fits must not block the move that set it off.
            act.tell(f"Part of the trigger {id_} failed: {refusal.reason}", kind="gm", secret=True)
    act.overruled = overruled


@rule(TryCheck)
def try_check(act: Act, command: TryCheck) -> None:
    check = on_offer(act.state.scene).get(command.check)
    if check is None:
        raise Refused("There is nothing like that to try here", "A6")
    figure = take_action(act, command)
    if check.near and figure.pose and not stands_in(act.state, figure, check.near):
        act.forbid(f"{figure.name} has to go to the marked place first", "A6")
    key = skill_key(act.setting, check.skill)
    dice = action_pool(act, figure, key)
    _roll_check(act, command.check, figure, dice)


def _first_due(state: State) -> str | None:
    for id_, trigger in state.scene.triggers.items():
        if not trigger.fired and holds(state, trigger.when):
            return id_
    return None


def _roll_check(act: Act, id_: str, figure: Figure, dice: Pool) -> None:
    check = act.state.scene.checks[id_]
    outcome = contest(act, dice, check.difficulty)
    verb = "manages it" if outcome.success else "does not manage it"
    act.tell(f"{check.text}: {figure.name} {verb}.", figure, detail=outcome.sum, rule="D3")
    act.emit(DeedsDone((deed("passed" if outcome.success else "failed", id_),)))


def _hero_at_hand(act: Act) -> Figure:
    """The first hero that this command moved or had roll."""
    standing = {hero.id: hero for hero in heroes(act.state) if not hero.out}
    if not standing:
        raise Refused("No hero is in play")
    # A helper rolls first but is not the one at hand. After a question, rolls are given back without events.
    changed = [event.figure for event in act.events if isinstance(event, Moved | TurnUsed)]
    rolled = [roll.figure for roll in reversed(act.rolls.values()) if roll.purpose == "action"]
    touched = [event.figure for event in act.events if isinstance(event, FigureEvent)]
    return next(standing[id_] for id_ in (*changed, *rolled, *touched, *standing) if id_ and id_ in standing)


def _tell(act: Act, then: Then) -> None:
    if then.say:
        act.tell(then.say, kind="story")
    if then.hint:
        act.tell(then.hint, kind="hint")
    act.emit(*(Fired(id_) for id_ in then.tick if id_ in act.state.scene.triggers))


def _unveil(act: Act, then: Then) -> None:
    act.emit(*(Concealed(figure.id, False) for figure in named(act.state, then.reveal) if figure.hidden))
    for id_ in then.reveal:
        if hazard := act.state.scene.hazards.get(id_):
            act.emit(HazardSet(id_, replace(hazard, hidden=False)))
        elif fixture := act.state.scene.fixtures.get(id_):
            act.emit(FixtureSet(id_, replace(fixture, hidden=False)))
    for id_ in then.open:
        fixture = act.state.scene.fixtures.get(id_)
        if fixture and fixture.kind == "door":
            set_open(act, replace(fixture, locked=False, hidden=False), True)
        elif fixture:
            act.emit(FixtureSet(id_, replace(fixture, locked=False)))
        elif id_ in act.state.scene.hazards:
            act.emit(HazardSet(id_, None))


def _cast(act: Act, then: Then) -> None:
    for words, peaceful in ((then.calm, True), (then.anger, False)):
        act.emit(*(FigureSet(replace(figure, peaceful=peaceful)) for figure in named(act.state, words)))
    for arrival in then.bring:
        _bring(act, arrival)


def _bring(act: Act, arrival: Arrival) -> None:
    sheet = act.setting.foes.get(arrival.like)
    here = set(act.state.figures)
    like = replace(sheet, name=arrival.name) if sheet and arrival.name else arrival.like
    act.do(AddFigure(like, arrival.count, near=arrival.at, side=arrival.side))
    for id_, figure in act.state.figures.items():
        if id_ not in here:
            act.emit(FigureSet(replace(figure, bot=True, temperament=arrival.temperament)))


def _gather(act: Act, then: Then) -> None:
    if not then.gather or act.state.encounter:
        return
    box, party = then.gather[0], heroes(act.state)
    for number, hero in enumerate(party, 1):
        abreast = Pose(
            box.x + number * box.width // (len(party) + 1), box.y + box.depth // 2, box.h, Facing.N
        )
        free = hero.pose and not (hero.out or hero.held or hero.aboard)
        if free and not stands_in(act.state, hero, then.gather):
            act.emit(Moved(hero.id, free_pose(act.state, hero, abreast)))
            act.tell(f"{hero.name} catches up.", hero)


def _reward(act: Act, then: Then) -> None:
    if then.bricks:
        add_to_stock(act, HEROES, then.bricks)
        act.tell(f"The heroes get {bricks(then.bricks)}.")
    if then.gear:
        hero = _hero_at_hand(act)
        gain(act, hero, then.gear)
        act.tell(f"{hero.name} gets {', '.join(item.name for item in then.gear)}.", hero)
    if then.points:
        act.do(Award(character_points=then.points))


def _test(act: Act, then: Then) -> None:
    if check := act.state.scene.checks.get(then.check or ""):
        hero = _hero_at_hand(act)
        # Nobody chose to make this roll, so like a defence it can always be made.
        dice = pool(act.state, hero, skill_key(act.setting, check.skill), "defence")
        _roll_check(act, then.check or "", hero, dice)
    if then.damage:
        hurt(act, _hero_at_hand(act), then.damage)


def _start_fight(act: Act, then: Then) -> None:
    if then.fight and not act.state.encounter:
        met = known_figures(act.state, HEROES).values()
        if not any(foe.side != HEROES and can_fight(act.state, foe) for foe in met):
            raise Refused("The heroes can see nobody to fight", "A1")
        act.do(StartEncounter())


def _move_on(act: Act, then: Then) -> None:
    if then.scene:
        change_scene(act, then.scene)
    if then.win:
        if act.state.encounter:
            act.do(EndEncounter())
        act.emit(Won(then.say))
        act.tell("Victory!", kind="turn")
