"""The movement rules (M1 to M6, M11, B7), compiled.

A mover's place is `x, y`, the south-west stud of its footprint, with `h` and `quarter`, its facing.
"""

import numpy as np
from numpy.typing import NDArray

from studwise.board.chunk import BARE, LADDER, SOLID, WATER
from studwise.board.codes import BY_LADDER, CLIMB, FLIES, FLY, OFFSET, SHIMMY, STEP, SWIMS, TURN, VEHICLE
from studwise.board.columns import HEIGHT, WINDOW, bits, callback, kernel, meets, on_table, peek
from studwise.board.pose import TALL

Ints = NDArray[np.int32]
Longs = NDArray[np.int64]

OBSTRUCTION = 15
NO_FOOTING, DRY, WET = range(3)


@kernel("UniTuple(i8, 2)(i8, i8)")
def _size(gait: int, quarter: int) -> tuple[int, int]:
    width, depth = gait & 255, gait >> 8 & 255
    return (depth, width) if quarter & 1 else (width, depth)


@kernel("UniTuple(i8, 2)(i8)")
def _ahead(quarter: int) -> tuple[int, int]:
    sign = 1 - (quarter & 2)
    return (sign, 0) if quarter & 1 else (0, sign)


@kernel("b1(i8, i8, i8, i8, i8, i8, i8, b1)")
def _free(grid: int, x: int, y: int, wide: int, deep: int, low: int, high: int, ladders: bool) -> bool:
    """Whether a block is on the table and has nothing solid in it, ladder cells aside if asked."""
    for east in range(x, x + wide):
        for north in range(y, y + deep):
            if not on_table(grid, east, north):
                return False
            h = low
            while h < high:
                count = min(high - h, WINDOW)
                solid = bits(grid, SOLID, east, north, h, count)
                if solid and (not ladders or solid & ~bits(grid, LADDER, east, north, h, count)):
                    return False
                h += WINDOW
    return True


