"""Whole states, so that opening a campaign replays only its last few entries.

What is large and seldom changes (each chunk of a board, the setting, custom parts) is stored once, under its
digest, so a snapshot costs what has changed since the one before.
"""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any

from pydantic_core import from_json, to_json

from studwise.board.board import Board
from studwise.board.packing import pack, unpack
from studwise.board.pieces import Box, Piece, Shape
from studwise.board.pose import Cell
from studwise.formats.toml import adapter
from studwise.model.pieces import PackedBoard
from studwise.model.scene import Scene
from studwise.model.setting import Setting
from studwise.model.state import State
from studwise.server.storage import format
from studwise.server.storage.format import Json

MOST_BYTES = 256_000_000

_BOARDS = [field.name for field in fields(Scene) if field.type == PackedBoard | None]
_APART = dict.fromkeys([*_BOARDS, "custom_parts"], True)
_LEFT_OUT: Any = {"setting": True, "scene": _APART, "shelf": {"__all__": {"scene": _APART}}}


class Snapshots:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._stored: dict[int, tuple[object, str]] = {}
        """The parts of the latest snapshot by identity, each with its digest."""
        self._boards: dict[str, Board] = {}
        """Its boards by digest, so that going back to an earlier snapshot need not build them again."""

    def writes(self, number: int, state: State) -> Iterator[tuple[str, tuple[object, ...]]]:
        """The statements that store a state. They can be run a few at a time, but all must be run."""
        stored: dict[int, tuple[object, str]] = {}
        digests: dict[int, str] = {}
        for part, write in _parts(state, digests):
            known = stored.get(id(part)) or self._stored.get(id(part))
            if known is None:
                body = to_json(write(part))
                known = part, hashlib.blake2b(body, digest_size=12).hexdigest()
                yield "REPLACE INTO parts VALUES (?, ?)", (known[1], zlib.compress(body, 1))
            stored[id(part)], digests[id(part)] = known, known[1]

        data = adapter(State).dump_python(state, mode="json", exclude=_LEFT_OUT)
        data["setting"] = digests[id(state.setting)]
        for scene, written in zip(_scenes(state), _written_scenes(data), strict=True):
            written.update({name: digests.get(id(getattr(scene, name))) for name in _APART})
        self._stored = stored
        self._boards = {digest: part for part, digest in stored.values() if isinstance(part, Board)}
        body = zlib.compress(to_json(data), 1)
        yield "REPLACE INTO snapshots VALUES (?, ?, ?)", (number, format.current(), body)

    def forget(self) -> None:
        """After a failed write, nothing is taken to be stored."""
        self._stored = {}

    def read(self, number: int) -> State | None:
        row = self._db.execute("SELECT format, body FROM snapshots WHERE number = ?", (number,)).fetchone()
        if row is None:
            return None
        data = _inflated(row[1])
        data["setting"] = self._part(data["setting"])
        for scene in _written_scenes(data):
            scene["custom_parts"] = self._part(scene["custom_parts"])
            scene.update({name: self._board(scene[name]) for name in _BOARDS if scene.get(name)})
        for upgrade in format.upgrades_from(row[0]):
            data = upgrade.start(data)
        state: State = adapter(State).validate_python(data)
        return state

    def _part(self, digest: str) -> Any:
        return _inflated(self._db.execute("SELECT body FROM parts WHERE digest = ?", (digest,)).fetchone()[0])

    def _board(self, digest: str) -> Board:
        if digest in self._boards:
            return self._boards[digest]
        outline = self._part(digest)
        pieces: list[Piece] = []
        shapes: dict[Shape, Shape] = {}
        for _, _, chunk in outline["chunks"]:
            pieces += _sharing_shapes(unpack(self._part(chunk)), shapes)
        hazards, water = ([Cell(*cell) for cell in outline[key]] for key in ("hazards", "water"))
        board = self._boards[digest] = Board.of(pieces, Box(*outline["extent"])).with_hazards(hazards, water)
        for x, y, chunk in outline["chunks"]:
            self._stored[id(board.chunks[x, y])] = board.chunks[x, y], chunk
        return board


def _parts(state: State, digests: dict[int, str]) -> Iterator[tuple[object, Callable[[Any], object]]]:
    """Each part with the way to write it. A board comes after its chunks, whose digests it lists."""

    def outline(board: Board) -> Json:
        chunks = [(*key, digests[id(chunk)]) for key, chunk in sorted(board.chunks.items()) if chunk.pieces]
        hazards, water = sorted(board.hazards), sorted(board.water)
        return {"extent": board.extent, "hazards": hazards, "water": water, "chunks": chunks}

    yield state.setting, lambda setting: adapter(Setting).dump_python(setting, mode="json")
    for scene in _scenes(state):
        yield scene.custom_parts, dict
        for name in _BOARDS:
            if (board := getattr(scene, name)) is not None:
                for chunk in board.chunks.values():
                    yield chunk, lambda chunk: pack(sorted(chunk.pieces.values()))
                yield board, outline


def _scenes(state: State) -> list[Scene]:
    return [state.scene, *(shelved.scene for shelved in state.shelf.values())]


def _written_scenes(data: Json) -> list[Json]:
    return [data["scene"], *(shelved["scene"] for shelved in data["shelf"].values())]


def _sharing_shapes(pieces: list[Piece], shapes: dict[Shape, Shape]) -> list[Piece]:
    """A board is built much faster when equal shapes are one object."""
    met = {id(piece.shape): piece.shape for piece in pieces}
    shared = {key: shapes.setdefault(shape, shape) for key, shape in met.items()}
    return [Piece(piece.id, shared[id(piece.shape)], *piece[2:]) for piece in pieces]


def _inflated(body: bytes) -> Any:
    inflater = zlib.decompressobj()
    text = inflater.decompress(body, MOST_BYTES)
    if not inflater.eof:
        raise ValueError("a snapshot is cut short, or far too large")
    return from_json(text)
