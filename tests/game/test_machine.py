"""Random play, legal and not. For a long run: STUDWISE_GAMES=500 pytest tests/game/test_machine.py"""

import os
from itertools import product

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from studwise.board.board import Board
from studwise.board.movement import footing, trodden
from studwise.board.places import room
from studwise.board.pose import Cell
from studwise.board.structure import worth
from studwise.dice.roll import Dice
from studwise.errors import Malformed, Refused
from studwise.formats.toml import adapter
from studwise.model.commands import Command
from studwise.model.commands.building import AddDevice, Approve, Build, Embark, Invent, StartSite
from studwise.model.commands.movement import Move
from studwise.model.commands.smashing import AddProp, SetStock, Smash
from studwise.model.commands.table import Answer, Overrule, Undo
from studwise.model.commands.turns import EndTurn
from studwise.model.events import Event
from studwise.model.events.scenery import FixtureSet, HazardSet, LinkSet, PiecesChanged
from studwise.model.events.table import Undone
from studwise.model.events.workshop import FogSet
from studwise.model.scene import Fixture, Hazard, Link
from studwise.model.seat import GM
from studwise.model.sheet import Gear
from studwise.model.state import State
from studwise.rules.movement.routing import gait_of
from tests.game.fumbling import Fumbler
from tests.scenes import block
from tests.tables import player, table

YARD = """
. . . . . . . . . . . . . . T T
. . m . . . n . . . . . . . T T
. . . . . . . . . . k . . . . .
# # # # # # . . . . . . . . . .
. . . . . # . . ~ ~ ~ ~ ~ ~ w w
. . . . . . . . ~ ~ ~ ~ ~ ~ w w
4 4 4 . . . . . . . . . . . w w
4 z 4 . . . . . . . . . . . . .
2 2 . . . . . . . . . . . . # #
. . . . . . . . . . . . . . # #
. . a . . b . . . . . . . . # #
. . . . . . . . o . . . . . . .
T T . . . . . . . . . . . . . .
T T . . . . . . . . . . . . . .
"""
CAST = {"pia": "a", "brok": "b", "zee": "z", "oma": "o", "minion": "m", "minion2": "n", "boss": "k"}
PLAYER = player("pia", "brok", "zee", "oma")
BY_THE_GM = {
    *("SetStock", "AddProp", "AddDevice", "AddFigure", "AddHero", "EditFigure", "RemoveFigure", "Restore"),
    *("Undo", "Redo", "Rewind"),
}
"""The commands that may change how many bricks there are in the world."""

randoms = st.randoms(use_true_random=True)


def yard():
    game = table(YARD, {"z": "4"}, **CAST)
    tile, far = (game.state.scene.board.piece_at(cell).id for cell in (Cell(0, 0, 0), Cell(14, 12, 0)))
    things = {
        "prop": (block(7, 5, 1, 2, 2, 6), {"shovable": True, "special_piece": "gem"}),
        "door": (block(3, 7, 1, 2, 1, 15), {}),
        "loot": (block(2, 10, 19, 1, 1, 3), {"loot": (Gear("Jetpack", flight=True),)}),
        "switch": (block(11, 0, 1), {"works": ("door", "trap")}),
    }
    return game.rig(
        PiecesChanged(added=tuple(piece for piece, _ in things.values())),
        *(
            FixtureSet(kind, Fixture(kind, kind, kind, (piece.id,), **more))
            for kind, (piece, more) in things.items()
        ),
        HazardSet("trap", Hazard.usual("trap", "trap", frozenset({Cell(6, 8, 1), Cell(7, 8, 1)}))),
        HazardSet("mud", Hazard.usual("mud", "difficult", frozenset({Cell(4, 5, 1), Cell(5, 5, 1)}))),
        LinkSet(tile, Link(tile, far)),
    )


