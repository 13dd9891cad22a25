"""The small records that queries and routes take and give."""

from typing import Annotated

from annotated_types import Len

from studwise.model.log import Line
from studwise.model.news import PackedRow, PackedShape
from studwise.model.offers import Refusal
from studwise.model.sheet import Sheet
from studwise.model.value import value


@value
class LogPage:
    lines: tuple[Line, ...]
    first: int
    """How many lines come before these, among those that this seat may read."""


@value
class Moment:
    """A point that the GM can rewind to."""

    number: int
    who: str
    text: str
    time: float
    """In seconds since 1970."""


@value
class Invite:
    url: str
    qr: str
    """The link's QR code, as a `data:` URL."""


@value
class Invited:
    title: str


@value
class Joining:
    name: Annotated[str, Len(1, 40)]
    spectator: bool = False


@value
class Joined:
    token: str


@value
class PackedPieces:
    shapes: list[PackedShape]
    rows: list[PackedRow]


@value
class PartCard:
    name: str
    title: str
    kind: str
    category: str
    piece: PackedPieces
    """Upright at 0, 0, 0, for its picture."""


@value
class CampaignCard:
    id: str
    title: str
    played: float
    """In seconds since 1970."""
    problem: str = ""
    """Why it cannot be opened."""


@value
class AdventureCard:
    name: str
    title: str
    about: str


@value
class Shelf:
    current: str
    campaigns: tuple[CampaignCard, ...]
    adventures: tuple[AdventureCard, ...]
    settings: tuple[str, ...]


@value
class BackupCard:
    name: str
    made: float
    bytes: int
    title: str
    removed: bool
    """It was made when its campaign was removed."""


@value
class Imported:
    title: str
    pieces: int
    unknown: dict[str, int]
    notes: tuple[str, ...]
    size: tuple[int, int, int]
    doors: int
    ladders: int
    teleport_tiles: int


@value
class Started(CampaignCard):
    model: Imported | None = None
    """If it was made from one."""


@value
class Inspection:
    """What holds for all of some pieces."""

    title: str
    solid: bool
    footing: bool
    smashable: bool
    thick: bool
    no_teleport: Refusal | None
    """Why the first cannot be a teleport tile (T1)."""


@value
class LoosePieces:
    """A model in the GM's hand, to be shown as a ghost until `PlaceModel` sets it down."""

    model: Imported
    pieces: PackedPieces


@value
class StatBlock:
    sheet: Sheet
    unplaced: tuple[str, ...]
    remarks: tuple[str, ...]


@value
class Trial:
    runs: int = 300
    seed: int | None = None
    from_starts: bool = False
    """The heroes stand where the scenario has its fight, and not where they are now."""
    scene: str | None = None
    """One that the GM is preparing."""
