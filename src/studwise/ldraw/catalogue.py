"""The measured figures that ship with Studwise, made by scripts/make_catalogue.py."""

import json
import re
import sqlite3
import threading
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from studwise.board.pieces import Kind
from studwise.ldraw.mesh import compose
from studwise.ldraw.names import spellings
from studwise.ldraw.part import PartInfo
from studwise.ldraw.syntax import Floats, part_key

PATH = Path(__file__).parents[1] / "content" / "parts" / "catalogue.sqlite"
IDENTITY = np.eye(3, 4)
STUD_STEPS = 4
"""Studs are stored to a quarter of an LDraw unit."""

_lock = threading.Lock()


class Found(NamedTuple):
    info: PartInfo
    matrix: Floats
    """From the part to the name that was asked for: a moved number may have another origin."""


def query(sql: str, *values: object) -> list[Any]:
    with _lock:
        return _database().execute(sql, values).fetchall()


@cache
def _database() -> sqlite3.Connection:
    return sqlite3.connect(f"{PATH.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False)


def part_info(name: str, custom_parts: Mapping[str, str] | None = None) -> PartInfo | None:
    """
    >>> part_info("3068bpb0123.dat").title
    'Tile 2 x 2 with Groove'
    """
    if custom_parts and name in custom_parts:
        from studwise.ldraw.custom import custom_info

        return custom_info(name, custom_parts[name])
    found = find(part_key(name))
    return found.info if found else None


def find(name: str) -> Found | None:
    """The part of this name, or the nearest in shape."""
    return next(filter(None, map(find_exactly, spellings(name))), None)


@lru_cache(maxsize=16_384)
def find_exactly(name: str) -> Found | None:
    if not (name.isascii() and len(name) < 64):
        return None
    for title, kind, category, scale, figures in query(
        "SELECT title, kind, category, scale, figures FROM parts WHERE name = ?", name
    ):
        return Found(PartInfo(name, title, Kind(kind), category, *unpack(figures, scale)), IDENTITY)
    for part, matrix in query("SELECT part, matrix FROM aliases WHERE name = ?", name):
        if found := find_exactly(part):
            return Found(found.info, compose(np.array(json.loads(matrix)), found.matrix)) if matrix else found
    return None


def pack(bounds: Floats, studs: Floats, space: Floats) -> bytes:
    """Differences from row to row, column by column, are small and compress well."""
    boxes = np.concatenate([space[:, 0], space[:, 1] - space[:, 0]], axis=1)
    steps = [np.diff(rows.round(), axis=0, prepend=0).T.ravel() for rows in (studs * STUD_STEPS, boxes)]
    header = np.append(bounds.round(3), len(studs)).astype("<f4").tobytes()
    return zlib.compress(
        header + np.concatenate(steps).astype("<i2").view("u1").reshape(-1, 2).T.tobytes(), 9
    )


def unpack(figures: bytes, scale: float) -> tuple[Floats, Floats, Floats]:
    data = zlib.decompress(figures)
    header = np.frombuffer(data, "<f4", 7)
    steps = np.frombuffer(data, "u1", offset=header.nbytes).reshape(2, -1).T.copy().view("<i2").ravel()
    split = 3 * int(header[6])
    studs = steps[:split].reshape(3, -1).cumsum(axis=1).T / STUD_STEPS
    space = steps[split:].reshape(6, -1).cumsum(axis=1).T.reshape(-1, 2, 3).cumsum(axis=1) / scale
    return header[:6].astype(np.float64).round(3).reshape(2, 3), studs, space


def search(text: str = "", limit: int = 60) -> list[PartInfo]:
    """Parts whose title has every word, the commonest first.

    >>> search("2x4 brick")[0].name
    '3001'
    """
    words = _words(text[:200])
    names = [found.info.name] if (found := find(part_key(text))) else []
    patterns = [f" {word} " if word[-1].isdigit() else f" {word}" for word in words]
    names += [name for name, title in _titles() if all(pattern in title for pattern in patterns)]
    return [info for name in list(dict.fromkeys(names))[:limit] if (info := part_info(name))]


def _words(text: str) -> list[str]:
    """A footprint is one word, the same either way round: "4 x 2 x 3" gives "2x4" and "x3"."""

    def footprint(size: re.Match[str]) -> str:
        return f" {'x'.join(sorted(size.groups()))} "

    text = re.sub(r"([\d.]+) ?[x×] ?([\d.]+)", footprint, text.lower())
    return re.findall(r"[\w.]+", re.sub(r" [x×] ?(?=\d)", " x", text))


@cache
def _titles() -> list[tuple[str, str]]:
    rows = query("SELECT name, title FROM parts WHERE listed ORDER BY uses DESC, length(title), name")
    return [(name, f" {' '.join(_words(title))} ") for name, title in rows]
