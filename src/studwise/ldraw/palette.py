"""LDraw's colours."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from studwise.ldraw.catalogue import query

_GREY = (160, 165, 169)
_DIRECT_ALPHAS = {2: 255, 3: 128}


class Colour(NamedTuple):
    code: int
    name: str
    rgb: tuple[int, int, int]
    alpha: int = 255

    @property
    def hex(self) -> str:
        return f"#{bytes(self.rgb).hex()}"

    @property
    def clear(self) -> bool:
        # Glow-in-the-dark and milky plastics are a little short of opaque, and hide what is behind them.
        return self.alpha < 200


@cache
def colours() -> Mapping[int, Colour]:
    rows = query("SELECT code, name, rgb, alpha FROM colours ORDER BY code")
    return {code: Colour(code, name, _channels(rgb), alpha) for code, name, rgb, alpha in rows}


def colour(code: int) -> Colour:
    """Any code has a colour: one that LDraw does not define is grey.

    >>> colour(4).name, colour(0x2FF8000).hex
    ('Red', '#ff8000')
    """
    if known := colours().get(code):
        return known
    if code >> 24 in _DIRECT_ALPHAS:
        return Colour(code, f"#{code & 0xFFFFFF:06X}", _channels(code), _DIRECT_ALPHAS[code >> 24])
    return Colour(code, f"Colour {code}", _GREY)


def _channels(rgb: int) -> tuple[int, int, int]:
    return rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255
