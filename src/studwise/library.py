"""What `import studwise` offers."""

from pathlib import Path

from studwise.board.pose import Cell, Facing, Pose
from studwise.bots import simulate
from studwise.dice.code import DieCode
from studwise.dice.odds import odds
from studwise.dice.roll import Dice, Wild
from studwise.errors import Malformed, Refused
from studwise.formats.scenario import read_scenario
from studwise.model.commands import Command, Effort
from studwise.model.commands.building import (
    Abandon,
    Build,
    Disembark,
    Embark,
    HelpBuild,
    Invent,
    Race,
    Repair,
    StartSite,
    TakeControl,
)
from studwise.model.commands.characters import AddFigure, AddHero, Advance, Award, Drop, Give, Learn, Loot
from studwise.model.commands.fighting import Attack, Augment, HelpUp, Rest, Restore
from studwise.model.commands.movement import (
    BreakFree,
    FormUp,
    Grapple,
    Leap,
    March,
    Move,
    Place,
    Run,
    StepOff,
    Teleport,
    UseDoor,
)
from studwise.model.commands.skills import (
    CallCheck,
    Disarm,
    Influence,
    Operate,
    PickPocket,
    RollSkill,
    Search,
    Shove,
    Sneak,
    ThrowAt,
    Unlock,
)
from studwise.model.commands.smashing import Batter, Grab, Smash
from studwise.model.commands.table import Answer, Overrule, Redo, Say, SetOrders, Undo
from studwise.model.commands.turns import EndEncounter, EndTurn, StartEncounter
from studwise.model.figure import Figure, Orders
from studwise.model.rolls import Reply
from studwise.model.seat import Seat
from studwise.model.setting import Setting
from studwise.model.state import State
from studwise.scripting import Game

__all__ = [
    "Abandon", "AddFigure", "AddHero", "Advance", "Answer", "Attack", "Augment", "Award", "Batter",
    "BreakFree", "Build", "CallCheck", "Cell", "Command", "Dice", "DieCode", "Disarm", "Disembark", "Drop",
    "Effort", "Embark", "EndEncounter", "EndTurn", "Facing", "Figure", "FormUp", "Game", "Give", "Grab",
    "Grapple", "HelpBuild", "HelpUp", "Influence", "Invent", "Leap", "Learn", "Loot", "Malformed", "March",
    "Move", "Operate", "Orders", "Overrule", "PickPocket", "Place", "Pose", "Race", "Redo", "Refused",
    "Repair", "Reply", "Rest", "Restore", "RollSkill", "Run", "Say", "Search", "Seat", "SetOrders",
    "Setting", "Shove", "Smash", "Sneak", "StartEncounter", "StartSite", "State", "StepOff", "TakeControl",
    "Teleport", "ThrowAt", "Undo", "Unlock", "UseDoor", "Wild", "load", "odds", "simulate",
]  # fmt: skip


def load(
    scenario: str | Path = "scrapyard",
    *,
    seed: int | None = None,
    setting: Setting | str | Path | None = None,
) -> Game:
    """Start a game from a shipped scenario's name, a scenario file or a brick model."""
    return Game(read_scenario(scenario, setting), Dice(seed))
