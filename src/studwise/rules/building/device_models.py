"""A device's bricks: its blueprint's, or a model made up from its statistics."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from studwise import ldraw
from studwise.board.boxes import around, place_of
from studwise.board.gait import Gait, footprint
from studwise.board.pieces import Piece
from studwise.board.pose import BRICK, TALL, Facing
from studwise.errors import Malformed, Refused
from studwise.model.device import Design, Placed

BLACK, GREY, DARK, WHITE = 0, 71, 72, 15
GLASS, RED_LIGHT, YELLOW_LIGHT = 43, 36, 46
WIDEST, LONGEST, TALLEST = 16, 16, 40
BODY_PER_COURSE = 12


class Assembly(NamedTuple):
    models: tuple[tuple[Piece, ...], ...]
    """One for each part, facing north and counted from the device's pose."""
    gait: Gait


def assemble(designs: Sequence[Design], drawn: tuple[Placed, ...] = ()) -> Assembly:
    """A drawn model is cut into a slice for each part."""
    rows = _sliced(drawn, len(designs)) if drawn else _made_up(designs)
    return _placed(rows, any(design.seats for design in designs))


@lru_cache(maxsize=256)
def _placed(rows: tuple[tuple[Placed, ...], ...], crewed: bool) -> Assembly:
    try:
        models = [[ldraw.place(*row) for row in part] for part in rows]
    except Malformed as mistake:
        raise Refused(f"The blueprint's model is faulty: {mistake}") from None
    whole = around(box for model in models for piece in model for box in place_of(piece))
    tall = min(TALLEST, max(whole.h + whole.height, TALL * crewed))
    gait = Gait(min(max(2, whole.width), WIDEST), min(whole.depth, LONGEST), tall, vehicle=True)
    west, south, _, _ = footprint(gait, Facing.N)
    centred = (ldraw.moved(model, west - whole.x, south - whole.y, 0) for model in models)
    return Assembly(tuple(tuple(sorted(model, key=lambda piece: piece.h)) for model in centred), gait)


def _sliced(drawn: tuple[Placed, ...], count: int) -> tuple[tuple[Placed, ...], ...]:
    rows = sorted(drawn, key=lambda row: row.y)
    return tuple(tuple(rows[len(rows) * at // count : len(rows) * (at + 1) // count]) for at in range(count))


def _made_up(designs: Sequence[Design]) -> tuple[tuple[Placed, ...], ...]:
    """Each part is a length of one chassis, with whatever smashes at the front."""
    if designs[0].hand_gear:
        return (tuple(_hand_gear(designs[0])),)
    flies = any(design.flies for design in designs)
    rolls = any(design.move for design in designs)
    parts: dict[int, tuple[Placed, ...]] = {}
    y = 0
    for at in sorted(range(len(designs)), key=lambda at: (designs[at].machine, bool(designs[at].damage))):
        design = designs[at]
        length = 2 * _benches(design) + 2 * (1 + (len(designs) == 1 and design.seats < 2))
        rows = [*_running_gear(length, flies, rolls), *_cabin(design), *_hull(design, 2 * _benches(design))]
        rows += _fittings(design, length, first=y == 0)
        parts[at] = tuple(row._replace(y=row.y + y) for row in rows)
        y += length
    return tuple(parts[at] for at in range(len(designs)))


def _benches(design: Design) -> int:
    return min(design.seats, 3)


def _running_gear(length: int, flies: bool, rolls: bool) -> Iterator[Placed]:
    """The hull is 4 studs wide and stands one in from the west, which leaves room for wheels or wings."""
    if flies:
        yield Placed("2654", 2, 0, 0, GLASS)
        yield Placed("43723", 0, 0, 1, WHITE, 2)
        yield Placed("43722", 4, 0, 1, WHITE, 2)
        return
    for y in sorted({0, length - 2}):
        if rolls:
            yield from (Placed("3641", x, y, 0, BLACK, 1) for x in (0, 5))
        else:
            yield Placed("3020", 1, y, 0, GREY)


def _cabin(design: Design) -> Iterator[Placed]:
    for bench in range(_benches(design)):
        yield Placed("3022", 2, 2 * bench, 2, BLACK)
        for x in (1, 4):
            yield Placed("3004", x, 2 * bench, 2, design.colour, 1)
            yield Placed("3069b", x, 2 * bench, 5, DARK if design.armour else WHITE, 1)


def _hull(design: Design, y: int) -> Iterator[Placed]:
    """It grows with its Body Points, and carries whatever the part does on top."""
    courses = min(3, 1 + design.body_points // BODY_PER_COURSE)
    for course in range(courses):
        yield Placed(
            "3001", 1, y, 2 + course * BRICK, DARK if design.armour and course % 2 == 0 else design.colour
        )
    top = 2 + courses * BRICK
    if design.damage and design.weapon != "scuffle":
        yield Placed("4032a", 2, y, top, DARK)
        for x in (2, 3) if design.damage.dice >= 4 else (2,):
            yield Placed("4349", x, y, top + 1, BLACK, 2)
    elif design.skills.keys() - {"smash"} or design.attributes:
        yield Placed("4032a", 2, y, top, GREY)
        yield Placed("553", 2, y, top + 1, GLASS)
    else:
        yield Placed("85984", 2, y, top, GLASS, 2) if design.seats else Placed("2412b", 2, y, top, BLACK)
    for x in (1, 4):
        claws = design.damage and design.weapon == "scuffle"
        yield Placed("4589", x, y + 1, top, GREY) if claws else Placed("6141", x, y + 1, top, YELLOW_LIGHT)


def _fittings(design: Design, length: int, first: bool) -> Iterator[Placed]:
    """The floor, and a nose where there is room for one."""
    for y in range(0, length, 2):
        yield Placed("3020", 1, y, 1, DARK)
    if length > 2 * _benches(design) + 2:
        yield Placed("3037", 1, length - 2, 2, GREY if design.machine else design.colour, 2)
    elif design.machine:
        yield Placed("3037", 1, length - 1, 1, GREY, 2)
    if first and design.move >= 12:
        for x in (1, 4):
            yield Placed("4589", x, 0, 6, RED_LIGHT)


def _hand_gear(design: Design) -> Iterator[Placed]:
    yield Placed("4032a", 0, 0, 0, DARK)
    yield Placed("3941", 0, 0, 1, design.colour)
    if design.rope:
        yield Placed("30192", 0, 0, 4, GREY)
    elif design.damage and design.weapon == "scuffle":
        yield Placed("3847", 0, 0, 4, GREY)
    elif design.damage:
        yield Placed("4349", 0, 0, 4, BLACK, 2)
    else:
        yield Placed("553", 0, 0, 4, GREY if design.armour else GLASS)
