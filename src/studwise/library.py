"""What `import studwise` offers."""

from pathlib import Path

from studwise.board.pose import Cell, Facing, Pose
from studwise.dice.code import DieCode
from studwise.dice.odds import odds
from studwise.dice.roll import Dice, Wild
from studwise.errors import Malformed, Refused
from studwise.formats.scenario import read_scenario
from studwise.game.game import Game
from studwise.model.commands.building import Build, StartSite
from studwise.model.commands.movement import Move
from studwise.model.commands.smashing import Smash
from studwise.model.setting import Setting

__all__ = [
    "Build",
    "Cell",
    "Dice",
    "DieCode",
    "Facing",
    "Game",
    "Malformed",
    "Move",
    "Pose",
    "Refused",
    "Smash",
    "StartSite",
    "Wild",
    "load",
    "odds",
]


def load(
    scenario: str | Path = "scrapyard",
    *,
    seed: int | None = None,
    setting: Setting | str | Path | None = None,
) -> Game:
    """Start a game from a shipped scenario's name, a scenario file or a brick model."""
    return Game(read_scenario(scenario, setting), Dice(seed))
