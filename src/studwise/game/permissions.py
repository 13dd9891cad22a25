"""Which seat may give which command. A command that is not listed is denied to everyone."""

from enum import Enum, auto

from studwise.errors import Refused
from studwise.model.commands import (
    Command,
    Order,
    building,
    characters,
    fighting,
    movement,
    skills,
    smashing,
    story,
    table,
    turns,
    workshop,
)
from studwise.model.figure import HEROES, Figure, id_of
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
    smashing.Smash: May.OWNER,
    smashing.Batter: May.OWNER,
    smashing.Grab: May.OWNER,
    smashing.BreakUp: May.OWNER,
    smashing.SetStock: May.GM,
    smashing.AddProp: May.GM,
    building.StartSite: May.OWNER,
    building.Invent: May.OWNER,
    building.Approve: May.GM,
    building.Reject: May.GM,
    building.Build: May.OWNER,
    building.HelpBuild: May.OWNER,
    building.Abandon: May.OWNER,
    building.Repair: May.OWNER,
    building.AddDevice: May.GM,
    building.Embark: May.OWNER,
    building.Disembark: May.OWNER,
    building.TakeControl: May.OWNER,
    building.Race: May.OWNER,
    story.SetTrigger: May.GM,
    story.RemoveTrigger: May.GM,
    story.FireTrigger: May.GM,
    story.SetCheck: May.GM,
    story.RemoveCheck: May.GM,
    story.HandOver: May.GM,
    story.RunTurns: May.GM,
    story.TryCheck: May.OWNER,
    story.Regroup: May.PLAYERS,
    turns.StartEncounter: May.GM,
    turns.EndEncounter: May.GM,
    turns.EndTurn: May.OWNER,
    workshop.Lay: May.GM,
    workshop.PlacePiece: May.GM,
    workshop.Furnish: May.GM,
    workshop.HangDoor: May.GM,
    workshop.TurnPieces: May.GM,
    workshop.PaintPieces: May.GM,
    workshop.ErasePieces: May.GM,
    workshop.StampPieces: May.GM,
    workshop.DropModel: May.GM,
    workshop.MarkPieces: May.GM,
    workshop.PaintHazard: May.GM,
    workshop.EraseHazard: May.GM,
    workshop.EditHazard: May.GM,
    workshop.RemoveHazard: May.GM,
    workshop.MarkFixture: May.GM,
    workshop.EditFixture: May.GM,
    workshop.UnmarkFixture: May.GM,
    workshop.LinkTiles: May.GM,
    workshop.UnlinkTile: May.GM,
    workshop.AddStart: May.GM,
    workshop.RemoveStart: May.GM,
    workshop.AcceptSuggestions: May.GM,
    workshop.DismissSuggestions: May.GM,
    workshop.DescribeScene: May.GM,
    workshop.ReadAloud: May.GM,
    workshop.DescribeScenario: May.GM,
    workshop.AddScene: May.GM,
    workshop.ImportScene: May.GM,
    workshop.RemoveScene: May.GM,
    workshop.GoToScene: May.GM,
    workshop.Backstage: May.GM,
}


def plays(seat: Seat, figure: Figure) -> bool:
    """A player also gives orders to the devices that their heroes operate, or built if nobody does."""
    if seat.role == "gm" or figure.id in seat.figures:
        return True
    device = figure.device if figure.side == HEROES else None
    return device is not None and (device.operator or device.builder) in seat.figures


def answers(state: State, seat: Seat, question: Question) -> bool:
    figure = state.figures.get(question.figure or "")
    return seat.role == "gm" or (figure is not None and plays(seat, figure))


def check_permission(state: State, command: Command, seat: Seat) -> None:
    may = PERMISSIONS.get(type(command))
    if may is None:
        raise Refused(f"Nobody is allowed to give {type(command).__name__}: it is not in PERMISSIONS")
    if isinstance(command, table.Overrule | workshop.Backstage) and seat.role == "gm":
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
