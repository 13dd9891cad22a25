"""Floors, walls, rooms, stairs and the like, made of real pieces and listed from the ground up.

Heights are in plates, and `h` is the surface that a thing is built on. What stands in `gaps` is built around.
"""

from collections.abc import Iterable, Sequence

from studwise import ldraw
from studwise.board.boxes import around, studs_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import AHEAD, BRICK, Facing
from studwise.ldraw.bond import BRICKS, PLATES, TILES, Paint, Stud, bonded, mixed

DOORWAY_HEIGHT = 15
BASEPLATE_SIDE = 16

ARCHES = {4: "3455", 2: "3659"}
"""By the width of the opening."""
_BASEPLATES = {(32, 32): "3811", (32, 16): "3857", (16, 32): "3857", (16, 16): "3867"}
_LADDER, _LADDER_HEIGHT = "4175", 6
_CRATE_BAND = 308


def ground(width: int, depth: int, colour: int) -> list[Piece]:
    """Baseplates from 0, 0 over at least this many studs."""
    pieces = []
    for x in range(0, width, 2 * BASEPLATE_SIDE):
        for y in range(0, depth, 2 * BASEPLATE_SIDE):
            east, north = (BASEPLATE_SIDE * (1 + (left > BASEPLATE_SIDE)) for left in (width - x, depth - y))
            pieces.append(ldraw.place(_BASEPLATES[east, north], x, y, 0, colour, int(north > east)))
    return pieces


def floor(
    x: int,
    y: int,
    h: int,
    width: int,
    depth: int,
    colour: Paint,
    *,
    smooth: bool = False,
    gaps: Sequence[Box] = (),
) -> list[Piece]:
    """One layer of plates, or of tiles."""
    plan = studs_of(Box(x, y, h, width, depth, 1))
    return bonded(plan, h, 1, colour, gaps=gaps, plates=TILES if smooth else PLATES)


def block(
    x: int, y: int, h: int, width: int, depth: int, height: int, colour: Paint, *, gaps: Sequence[Box] = ()
) -> list[Piece]:
    return bonded(studs_of(Box(x, y, h, width, depth, 1)), h, height, colour, gaps=gaps)


def wall(
    start: Stud, end: Stud, h: int, height: int, colour: Paint, *, thick: int = 1, gaps: Sequence[Box] = ()
) -> list[Piece]:
    """A straight wall from `start` toward `end`, whichever way is the farther. It thickens north or east."""
    (x, y), (end_x, end_y) = start, end
    if abs(end_x - x) >= abs(end_y - y):
        return block(min(x, end_x), y, h, abs(end_x - x) + 1, thick, height, colour, gaps=gaps)
    return block(x, min(y, end_y), h, thick, abs(end_y - y) + 1, height, colour, gaps=gaps)


def room(
    x: int,
    y: int,
    h: int,
    width: int,
    depth: int,
    height: int,
    colour: Paint,
    *,
    thick: int = 1,
    doorways: Iterable[Facing] = (Facing.S,),
    gaps: Sequence[Box] = (),
) -> list[Piece]:
    """Four walls. Those named get a doorway if they are long enough, under an arch if high enough."""
    outside = Box(x, y, h, width, depth, height)
    inside = Box(x + thick, y + thick, h, width - 2 * thick, depth - 2 * thick, height)
    openings, arches = list(gaps), []
    for side in doorways:
        northward = side in (Facing.E, Facing.W)
        length = inside.depth if northward else inside.width
        wide = next((wide for wide in ARCHES if wide + 2 <= length), None)
        if wide is None:
            continue
        arched = height >= DOORWAY_HEIGHT + BRICK
        openings.append(_in_wall(outside, side, thick, wide, h, DOORWAY_HEIGHT if arched else height))
        if arched:
            span = _in_wall(outside, side, thick, wide + 2, h + DOORWAY_HEIGHT, BRICK)
            openings.append(span)
            for layer in range(thick):
                stud = (span.x + layer, span.y) if northward else (span.x, span.y + layer)
                arches.append(ldraw.place(ARCHES[wide], *stud, span.h, mixed(colour, *stud), int(northward)))
    plan = set(studs_of(outside)) - set(studs_of(inside))
    return sorted(bonded(plan, h, height, colour, gaps=openings) + arches, key=lambda piece: piece.h)


def stairs(
    x: int,
    y: int,
    h: int,
    facing: Facing,
    rise: int,
    colour: Paint,
    *,
    width: int = 2,
    tread: int = 1,
    gaps: Sequence[Box] = (),
) -> list[Piece]:
    """Steps of a brick each, which climb the way faced from the left stud of the first."""
    steps = -(-rise // BRICK)
    air = [
        strip(x, y, facing, (step + 1) * tread, width)._replace(h=h + (step + 1) * BRICK, height=BRICK)
        for step in range(steps - 1)
    ]
    return bonded(studs_of(strip(x, y, facing, steps * tread, width)), h, rise, colour, gaps=[*air, *gaps])


def ladder(x: int, y: int, h: int, facing: Facing, rise: int, colour: int) -> list[Piece]:
    """A ladder for someone in this pose to climb the wall that is one stud ahead."""
    dx, dy = AHEAD[facing]
    foot = strip(x - dx, y - dy, facing, 2, 2)
    bottoms = range(h + rise % _LADDER_HEIGHT, h + rise, _LADDER_HEIGHT) or [h]
    return [
        ldraw.place(_LADDER, foot.x, foot.y, bottom, colour, list(Facing).index(facing)) for bottom in bottoms
    ]


def bridge(
    x: int,
    y: int,
    h: int,
    facing: Facing,
    length: int,
    colour: Paint,
    *,
    width: int = 2,
    gaps: Sequence[Box] = (),
) -> list[Piece]:
    """A deck of plates from the left stud of its near end, listed from that end."""
    span = strip(x, y, facing, length, width)
    deck = floor(span.x, span.y, h, span.width, span.depth, colour, gaps=gaps)
    return sorted(deck, key=lambda piece: abs(piece.x - x) + abs(piece.y - y))


def crate(x: int, y: int, h: int, colour: int) -> list[Piece]:
    """A box of 2 × 2 studs and 7 plates, bound in dark brown."""
    plate, brick = PLATES[2, 2], BRICKS[2, 2]
    layers = (
        (plate, 0, _CRATE_BAND),
        (brick, 1, colour),
        (plate, 4, colour),
        (plate, 5, _CRATE_BAND),
        (plate, 6, colour),
    )
    return [ldraw.place(part, x, y, h + level, paint) for part, level, paint in layers]


def strip(x: int, y: int, facing: Facing, length: int, width: int) -> Box:
    """The studs that run ahead of a left stud, and to its right."""
    dx, dy = AHEAD[facing]
    ahead, right = length - 1, width - 1
    far_corner = Box(x + ahead * dx + right * dy, y + ahead * dy - right * dx, 0, 1, 1, 1)
    return around([Box(x, y, 0, 1, 1, 1), far_corner])


def _in_wall(outside: Box, side: Facing, thick: int, wide: int, h: int, height: int) -> Box:
    """A block of cells in the middle of one of a room's walls."""
    x, y, _, width, depth, _ = outside
    if side in (Facing.N, Facing.S):
        row = y + depth - thick if side is Facing.N else y
        return Box(x + (width - wide) // 2, row, h, wide, thick, height)
    column = x + width - thick if side is Facing.E else x
    return Box(column, y + (depth - wide) // 2, h, thick, wide, height)
