"""A place to play: a board, if there is one, and what the GM has marked on it."""

from collections.abc import Collection
from dataclasses import field
from typing import Literal

from studwise.board.board import Board
from studwise.board.pose import Cell, Pose
from studwise.dice.code import DieCode
from studwise.model.bricks import Crack, Pile, Site
from studwise.model.pieces import PackedBoard
from studwise.model.sheet import Gear, Look
from studwise.model.story import Check, Trigger
from studwise.model.value import Count, Id, Name, Prose, value

HazardKind = Literal["abyss", "lava", "water", "trap", "difficult"]
NO_FOOTING: tuple[HazardKind, ...] = ("abyss", "lava", "water")
FixtureKind = Literal["door", "prop", "switch", "machine", "loot"]


@value
class Hazard:
    """Surfaces that the GM has painted (G3, M7)."""

    id: Id
    kind: HazardKind
    cells: frozenset[Cell]
    name: str = ""
    damage: Count = 0
    effect: Literal["none", "held", "out"] = "none"
    difficulty: Count = 10
    """To swim, cross, find or disarm it."""
    hidden: bool = False

    @staticmethod
    def usual(id: str, kind: HazardKind, cells: frozenset[Cell]) -> "Hazard":
        """What one of this kind does until the GM says otherwise."""
        return Hazard(id, kind, cells, damage={"lava": 8, "trap": 4}.get(kind, 0), hidden=kind == "trap")


def painted(board: Board, hazards: Collection[Hazard]) -> Board:
    """The board with no footing on just these hazards."""
    return board.with_hazards(
        (cell for hazard in hazards if hazard.kind in NO_FOOTING for cell in hazard.cells),
        (cell for hazard in hazards if hazard.kind == "water" for cell in hazard.cells),
    )


@value
class Fixture:
    """Pieces of the board that are one thing to the rules: a door, a crate, a lever, a chest."""

    id: Id
    kind: FixtureKind
    name: Name
    pieces: tuple[int, ...] = ()
    open: bool = False
    """A door that stands open, a switch that is thrown, a machine that runs, a chest that was emptied."""
    locked: bool = False
    difficulty: Count = 10
    """To unlock, work, shove or find it (A6)."""
    works: tuple[Id, ...] = ()
    """The doors that a switch or a machine opens, and the traps that it turns off."""
    shovable: bool = False
    body_points: Count = 6
    build: DieCode = field(default=DieCode(1))
    """Its Damage Resistance (A4)."""
    damage: Count = 0
    smash_damage: Count = 0
    yields: Count = 8
    yields_random: DieCode | None = None
    special_piece: str = ""
    smashable: bool = True
    thick: bool = False
    """Only a machine can break it (S5)."""
    loot: tuple[Gear, ...] = ()
    dropped: bool = False
    """Gear that someone put down, which is gone once it is taken."""
    hidden: bool = False
    """It looks like plain scenery until it is found."""
    note: Prose = ""


@value
class Link:
    """A one-way link between teleport tiles, by their piece ids (T2)."""

    tile: int
    to: int
    hidden: bool = True


@value
class Suggested:
    """One of a model's own minifigures, which the GM may bring into play."""

    pose: Pose
    look: Look


@value
class Marks:
    """What is marked on a board, as the heroes take it to be."""

    hazards: dict[Id, Hazard] = field(default_factory=dict)
    fixtures: dict[Id, Fixture] = field(default_factory=dict)
    cracks: dict[int, Crack] = field(default_factory=dict)
    piles: dict[Id, Pile] = field(default_factory=dict)
    sites: dict[Id, Site] = field(default_factory=dict)


@value
class Scene:
    id: Id
    name: Name
    board: PackedBoard | None = None
    """None when the group plays with real bricks."""
    seen: PackedBoard | None = None
    """What the heroes have seen of an explored scene; None in an open one (V2)."""
    custom_parts: dict[str, str] = field(default_factory=dict)
    hazards: dict[Id, Hazard] = field(default_factory=dict)
    fixtures: dict[Id, Fixture] = field(default_factory=dict)
    links: dict[int, Link] = field(default_factory=dict)
    """By the tile that each leaves from."""
    smashable: dict[int, bool] = field(default_factory=dict)
    """The GM's word on single pieces, over the defaults of S4."""
    cracks: dict[int, Crack] = field(default_factory=dict)
    """By piece id."""
    piles: dict[Id, Pile] = field(default_factory=dict)
    sites: dict[Id, Site] = field(default_factory=dict)
    starts: tuple[Pose, ...] = ()
    """Where heroes arrive."""
    suggested_figures: dict[Id, Suggested] = field(default_factory=dict)
    suggested_hazards: dict[Id, Hazard] = field(default_factory=dict)
    """What looks like water or lava in an imported model."""
    triggers: dict[Id, Trigger] = field(default_factory=dict)
    checks: dict[Id, Check] = field(default_factory=dict)
    deeds: tuple[str, ...] = ()
    """What has been built, passed and so on, for the triggers."""
    fight_starts: tuple[Pose, ...] = ()
    """Where the heroes stand when the scene's fight is simulated."""
    rally: dict[Id, Pose] = field(default_factory=dict)
    """Where each hero stood as the last fight began."""
    read_aloud: Prose = ""
    note: Prose = ""
    seen_ground: dict[str, frozenset[Cell]] = field(default_factory=dict)
    """The surfaces of `seen` that are out of the fog, by the square of the board that they lie in."""
    seen_marks: Marks = field(default_factory=Marks)
