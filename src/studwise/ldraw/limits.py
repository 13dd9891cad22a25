"""How large a model may be."""

from studwise.errors import Malformed

MAX_PIECES = 200_000
MAX_STUDS = 1_024
MAX_PLATES = 1_200
MAX_BYTES = 100_000_000
MAX_DEPTH = 64
"""Of submodels within submodels."""
MAX_NUMBER = 1e7
MAX_TRIANGLES = 2_000_000
"""In all of a model's custom parts."""
MAX_PART_STUDS = 128
"""Along each side of one part."""
MAX_CELL_TESTS = 200_000_000
"""Bounds the work on a file of huge parts, each at an angle of its own."""


def too_many_pieces(file: str) -> Malformed:
    return Malformed(f"{file}: the model has more than {MAX_PIECES:,} pieces")


def too_many_bytes(file: str) -> Malformed:
    return Malformed(f"{file}: the model is larger than {MAX_BYTES // 1_000_000} MB unpacked")
