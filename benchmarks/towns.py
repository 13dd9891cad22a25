"""Random boards of real bricks, as dense at any size, with the same yard in the middle."""

import math
import random
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from studwise import Cell, Dice, Facing, Game, Pose, Smash, ldraw
from studwise.board.board import Board
from studwise.board.pieces import Piece
from studwise.formats.scenario import state_from_model
from studwise.formats.setting import read_setting
from studwise.ldraw import masonry
from studwise.model.commands.characters import AddFigure
from studwise.model.commands.movement import Place

PLOT = 6
"""Studs. A plot has a stack of bricks, and room to walk past it."""
PARTS = "3001", "3002", "3003", "3004", "3010", "3622"
COLOURS = 1, 2, 4, 14, 15, 19, 70, 71, 72
PIECES_PER_STUD = 0.1


@dataclass
class Town:
    side: int
    pieces: list[Piece]
    middle: int

    @staticmethod
    def of(count, seed, side=None):
        side = side or math.ceil(math.sqrt(count / PIECES_PER_STUD) / 16) * 16
        middle = side // 64 * 32 + 16
        chance = random.Random(seed)
        pieces = masonry.ground(side, side, 2) + masonry.block(middle - 4, middle + 1, 1, 8, 1, 15, 4)
        plots = list(product(range(0, side - PLOT, PLOT), repeat=2))
        chance.shuffle(plots)
        for x, y in plots:
            if len(pieces) < count and max(abs(x + 2 - middle), abs(y + 2 - middle)) > 9:
                part, turns = chance.choice(PARTS), chance.randrange(2)
                levels = range(1, 1 + 3 * chance.randint(1, 11), 3)
                pieces += [ldraw.place(part, x, y, h, chance.choice(COLOURS), turns) for h in levels]
        return Town(side, pieces[:count], middle)

    @cached_property
    def text(self):
        return ldraw.write_model(self.pieces, title="Town")

    @cached_property
    def board(self):
        return Board.of(self.pieces)

    @property
    def wall(self):
        """A cell of the yard's thin wall, which the first of `spots` faces."""
        return self.cell(0, 1, h=5)

    @property
    def spots(self):
        """Where the heroes stand."""
        return [self.pose(0, 0), self.pose(-6, -4), self.pose(-3, -4), self.pose(3, -4)]

    @property
    def foe(self):
        """The command that brings one into the yard."""
        return AddFigure("minion", near=self.pose(6, 0))

    def cell(self, east, north, h=1):
        return Cell(self.middle + east, self.middle + north, h)

    def pose(self, east, north):
        return Pose(*self.cell(east, north), Facing.N)

    def gathering(self, heroes):
        """The commands that bring the heroes to the yard."""
        return [Place(hero, spot) for hero, spot in zip(heroes, self.spots, strict=False)]

    def imported(self):
        return state_from_model(ldraw.read_upload(self.text.encode(), "town.ldr"), read_setting())

    @cached_property
    def state(self):
        game = Game(self.imported())
        for command in self.gathering(game.state.figures):
            game.play(command)
        return game.state

    @property
    def hero(self):
        return next(iter(self.state.figures))

    @cached_property
    def last_blow(self):
        """A state and a seed with which the hero's next Smash breaks the wall."""
        state = self.state
        for seed in range(100):
            game = Game(state, Dice(seed))
            game.play(Smash(self.hero, self.wall))
            if game.state.scene.board is not state.scene.board:
                return state, seed
            state = game.state
        raise RuntimeError("The wall will not break")

    def smashed(self):
        state, seed = self.last_blow
        game = Game(state, Dice(seed))
        game.play(Smash(self.hero, self.wall))
        return game.state
