"""Ready-made things for a map, and doors that fit their doorways."""

from itertools import product
from typing import NamedTuple

from studwise import ldraw
from studwise.board.board import Board
from studwise.board.boxes import cells_of, studs_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import BRICK, Cell
from studwise.errors import Refused
from studwise.ldraw import masonry
from studwise.model.commands.workshop import Furnish, Furnishing, HangDoor, MarkFixture
from studwise.model.device import Placed
from studwise.model.scene import FixtureKind
from studwise.rules.act import Act, rule
from studwise.rules.workshop.editing import need_room, on_table, rebuild

WIDEST_DOOR = 8
TALLEST_DOOR = 8 * BRICK
NEARBY = 2
"""How many studs from a doorway a click may land."""

_LEAF, _LEAF_WIDTH = "47899c04", 4
_BROWN, _GOLD, _GREY, _RED, _YELLOW, _BLUE = 70, 297, 72, 4, 14, 1


class _Thing(NamedTuple):
    kind: FixtureKind
    name: str
    model: tuple[Placed, ...]


_THINGS: dict[Furnishing, _Thing] = {
    "chest": _Thing(
        "loot",
        "Chest",
        (Placed("3001", 0, 0, 0, _BROWN), Placed("3020", 0, 0, 3, _GOLD), Placed("87079", 0, 0, 4, _BROWN)),
    ),
    "switch": _Thing(
        "switch",
        "Switch",
        (Placed("3003", 0, 0, 0, _GREY), Placed("3022", 0, 0, 3, _YELLOW), Placed("4589", 0, 0, 4, _RED)),
    ),
    "machine": _Thing(
        "machine",
        "Machine",
        (
            *(Placed("3001", 0, 0, 0, _GREY), Placed("3020", 0, 0, 3, _YELLOW)),
            *(Placed("3039", 0, 0, 4, _BLUE), Placed("3941", 2, 0, 4, _GREY), Placed("3941", 2, 0, 7, _RED)),
        ),
    ),
    "rock": _Thing("prop", "Rock", (Placed("3003", 0, 0, 0, _GREY), Placed("3039", 0, 0, 3, _GREY))),
}


@rule(Furnish)
def furnish(act: Act, command: Furnish) -> None:
    kind, name, model = _THINGS[command.kind]
    pieces = ldraw.turned([ldraw.place(*placed) for placed in model], command.turns)
    _add(act, ldraw.moved(pieces, *on_table(act.board, command.at)), kind, name)


@rule(HangDoor)
def hang_door(act: Act, command: HangDoor) -> None:
    x, y, h, width, depth, height = _nearest_doorway(act.board, on_table(act.board, command.at))
    if (max(width, depth), height) == (_LEAF_WIDTH, masonry.DOORWAY_HEIGHT):
        pieces = [ldraw.place(_LEAF, x, y, h, _BROWN, int(width > depth))]
    else:
        pieces = masonry.block(x, y, h, width, depth, height, _BROWN)
    _add(act, pieces, "door", "Door")


def _add(act: Act, pieces: list[Piece], kind: FixtureKind, name: str) -> None:
    need_room(act.board, pieces)
    rebuild(act, pieces)
    act.do(MarkFixture(kind, tuple(piece.id for piece in pieces), name))


def _nearest_doorway(board: Board, at: Cell) -> Box:
    """From above one points at the arch, so the floors below `at` count too."""
    offsets = sorted(product(range(-NEARBY, NEARBY + 1), repeat=2), key=lambda to: abs(to[0]) + abs(to[1]))
    for east, north in offsets:
        x, y = at.x + east, at.y + north
        floors = (h for h in sorted(board.surfaces(x, y), reverse=True) if h < at.h + BRICK)
        for h, along in product(floors, ((1, 0), (0, 1))):
            if doorway := _doorway(board, Cell(x, y, h), *along):
                return doorway
    raise Refused(f"Point at a gap in a wall, 2 to {WIDEST_DOOR} studs wide, to hang a door in it", "M12")


def _doorway(board: Board, floor: Cell, dx: int, dy: int) -> Box | None:
    """The gap through this surface in a wall that runs along dx, dy, if it has a post at each end."""

    def beside(steps: int, h: int) -> Cell:
        return Cell(floor.x + steps * dx, floor.y + steps * dy, h)

    def post(way: int) -> int | None:
        reach = range(0, way * (WIDEST_DOOR + 1), way)
        return next((steps for steps in reach if board.solid(beside(steps, floor.h + BRICK))), None)

    first, last = post(-1), post(1)
    if first is None or last is None or not 2 <= last - first - 1 <= WIDEST_DOOR:
        return None
    x, y, _ = beside(first + 1, 0)
    length = last - first - 1
    gap = Box(x, y, floor.h, length if dx else 1, length if dy else 1, 1)
    sill = max(board.floor(Cell(*stud, floor.h + BRICK)) for stud in studs_of(gap))

    def framed(h: int) -> bool:
        free = not any(map(board.solid, cells_of(gap._replace(h=h))))
        return free and board.solid(beside(first, h)) and board.solid(beside(last, h))

    height = next((up for up in range(TALLEST_DOOR) if not framed(sill + up)), TALLEST_DOOR)
    return gap._replace(h=sill, height=height) if height > BRICK else None
