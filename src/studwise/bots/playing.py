"""Bots at a table: whose move it is, and companions keeping up with the players."""

from collections.abc import Container
from typing import Protocol

from studwise.board.sight import distance
from studwise.bots.footwork import Footwork
from studwise.bots.tactics import choose
from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.model.commands import Command
from studwise.model.commands.movement import Move
from studwise.model.commands.table import Answer
from studwise.model.commands.turns import EndTurn
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.rules.decide import decide
from studwise.rules.knowledge import known
from studwise.rules.story.conditions import heroes
from studwise.rules.turns import can_fight

LEFT_BEHIND = 14
KEEPING_UP = 7
"""A companion that is left so many studs behind comes this near again: close, but not underfoot."""


class Bot(Protocol):
    """Gives a figure's next command from what its side knows. `EndTurn` ends its turn."""

    def __call__(self, knowledge: State, figure: Figure, /) -> Command: ...


def next_command(state: State, stand_ins: Container[str] = ()) -> Command | None:
    """What the bots do now, or None if it is up to a person. `stand_ins` are played as if they were bots.

    The same state always gives the same command, so undo and restarts need no care.
    """

    def played(figure: Figure | None) -> bool:
        return figure is not None and (figure.bot or figure.id in stand_ins)

    if state.unfinished:
        ours = (question for question in state.questions if played(state.figures.get(question.figure or "")))
        return next((Answer(question.id) for question in ours), None)
    if state.encounter is None:
        leaders = [hero for hero in heroes(state) if not played(hero) and can_fight(state, hero)]
        steps = (_follow(state, hero, leaders) for hero in heroes(state) if played(hero))
        return next((step for step in steps if step and _gets_somewhere(state, step)), None)
    figure = state.figures[state.encounter.current]
    if not played(figure):
        return None
    command = choose(known(state, figure.side), figure)
    return command if _gets_somewhere(state, command) else EndTurn(figure.id)


def _gets_somewhere(state: State, command: Command) -> bool:
    """A bot that bumped into something unseen would otherwise try the same step for ever."""
    try:
        return decide(state, command, Dice(0)).state is not state
    except Refused:
        return False


def _follow(state: State, figure: Figure, leaders: list[Figure]) -> Move | None:
    here, poses = figure.pose, [leader.pose for leader in leaders if leader.pose]
    if not (here and poses and can_fight(state, figure)) or figure.held or figure.aboard or state.victory:
        return None
    nearest = min(poses, key=lambda pose: distance(here, pose))
    if distance(here, nearest) <= LEFT_BEHIND:
        return None
    feet = Footwork(known(state, figure.side), figure)
    return feet.along(feet.route_to(nearest, KEEPING_UP))
