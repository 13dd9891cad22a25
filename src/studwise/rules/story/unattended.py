"""What a GM would see to, done by the table itself once the foes are bots."""

from typing import Any

from studwise.board.sight import distance
from studwise.errors import Refused
from studwise.model.commands.fighting import Rest
from studwise.model.commands.story import HandOver, Regroup, RunTurns
from studwise.model.commands.turns import EndEncounter, StartEncounter
from studwise.model.events.figures import FigureSet
from studwise.model.events.story import Rallied
from studwise.model.figure import HEROES, Figure
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.characters.roster import free_pose
from studwise.rules.knowledge import in_sight, out_of_view
from studwise.rules.story.conditions import heroes, named
from studwise.rules.story.triggers import fire_triggers, in_play
from studwise.rules.turns import EARSHOT, END_OF_TURN, can_fight


def runs_itself(state: State) -> bool:
    return bool(state.scene.triggers) or any(
        figure.bot and figure.side != HEROES for figure in state.figures.values()
    )


def plainly_runs_itself(state: State) -> bool:
    """No button may tell players of a secret trigger, or of a bot that they have not fought (V1)."""
    if any(trigger.goal or trigger.fired for trigger in state.scene.triggers.values()):
        return True
    bots = [one for one in state.figures.values() if one.bot and one.side != HEROES and not one.hidden]
    return any(state.scene.rally or state.encounter or not out_of_view(state, bot) for bot in bots)


def defeated(state: State) -> bool:
    party = heroes(state)
    return bool(party) and not any(can_fight(state, hero) for hero in party)


def can_regroup(state: State) -> bool:
    hurt = any(hero.out or hero.damage or hero.smash_damage for hero in heroes(state))
    return hurt and plainly_runs_itself(state) and (state.encounter is None or defeated(state))


@rule(HandOver)
def hand_over(act: Act, command: HandOver) -> None:
    figures = [*map(act.figure, command.figures), *named(act.state, [command.side] if command.side else [])]
    if not figures:
        raise Refused("Say which figures, or which side")
    settings = {"bot": command.bot, "temperament": command.temperament, "peaceful": command.peaceful}
    given: dict[str, Any] = {key: setting for key, setting in settings.items() if setting is not None}
    act.emit(*(FigureSet(replace(figure, lent=False, **given)) for figure in figures))


@rule(RunTurns)
def run_turns(act: Act, command: RunTurns) -> None:
    if act.state.encounter is None:
        raise Refused("Nobody is taking turns: roll initiative first", "A1")
    figures = [figure for figure in map(act.figure, command.figures) if not figure.bot]
    act.emit(*(FigureSet(replace(figure, bot=True, lent=True)) for figure in figures))


@rule(Regroup)
def regroup(act: Act, command: Regroup) -> None:
    if not plainly_runs_itself(act.state):
        raise Refused("In this scene the GM says when the heroes rest", "A5")
    if defeated(act.state):
        _try_again(act)
    elif act.state.encounter:
        raise Refused("Nobody can rest in the middle of a fight", "A5")
    else:
        _pick_up_the_fallen(act)
        act.do(Rest())


def meet_foes(act: Act, before: State) -> None:
    """Bots fight heroes whom they see close by, and anyone who attacks them."""
    state = act.state
    if state.encounter and not any(figure.peaceful for figure in state.figures.values()):
        return
    struck = _struck(act, before)
    act.emit(*(FigureSet(replace(bot, peaceful=False)) for bot in struck if bot.peaceful))
    # Not in the command that ended a fight, or the GM could never call one off.
    if state.encounter or before.encounter or not in_play(act) or defeated(state):
        return
    state = act.state
    bots = [bot for bot in state.figures.values() if bot.bot and bot.side != HEROES and can_fight(state, bot)]
    hit = {bot.id for bot in struck}
    if roused := [bot.id for bot in bots if bot.id in hit or _notices(state, bot)]:
        act.tell("A fight begins!", kind="story")
        act.do(StartEncounter(tuple(roused)))
        fire_triggers(act, before)


def mark_fights(act: Act, before: State) -> None:
    """Note where a fight begins, to try it again from there, and tidy up after one."""
    state = act.state
    if state.encounter and not before.encounter:
        act.emit(Rallied({hero.id: hero.pose for hero in heroes(state) if hero.pose}))
    elif before.encounter and not state.encounter:
        for figure in state.figures.values():
            _take_back(act, figure)
        if plainly_runs_itself(before) and not defeated(state):
            _pick_up_the_fallen(act)


def _struck(act: Act, before: State) -> list[Figure]:
    """Bots that have just had to dodge or been hurt, and hostile ones that have been called out to."""
    dodges = {act.setting.title(key) for key in ("acrobat", "scuffle")}
    rolls = act.rolls.values()  # Those made before a question too.
    dodged = {roll.figure for roll in rolls if roll.purpose == "defence" and roll.skill in dodges}
    hailed = (
        roll.figure
        for roll in rolls
        if roll.purpose == "defence" and roll.skill == act.setting.title("bluster")
    )
    dodged.update(id_ for id_ in hailed if id_ in act.state.figures and not act.figure(id_).peaceful)
    return [
        bot
        for id_, bot in act.state.figures.items()
        if bot.bot and (id_ in dodged or (rolls and bot.damage > before.figures.get(id_, bot).damage))
    ]


def _notices(state: State, bot: Figure) -> bool:
    """Without a board nobody is close by until a trigger or the GM says so."""
    return bot.pose is not None and any(
        hero.pose and distance(bot.pose, hero.pose) <= EARSHOT and in_sight(state, [bot.pose], hero.pose)
        for hero in heroes(state)
        if not hero.hidden and can_fight(state, hero)
    )


def _pick_up_the_fallen(act: Act) -> None:
    """With a quarter of its Body Points, as if helped up (A5)."""
    party = heroes(act.state)
    friend = next((hero.pose for hero in party if can_fight(act.state, hero)), None)
    for hero in party:
        if not can_fight(act.state, hero):
            up = replace(hero, out=None, held=False, smash_damage=0)
            up = replace(up, damage=min(hero.damage, hero.sheet.body_points * 3 // 4))
            if hero.out:
                near = friend if hero.out == "fallen" else hero.pose
                up = replace(up, aboard=None, pose=free_pose(act.state, up, near))
            act.emit(FigureSet(up))
            act.tell(f"{hero.name} is back on their feet.", hero, rule="A5")


def _try_again(act: Act) -> None:
    """Foes that went down stay down, so that each try is a little easier."""
    if act.state.encounter:
        act.do(EndEncounter())
    for hero in heroes(act.state):
        whole = replace(hero, damage=0, smash_damage=0, stunned_until=0, held=False, out=None, aboard=None)
        pose = free_pose(act.state, whole, act.state.scene.rally.get(hero.id))
        act.emit(FigureSet(replace(whole, pose=pose)))
    act.tell("The heroes snap themselves back together, and try again.", kind="story")


def _take_back(act: Act, figure: Figure) -> None:
    if figure.lent:
        act.emit(FigureSet(replace(figure, bot=False, lent=False)))


END_OF_TURN.append(_take_back)
