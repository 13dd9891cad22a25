"""A character or a device in play."""

from typing import Annotated, Any, Literal

from studwise.board.pose import Pose
from studwise.model.device import Device
from studwise.model.sheet import Sheet
from studwise.model.value import Count, Id, Name, Prose, value

HEROES = "heroes"
"""The players' side."""
FOES = "foes"

Temperament = Literal["guard", "brute", "shooter", "builder", "coward"]
Feeling = Literal["charmed", "frightened"]
Out = Literal["knocked_apart", "wrecked", "smashed", "fallen"]


@value
class Orders:
    """Standing orders: which questions a figure's player wants to be asked."""

    offer_points: bool = False
    """After a failed roll that Character Points could save (D6)."""
    ask_defence: bool = False
    real_dice: bool = False
    always_offer_points: bool = False
    """After every roll, whatever it is for and however it went (D6)."""


@value
class Turn:
    """What a figure has used since its turn began."""

    spent: int = 0
    """Move used. It starts above 0 when an earlier turn left a shortfall (M8)."""
    allowance: int | None = None
    """Its Move as it was when it began to move (M8)."""
    shortfall: int = 0
    """Move to come off its next turns (M8)."""
    extra_move: int = 0
    moved: bool = False
    stopped: bool = False
    """Its movement is over."""
    actions: int = 0
    declared: int = 1
    """How many actions it said that it would take (D5)."""
    force_dice: int = 0
    """Put to Reduce Range (F1)."""
    used_tile: bool = False
    cast_spell: bool = False


FRESH_TURN = Turn()


@value
class Sway:
    """What influence has done to a figure in this fight (A6)."""

    feeling: Feeling
    turns: int
    """Of its own, until the feeling passes."""
    times: int = 1


@value
class Figure:
    id: Id
    sheet: Sheet
    side: Name = HEROES
    pose: Pose | None = None
    """None in a scene without a board."""
    damage: Count = 0
    smash_damage: Count = 0
    stunned_until: int = 0
    """The last round in which it is Stunned (A5)."""
    sway: Sway | None = None
    held: bool = False
    out: Out | None = None
    hidden: bool = False
    """Unknown to other sides, by the GM's word or its own Sneak (A6), until it is found."""
    watchers: tuple[Id, ...] | None = None
    """Those whom its Sneak has fooled; None unless it is sneaking."""
    searched: tuple[tuple[Id, Pose | None], ...] = ()
    """The scenes and places that it has searched outside initiative (A6)."""
    mysterious: bool = False
    """Players see neither its dice nor their odds against it (V1)."""
    smashable: bool = True
    formation: Id | None = None
    augment: int = 0
    """A prepared bonus for its next roll (F2)."""
    augment_round: int = 0
    """The round in which that was prepared."""
    augmented_in: Id | None = None
    """The scene in which it last Augmented outside initiative."""
    turn: Turn = FRESH_TURN
    orders: Orders = Orders()
    temperament: Temperament = "brute"
    bot: bool = False
    """It plays itself."""
    lent: bool = False
    """It is a bot until the end of its next turn."""
    peaceful: bool = False
    """It keeps out of fights until it is attacked."""
    device: Device | None = None
    aboard: Id | None = None
    note: Prose = ""
    """The GM's."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def feeling(self) -> Feeling | None:
        return self.sway.feeling if self.sway and self.sway.turns else None

    @property
    def body_left(self) -> int:
        return max(0, self.sheet.body_points - self.damage)


def id_of(who: "Figure | str") -> str:
    return who if isinstance(who, str) else who.id


class _ById:
    @staticmethod
    def __get_pydantic_core_schema__(source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.str_schema(
            max_length=100,
            serialization=core_schema.plain_serializer_function_ser_schema(
                id_of, return_schema=core_schema.str_schema()
            ),
        )


Who = Annotated[Figure | str, _ById]
"""A figure or its id. Only the id is stored or sent."""
