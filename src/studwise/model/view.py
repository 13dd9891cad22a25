"""What one seat may see. Each field is copied in on purpose; nothing is hidden by taking it out."""

from studwise.board.pose import Cell, Pose
from studwise.board.survey import Row
from studwise.dice.code import DieCode
from studwise.model.bricks import Crack, Hoard, Pile, Site
from studwise.model.device import Device
from studwise.model.figure import Figure, Orders, Out
from studwise.model.rolls import Question
from studwise.model.scene import Fixture, Hazard, Link, Suggested
from studwise.model.setting import Setting
from studwise.model.sheet import Look, Sheet
from studwise.model.story import Check, StoryView, Trigger
from studwise.model.value import Id, value


@value
class Standing:
    """A figure's numbers, as the rules work them out now."""

    sheet: Sheet
    codes: dict[Id, DieCode]
    """Every attribute and skill."""
    prices: dict[Id, int]
    """What the next pip of each costs (C4); empty for the GM's characters."""
    body_left: int
    smash_damage: int
    move: int
    load: int
    capacity: int
    move_left: int | None
    """None outside initiative."""
    actions_left: int | None
    augment: int


@value
class FigureView:
    id: Id
    name: str
    side: str
    pose: Pose | None
    look: Look
    device: Device | None
    aboard: Id | None
    conditions: tuple[str, ...]
    """Such as "Wounded" and "Held"."""
    out: Out | None
    hidden: bool
    """The other side does not know of it."""
    smoking: bool
    formation: Id | None
    bot: bool
    standing: Standing | None
    """None for a mysterious figure (V1)."""
    orders: Orders | None
    """None unless this seat may play it."""
    truth: Figure | None
    """The GM's alone."""


@value
class SceneView:
    id: Id
    name: str
    bounds: tuple[int, int, int, int] | None
    """The table's west, south, east and north edges; None without a board."""
    explored: bool
    read_aloud: str
    note: str
    starts: tuple[Pose, ...]
    suggested_figures: dict[Id, Suggested]
    suggested_hazards: dict[Id, Hazard]
    smashable: dict[int, bool]


@value
class EncounterView:
    order: tuple[Id, ...]
    current: Id | None
    """None while a figure that this seat does not know of has the turn."""
    round: int


@value
class LinkView:
    link: Link
    tile: Cell
    to: Cell | None


@value
class View:
    """Fields that are dictionaries travel item by item. The board's pieces travel beside the view."""

    title: str
    setting: Setting
    scene: SceneView
    scenes: dict[Id, str]
    """Names, for the GM."""
    figures: dict[Id, FigureView]
    hazards: dict[Id, Hazard]
    fixtures: dict[Id, Fixture]
    links: dict[int, LinkView]
    fog: dict[str, tuple[Row, ...]]
    """The surfaces that no hero has seen (V2), by square."""
    cracks: dict[int, Crack]
    piles: dict[Id, Pile]
    sites: dict[Id, Site]
    story: StoryView
    triggers: dict[Id, Trigger]
    """The GM's alone, as are `checks`."""
    checks: dict[Id, Check]
    stock: dict[str, int]
    hoards: dict[str, Hoard]
    encounter: EncounterView | None
    questions: dict[str, Question]
    """Those that this seat may answer."""
    waiting_for: tuple[str, ...]
    """The names of all who are being asked."""
