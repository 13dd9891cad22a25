"""Ids for new things."""

import re
from collections.abc import Container
from itertools import count
from zlib import crc32


def new_id(name: str, taken: Container[str], place: object = None) -> str:
    """An id made from a name and a place, not from a count, which would betray hidden things (V1)."""
    base = re.sub(r"\W+", "-", name.lower()).strip("-")[:40] or "thing"
    if place is not None:
        base += f"-{crc32(str(place).encode()) & 0xFFFF:04x}"
    candidates = (f"{base}-{number}" if number > 1 else base for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
