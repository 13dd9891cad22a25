"""Which seat may give which command. A command that is not listed is denied to everyone."""

from enum import Enum, auto

from studwise.errors import Refused
from studwise.model.commands import Command, Order, characters, fighting, movement, skills, table, turns
from studwise.model.figure import Figure, id_of
from studwise.model.rolls import Question
from studwise.model.seat import Seat
from studwise.model.state import State


class May(Enum):
    """The GM may give any listed command."""

    GM = auto()
    OWNER = auto()  # A player, for a figure that they play.
    PLAYERS = auto()
    ANYONE = auto()  # Spectators too.


PERMISSIONS: dict[type[Command], May] = {
    table.Answer: May.OWNER,
    table.Overrule: May.GM,
    table.SetOrders: May.OWNER,
    table.Say: May.ANYONE,
    table.Undo: May.PLAYERS,
    table.Redo: May.GM,
    table.Rewind: May.GM,
    movement.Move: May.OWNER,
    movement.Place: May.GM,
    movement.StepOff: May.OWNER,
    movement.FormUp: May.OWNER,
    movement.March: May.OWNER,
    movement.UseDoor: May.OWNER,
    movement.Run: May.OWNER,
    movement.Leap: May.OWNER,
    movement.Grapple: May.OWNER,
    movement.Teleport: May.OWNER,
    movement.BreakFree: May.OWNER,
    fighting.Attack: May.OWNER,
    fighting.HelpUp: May.OWNER,
    fighting.Augment: May.OWNER,
    fighting.Rest: May.GM,
    fighting.Restore: May.GM,
    skills.Influence: May.OWNER,
    skills.Sneak: May.OWNER,
    skills.Search: May.OWNER,
    skills.Unlock: May.OWNER,
    skills.Operate: May.OWNER,
    skills.ThrowAt: May.OWNER,
    skills.Shove: May.OWNER,
    skills.Disarm: May.OWNER,
    skills.PickPocket: May.OWNER,
    skills.RollSkill: May.OWNER,
    skills.CallCheck: May.GM,
    characters.AddHero: May.PLAYERS,
    characters.AddFigure: May.GM,
    characters.EditFigure: May.GM,
    characters.RemoveFigure: May.GM,
    characters.Describe: May.OWNER,
    characters.Advance: May.OWNER,
    characters.Learn: May.OWNER,
    characters.Award: May.GM,
    characters.Give: May.OWNER,
    characters.Drop: May.OWNER,
    characters.Loot: May.OWNER,
    turns.StartEncounter: May.GM,
    turns.EndEncounter: May.GM,
    turns.EndTurn: May.OWNER,
}


def plays(seat: Seat, figure: Figure) -> bool:
    return seat.role == "gm" or figure.id in seat.figures


def answers(state: State, seat: Seat, question: Question) -> bool:
    figure = state.figures.get(question.figure or "")
    return seat.role == "gm" or (figure is not None and plays(seat, figure))


def check_permission(state: State, command: Command, seat: Seat) -> None:
    may = PERMISSIONS.get(type(command))
    if may is None:
        raise Refused(f"Nobody is allowed to give {type(command).__name__}")
    if isinstance(command, table.Overrule) and seat.role == "gm":
        check_permission(state, command.command, seat)
    if seat.role == "gm" or may is May.ANYONE:
        return
    if may is May.GM:
        raise Refused("Only the GM can do that")
    if seat.role == "spectator":
        raise Refused("You are watching: pick a hero to play")
    if may is May.OWNER and not _owns(state, command, seat):
        raise Refused(
            "That question is not yours, or no longer open"
            if isinstance(command, table.Answer)
            else "That figure is not yours"
        )


def _owns(state: State, command: Command, seat: Seat) -> bool:
    if isinstance(command, table.Answer):
        return any(asked.id == command.question and answers(state, seat, asked) for asked in state.questions)
    figure = state.figures.get(id_of(command.figure)) if isinstance(command, Order) else None
    return figure is not None and plays(seat, figure)
