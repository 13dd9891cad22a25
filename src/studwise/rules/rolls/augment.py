"""A prepared Augment (F2). One in the same turn is in `acting`, and a reflexive one in `rolling`."""

from collections.abc import Iterator

from studwise.board.pose import Cell
from studwise.dice.roll import related_bonus
from studwise.errors import Refused
from studwise.model.commands.fighting import Augment
from studwise.model.events.characters import AugmentTaken
from studwise.model.events.figures import Augmented
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.rules.act import Act, rule
from studwise.rules.acting import augment_once_a_scene, force_pool, take_action
from studwise.rules.offering import offering
from studwise.rules.rolls.rolling import roll
from studwise.rules.turns import END_OF_TURN


@rule(Augment)
def prepare(act: Act, command: Augment) -> None:
    if command.effort.augment:
        raise Refused("An Augment cannot itself be Augmented", "F2")
    figure = take_action(act, command)
    if figure.augment:
        raise Refused(f"{figure.name} already has +{figure.augment} prepared", "F2")
    force = force_pool(act, figure)
    if encounter := act.state.encounter:
        act.emit(AugmentTaken(figure.id, encounter.round, figure.augmented_in))
    else:
        augment_once_a_scene(act, figure)
    bonus = related_bonus(max(0, roll(act, force).total), 0)
    act.emit(Augmented(figure.id, bonus))
    cue = Cue("force", figure.id, text=f"+{bonus}")
    act.tell(f"{figure.name} gathers {force.skill}: +{bonus} on the next action.", figure, rule="F2", cue=cue)


def lapse(act: Act, figure: Figure) -> None:
    """It lasts to the end of the next turn."""
    encounter = act.state.encounter
    if figure.augment and encounter and figure.augment_round != encounter.round:
        act.emit(Augmented(figure.id, 0))
        act.tell(f"{figure.name}'s Augment fades.", figure, rule="F2")


END_OF_TURN.append(lapse)


@offering
def offer_augment(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    if pointed == figure.id and state.setting.code(figure.sheet, "force").dice:
        note = f"half of {state.setting.title('force')} on the next action"
        yield Offer("Augment", "force", Augment(figure.id), note=note)
