"""Teleport tiles (T1 to T3)."""

from studwise.board.board import Board
from studwise.board.boxes import around, cells_of, place_of, studs_of
from studwise.board.gait import body, poses_of
from studwise.board.pieces import Box, Kind, Piece
from studwise.board.places import poses_in
from studwise.board.pose import Cell, Facing, Pose
from studwise.errors import Refused


def teleport_tiles(board: Board) -> list[Piece]:
    """Every piece that qualifies, from the south-west."""
    squares = (piece for piece in board.pieces.values() if piece.shape.kind is Kind.SQUARE_TILE)
    return sorted((piece for piece in squares if why_no_teleport(board, piece) is None), key=top)


def why_no_teleport(board: Board, piece: Piece) -> Refused | None:
    if piece.shape.kind is not Kind.SQUARE_TILE or _face(piece)[3:5] != (2, 2):
        return Refused("Only a flat, studless 2 × 2 tile, lying level, can teleport", "T1")
    if piece.id not in board.pieces:
        return Refused("That tile is gone", "T1")
    x, y, h = top(piece)
    for strip in Box(x - 1, y, h - 1, 4, 2, 1), Box(x, y - 1, h - 1, 2, 4, 1):
        for other in board.pieces_in(strip):
            if other.id != piece.id and other.shape.kind is Kind.SQUARE_TILE and top(other).h == h:
                return Refused("A teleport tile cannot have another 2 × 2 tile next to it", "T1")
    return None


def top(piece: Piece) -> Cell:
    """The south-west stud of a piece's upper surface."""
    return Cell(*_face(piece)[:3])


def covered(board: Board, piece: Piece) -> bool:
    """T3: whether anything solid lies on the tile."""
    return any(board.solid(cell) for cell in cells_of(_face(piece)))


def stands_on(pose: Pose, piece: Piece) -> bool:
    """T2: whether both feet are on the tile."""
    face = _face(piece)
    return pose.h == face.h and set(studs_of(body(pose))) <= set(studs_of(face))


def arrivals(board: Board, piece: Piece, facing: Facing) -> list[Pose]:
    """The poses with footing on a tile, those that face the given way first."""
    poses = [pose for pose in poses_of(poses_in(board, _face(piece))) if stands_on(pose, piece)]
    return sorted(poses, key=lambda pose: pose.facing != facing)


def _face(piece: Piece) -> Box:
    box = around(place_of(piece))
    return box._replace(h=box.h + box.height, height=1)
