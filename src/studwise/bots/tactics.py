"""What a figure does next on its turn, by its temperament and from what its side knows."""

from functools import cached_property

from studwise.board.pose import Pose
from studwise.board.sight import distance
from studwise.bots.arming import build_a_weapon, fire_a_device
from studwise.bots.attacking import MOST_TARGETS, Blow, best_blow, foes_of, weigh
from studwise.bots.footwork import Footwork
from studwise.bots.forcing import legal, make_way, take
from studwise.bots.prowess import prowess
from studwise.model.commands import Command
from studwise.model.commands.fighting import HelpUp
from studwise.model.commands.movement import BreakFree, Run
from studwise.model.commands.skills import Search
from studwise.model.commands.turns import EndTurn
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.rules.fighting.wounds import Wound, wound
from studwise.rules.movement.allowance import move_left
from studwise.rules.reaching import touch
from studwise.rules.story.trails import ON_THE_SPOT

TOO_CLOSE = 8
"""A coward runs from a foe within so many studs, and a builder stops building."""
CAUTION = 0.6
"""What a point of cover is worth to a shooter, against a point of its own aim."""


def choose(knowledge: State, figure: Figure) -> Command:
    """The built-in bot. It is asked again after each command, until it ends the turn."""
    command = None if spent(knowledge, figure) else _Turn(knowledge, figure).next()
    return command or EndTurn(figure.id)


def spent(state: State, figure: Figure) -> bool:
    """There is nothing left for it to think about this turn."""
    turn = figure.turn
    return (turn.stopped and turn.actions >= turn.declared) or wound(state, figure) is Wound.INCAPACITATED


