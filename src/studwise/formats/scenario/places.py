"""How a scenario points at the map: by a cell `[x, y, h]`, or a box `{ from = cell, to = cell }`."""

from collections.abc import Iterator
from typing import Any

from studwise.board.board import Board
from studwise.board.boxes import around, grown, place_of, studs_of
from studwise.board.gait import WALK
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.places import room
from studwise.board.pose import Cell, Pose
from studwise.board.teleports import why_no_teleport
from studwise.formats.scenario.keys import At


def pose_at(data: Any, board: Board | None, at: At) -> Pose:
    if not (isinstance(data, list) and len(data) == 4 and isinstance(data[3], str)):
        raise at.mistake('should be a pose, like [12, 3, 1, "N"]')
    facing = {"north": "N", "east": "E", "south": "S", "west": "W"}.get(data[3].lower(), data[3].upper())
    pose = at.read([*data[:3], facing], Pose)
    _on_table(Cell(*pose[:3]), _needed(board, at), at)
    return pose


def standing_at(data: Any, board: Board | None, at: At) -> Pose:
    """A pose that a figure on foot has room in."""
    pose = pose_at(data, board, at)
    if board and not at.exported and not room(board, pose, gait=WALK):
        heights = _heights(board, pose)
        raise at.mistake(f"there is no room to stand here; this stud has surfaces at h = {heights}")
    return pose


def surfaces_at(data: Any, board: Board | None, at: At) -> list[Cell]:
    """The cells named, and the surfaces within the boxes."""
    board = _needed(board, at)
    cells = []
    for here, place in _places(data, at):
        if not isinstance(place, dict):
            cell = _cell(place, board, here)
            if not at.exported and cell.h not in board.surfaces(cell.x, cell.y):
                raise here.mistake(
                    f"there is no surface here; this stud has them at h = {_heights(board, cell)}"
                )
            cells.append(cell)
            continue
        box = _box(place, board, here)
        heights = range(box.h, box.h + box.height)
        found = [Cell(x, y, h) for x, y in studs_of(box) for h in board.surfaces(x, y) if h in heights]
        if not found:
            nearest = _heights(board, box)
            raise here.mistake(f"there is no surface in this box; its first stud has them at h = {nearest}")
        cells += found
    return cells


def boxes_at(data: Any, board: Board | None, at: At) -> list[Box]:
    """The boxes named, and the studs next to the cells. An export gives a box as its six numbers."""
    board = _needed(board, at)
    boxes = []
    for here, place in _places(data, at):
        if isinstance(place, dict):
            boxes.append(_box(place, board, here))
        elif isinstance(place, list) and len(place) == len(Box._fields):
            boxes.append(here.read(place, Box))
        else:
            boxes.append(grown(Box(*_cell(place, board, here), 1, 1, 4), 1, 0))
    return boxes


def pieces_at(data: Any, board: Board | None, at: At) -> list[int]:
    """The ids of the pieces at cells, and of those wholly inside boxes. An export gives plain ids."""
    ids: list[int] = []
    for here, place in _places(data, at):
        if isinstance(place, int):
            ids.append(place)
            continue
        board = _needed(board, at)
        if isinstance(place, dict):
            box = _box(place, board, here)
            found = [piece for piece in board.pieces_in(box) if around([box, *place_of(piece)]) == box]
            if not found:
                raise here.mistake("no piece lies wholly inside this box")
            ids += (piece.id for piece in found)
        elif piece := board.piece_at(_cell(place, board, here)):
            ids.append(piece.id)
        else:
            raise here.mistake("there is no piece in this cell")
    return list(dict.fromkeys(ids))


def tile_at(data: Any, board: Board | None, at: At) -> int:
    """A teleport tile, by a cell of it or of its top."""
    if isinstance(data, int):
        return data
    board = _needed(board, at)
    x, y, h = _cell(data, board, at)
    near: list[Piece] = board.pieces_in(Box(x, y, h - 1, 1, 1, 2))
    if not near:
        raise at.mistake("there is no tile here")
    tile = max(near, key=lambda piece: piece.shape.kind is Kind.SQUARE_TILE)
    if refusal := why_no_teleport(board, tile):
        raise at.mistake(str(refusal))
    return tile.id


def _heights(board: Board, place: Cell | Pose | Box) -> str:
    return ", ".join(map(str, board.surfaces(place.x, place.y)))


def _places(data: Any, at: At) -> Iterator[tuple[At, Any]]:
    # No coordinate is anywhere near as large as a piece's id.
    one_cell = isinstance(data, list) and data and all(isinstance(n, int) and n < 10_000 for n in data)
    return iter([(at, data)]) if one_cell else at.each(data)


def _cell(data: Any, board: Board, at: At) -> Cell:
    if not (isinstance(data, list) and len(data) == 3):
        raise at.mistake("should be a cell, like [12, 3, 1]")
    return _on_table(at.read(data, Cell), board, at)


def _box(data: Any, board: Board, at: At) -> Box:
    corners = at.table(data, ("from", "to"))
    return around(Box(*_cell(corners.get(key), board, at / key), 1, 1, 1) for key in ("from", "to"))


def _on_table(cell: Cell, board: Board, at: At) -> Cell:
    if not (board.on_table(cell.x, cell.y) and 0 <= cell.h < 10_000):
        raise at.mistake(f"this is off the table; the map is {' × '.join(map(str, board.size))}")
    return cell


def _needed(board: Board | None, at: At) -> Board:
    if board is None:
        raise at.mistake("this needs the scene to have a map")
    return board
