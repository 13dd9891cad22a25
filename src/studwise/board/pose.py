"""Where a figure stands (G4)."""

from enum import StrEnum
from typing import NamedTuple

PLATE = 0.4
"""A plate's height in studs."""
BRICK = 3
"""A brick's height in plates."""
TALL = 12
"""A figure's height in plates."""


class Facing(StrEnum):
    N = "N"
    E = "E"
    S = "S"
    W = "W"


AHEAD = {Facing.N: (0, 1), Facing.E: (1, 0), Facing.S: (0, -1), Facing.W: (-1, 0)}


class Cell(NamedTuple):
    """1 stud × 1 stud × 1 plate. A surface is named by the free cell just above it."""

    x: int
    y: int
    h: int


class Pose(NamedTuple):
    """The stud under the left foot, the height stood at, and the way faced."""

    x: int
    y: int
    h: int
    facing: Facing

    @property
    def feet(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The studs under the left and the right foot."""
        dx, dy = AHEAD[self.facing]
        return (self.x, self.y), (self.x + dy, self.y - dx)

    @property
    def centre(self) -> tuple[float, float, float]:
        """The middle of the figure, in studs along all three axes."""
        dx, dy = AHEAD[self.facing]
        return self.x + 0.5 + dy / 2, self.y + 0.5 - dx / 2, (self.h + TALL / 2) * PLATE
