"""The GM's workshop. Each command is one stroke, and one step to undo. Cells name surfaces."""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from studwise.board.board import MOST_PIECES
from studwise.board.pose import Cell, Facing
from studwise.model.commands.base import Command
from studwise.model.figure import FOES
from studwise.model.scene import Fixture, FixtureKind, Hazard, HazardKind, Scene
from studwise.model.sheet import Colour
from studwise.model.value import Id, Name, Prose, tagged, value

Masonry = Literal["floor", "room", "thin_wall", "thick_wall", "stairs", "ladder", "bridge", "crate"]
Furnishing = Literal["chest", "switch", "machine", "rock"]
Selection = Annotated[tuple[int, ...], MaxLen(MOST_PIECES)]
"""Pieces, by id."""
Turns = Annotated[int, Interval(ge=0, le=3)]
"""Quarter turns, clockwise."""
Side = Annotated[int, Interval(ge=1, le=256)]


@value
class Ground:
    """What a new map starts from. Its sides are rounded up to whole baseplates of 16 studs."""

    width: Side = 32
    depth: Side = 32
    colour: Colour = 2
    seed: int | None = None
    """Gives it a layout of rooms and corridors."""


@tagged
class Lay(Command):
    """Bonded bricks along a drag, around whatever is already there."""

    kind: Masonry
    start: Cell
    end: Cell
    colour: Colour = 71
    bricks: Annotated[int, Interval(ge=1, le=40)] = 6
    """How high a wall is."""


@tagged
class PlacePiece(Command):
    part: Id
    at: Cell
    colour: Colour = 4
    turns: Turns = 0


@tagged
class Furnish(Command):
    """A few pieces that are marked as one thing, with their lowest south-west corner at a surface."""

    kind: Furnishing
    at: Cell
    turns: Turns = 0


@tagged
class HangDoor(Command):
    """Fills the doorway nearest to a surface with a door (M12)."""

    at: Cell


@tagged
class TurnPieces(Command):
    pieces: Selection
    turns: Turns = 1


@tagged
class PaintPieces(Command):
    pieces: Selection
    colour: Colour


@tagged
class ErasePieces(Command):
    pieces: Selection


@tagged
class StampPieces(Command):
    """A copy, with its doors and props, whose lowest south-west corner is `at`."""

    pieces: Selection
    at: Cell
    turns: Turns = 0
    move: bool = False


@tagged
class DropModel(Command):
    """An imported model becomes a building."""

    model: Scene
    at: Cell
    turns: Turns = 0


@tagged
class MarkPieces(Command):
    """The GM's word on pieces (G5, S4). None leaves a mark as it is."""

    pieces: Selection
    solid: bool | None = None
    footing: bool | None = None
    smashable: bool | None = None


@tagged
class PaintHazard(Command):
    kind: HazardKind
    start: Cell
    end: Cell
    into: Id | None = None
    """A hazard to make larger, in place of a new one."""


@tagged
class EraseHazard(Command):
    start: Cell
    end: Cell


@tagged
class EditHazard(Command):
    hazard: Hazard


@tagged
class RemoveHazard(Command):
    id: Id


@tagged
class MarkFixture(Command):
    kind: FixtureKind
    pieces: Selection
    name: Annotated[str, MaxLen(80)] = ""


@tagged
class EditFixture(Command):
    fixture: Fixture


@tagged
class UnmarkFixture(Command):
    id: Id


@tagged
class LinkTiles(Command):
    tile: int
    to: int
    both_ways: bool = True
    hidden: bool = True


@tagged
class UnlinkTile(Command):
    """Removes the links from a tile and to it."""

    tile: int


@tagged
class AddStart(Command):
    at: Cell
    facing: Facing = Facing.N


@tagged
class RemoveStart(Command):
    at: Cell


@tagged
class AcceptSuggestions(Command):
    """A model's minifigures become figures, and its liquids hazards."""

    ids: tuple[Id, ...] | None = None
    """None accepts them all."""
    like: Id | None = None
    """The foe of the setting whose statistics they get; None is its first."""
    side: Name = FOES


@tagged
class DismissSuggestions(Command):
    ids: tuple[Id, ...] | None = None


@tagged
class DescribeScene(Command):
    name: Name | None = None
    note: Prose | None = None
    read_aloud: Prose | None = None
    explored: bool | None = None


@tagged
class ReadAloud(Command):
    """The players hear the scene's read-aloud text."""


@tagged
class DescribeScenario(Command):
    title: Name | None = None
    blurb: Prose | None = None


@tagged
class AddScene(Command):
    name: Name
    ground: Ground | None = Ground()
    """None for a scene without a board."""
    go: bool = False


@tagged
class ImportScene(Command):
    scene: Scene
    go: bool = False


@tagged
class RemoveScene(Command):
    scene: Id


@tagged
class GoToScene(Command):
    """The heroes go there with their gear and their stock. The others wait where they are."""

    scene: Id


@tagged
class Backstage(Command):
    """A command carried out in another scene, while the players stay in theirs."""

    scene: Id
    command: Command
