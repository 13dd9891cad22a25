"""How large a model may be."""

from collections.abc import Sequence

from studwise.errors import Malformed

MAX_PIECES = 200_000
MAX_STUDS = 1_024
MAX_PLATES = 1_200
MAX_BYTES = 100_000_000
MAX_LINES = 3_000_000
"""More than `MAX_BYTES` holds of real ones."""
MAX_DEPTH = 64
"""Of submodels within submodels."""
MAX_NUMBER = 1e7
MAX_TRIANGLES = 1_000_000
"""In all of a model's custom parts."""
MAX_FILES = 20_000
"""Submodels and custom parts in use."""
MAX_CELL_TESTS = 40_000_000
"""Bounds the work on a file of huge parts, each at an angle of its own."""


def too_many_pieces(file: str) -> Malformed:
    return Malformed(f"{file}: the model has more than {MAX_PIECES:,} pieces")


def too_many_bytes(file: str) -> Malformed:
    return Malformed(f"{file}: the model is larger than {MAX_BYTES // 1_000_000} MB unpacked")


def too_wide(file: str, size: Sequence[float]) -> Malformed:
    return Malformed(
        f"{file}: the model is {size[0]:,.0f} × {size[1]:,.0f} studs and {size[2]:,.0f} plates high; "
        f"the limit is {MAX_STUDS:,} × {MAX_STUDS:,} studs and {MAX_PLATES:,} plates"
    )


def too_many_triangles(file: str) -> Malformed:
    return Malformed(f"{file}: its custom parts have more than {MAX_TRIANGLES:,} triangles")