class _Turn:
    def __init__(self, knowledge: State, figure: Figure) -> None:
        self.knowledge, self.figure = knowledge, figure
        self.can_act = figure.turn.actions < figure.turn.declared
        self.foes = foes_of(knowledge, figure)
        self.studs = {foe.id: _apart(figure, foe) for foe in self.foes}
        self.foes.sort(key=lambda foe: self.studs[foe.id])
        self.touch = touch(knowledge.setting)
        self.blow: Blow | None = None

    @cached_property
    def feet(self) -> Footwork:
        return Footwork(self.knowledge, self.figure)

    @cached_property
    def can_move(self) -> bool:
        figure = self.figure
        return bool(figure.pose and not (figure.held or figure.aboard) and move_left(self.knowledge, figure))

    def next(self) -> Command | None:
        knowledge, figure = self.knowledge, self.figure
        if figure.feeling:
            return self._back_away() if figure.feeling == "frightened" else None
        if self.can_act:
            self.blow = best_blow(knowledge, figure, self.foes)
            if command := self._free_itself() or self._help_up() or self._build():
                return command
        if self.blow and (figure.turn.moved or figure.turn.stopped or not self.can_move):
            return self._attack()
        if self.foes and self.can_move and (command := self._manoeuvre()):
            return command
        if self.can_act and (command := self._attack()):
            return command
        if figure.temperament in ("guard", "coward") or not figure.pose:
            return None if self.foes else self._if_legal(Search(figure.id))
        return self._hunt()

    def _back_away(self) -> Command | None:
        """A swayed figure does not fight, and a frightened one also takes cover (A6)."""
        threats = [foe.pose for foe in self.foes if foe.pose]
        if self.figure.turn.moved or not (threats and self.can_move):
            return None
        return self.feet.step_to(self.feet.refuge(threats))

    def _attack(self) -> Command | None:
        by_device = fire_a_device(self.knowledge, self.figure, self.foes, self.blow)
        return by_device or (self.blow.command(self.figure) if self.blow else None)

    def _if_legal(self, command: Command) -> Command | None:
        return command if self.can_act and legal(self.knowledge, command) else None

    def _free_itself(self) -> Command | None:
        return self._if_legal(BreakFree(self.figure.id)) if self.figure.held and not self.blow else None

    def _build(self) -> Command | None:
        if self.figure.temperament != "builder" or not self.foes:
            return None
        pressed = self.figure.pose and self.studs[self.foes[0].id] <= TOO_CLOSE
        return None if pressed else build_a_weapon(self.knowledge, self.figure)

    def _help_up(self) -> Command | None:
        """An ally on its feet is worth more than one blow, unless it is a minion that falls again at once."""
        knowledge, figure = self.knowledge, self.figure
        for ally in knowledge.figures.values():
            if not ally.damage or ally.out or ally.side != figure.side:
                continue
            if wound(knowledge, ally) is not Wound.INCAPACITATED or (ally.sheet.one_action and self.blow):
                continue
            studs = _apart(figure, ally)
            if studs <= self.touch and (command := self._if_legal(HelpUp(figure.id, ally.id))):
                return command
            willing = self.can_move and not figure.turn.moved and figure.temperament != "brute"
            if willing and ally.pose and (step := self.feet.step_to(self.feet.beside(ally.pose, self.touch))):
                return step
        return None

    def _manoeuvre(self) -> Command | None:
        """The turn's one considered move."""
        figure, nearest = self.figure, self.foes[0]
        arms = prowess(self.knowledge, figure)
        if figure.turn.moved or nearest.pose is None:
            return None
        if figure.temperament == "coward" and (figure.damage or self.studs[nearest.id] <= TOO_CLOSE):
            return self.feet.step_to(self.feet.refuge([foe.pose for foe in self.foes if foe.pose]))
        ranged, close = arms.ranged, arms.close
        shoots = ranged is not None and (
            figure.temperament != "brute" or ranged.to_hit * ranged.damage > 1.5 * close.to_hit * close.damage
        )
        if not shoots and figure.temperament != "coward":
            return self._charge()
        content = self.blow and (self.blow.hindrance <= 0 or figure.temperament == "guard")
        first_round = self.knowledge.encounter and self.knowledge.encounter.round == 1
        if not ranged or (content and not (first_round and figure.temperament == "shooter")):
            return None
        return self.feet.step_to(self.feet.firing_spot(nearest.pose, CAUTION))

    def _charge(self) -> Command | None:
        if self.blow and self.blow.weapon.skill == "scuffle":
            return None
        knowledge, weapon = self.knowledge, prowess(self.knowledge, self.figure).close
        farthest = (move_left(knowledge, self.figure) or 0) + self.touch
        near = [foe for foe in self.foes[:MOST_TARGETS] if self.studs[foe.id] <= farthest]
        blows = [blow for foe in near if (blow := weigh(knowledge, weapon, foe))]
        for blow in sorted(blows, key=lambda blow: -blow.worth):
            if blow.target.pose and (
                step := self.feet.step_to(self.feet.beside(blow.target.pose, self.touch))
            ):
                return step
        if self.blow is None or self.figure.temperament == "guard" or self.foes[0].pose is None:
            return None
        return self.feet.along(self.feet.route_to(self.foes[0].pose, self.touch))

    def _hunt(self) -> Command | None:
        """Nobody can be hit from here: go to a foe, to where one was last seen, or on patrol."""
        figure = self.figure
        if figure.held or figure.aboard:
            return None
        if goal := self._quarry():
            walk = self.feet.route_to(goal, self.touch if self.foes else ON_THE_SPOT)
            if shortcut := make_way(self.feet, goal, walk):
                return take(self.feet, shortcut)
            if walk and walk.strides:
                step = self.feet.along(walk) if self.can_move else None
                far = walk.cost > (move_left(self.knowledge, figure) or 0)
                return step or (self._if_legal(Run(figure.id)) if far and self.foes else None)
        step = self.feet.patrol() if self.can_move and not figure.turn.moved else None
        return step or (None if self.foes else self._if_legal(Search(figure.id)))

    def _quarry(self) -> Pose | None:
        if self.foes:
            return self.foes[0].pose
        here = self.feet.way.start
        trails = self.knowledge.trails.get(self.figure.side, {}).values()
        return min((trail.pose for trail in trails), key=lambda pose: distance(here, pose), default=None)


def _apart(one: Figure, other: Figure) -> float:
    return distance(one.pose, other.pose) if one.pose and other.pose else 0
