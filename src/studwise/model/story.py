"""Goals and triggers: what a scene does by itself, so that a group needs no GM."""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from studwise.board.pieces import Box
from studwise.board.pose import Cell, Pose
from studwise.model.figure import FOES, Temperament
from studwise.model.sheet import Gear
from studwise.model.value import Count, Id, Name, Prose, value

MOST_TRIGGERS = 200
ANYTHING = "anything"

Ids = Annotated[tuple[Id, ...], MaxLen(200)]
Area = Annotated[tuple[Box, ...], MaxLen(50)]
Words = Annotated[str, MaxLen(200)]
DeedKind = Literal["built", "influenced", "passed", "failed"]


@value
class When:
    """All that is given must hold. With nothing given, it holds as the scene begins."""

    after: Ids = ()
    """All of these triggers have fired."""
    unless: Ids = ()
    """None of these has."""
    either: bool = False
    """Any one of the conditions below is enough."""
    reach: Area = ()
    """A hero stands here."""
    everyone: bool = False
    """Every hero who is in play stands there."""
    smash: Ids = ()
    """One of these fixtures or figures is destroyed."""
    breach: Annotated[tuple[int, ...], MaxLen(5000)] = ()
    """One of these pieces is gone."""
    build: Ids = ()
    """The heroes have finished one of these: a blueprint's key, a name, `multi-part` or `anything`."""
    defeat: Ids = ()
    """None of these can fight on: figures by id or name, or whole sides."""
    find: Ids = ()
    """The heroes know of one of these figures, traps or fixtures, or have this gear or special piece."""
    open: Ids = ()
    """One of these doors or chests is open, or one of these switches or machines is on."""
    influence: Ids = ()
    """One of these figures has been charmed or frightened."""
    passed: Ids = ()
    """One of these checks."""
    failed: Ids = ()
    bricks: Count = 0
    """The heroes' stock holds at least this many."""
    round: Count = 0
    """A fight has reached this round."""


@value
class Arrival:
    """Figures that a trigger brings in. They play themselves."""

    like: Id
    """The key of one of the setting's foes."""
    at: Pose | None = None
    count: Annotated[int, Interval(ge=1, le=20)] = 1
    name: Name | None = None
    temperament: Temperament = "brute"
    side: Name = FOES


@value
class Then:
    """Whatever is given happens, in this order."""

    say: Prose = ""
    hint: Prose = ""
    tick: Ids = ()
    """Other triggers that now count as fired, and do nothing."""
    reveal: Ids = ()
    """Hidden figures, traps and fixtures."""
    open: Ids = ()
    """Doors, locked or not. Any other fixture is unlocked, and a trap is turned off."""
    calm: Ids = ()
    """Figures or sides that stop fighting."""
    anger: Ids = ()
    bring: Annotated[tuple[Arrival, ...], MaxLen(20)] = ()
    gather: Area = ()
    """Unless there is a fight, heroes outside this place catch up, and line up in its first box."""
    bricks: Count = 0
    gear: Annotated[tuple[Gear, ...], MaxLen(20)] = ()
    """For the hero who set it off."""
    points: Annotated[int, Interval(ge=0, le=1000)] = 0
    """Character Points for every hero."""
    check: Id | None = None
    """The hero who set it off rolls this check."""
    damage: Count = 0
    """Body Points that the hero who set it off loses."""
    fight: bool = False
    scene: Id | None = None
    win: bool = False


@value
class Trigger:
    """It fires once. Players see nothing of it but its `goal`, `hint` and `at`."""

    when: When = When()
    then: Then = Then()
    goal: Words = ""
    """Its line in the players' checklist, which shows once `when.after` holds."""
    hint: Prose = ""
    """How to go about the goal."""
    at: Cell | None = None
    """Where on the board the goal is."""
    fired: bool = False


@value
class Check:
    """A named roll that players may try by themselves, or that a trigger calls for."""

    text: Words
    skill: Id
    difficulty: Count = 10
    near: Area = ()
    """Where a hero must stand to try it."""
    after: Ids = ()
    """The triggers that must have fired first."""
    offered: bool = True
    """False for one that only a trigger calls for."""


@value
class Trail:
    """Where a side last saw one of its foes."""

    pose: Pose
    round: int


def deed(kind: DeedKind, what: str) -> str:
    return f"{kind}:{what.casefold()}"


@value
class GoalView:
    id: Id
    text: str
    hint: str
    at: Cell | None
    done: bool


@value
class StoryView:
    goals: tuple[GoalView, ...]
    checks: dict[Id, Check]
    """Those that a hero could try now."""
    victory: str | None
    """The closing words, once the adventure is won."""
    defeat: bool
    """No hero is left standing."""
    can_regroup: bool
    """Someone is hurt or down, and the players may rest without asking a GM."""
    staged: bool
    """The scene says where the heroes stand for its fight. The GM's alone."""