def bricks_in(state):
    """Loose, built, or still to be smashed out of something."""
    scene, figures = state.scene, state.figures.values()
    in_fixtures = {id_ for fixture in scene.fixtures.values() for id_ in fixture.pieces}
    pieces = scene.board.pieces.values() if scene.board else ()
    holders = [figure.sheet.gear for figure in figures] + [pile.gear for pile in scene.piles.values()]
    holders += [fixture.loot for fixture in scene.fixtures.values()]
    return (
        sum(state.stock.values())
        + sum(pile.bricks for pile in scene.piles.values())
        + sum(site.paid for site in scene.sites.values())
        + sum(fixture.yields for fixture in scene.fixtures.values())
        + sum(worth(piece) for piece in pieces if piece.id not in in_fixtures)
        + sum(item.bricks for gear in holders for item in gear)
        + sum(
            figure.sheet.yields
            for figure in figures
            if figure.out != "smashed" and (figure.device or figure.side != "heroes")
        )
    )


def through_json(kind, thing):
    return adapter(kind).validate_json(adapter(kind).dump_json(thing))


class Play(RuleBasedStateMachine):
    @initialize(on_a_board=st.sampled_from([True, True, True, False]), random=randoms)
    def begin(self, on_a_board, random):
        self.game = yard() if on_a_board else table(**dict.fromkeys(CAST))
        self.game.dice = Dice(random.getrandbits(32))
        if on_a_board and random.random() < 0.3:
            self.game.rig(FogSet(True))
        self.replayed = {0: self.game.state}
        self.checked_board, self.put_by_the_gm = None, set()
        self.play(SetStock(60))
        self.play(AddProp("Fence", "thin_wall"))
        self.play(AddDevice(random.choice(("ram", "speeder", "flier", "turret")), "heroes", operator="brok"))

    def play(self, command, seat=GM):
        """False if it was refused."""
        game = self.game
        before, entries = game.state, len(game.journal.entries)
        try:
            entry = game.play(through_json(Command, command), seat)
        except (Refused, Malformed):
            assert game.state is before and len(game.journal.entries) == entries
            return False
        done = command.command if isinstance(command, Overrule) else command
        assert getattr(done, "figure", None) not in before.scene.sites, "An unfinished device has acted"
        if done.type == "Place" or done is not command:
            self.put_by_the_gm.add(getattr(done, "to", None))
        resumed = {action.command.type for action in before.unfinished}
        if done.type not in BY_THE_GM and not resumed & {*BY_THE_GM, "Overrule"}:
            assert bricks_in(game.state) == bricks_in(before)

        state = self.replayed[entry.parent]
        for event in entry.events:
            event = through_json(Event, event)
            state = self.replayed[event.to] if isinstance(event, Undone) else event.apply(state)
        self.replayed[entry.number] = state
        assert state == game.state
        return True

    def figure(self, random):
        """One that may act now, if there is any."""
        state = self.game.state
        current = state.encounter and state.encounter.current
        able = [
            figure
            for figure in state.figures.values()
            if not figure.out and current in (None, figure.id, figure.device and figure.device.operator)
        ]
        return random.choice(able) if able else None

    def press(self, random, figure, target, kind=Command):
        offers = [offer for offer in self.game.offers(figure, target) if isinstance(offer.command, kind)]
        return bool(offers) and self.play(random.choice(offers).command)

    @rule(random=randoms)
    def anything(self, random):
        for _ in range(6):
            self.play(Fumbler(self.game.state, random).command(), random.choice((GM, GM, PLAYER)))

    @rule(random=randoms)
    def overrule(self, random):
        self.play(Fumbler(self.game.state, random).command(Overrule))

    @rule(random=randoms)
    def press_buttons(self, random):
        for _ in range(3):
            if figure := self.figure(random):
                fumbler = Fumbler(self.game.state, random)
                self.press(random, figure, random.choice((fumbler.thing, fumbler.thing, fumbler.cell))())

    @rule(random=randoms)
    def walk(self, random):
        if figure := self.figure(random):
            plan = self.game.plan(figure, Fumbler(self.game.state, random).cell())
            if command := plan.command:
                self.play(command)

    @rule(random=randoms)
    def smash(self, random):
        fumbler, figure = Fumbler(self.game.state, random), self.figure(random)
        targets = (random.choice((fumbler.thing, fumbler.cell, fumbler.cell))() for _ in range(8))
        target = next(
            (target for target in targets if figure and self.press(random, figure, target, Smash)), None
        )
        for _ in range(3 if target else 0):
            self.play(Smash(figure.id, target))

    @rule(random=randoms)
    def build(self, random):
        game = self.game
        for _ in range(6):
            if not game.state.scene.sites:
                self.play(Fumbler(game.state, random).command(random.choice((StartSite, StartSite, Invent))))
        for id_, site in game.state.scene.sites.items():
            self.play(Approve(id_, (3,) * len(site.parts)))
            for part in site.parts * 2:
                if part.builder in game.state.figures:
                    self.press(random, part.builder, id_, Build)

    @rule(random=randoms)
    def use_a_device(self, random):
        devices = [figure for figure in self.game.state.figures.values() if figure.device and not figure.out]
        if not devices or not (figure := self.figure(random)):
            return
        device = random.choice(devices)
        self.press(random, figure, device, random.choice((Embark, Embark, Command)))
        if (device := self.game.state.figures.get(device.id)) and device.pose:
            self.play(Move(device.id, random.choice(list(self.game.reach(device.id)) or [device.pose])))

    @precondition(lambda self: self.game.state.encounter)
    @rule()
    def end_turn(self):
        self.play(EndTurn(self.game.state.encounter.current))

    @precondition(lambda self: self.game.state.questions)
    @rule(random=randoms)
    def answer(self, random):
        for _ in range(20):
            if questions := self.game.state.questions:
                reply = Fumbler(self.game.state, random).any_reply()
                id_ = random.choice(questions).id
                assert self.play(Answer(id_, reply)) or self.play(Answer(id_)), (
                    "A question cannot be answered"
                )

    @rule(seat=st.sampled_from([GM, PLAYER]))
    def undo(self, seat):
        self.play(Undo(), seat)

    @invariant()
    def nobody_is_inside_a_solid_or_in_the_air(self):
        state = self.game.state
        for figure in state.figures.values():
            if figure.aboard:
                assert figure.pose == state.figures[figure.aboard].pose
            elif figure.pose and not figure.held:
                gait = gait_of(state, figure)
                assert room(state.scene.board, figure.pose, gait=gait), figure.id
                # The GM may put a figure anywhere that has something under it, such as along a beam.
                support = trodden if figure.pose in self.put_by_the_gm and not gait.flies else footing
                assert support(state.scene.board, figure.pose, gait=gait), figure.id

    @invariant()
    def the_cells_are_those_of_the_pieces(self):
        scene = self.game.state.scene
        board = scene.board
        if board is None or board is self.checked_board:
            return
        self.checked_board, rebuilt = board, Board.of(board.pieces.values(), board.extent)
        west, south, _, width, depth, _ = board.bounds
        for x, y in product(range(west, west + width), range(south, south + depth)):
            assert board.column(x, y) == rebuilt.column(x, y)
        marked = [id_ for fixture in scene.fixtures.values() for id_ in fixture.pieces]
        assert board.pieces.keys() >= {*marked, *scene.cracks, *scene.links}

    @invariant()
    def no_count_is_out_of_range(self):
        state = self.game.state
        assert min(state.stock.values()) >= 0
        assert all(0 <= site.paid < site.cost for site in state.scene.sites.values())
        assert all(figure.sheet.character_points >= 0 for figure in state.figures.values())
        assert not state.encounter or state.encounter.current in state.figures

    def teardown(self):
        if game := getattr(self, "game", None):
            assert through_json(State, game.state) == game.state
            assert game.view(PLAYER).title == game.view(GM).title


TestPlay = Play.TestCase
TestPlay.settings = settings(
    max_examples=int(os.environ.get("STUDWISE_GAMES", "25")),
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
