"""Other names under which a part may be known."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

# A mould's number and letter, an assembly, a print or sticker, an assembly again: 3068bp01, 973pb1234c01.
_NAME = re.compile(
    r"(?P<number>[a-z]?\d+)(?P<mould>[a-z]??)(?P<built>c\d+)?"
    r"(?P<print>p[0-9a-z]{2,}?|d\d\d)?(?P<rebuilt>c\d\d)?(-f\d+)?"
)


def unprinted(name: str) -> str:
    """
    >>> unprinted("3068bp01"), unprinted("973pb1234c01"), unprinted("3001")
    ('3068b', '973c01', '3001')
    """
    found = _NAME.fullmatch(name)
    if not found or not found["print"]:
        return name
    return f"{found['number']}{found['mould']}{found['built'] or found['rebuilt'] or ''}"


def unprefixed(name: str) -> str:
    """Studio puts "bl_" before BrickLink's numbers, and a set's file its own number before a part's."""
    return re.sub(r"^(.*/)?(parts|p)/|^bl_|^[\d-]+ - ", "", name)


def spellings(name: str) -> Iterator[str]:
    """The name itself, then ever looser readings: without its folder, print, assembly, and mould letter."""
    yield name
    name = unprefixed(name)
    yield name
    yield re.sub(r"^(8|48)/", "", name)
    if found := _NAME.fullmatch(name):
        plain = unprinted(name)
        yield from (plain, f"{plain}-f1")
        moulds = [found["number"] + letter for letter in (found["mould"], "", "b", "a", "c")]
        if found["built"] or found["rebuilt"]:
            yield from (mould + assembly for mould in moulds for assembly in ("c01", "c00"))
        yield from moulds
        yield f"{found['number']}c01"


def title_from(file_name: str) -> str:
    """A file's name as words.

    >>> title_from("omr_6080-kings-castle.mpd")
    'Omr 6080 kings castle'
    """
    stem = PurePosixPath(file_name).stem
    words = " ".join(re.sub(r"[_-]", " ", stem).split()) or stem
    return words[:1].upper() + words[1:]
