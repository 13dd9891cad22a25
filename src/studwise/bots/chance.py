"""A player that picks any legal command at all: the least that a bot should beat."""

from random import Random

from studwise.bots.attacking import foes_of
from studwise.bots.footwork import Footwork
from studwise.bots.forcing import legal
from studwise.model.commands import Command
from studwise.model.commands.fighting import Attack
from studwise.model.commands.movement import Move, Run
from studwise.model.commands.skills import Search
from studwise.model.commands.turns import EndTurn
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.rules.fighting.attacks import weapons


def at_random(knowledge: State, figure: Figure) -> Command:
    """Each legal attack is as likely as a walk, a run, a search or the end of the turn."""
    # Seeded by the position, so that a simulation gives the same result however it is shared out.
    position = [(other.pose, other.damage) for other in knowledge.figures.values()]
    random = Random(repr((knowledge.encounter, figure.turn, position)))
    options: list[Command] = [EndTurn(figure.id), Run(figure.id), Search(figure.id)]
    for weapon in (None, *(gear.name for gear in weapons(figure).values())):
        options += (Attack(figure.id, foe.id, weapon) for foe in foes_of(knowledge, figure))
    if figure.pose and len(reach := Footwork(knowledge, figure).reach) > 1:
        options.append(Move(figure.id, reach.pose(random.randrange(1, len(reach)))))
    random.shuffle(options)
    return next(option for option in options if legal(knowledge, option))
