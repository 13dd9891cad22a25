"""Die codes such as 3D+2 (D1)."""

import re
import unicodedata
from dataclasses import dataclass
from functools import total_ordering
from typing import Any

from studwise.errors import Malformed

MOST_DICE = 200
MOST_PIPS = 9999
PIPS_PER_DIE = 3

_LONGEST_TEXT = 40
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_CODE = re.compile(r"(?:\+? ?(?P<dice>[0-9]+)? ?(?P<d>d) ?(?P<sides>[0-9]+)?)? ?(?P<pips>[+-] ?[0-9]+)?")


@total_ordering
@dataclass(frozen=True, slots=True)
class DieCode:
    """Dice and pips, kept as written: 4D+5 rolls four dice. Codes are ordered by their worth in pips.

    >>> print(DieCode.parse("3d6 + 2") + DieCode.parse("+1"))
    4D
    """

    dice: int
    pips: int = 0

    @classmethod
    def from_pips(cls, pips: int) -> "DieCode":
        return cls(*divmod(pips, PIPS_PER_DIE)) if pips >= 0 else cls(0, pips)

    @classmethod
    def parse(cls, text: str) -> "DieCode":
        """Read `4D+2`, `4d6 + 2`, `+1D` or `+2`. A bare number is a difficulty, not a die code."""
        plain = " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())
        match = _CODE.fullmatch(plain) if 0 < len(plain) <= _LONGEST_TEXT else None
        shown = repr(text.strip()[:_LONGEST_TEXT])
        if not match or (match["d"] and not match["dice"] and not match["sides"]):
            raise Malformed(f"{shown} is not a die code; write it like 4D or 3D+2")
        if match["sides"] not in (None, "6"):
            raise Malformed(f"{shown}: every die here has six sides; pips follow a plus, as in 3D+2")
        dice = int(match["dice"] or 1) if match["d"] else 0
        pips = int(match["pips"].replace(" ", "")) if match["pips"] else 0
        if dice > MOST_DICE:
            raise Malformed(f"{shown} is too many dice; the most is {MOST_DICE}")
        if abs(pips) > MOST_PIPS:
            raise Malformed(f"{shown} is too many pips; the most is {MOST_PIPS}")
        return cls(dice, pips)

    @property
    def in_pips(self) -> int:
        return self.dice * PIPS_PER_DIE + self.pips

    def less(self, dice: int) -> "DieCode":
        """The code after a penalty, which removes whole dice and stops at 0D."""
        if dice == 0:
            return self
        return DieCode(self.dice - dice, self.pips) if dice <= self.dice else DieCode(0)

    def doubled(self) -> "DieCode":
        """The code under a Fate Point (D6)."""
        return self + self

    def __add__(self, other: "DieCode") -> "DieCode":
        return DieCode.from_pips(self.in_pips + other.in_pips)

    def __lt__(self, other: "DieCode") -> bool:
        return (self.in_pips, self.dice) < (other.in_pips, other.dice)

    def __bool__(self) -> bool:
        return bool(self.dice or self.pips)

    def __str__(self) -> str:
        return f"{self.dice}D{self.pips:+}" if self.pips else f"{self.dice}D"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_plain_validator_function(
            as_code,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                cls.__str__, return_schema=core_schema.str_schema()
            ),
        )


def as_code(code: object) -> DieCode:
    """A die code from itself or from its text."""
    if isinstance(code, DieCode):
        return code
    if isinstance(code, str):
        return DieCode.parse(code)
    raise Malformed('a die code is text in quotes, like "3D+2"')
