"""The pieces that an audience is shown, kept up to date in time that follows the area changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from operator import attrgetter

from studwise.board.board import Board
from studwise.board.boxes import around, grown, place_of
from studwise.board.chunk import Key, key_of
from studwise.board.packing import pack
from studwise.board.pieces import Box, Piece
from studwise.board.sight import exposed
from studwise.ldraw.palette import colour
from studwise.model.news import PieceChanges
from studwise.model.scene import Scene

_NO_BOARD = Board.of()
_COLOUR = 5
"""Its place in a packed row."""


class ShownPieces:
    def __init__(self, scene: Scene, buried_too: bool) -> None:
        """Players are not shown buried pieces, which have no face open to the air (V1)."""
        self._buried_too = buried_too
        self._start(scene)

    def _start(self, scene: Scene) -> None:
        self._scene = scene.id
        self._board = scene.board or _NO_BOARD
        self._shown: dict[int, Piece] = {}
        for chunk in self._board.chunks.values():
            self._shown |= chunk.pieces
        for id in () if self._buried_too else self._shown.keys() - exposed(self._board):
            del self._shown[id]
        self._whole: PieceChanges | None = None

    def whole(self) -> PieceChanges:
        if self._whole is None:
            self._whole = _changes(self._shown.values(), (), fresh=True)
        return self._whole

    def update(self, scene: Scene) -> PieceChanges | None:
        """What the audience has to be told, now that the scene is like this."""
        if scene.id != self._scene:
            self._start(scene)
            return self.whole()
        before, board = self._board, scene.board or _NO_BOARD
        if board is before:
            return None
        self._board = board
        added, removed = before.difference(board)
        wanted: dict[int, Piece | None] = dict.fromkeys(removed)
        if self._buried_too:
            wanted |= {piece.id: piece for piece in added}
        else:
            wanted |= _open_to_the_air(board, added + _replaced(before, added, removed))
        arriving = [piece for id, piece in wanted.items() if piece and self._shown.get(id) != piece]
        leaving = [id for id, piece in wanted.items() if piece is None and id in self._shown]
        if not arriving and not leaving:
            return None
        for id in leaving:
            del self._shown[id]
        self._shown |= {piece.id: piece for piece in arriving}
        self._whole = None
        return _changes(arriving, leaving, fresh=False)


def look_alike(one: Board | None, other: Board | None) -> bool:
    """Whether two boards differ in buried pieces at most."""
    one, other = one or _NO_BOARD, other or _NO_BOARD
    added, removed = one.difference(other)
    for board, differing in ((other, added), (one, _replaced(one, added, removed))):
        if any(piece.id in exposed(board, around(place_of(piece))) for piece in differing):
            return False
    return True


def _replaced(board: Board, added: list[Piece], removed: list[int]) -> list[Piece]:
    ids = (*removed, *(piece.id for piece in added))
    return [board.pieces[id] for id in ids if id in board.pieces]


def _open_to_the_air(board: Board, changed: list[Piece]) -> dict[int, Piece | None]:
    """The pieces around those that changed, with None for each that is buried."""
    places: dict[Key, list[Box]] = defaultdict(list)
    for piece in changed:
        places[key_of(piece.x, piece.y)] += place_of(piece)
    found: dict[int, Piece | None] = {}
    for boxes in places.values():
        near = around(boxes)
        in_the_open = exposed(board, near)
        touching = board.pieces_in(grown(near, 1, 1))
        found |= {piece.id: piece if piece.id in in_the_open else None for piece in touching}
    return found


def _changes(pieces: Collection[Piece], removed: Iterable[int], fresh: bool) -> PieceChanges:
    # In the order of their ids, since any other order could tell of pieces that are not among them.
    packed = pack(sorted(pieces, key=attrgetter("id")))
    used = {code: colour(code) for code in sorted({row[_COLOUR] for row in packed["rows"]})}
    colours = {code: (paint.hex, round(paint.alpha / 255, 3)) for code, paint in used.items()}
    return PieceChanges(fresh, packed["shapes"], packed["rows"], sorted(removed), colours)
