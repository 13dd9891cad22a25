"""Playing an adventure as its players would: by public commands, from a player's seat, with no GM."""

import studwise
from studwise.board.pose import Cell
from studwise.bots import choose, next_command
from studwise.model.commands.building import Build, StartSite
from studwise.model.commands.movement import Move
from studwise.model.commands.smashing import Grab, Smash
from studwise.model.commands.story import Regroup
from studwise.model.commands.table import Answer
from studwise.model.figure import HEROES
from studwise.model.seat import Seat
from studwise.rules.knowledge import known

TRIES = 60
"""Dice fail; anything that has not worked by then never will."""
MOST_COMMANDS = 5000


class Party:
    """One player with every hero. The foes are the table's bots."""

    def __init__(self, scenario, seed=1):
        self.game = studwise.load(scenario, seed=seed)

    @property
    def state(self):
        return self.game.state

    @property
    def seat(self):
        ours = frozenset(id_ for id_, figure in self.state.figures.items() if figure.side == HEROES)
        return Seat("player", "Player", "player", ours)

    @property
    def story(self):
        return self.game.view(self.seat).story

    @property
    def goals_left(self):
        return [goal.id for goal in self.story.goals if not goal.done]

    def play(self, command):
        """Gives a command, and declines whatever it asks."""
        self.game.play(command, self.seat)
        self._decline()

    def until(self, done, attempt):
        for _ in range(TRIES):
            if done():
                return
            attempt()
        raise AssertionError(f"still not done after {TRIES} tries")

    def walk(self, who, *cell):
        """To a surface, again and again if difficult ground gets in the way."""
        for _ in range(TRIES):
            plan = self.game.plan(who, Cell(*cell), seat=self.seat)
            assert plan.refusal is None, plan.refusal
            if len(plan.path) < 2:
                return
            self.play(Move(who, plan.path[-1]))
            if self.state.encounter or self.game.figure(who).pose == plan.path[-1]:
                return

    def press(self, who, target, kind):
        """The first button of this command class on a target's card, which walks up to it if need be."""
        offers = self.game.offers(who, target, seat=self.seat)
        fitting = [offer for offer in offers if isinstance(offer.command, kind)]
        usable = [offer for offer in fitting if offer.refusal is None]
        assert usable, [(offer.label, offer.refusal) for offer in fitting or offers]
        self.play(usable[0].command)

    def smash(self, who, target):
        """A fixture's id or a solid cell, until it is gone."""

        def gone():
            scene = self.state.scene
            return not scene.board.solid(target) if isinstance(target, Cell) else target not in scene.fixtures

        self.until(gone, lambda: self.press(who, target, Smash))

    def grab_all(self, who):
        for pile in list(self.state.scene.piles):
            if pile in self.state.scene.piles:
                self.press(who, pile, Grab)

    def build(self, who, blueprint, at=None, **placing):
        """Gives the site's id, which is also that of a finished device."""
        before = set(self.state.scene.sites)
        self.play(StartSite(who, blueprint, at, **placing))
        (site,) = self.state.scene.sites.keys() - before
        self.until(lambda: site not in self.state.scene.sites, lambda: self.press(who, site, Build))
        return site

    def fight(self):
        """Until initiative is over, trying again after a defeat. A bot suggests the heroes' moves."""
        for _ in range(MOST_COMMANDS):
            if self.state.encounter is None and self.story.defeat:
                self.play(Regroup())
            elif command := next_command(self.state):
                self.game.play(command)
                self._decline()
            elif self.state.encounter:
                self.play(choose(known(self.state, HEROES), self.state.figures[self.state.encounter.current]))
            else:
                return
        raise AssertionError("the fight never ended")

    def _decline(self):
        while self.state.questions:
            self.game.play(Answer(self.state.questions[0].id), self.seat)
