"""Pieces by id, in shards, so that a change copies a small share of them."""

from collections.abc import Iterable, Iterator, Mapping, ValuesView
from itertools import chain

from studwise.board.pieces import Piece

SHARDS = 256


class PieceIndex(Mapping[int, Piece]):
    def __init__(self, shards: tuple[dict[int, Piece], ...] = ({},) * SHARDS) -> None:
        self._shards = shards
        self._count = sum(map(len, shards))

    def __getitem__(self, id: int) -> Piece:
        return self._shards[hash(id) % SHARDS][id]

    def __contains__(self, id: object) -> bool:
        return id in self._shards[hash(id) % SHARDS]

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self._shards)

    def values(self) -> ValuesView[Piece]:
        return _Pieces(self)

    def __len__(self) -> int:
        return self._count

    def __eq__(self, other: object) -> bool:
        return self._shards == other._shards if isinstance(other, PieceIndex) else super().__eq__(other)

    def changed(self, add: Iterable[Piece], remove: Iterable[Piece]) -> "PieceIndex":
        shards = list(self._shards)
        gone, added = list(remove), list(add)
        for number in {piece.id % SHARDS for piece in (*gone, *added)}:
            shards[number] = dict(shards[number])
        for piece in gone:
            del shards[piece.id % SHARDS][piece.id]
        for piece in added:
            shards[piece.id % SHARDS][piece.id] = piece
        return PieceIndex(tuple(shards))

    def difference(self, other: "PieceIndex") -> tuple[list[Piece], list[int]]:
        added: list[Piece] = []
        removed: list[int] = []
        for mine, theirs in zip(self._shards, other._shards, strict=True):
            if mine is not theirs:
                added += (piece for id, piece in theirs.items() if mine.get(id) != piece)
                removed += mine.keys() - theirs.keys()
        return sorted(added), sorted(removed)


class _Pieces(ValuesView[Piece]):
    """Several times faster than looking each one up."""

    _mapping: PieceIndex

    def __iter__(self) -> Iterator[Piece]:
        return chain.from_iterable(map(dict.values, self._mapping._shards))
