"""What the tests of the longer adventures have in common."""

from studwise.board.pose import Cell
from studwise.model.commands.story import Regroup, TryCheck
from studwise.model.events.table import Rolled
from studwise.model.figure import HEROES
from tests.adventures import Party


class Company(Party):
    """A party that follows the checklist, and remembers what it did."""

    def __init__(self, scenario, seed):
        super().__init__(scenario, seed)
        self.heroes = [id_ for id_, figure in self.state.figures.items() if figure.side == HEROES]

    @property
    def entries(self):
        journal = self.game.journal
        return [journal.entry(number) for number in range(1, journal.last().number + 1)]

    @property
    def skills_rolled(self):
        rolls = [event.roll for entry in self.entries for event in entry.events if isinstance(event, Rolled)]
        return {roll.skill for roll in rolls if roll.figure in self.heroes}

    def reach_goal(self, goal, attempt):
        """A goal that the players can see, in spite of any fight that breaks out on the way."""
        assert goal in [line.id for line in self.story.goals]
        scene = self.state.scene.id

        def done():
            return self.state.scene.id != scene or goal not in self.goals_left

        self.until(done, lambda: (attempt(), self.fight()))

    def pass_check(self, who, check):
        assert check in self.story.checks
        self.until(lambda: check not in self.story.checks, lambda: self.play(TryCheck(who, check)))

    def tap(self, who, *cell):
        """One walk, which may end somewhere else: through a tile, in a trap or in the next scene."""
        if not self.state.encounter:
            plan = self.game.plan(who, Cell(*cell), seat=self.seat)
            assert plan.refusal is None, plan.refusal
            self.play(plan.command)

    def gather(self, *cells):
        for hero, cell in zip(self.heroes, cells, strict=True):
            self.walk(hero, *cell)
            self.fight()

    def rest(self):
        self.until(lambda: not self.story.can_regroup, lambda: self.play(Regroup()))
