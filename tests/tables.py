"""Small games for rule tests: a drawn board, and figures of the shipped setting standing on its letters."""

from contextlib import contextmanager
from functools import cache

import pytest

from studwise.dice.roll import LoadedDice
from studwise.errors import Refused
from studwise.formats.setting import read_setting
from studwise.game.game import Game
from studwise.model.commands.table import Answer
from studwise.model.events.turns import EncounterSet
from studwise.model.figure import HEROES, Figure
from studwise.model.rolls import Reply
from studwise.model.scene import Hazard, Scene
from studwise.model.seat import Seat
from studwise.model.state import Encounter, State
from studwise.model.value import replace
from tests.scenes import scene


@cache
def space_bricks():
    return read_setting("space-bricks")


class Table(Game):
    """A game that a test can rig."""

    drawn = None

    def cell(self, letter):
        return self.drawn.cell(letter)

    def pose(self, letter, facing="N"):
        return self.drawn.pose(letter, facing)

    def rig(self, *events):
        """Start the game afresh, with these events applied."""
        state = self.state
        for event in events:
            state = event.apply(state)
        return self.restart(state)

    def restart(self, state):
        self.__init__(state, self.dice)
        return self

    def change(self, who, **changes):
        return self.restart(self.state.with_figure(replace(self.figure(who), **changes)))

    def change_sheet(self, who, **changes):
        return self.change(who, sheet=replace(self.figure(who).sheet, **changes))

    def change_scene(self, **changes):
        return self.restart(replace(self.state, scene=replace(self.state.scene, **changes)))

    def in_turns(self, *order):
        """Initiative, in this order, without a roll."""
        order = order or tuple(self.state.figures)
        return self.rig(EncounterSet(Encounter(order, order[0])))

    def faces(self, *faces):
        """The next faces of the dice, the Wild Die first in each throw; after them, 3s."""
        self.dice = LoadedDice(faces)
        return self

    def log(self, players=False):
        entries = self.journal.entries
        return [line for entry in entries for line in (entry.player_lines if players else entry.gm_lines)]


def table(drawing=None, marks=None, faces=(), **figures):
    """`pia=("a", "N")` stands Pia on the letter a, and `minion2="b"` a second minion."""
    setting = space_bricks()
    drawn = drawing and scene(drawing, marks)
    cast = {}
    for id_, place in figures.items():
        key = id_.rstrip("0123456789")
        sheet = setting.heroes.get(key) or setting.foes[key]
        cast[id_] = Figure(
            id_, sheet, HEROES if key in setting.heroes else "foes", drawn and drawn.pose(*place)
        )
    hazards = {}
    if drawn:
        painted = {"abyss": drawn.board.hazards - drawn.board.water, "water": drawn.board.water}
        hazards = {kind: Hazard(kind, kind, cells) for kind, cells in painted.items() if cells}
    place = Scene("here", "Here", drawn and drawn.board, hazards=hazards)
    game = Table(State("Test", setting, place, cast, stock={HEROES: 10}), LoadedDice(faces))
    game.drawn = drawn
    return game


def player(*figures):
    return Seat(f"plays-{'-'.join(figures)}", "Player", "player", frozenset(figures))


@contextmanager
def refused(rule, words=""):
    with pytest.raises(Refused, match=words or None) as caught:
        yield
    assert caught.value.rule == rule, caught.value


def rolls(game):
    """Every roll so far, in order."""
    return [event.roll for entry in game.journal.entries for event in entry.events if event.type == "Rolled"]


def answer(game, **reply):
    """Answer the one question that is open."""
    (question,) = game.state.questions
    return game.play(Answer(question.id, Reply(**reply)))
