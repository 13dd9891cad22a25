"""Bridges, stairs, ladders and walls that stretch to fit the place pointed at (B6)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from studwise.board.board import Board
from studwise.board.boxes import boxes_of, studs_of
from studwise.board.gait import FACINGS
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.places import room, surface_at
from studwise.board.pose import AHEAD, BRICK, TALL, Cell, Facing, Pose
from studwise.errors import Refused
from studwise.ldraw import masonry
from studwise.model.device import Structure

LONGEST = 32
HIGHEST = 20 * BRICK
LOOK_AHEAD = 5
"""How far from the place pointed at a gap or a wall is still found, in studs."""
BANK_LEEWAY = 2 * BRICK
WALL_HEIGHT = 5 * BRICK
USUAL_SIZE = 6
KERB_COLOUR = 14

Colours = Sequence[int]

_LACKS = {
    "bridge": "Stand by a gap with a bank on each side, and point between them",
    "wall": "A wall needs firm ground to stand on",
}


class Fitted(NamedTuple):
    pieces: list[Piece]
    pose: Pose
    """Where it begins, facing the way that it runs."""


class Face(NamedTuple):
    """A wall, as met by someone who would climb it."""

    foot: Cell
    facing: Facing
    top: int


def fit(
    board: Board,
    kind: Structure,
    builder: Pose,
    at: Cell,
    facing: Facing | None,
    size: int | None,
    colours: Colours,
) -> Fitted:
    """The first way that has room. Unless a facing is given, it is tried away from the builder first."""
    if not board.on_table(at.x, at.y) or at.h > board.bounds.height + TALL:
        raise Refused("That is off the table", "G2")
    spot = surface_at(board, at._replace(h=max(0, at.h)))
    east, north = at.x - builder.x, at.y - builder.y
    away = sorted(
        FACINGS, key=lambda way: (-AHEAD[way][0] * east - AHEAD[way][1] * north, way != builder.facing)
    )
    ways = [facing] if facing else away
    if kind == "bridge":
        options = _bridges(board, builder, spot, ways, colours)
    elif kind == "wall":
        options = _walls(board, spot, ways[0], size, colours)
    else:
        on_the_wall = spot.h > min(at.h + 1, builder.h + BRICK)
        finders = [_face_below] if on_the_wall else [_face_ahead, _face_below]
        faces = (face for find in finders for way in ways for face in find(board, spot, way))
        options = _ways_up(board, kind, faces, colours)
    lack = _LACKS.get(kind, "Point at a wall with level ground at its foot")
    for option in options:
        if stands(board, option.pieces):
            return option
        lack = "There is no room for it there: a site needs free studs"
    raise Refused(lack, "B2")


def unmeasured(kind: Structure, size: int | None, colours: Colours) -> list[Piece]:
    """For a scene without a board: so many studs long, or bricks high."""
    size = size or USUAL_SIZE
    if kind == "bridge":
        return _deck(Pose(0, 0, 0, Facing.N), size + 2, 4, colours)
    if kind == "wall":
        return masonry.block(0, 0, 0, size, 1, WALL_HEIGHT, colours)
    if kind == "stairs":
        return masonry.stairs(0, 0, 0, Facing.N, size * BRICK, colours)
    return masonry.ladder(0, 0, 0, Facing.N, size * BRICK, colours[0])


def stands(board: Board, pieces: Sequence[Piece]) -> bool:
    """It has room, replaces nothing, and rests on something."""
    if not pieces or any(piece.id in board.pieces for piece in pieces):
        return False
    boxes = [box for piece in pieces for box in boxes_of(piece)]
    if any(board.pieces_in(box) for box in boxes) or not room(board, pieces):
        return False
    hangs = all(piece.shape.kind is Kind.LADDER for piece in pieces)
    return hangs or any(_firm(board, Cell(x, y, box.h)) for box in boxes for x, y in studs_of(box))


def _firm(board: Board, cell: Cell) -> bool:
    """A surface that something can be built on."""
    on_top = board.on_table(cell.x, cell.y) and cell.h in board.surfaces(cell.x, cell.y)
    return on_top and cell not in board.hazards


def _step(cell: Cell | Pose, facing: Facing, ahead: int, right: int = 0) -> Cell:
    dx, dy = AHEAD[facing]
    return Cell(cell.x + ahead * dx + right * dy, cell.y + ahead * dy - right * dx, cell.h)


def _bank(board: Board, cell: Cell, leeway: int = BANK_LEEWAY) -> int | None:
    """The height of firm ground at about the cell's own."""
    if not board.on_table(cell.x, cell.y):
        return None
    near = (h for h in board.surfaces(cell.x, cell.y) if abs(h - cell.h) <= leeway)
    return max((h for h in near if cell._replace(h=h) not in board.hazards), default=None)


