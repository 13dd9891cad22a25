"""The small records that queries and routes take and give."""

from typing import Annotated

from annotated_types import Len

from studwise.model.log import Line
from studwise.model.news import PackedRow, PackedShape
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
class PartCard:
    name: str
    title: str
    kind: str
    category: str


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


@value
class Imported:
    title: str
    pieces: int
    unknown: dict[str, int]
    notes: tuple[str, ...]


@value
class PackedPieces:
    shapes: list[PackedShape]
    rows: list[PackedRow]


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
