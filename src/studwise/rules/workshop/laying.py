"""Dragging out floors, walls, rooms, stairs, ladders, bridges and crates."""

from studwise.board.board import Board, fills
from studwise.board.boxes import boxes_of, grown
from studwise.board.pieces import Box, Piece
from studwise.board.places import surface_at
from studwise.board.pose import AHEAD, BRICK, Cell, Facing
from studwise.errors import Refused
from studwise.ldraw import masonry
from studwise.model.commands.workshop import Lay, MarkFixture
from studwise.rules.act import Act, rule
from studwise.rules.workshop.editing import dragged, need_room, rebuild

LONGEST_STROKE = 256
LONGEST_STAIRS = 60
SMALLEST_ROOM = 4


@rule(Lay)
def lay(act: Act, stroke: Lay) -> None:
    pieces = _masonry(act.board, stroke)
    if not pieces:
        raise Refused("That is already built")
    need_room(act.board, pieces)
    rebuild(act, pieces)
    if stroke.kind == "crate":
        act.do(MarkFixture("prop", tuple(piece.id for piece in pieces), "Crate"))


def _masonry(board: Board, stroke: Lay) -> list[Piece]:
    start, end, colour, height = stroke.start, stroke.end, stroke.colour, stroke.bricks * BRICK
    plan = dragged(board, start, end)
    x, y, h, width, depth, _ = plan
    length, facing = max(width, depth), _heading(start, end)
    if length > LONGEST_STROKE:
        raise Refused(f"One stroke can be at most {LONGEST_STROKE} studs long")
    match stroke.kind:
        case "floor":
            return masonry.floor(x, y, h, width, depth, colour, gaps=_built(board, plan, 1))
        case "room":
            if min(width, depth) < SMALLEST_ROOM:
                raise Refused(f"Drag out a room of at least {SMALLEST_ROOM} × {SMALLEST_ROOM} studs")
            return _room(board, plan, height, colour)
        case "thin_wall" | "thick_wall":
            thick, gaps = 1 + (stroke.kind == "thick_wall"), _built(board, plan, height)
            return masonry.wall(start[:2], end[:2], h, height, colour, thick=thick, gaps=gaps)
        case "stairs":
            return _stairs(board, stroke, facing, length)
        case "ladder":
            return _ladder(board, stroke, facing)
        case "bridge":
            return masonry.bridge(*start, facing, length, colour, gaps=_built(board, plan, 1))
        case "crate":
            return masonry.crate(end.x, end.y, end.h, colour)


def _room(board: Board, plan: Box, height: int, colour: int) -> list[Piece]:
    """A side that would run through a wall which is already there is left to that wall, doorway and all."""
    x, y, h, width, depth, _ = plan
    sides = {
        Facing.S: Box(x + 1, y, h, width - 2, 1, height),
        Facing.N: Box(x + 1, y + depth - 1, h, width - 2, 1, height),
        Facing.W: Box(x, y + 1, h, 1, depth - 2, height),
        Facing.E: Box(x + width - 1, y + 1, h, 1, depth - 2, height),
    }
    gaps = _built(board, plan, height)
    doorways = []
    for side, wall in sides.items():
        # Above whatever floor has been laid there.
        standing = [
            piece for piece in board.pieces_in(wall._replace(h=h + 2, height=height - 2)) if fills(piece)
        ]
        if standing:
            gaps += _doorways_in(board, wall)
        else:
            doorways.append(side)
    return masonry.room(x, y, h, width, depth, height, colour, doorways=doorways, gaps=gaps)


def _doorways_in(board: Board, wall: Box) -> list[Box]:
    """The studs of a wall that has an arch over them, which are to stay open."""
    arches = (piece for piece in board.pieces_in(wall) if piece.shape.part in masonry.ARCHES.values())
    return [
        box._replace(h=wall.h, height=box.h + box.height - wall.h)
        for arch in arches
        for box in boxes_of(arch)
    ]


def _stairs(board: Board, stroke: Lay, facing: Facing, length: int) -> list[Piece]:
    start, end = stroke.start, stroke.end
    if length > LONGEST_STAIRS:
        raise Refused(f"Stairs can be at most {LONGEST_STAIRS} studs long")
    if end.h < start.h:
        start, end, facing = end, start, _heading(end, start)
    rise, tread = length * BRICK, 1
    if end.h > start.h:
        # They end against the upper floor, with treads as deep as the drag allows.
        rise = end.h - start.h
        steps = -(-rise // BRICK)
        tread = max(1, (length - 1) // steps)
        dx, dy = AHEAD[facing]
        ahead = length - 1 - steps * tread
        start, length = Cell(start.x + ahead * dx, start.y + ahead * dy, start.h), steps * tread
    plan = masonry.strip(start.x, start.y, facing, length, 2)._replace(h=start.h)
    return masonry.stairs(*start, facing, rise, stroke.colour, tread=tread, gaps=_built(board, plan, rise))


def _ladder(board: Board, stroke: Lay, toward: Facing) -> list[Piece]:
    x, y, h = min(stroke.start, stroke.end, key=lambda cell: cell.h)
    for facing in sorted(Facing, key=lambda facing: facing != toward):
        dx, dy = AHEAD[facing]
        wall = Cell(x + dx, y + dy, h + BRICK)
        if board.solid(wall):
            return masonry.ladder(x, y, h, facing, surface_at(board, wall).h - h, stroke.colour)
    raise Refused("Start a ladder on the floor at the foot of a wall", "M5")


def _heading(start: Cell, end: Cell) -> Facing:
    east, north = end.x - start.x, end.y - start.y
    return max(Facing, key=lambda facing: AHEAD[facing][0] * east + AHEAD[facing][1] * north)


def _built(board: Board, plan: Box, height: int) -> list[Box]:
    """What is already there to build around."""
    near = board.pieces_in(grown(plan, 1, 0)._replace(height=height))
    return [box for piece in near if fills(piece) or not piece.solid for box in boxes_of(piece)]
