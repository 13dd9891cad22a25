"""One fight, played by bots on the real rules from initiative to its end."""

from collections.abc import Mapping
from typing import NamedTuple

from studwise.board.pose import Cell
from studwise.bots.playing import Bot
from studwise.bots.tactics import choose, spent
from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.game.slips import understood
from studwise.model.commands import Command
from studwise.model.commands.turns import EndTurn, StartEncounter
from studwise.model.events.bricks import Dented
from studwise.model.events.characters import Hurt
from studwise.model.events.scenery import PiecesChanged
from studwise.model.figure import FRESH_TURN, HEROES, Figure
from studwise.model.state import State
from studwise.model.story import Trail, Trigger
from studwise.model.value import replace
from studwise.rules.characters.roster import free_pose
from studwise.rules.decide import Decision, decide
from studwise.rules.knowledge import known
from studwise.rules.story.conditions import heroes
from studwise.rules.turns import can_fight

MOST_ROUNDS = 60
QUIET_ROUNDS = 12
"""A fight is a stalemate after so many rounds in all, or so many in which nothing is hurt or broken."""
MOST_COMMANDS = 20
"""In one turn; a bot that dithers for longer loses the rest of it."""
_HEADWAY = {Hurt, Dented, PiecesChanged}


class Fight(NamedTuple):
    winner: str | None
    """None for a stalemate."""
    rounds: int
    down: dict[str, Cell | None]
    """Who went down, and where it first did."""
    refused: int


def staged(state: State, from_starts: bool = True) -> State:
    """Everyone is a bot, and the heroes stand at the scene's `fight_starts` unless they are fighting."""
    figures = {id_: replace(figure, bot=True, lent=False) for id_, figure in state.figures.items()}
    scene = replace(state.scene, triggers=_of_the_fight(state.scene.triggers))
    state = replace(state, scene=scene, figures=figures, unfinished=(), shelf={})
    if from_starts and scene.fight_starts and state.encounter is None:
        for number, hero in enumerate(heroes(state)):
            start = scene.fight_starts[number % len(scene.fight_starts)]
            hero = replace(hero, aboard=None, held=False, turn=FRESH_TURN)
            state = state.with_figure(replace(hero, pose=free_pose(state, hero, start)))
    fighters = _fighters(state)
    sides = dict.fromkeys(figure.side for figure in fighters)
    if len(sides) < 2:
        raise Refused("A fight needs two sides, with someone standing on each: add some foes first")
    # Each side has heard where the other is, or half of all fights would be hide-and-seek.
    rumours = {
        side: {foe.id: Trail(foe.pose, MOST_ROUNDS) for foe in fighters if foe.side != side and foe.pose}
        for side in sides
    }
    return replace(state, trails={side: trails for side, trails in rumours.items() if trails})


def play_fight(state: State, dice: Dice, bots: Mapping[str, Bot] | None = None) -> Fight:
    """`bots` plays the sides that it names, and the built-in one plays the rest."""
    if state.encounter is None:
        everyone = tuple(figure.id for figure in _fighters(state))
        state = replace(decide(state, StartEncounter(everyone), dice).state, trails=state.trails)
    assert state.encounter is not None
    first = last = lively = state.encounter.round
    down: dict[str, Cell | None] = {}
    refused = 0
    turn, commands = state.encounter, 0
    while (encounter := state.encounter) and last - first < MOST_ROUNDS and last - lively < QUIET_ROUNDS:
        last = encounter.round
        turn, commands = encounter, commands + 1 if encounter is turn else 1
        figure = state.figures[encounter.current]
        command = _command(state, figure, bots) if commands < MOST_COMMANDS else EndTurn(figure.id)
        try:
            decision = decide(state, command, dice)
        except Refused:
            refused += 1
            decision = decide(state, EndTurn(figure.id), dice)
        if not _HEADWAY.isdisjoint(map(type, decision.events)):
            lively = last
            down = _newly_down(state, decision) | down
        state = decision.state
    return Fight(_winner(state), last - first + 1, down, refused)


def _command(state: State, figure: Figure, bots: Mapping[str, Bot] | None) -> Command:
    bot = bots.get(figure.side, choose) if bots else choose
    if bot is choose and spent(state, figure):
        return EndTurn(figure.id)
    knowledge = known(state, figure.side)
    command = bot(knowledge, figure)
    return command if bot is choose else understood(knowledge, command)


def _newly_down(before: State, decision: Decision) -> dict[str, Cell | None]:
    """Read blow by blow, because heroes are on their feet again by the end of a winning command."""
    down = {}
    for event in decision.events:
        if isinstance(event, Hurt | Dented) and (was := before.figures.get(event.figure)):
            now = decision.state.figures.get(was.id, was)
            if can_fight(before, was) and not (
                can_fight(before, event.change(was)) and can_fight(before, now)
            ):
                down[was.id] = was.pose and Cell(*was.pose[:3])
    return down


def _winner(state: State) -> str | None:
    standing = {figure.side for figure in _fighters(state)}
    if state.encounter or not standing:
        return None
    return HEROES if HEROES in standing else min(standing)


def _fighters(state: State) -> list[Figure]:
    return [figure for figure in state.figures.values() if can_fight(state, figure)]


def _of_the_fight(triggers: dict[str, Trigger]) -> dict[str, Trigger]:
    """Reinforcements and ambushes count. A story that has none is left out, and none leaves the scene."""
    waiting = [trigger.then for trigger in triggers.values() if not trigger.fired]
    if not any(then.bring or then.anger or then.calm or then.reveal or then.open for then in waiting):
        return {}
    return {
        id_: replace(trigger, then=replace(trigger.then, scene=None, win=False))
        for id_, trigger in triggers.items()
    }