def _bridges(
    board: Board, builder: Pose, spot: Cell, ways: list[Facing], colours: Colours
) -> Iterator[Fitted]:
    """As wide as its banks allow: the shortest way through the spot, or else the gap beyond it."""
    crossings = []
    for level, (order, facing) in product(dict.fromkeys((builder.h, spot.h)), enumerate(ways)):
        line = (_step(spot._replace(h=level), facing, ahead) for ahead in range(LOOK_AHEAD))
        gap = next((cell for cell in line if _bank(board, cell) is None), None)
        if gap and not board.solid(gap) and (span := _span(board, gap, facing, 1)):
            # Something that juts out lower down in the gap is not what the builder means to cross to.
            sunken = level < builder.h - BRICK
            crossings.append((sunken, span[1] if gap[:2] == spot[:2] else LONGEST, order, gap, facing))
    for *_, gap, facing in sorted(crossings):
        for width, left in ((4, -1), (4, -2), (4, 0), (4, -3), (2, 0), (2, -1)):
            span = _span(board, _step(gap, facing, 0, left), facing, width)
            if span is None:
                continue
            start, length = span
            ends = [_step(start, facing, ahead, right) for ahead in (0, length - 1) for right in range(width)]
            banks = {cell: _bank(board, cell) or 0 for cell in ends}
            pose = Pose(start.x, start.y, max(banks.values()), facing)
            piers = [
                piece
                for cell, h in banks.items()
                if pose.h - h > BRICK
                for piece in masonry.block(cell.x, cell.y, h, 1, 1, pose.h - h, colours)
            ]
            yield Fitted(piers + _deck(pose, length, width, colours), pose)


def _span(board: Board, gap: Cell, facing: Facing, width: int) -> tuple[Cell, int] | None:
    """The left stud of the near bank, and the length to the far one inclusive."""

    def to_bank(sign: int) -> int | None:
        for ahead in range(1, LONGEST):
            row = [_step(gap, facing, sign * ahead, right) for right in range(width)]
            banks = [_bank(board, cell) for cell in row]
            if None not in banks:
                return ahead
            if any(bank is None and board.solid(cell) for cell, bank in zip(row, banks, strict=True)):
                break
        return None

    back, forward = to_bank(-1), to_bank(1)
    if back is None or forward is None or back + forward >= LONGEST:
        return None
    return _step(gap, facing, -back), back + forward + 1


def _deck(pose: Pose, length: int, width: int, colours: Colours) -> list[Piece]:
    """Plates, bound by a kerb along each edge where it is wide enough for them."""
    pieces = masonry.bridge(*pose, length, colours, width=width)
    for right in (0, width - 1) if width > 2 and length > 2 else ():
        x, y, _ = _step(pose, pose.facing, 1, right)
        pieces += masonry.bridge(x, y, pose.h + 1, pose.facing, length - 2, KERB_COLOUR, width=1)
    return pieces


def _ways_up(board: Board, kind: Structure, faces: Iterable[Face], colours: Colours) -> Iterator[Fitted]:
    """The ground may be uneven by a brick: stairs are built around what lies there, and a ladder on it."""
    for (foot, facing, top), left in product(faces, (0, -1)):
        # The wall's own top is the last step.
        steps = 2 if kind == "ladder" else -(-(top - foot.h) // BRICK) - 1
        studs = [_step(foot, facing, -back, left + right) for back in range(steps) for right in (0, 1)]
        floors = [_bank(board, cell, BRICK) for cell in studs]
        heights = [h for h in floors if h is not None]
        if len(heights) < len(floors):
            continue
        if kind == "ladder":
            pose = Pose(studs[0].x, studs[0].y, max(heights), facing)
            yield Fitted(masonry.ladder(*pose, top - pose.h, colours[0]), pose)
            continue
        pose = Pose(studs[-2].x, studs[-2].y, min(heights), facing)
        ground = (Box(cell.x, cell.y, 0, 1, 1, h) for cell, h in zip(studs, heights, strict=True))
        yield Fitted(masonry.stairs(*pose, steps * BRICK, colours, gaps=list(ground)), pose)


def _face_below(board: Board, spot: Cell, facing: Facing) -> Iterator[Face]:
    """Of the wall that the spot is on top of."""
    for back in range(1, LOOK_AHEAD + 1):
        cell = _step(spot, facing, -back)
        if not board.on_table(cell.x, cell.y) or board.solid(cell):
            return
        if BRICK < spot.h - (floor := board.floor(cell)) <= HIGHEST:
            yield Face(cell._replace(h=floor), facing, spot.h)
            return


def _face_ahead(board: Board, spot: Cell, facing: Facing) -> Iterator[Face]:
    for ahead in range(1, LOOK_AHEAD + 1):
        cell = _step(spot, facing, ahead)._replace(h=spot.h + BRICK)
        if board.on_table(cell.x, cell.y) and board.solid(cell):
            if (top := surface_at(board, cell).h) - spot.h <= HIGHEST:
                yield Face(_step(spot, facing, ahead - 1), facing, top)
            return


def _walls(board: Board, spot: Cell, facing: Facing, size: int | None, colours: Colours) -> Iterator[Fitted]:
    """Across the way faced. Given no size, it shuts a gap of up to twice its usual length."""
    if not _firm(board, spot):
        return
    along = FACINGS[(FACINGS.index(facing) + 1) % 4]
    length = size or USUAL_SIZE
    most = size or 2 * USUAL_SIZE
    left, right = _free_run(board, spot, along, -most), _free_run(board, spot, along, most)
    if left + right >= most:
        left = min(left, max((length - 1) // 2, length - 1 - right))
        right = min(right, length - 1 - left)
    start, end = _step(spot, along, -left), _step(spot, along, right)
    yield Fitted(masonry.wall(start[:2], end[:2], spot.h, WALL_HEIGHT, colours), Pose(*start, along))


def _free_run(board: Board, spot: Cell, facing: Facing, most: int) -> int:
    """How many firm studs follow the spot, backward if `most` is negative."""
    sign = 1 if most > 0 else -1
    blocked = (run for run in range(abs(most)) if not _firm(board, _step(spot, facing, sign * (run + 1))))
    return next(blocked, abs(most))