@kernel("i8(i8, i8, i8, i8, i8, i8)")
def footing(grid: int, gait: int, x: int, y: int, h: int, quarter: int) -> int:
    """M1 and B7, whether or not the mover can fly."""
    wide, deep = _size(gait, quarter)
    # A vehicle half-way up a brick rests on both levels.
    slack, needed = (3, (wide * deep + 1) // 2) if gait & VEHICLE else (2, wide * deep)
    level, ground = False, DRY
    for east in range(x, x + wide):
        for north in range(y, y + deep):
            under = bits(grid, SOLID, east, north, h - slack - 1, slack + 1)
            if under == 0:
                continue
            surface = h - slack + (under > 1) + (under > 3) + (under > 7)
            if bits(grid, BARE, east, north, surface, 1):
                if not (gait & SWIMS and bits(grid, WATER, east, north, surface, 1)):
                    continue
                ground = WET
            needed -= 1
            level |= surface == h
    if level and needed <= 0 and _free(grid, x, y, wide, deep, h, h + (gait >> 16 & 4095), False):
        return ground
    return NO_FOOTING


@kernel("i8(i8, i8, i8, i8, i8, i8)")
def stance(grid: int, gait: int, x: int, y: int, h: int, quarter: int) -> int:
    """Footing or, for a flier, room (M11). The sky ends where a flier clears all that stands on the map."""
    if not gait & FLIES:
        return footing(grid, gait, x, y, h, quarter)
    wide, deep = _size(gait, quarter)
    under_sky = h <= peek(grid + HEIGHT) + OBSTRUCTION
    return DRY if under_sky and _free(grid, x, y, wide, deep, h, h + (gait >> 16 & 4095), False) else 0


@kernel("i8(i8, i8, i8, i8, i8, i8, i8)")
def _next_level(grid: int, x: int, y: int, wide: int, deep: int, h: int, highest: int) -> int:
    """The first height from `h` at which some stud of a footprint has a surface; past `highest` if none."""
    for base in range(h, highest + 1, WINDOW):
        tops = 0
        for east in range(x, x + wide):
            for north in range(y, y + deep):
                solid = bits(grid, SOLID, east, north, base - 1, WINDOW + 1)
                tops |= solid & ~(solid >> 1)
        for plate in range(WINDOW if tops else 0):
            if tops >> plate & 1:
                return base + plate
    return highest + 1


@kernel("b1(i8, i8, i8, i8, i8, i8)")
def _rungs(grid: int, x: int, y: int, quarter: int, low: int, high: int) -> bool:
    """Whether a figure's two columns have a ladder cell between two heights."""
    odd = quarter & 1
    return meets(grid, LADDER, x, y, low, high) or meets(grid, LADDER, x + 1 - odd, y + odd, low, high)


@kernel("b1(i8, i8, i8, i8, i8, i8, i8)")
def _climbable(grid: int, gait: int, x: int, y: int, quarter: int, low: int, high: int) -> bool:
    """M4 and M5, in the columns of the lower pose."""
    if high - low >= OBSTRUCTION:
        if not _rungs(grid, x, y, quarter, high - 6, high):
            return False
        for h in range(low, high - OBSTRUCTION + 1):
            if not _rungs(grid, x, y, quarter, h, h + OBSTRUCTION):
                return False
    wide, deep = _size(gait, quarter)
    return _free(grid, x, y, wide, deep, low, high + (gait >> 16 & 4095), True)


@kernel("b1(i8, i8, i8, i8, i8)")
def _ledge(grid: int, x: int, y: int, surface: int, odd: int) -> bool:
    """M6, for a foot that faces north or south or, if `odd`, east or west."""
    before = bits(grid, SOLID, x + odd, y + 1 - odd, surface - 3, 15)
    behind = bits(grid, SOLID, x - odd, y - 1 + odd, surface - 3, 15)
    return min(before, behind) == 0 and max(before, behind) >> 3 & 63 == 63


@kernel("b1(i8, i8, i8, i8, i8)")
def _on_ledge(grid: int, x: int, y: int, h: int, quarter: int) -> bool:
    odd = quarter & 1
    for foot in range(2):
        east, north = x + foot * (1 - odd), y + foot * odd
        under = bits(grid, SOLID, east, north, h - 3, 3)
        if under and _ledge(grid, east, north, h - 2 + (under > 1) + (under > 3), odd):
            return True
    return False


@kernel("i8(CPointer(i8), i8, i8, i8, i8, i8, i8, i8)")
def _offer(found: Longs, count: int, x: int, y: int, h: int, quarter: int, cost: int, kind: int) -> int:
    found[2 * count] = (x + OFFSET) << 28 | (y + OFFSET) << 14 | h << 2 | quarter
    found[2 * count + 1] = cost << 3 | kind
    return count + 1


@callback("i8(i8, i8, i8, i8, i8, i8, CPointer(i8))")
def list_moves(grid: int, gait: int, x: int, y: int, h: int, quarter: int, found: Longs) -> int:
    """List every single move from a place. Swimming doubles the cost of one that starts or ends in water."""
    wide, deep = _size(gait, quarter)
    dx, dy = _ahead(quarter)
    here = footing(grid, gait, x, y, h, quarter)
    flies, figure = gait & FLIES != 0, gait & VEHICLE == 0
    pace = 1 if flies else max(here, 1)
    count = 0

    if here or not flies:
        span = OBSTRUCTION - 1 if figure else 3
        lowest = 0 if figure and _rungs(grid, x + dx, y + dy, quarter, h - 6, h) else max(h - span, 0)
        laddered = figure and _rungs(grid, x, y, quarter, h, h + OBSTRUCTION)
        highest = peek(grid + HEIGHT) if laddered else h + span
        to = _next_level(grid, x + dx, y + dy, wide, deep, lowest, highest)
        while to <= highest:
            there = footing(grid, gait, x + dx, y + dy, to, quarter)
            down, rise = to < h, abs(to - h)
            low_x, low_y = x + dx * down, y + dy * down
            if there and (to == h or _climbable(grid, gait, low_x, low_y, quarter, min(h, to), max(h, to))):
                kind = STEP if rise <= 3 else CLIMB if rise < OBSTRUCTION else BY_LADDER
                cost = max(1, (rise + 2) // 3) * max(pace, there)
                count = _offer(found, count, x + dx, y + dy, to, quarter, cost, kind)
            to = _next_level(grid, x + dx, y + dy, wide, deep, to + 1, highest)

    # Two pivots each way, then a shimmy each way. A pivot moves the centre half a stud diagonally,
    # and a footprint that can turn about its very centre has just one.
    odd, ledge = (wide + deep) & 1, _on_ledge(grid, x, y, h, quarter)
    for move in range(6):
        hand, foot = 1 - 2 * (move & 1), 1 - (move & 2)
        if move < 4:
            to_quarter, kind = (quarter + hand) & 3, TURN
            to_x = x + (wide - deep + odd * foot * (dx + hand * dy) >> 1)
            to_y = y + (deep - wide + odd * foot * (dy - hand * dx) >> 1)
            if foot < 0 and not odd:
                continue
        elif figure and not flies:
            to_x, to_y, to_quarter, kind = x + hand * dy, y - hand * dx, quarter, SHIMMY
        else:
            break
        to_wide, to_deep = _size(gait, to_quarter)
        highest = h if flies else h + 2
        to = h if flies else _next_level(grid, to_x, to_y, to_wide, to_deep, max(h - 2, 0), highest)
        while to <= highest:
            if kind == TURN or ledge or _on_ledge(grid, to_x, to_y, to, quarter):
                there = stance(grid, gait, to_x, to_y, to, to_quarter)
                if there:
                    count = _offer(found, count, to_x, to_y, to, to_quarter, max(pace, there), kind)
            to = _next_level(grid, to_x, to_y, to_wide, to_deep, to + 1, highest)
    if here or (flies and stance(grid, gait, x, y, h, quarter)):
        count = _offer(found, count, x, y, h, quarter ^ 2, 2 * pace, TURN)

    for rise in range(-3, 4 if flies else -3):
        to_x, to_y = x + dx * (rise == 0), y + dy * (rise == 0)
        walked = rise == 0 and here and footing(grid, gait, to_x, to_y, h, quarter)
        if not walked and stance(grid, gait, to_x, to_y, h + rise, quarter):
            count = _offer(found, count, to_x, to_y, h + rise, quarter, 1, FLY)
    return count


@kernel("i8(i8, i8, i8, i8, i8, i8, i8, i8, i4[:, ::1])")
def list_places(
    grid: int, gait: int, x: int, y: int, h: int, wide: int, deep: int, tall: int, places: Ints
) -> int:
    """Count the places in a box where the mover can be, and list as many as fit."""
    count = 0
    for east in range(x, x + wide):
        for north in range(y, y + deep):
            for quarter in range(2):
                across, along = _size(gait, quarter)
                level = max(h, 0)
                while level < h + tall:
                    if not gait & FLIES:
                        level = _next_level(grid, east, north, across, along, level, h + tall - 1)
                    if level < h + tall and stance(grid, gait, east, north, level, quarter):
                        for facing in (quarter, quarter + 2):
                            if count < len(places):
                                places[count, 0], places[count, 1] = east, north
                                places[count, 2], places[count, 3] = level, facing
                            count += 1
                    level += 1
    return count


@kernel("i8(i8, i8, i8, i8, i8, i8, i8, i4[:, ::1])")
def list_ledges(grid: int, x: int, y: int, h: int, wide: int, deep: int, tall: int, cells: Ints) -> int:
    """Count the ledges in a box that have room for a figure, and list as many as fit."""
    count = 0
    for east in range(x, x + wide):
        for north in range(y, y + deep):
            level = _next_level(grid, east, north, 1, 1, h, h + tall)
            while level <= h + tall:
                ledge = _ledge(grid, east, north, level, 0) or _ledge(grid, east, north, level, 1)
                if ledge and not meets(grid, SOLID, east, north, level, level + TALL):
                    if count < len(cells):
                        cells[count, 0], cells[count, 1], cells[count, 2] = east, north, level
                    count += 1
                level = _next_level(grid, east, north, 1, 1, level + 1, h + tall)
    return count
