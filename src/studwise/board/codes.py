"""The numbers in which Python and the movement kernels speak of gaits, places and moves."""

from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from studwise.board.gait import FACINGS, QUARTERS, Gait, footprint
from studwise.board.pose import Pose
from studwise.errors import Refused

Ints = NDArray[np.int32]
StrideKind = Literal["step", "turn", "climb", "ladder", "shimmy", "fly"]

STRIDE_KINDS: tuple[StrideKind, ...] = "step", "turn", "climb", "ladder", "shimmy", "fly"
STEP, TURN, CLIMB, BY_LADDER, SHIMMY, FLY = range(6)
VEHICLE, FLIES, SWIMS = 1 << 32, 1 << 33, 1 << 34
PASS, BLOCK = 1, 2
OFFSET = 4096
"""Added to x and y in a key, and more than any coordinate on a table."""
MOST_MOVES = 1280
"""More than any pose has, even beside a ladder with a surface at every height."""
LARGEST = 64


@cache
def gait_code(gait: Gait) -> int:
    if not (0 < gait.width <= LARGEST and 0 < gait.depth <= LARGEST and 0 < gait.tall <= 4 * LARGEST):
        raise Refused(f"Nothing larger than {LARGEST} × {LARGEST} studs, or with no size, can move", "B7")
    # Ladders and ledges are for two feet side by side.
    vehicle = gait.vehicle or (gait.width, gait.depth) != (2, 1)
    flags = VEHICLE * vehicle + FLIES * gait.flies + SWIMS * gait.swims
    return flags | gait.tall << 16 | gait.depth << 8 | gait.width


@cache
def corners(gait: Gait) -> Ints:
    """For each facing, the way from a mover's pose to the south-west stud of its footprint."""
    return np.array([footprint(gait, facing)[:2] for facing in FACINGS], np.int32)


def place_code(pose: Pose, gait: Gait) -> tuple[int, int, int, int]:
    """A pose as kernels take it: the south-west stud of the footprint, the height and the quarter."""
    x, y, h, facing = pose
    if not (-OFFSET + LARGEST < x < OFFSET and -OFFSET + LARGEST < y < OFFSET and 0 <= h < OFFSET // 2):
        raise Refused("That is off the table", "G2")
    dx, dy, _, _ = footprint(gait, facing)
    return x + dx, y + dy, h, QUARTERS[facing]


def key_code(pose: Pose, gait: Gait) -> int:
    x, y, h, quarter = place_code(pose, gait)
    return (x + OFFSET) << 28 | (y + OFFSET) << 14 | h << 2 | quarter


def pose_of_key(key: int, gait: Gait) -> Pose:
    facing = FACINGS[key & 3]
    dx, dy, _, _ = footprint(gait, facing)
    return Pose((key >> 28) - OFFSET - dx, (key >> 14 & 16383) - OFFSET - dy, key >> 2 & 4095, facing)
