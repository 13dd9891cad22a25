"""A board, back as LDraw."""

from collections.abc import Iterable, Mapping

import numpy as np

from studwise.board.pieces import Piece
from studwise.ldraw.part import CELL, TO_BOARD
from studwise.ldraw.syntax import Floats, placement_line, shown, title_line


def write_model(
    pieces: Iterable[Piece], custom_parts: Mapping[str, str] | None = None, title: str = ""
) -> str:
    """Text for an `.ldr` file; an MPD if any piece is a custom part. It reads back to the same cells."""
    # From the ground up, as it would be built.
    pieces = sorted(pieces, key=lambda piece: (piece.h, piece.y, piece.x, piece.id))
    matrices = np.array([piece.shape.transform for piece in pieces]).reshape(-1, 3, 4) * 20
    matrices[:, :, 3] += np.array([(piece.x, piece.y, piece.h) for piece in pieces]).reshape(-1, 3) * CELL
    matrices = TO_BOARD.T @ matrices
    lines = [title_line(title or "Studwise board"), "0 Name: board.ldr", f"0 {grid_mark(matrices)}"]
    for piece, matrix in zip(pieces, matrices, strict=True):
        lines.append(placement_line(piece.colour, matrix, _file_name(piece.shape.part)))
    used = {piece.shape.part for piece in pieces}
    embedded = {name: text for name, text in (custom_parts or {}).items() if name in used}
    if embedded:
        lines.insert(0, "0 FILE board.ldr")
        for name in sorted(embedded):
            lines += ["0 NOFILE", f"0 FILE {_file_name(name)}", *embedded[name].splitlines()]
        lines.append("0 NOFILE")
    return "\n".join(lines) + "\n"


def grid_mark(matrices: Floats) -> str:
    """Says that LDraw's origin is the board's, even with its corner smashed away. Any edit voids it."""
    total = int(np.abs(matrices[:, :, 3] * 100).round().sum())
    return f"!STUDWISE GRID {len(matrices)} {total} CELLS"


def _file_name(part: str) -> str:
    name = shown(part).replace("/", "\\")
    return name if name.endswith((".ldr", ".mpd")) else f"{name}.dat"
