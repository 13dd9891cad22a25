"""Throwing dice: the Wild Die (D2), Character Point dice (D6) and totals typed in from real dice (D7)."""

import random
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from studwise.dice.code import DieCode
from studwise.errors import Refused

# This many sixes in a row come up once in 10**15 throws.
MOST_SIXES = 20

# Random bytes become faces in one call. The four highest are dropped, or low faces would be likelier.
_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))
_UNFAIR_BYTES = bytes(range(252, 256))


class Wild(StrEnum):
    """What a 1 on the Wild Die's first throw does."""

    COMPLICATION = "complication"  # it counts, and the GM is told
    CANCEL = "cancel"  # it is dropped, with the highest other die
    IGNORE = "ignore"  # it is a 1 like any other


@dataclass(frozen=True, slots=True)
class Throw:
    """The faces that came up. `wild` and each of `extra` is one die's chain of sixes and its last face."""

    plain: tuple[int, ...]
    wild: tuple[int, ...]
    extra: tuple[tuple[int, ...], ...]
    total: int
    complication: bool = False
    typed: bool = False
    cancelled: bool = False  # the Wild Die does not count
    dropped: int | None = None  # the place in `plain` of the die that it took along

    @classmethod
    def typed_in(cls, total: int) -> "Throw":
        return cls((), (), (), total, typed=True)

    @property
    def faces(self) -> tuple[int, ...]:
        """Every face in the order thrown: the Wild Die's, the plain dice, the Character Point dice."""
        return self.wild + self.plain + sum(self.extra, ())


class Dice:
    """A source of chance. The same seed gives the same throws.

    >>> LoadedDice([6, 2, 5, 4]).throw(DieCode(3, 1), Wild.COMPLICATION).total
    18
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = random.Random(seed)
        self._faces = b""
        self._next = 0
        self._seed = seed

    @cached_property
    def aside(self) -> "Dice":
        """For secret rolls, so that a seeded game's other rolls do not betray them (V1)."""
        return Dice(None if self._seed is None else f"{self._seed} aside")

    def draw(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """Faces from 1 to `sides`. All chance comes through here."""
        if sides != 6:
            return tuple(self._random.randint(1, sides) for _ in range(count))
        start = self._next
        while start + count > len(self._faces):
            fresh = self._random.randbytes(512).translate(_FACE_OF_BYTE, _UNFAIR_BYTES)
            self._faces, start = self._faces[start:] + fresh, 0
        self._next = end = start + count
        return tuple(self._faces[start:end])

    def throw(self, code: DieCode, wild: Wild = Wild.COMPLICATION) -> Throw:
        if code.dice < 1:
            return Throw((), (), (), code.pips)
        chain = self._explode()
        plain = self.draw(code.dice - 1)
        total = sum(chain + plain, code.pips)
        if chain[0] != 1:
            return Throw(plain, chain, (), total)
        if wild != Wild.CANCEL:
            return Throw(plain, chain, (), total, complication=wild == Wild.COMPLICATION)
        highest = max(plain, default=0)
        dropped = plain.index(highest) if plain else None
        return Throw(plain, chain, (), total - 1 - highest, cancelled=True, dropped=dropped)

    def boost(self, throw: Throw) -> Throw:
        """The throw with one more exploding die, bought with a Character Point."""
        chain = self._explode()
        return replace(throw, extra=(*throw.extra, chain), total=throw.total + sum(chain))

    def pick(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low - 1 + self.draw(1, high - low + 1)[0]

    def _explode(self) -> tuple[int, ...]:
        chain = self.draw(1)
        while chain[-1] == 6:
            chain += self.draw(1)
        return chain


class LoadedDice(Dice):
    """Gives the listed faces in order and then 3s. A throw takes the Wild Die's whole chain first."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        super().__init__(0)
        self.faces = deque(faces)
        self.aside = self

    def draw(self, count: int, sides: int = 6) -> tuple[int, ...]:
        return tuple(min(self.faces.popleft() if self.faces else 3, sides) for _ in range(count))


def check_typed(code: DieCode, total: int, extra_dice: int = 0, wild: Wild = Wild.COMPLICATION) -> None:
    """Refuse a total, pips included, that real dice cannot have given."""
    cancels = wild == Wild.CANCEL and code.dice > 0
    dice = code.dice + extra_dice
    lowest = dice + code.pips - (min(2, code.dice) if cancels else 0)
    highest = 6 * (dice + MOST_SIXES) + code.pips if dice else code.pips
    if total < lowest:
        raise Refused(f"{code} cannot come to {total}: the least is {lowest}", "D7")
    if total > highest:
        raise Refused(f"{total} is too high for {code}; check the number", "D7")
    on_dice = total - code.pips
    if dice == 1 and on_dice > 0 and on_dice % 6 == 0:
        raise Refused(f"{code} cannot come to {total}: a 6 is rolled again and added", "D7")
    if cancels and not extra_dice and 0 < on_dice <= code.dice <= 2:
        raise Refused(f"{code} cannot come to {total}: a 1 on the Wild Die does not count", "D7")


def related_bonus(total: int, difficulty: int, failure_subtracts: bool = True) -> int:
    """What a related or helping roll adds to the main roll (D4, B4, F2).

    >>> related_bonus(15, 10), related_bonus(10, 10), related_bonus(7, 10)
    (3, 1, -2)
    """
    half_gap = max(1, (abs(total - difficulty) + 1) // 2)
    if total >= difficulty:
        return half_gap
    return -half_gap if failure_subtracts else 0
