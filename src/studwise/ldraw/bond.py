"""Laying bricks over any plan so that they hold together: joints staggered, corners interlocked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import product

from studwise import ldraw
from studwise.board.boxes import studs_of
from studwise.board.pieces import Box, Piece
from studwise.board.pose import BRICK

Stud = tuple[int, int]
Paint = int | Sequence[int]
"""A colour, or several to be mixed by place."""
Parts = Mapping[tuple[int, int], str]
"""Part names by length and breadth."""

BRICKS: Parts = {
    (1, 1): "3005", (2, 1): "3004", (3, 1): "3622", (4, 1): "3010",
    (2, 2): "3003", (3, 2): "3002", (4, 2): "3001",
}  # fmt: skip
PLATES: Parts = {
    (1, 1): "3024", (2, 1): "3023", (3, 1): "3623", (4, 1): "3710", (6, 1): "3666", (8, 1): "3460",
    (2, 2): "3022", (3, 2): "3021", (4, 2): "3020", (6, 2): "3795", (8, 2): "3034",
    (4, 4): "3031", (6, 4): "3032", (8, 4): "3035", (6, 6): "3958", (8, 6): "3036",
}  # fmt: skip
# Without the 2 × 2, which would be a teleport tile (T1).
TILES: Parts = {
    (1, 1): "3070b", (2, 1): "3069b", (3, 1): "63864", (4, 1): "2431", (6, 1): "6636", (4, 2): "87079",
}  # fmt: skip

GOOD_OVERLAP = 2
"""Studs between a joint and the nearest one beneath it."""


def bonded(
    studs: Iterable[Stud],
    h: int,
    height: int,
    colour: Paint,
    *,
    gaps: Iterable[Box] = (),
    bricks: Parts = BRICKS,
    plates: Parts = PLATES,
) -> list[Piece]:
    """Courses of bricks over a plan, and plates where less than a brick is left. `gaps` stay empty."""
    plan = set(studs)
    taken: dict[int, set[Stud]] = defaultdict(set)
    for gap in gaps:
        for level in range(max(h, gap.h), min(h + height, gap.h + gap.height)):
            taken[level].update(studs_of(gap))

    pieces: list[Piece] = []
    below: dict[Stud, int] = {}
    for number, bottom in enumerate(range(h, h + height, BRICK)):
        levels = range(bottom, min(bottom + BRICK, h + height))
        whole = plan.difference(*(taken[level] for level in levels)) if len(levels) == BRICK else set()
        layers = [
            (whole, bottom, bricks),
            *((plan - whole - taken[level], level, plates) for level in levels),
        ]
        for layer, level, parts in layers:
            across = (number + level - bottom) % 2 == 1
            for part, box, turns in _course(layer, parts, below, across):
                pieces.append(
                    ldraw.place(part, box.x, box.y, level, mixed(colour, box.x, box.y, level), turns)
                )
                below.update(dict.fromkeys(studs_of(box), len(pieces)))
    return pieces


def mixed(colour: Paint, *place: int) -> int:
    """One of the colours, always the same for a place."""
    if isinstance(colour, int):
        return colour
    return colour[blake2b(str(place).encode(), digest_size=1).digest()[0] % len(colour)]


def _course(
    studs: set[Stud], parts: Parts, below: dict[Stud, int], across: bool
) -> Iterator[tuple[str, Box, int]]:
    """Walls that run one way are laid first and take the corners; the next course begins the other way."""
    dx, dy = (0, 1) if across else (1, 0)
    starts = {(x, y) for x, y in studs if (x + dx, y + dy) in studs and (x + 2 * dx, y + 2 * dy) in studs}
    first = {(x + step * dx, y + step * dy) for x, y in starts for step in range(3)}
    for share, northward in (first, across), (studs - first, not across):
        if northward:
            joints = {(y, x): below[x, y] for x, y in share if (x, y) in below}
            for y, x, length, breadth in _rows({(y, x) for x, y in share}, parts, joints):
                yield parts[length, breadth], Box(x, y, 0, breadth, length, 1), int(length > breadth)
        else:
            for x, y, length, breadth in _rows(share, parts, below):
                yield parts[length, breadth], Box(x, y, 0, length, breadth, 1), 0


def _rows(studs: set[Stud], parts: Parts, below: dict[Stud, int]) -> list[tuple[int, int, int, int]]:
    """Covers the studs with pieces that run east."""
    left = set(studs)
    laid = []
    for x, y in sorted(studs, key=lambda stud: stud[::-1]):
        if (x, y) not in left:
            continue
        choices = []
        for length, breadth in parts:
            if left.issuperset(product(range(x, x + length), range(y, y + breadth))):
                ends_row = (x + length, y) not in left
                overlap = GOOD_OVERLAP if ends_row else _overlap(below, x + length, y)
                leaves_no_sliver = ends_row or (x + length + 1, y) in left
                choices.append((breadth, overlap, leaves_no_sliver, length))
        breadth, *_, length = max(choices)
        left.difference_update(product(range(x, x + length), range(y, y + breadth)))
        laid.append((x, y, length, breadth))
    return laid


def _overlap(below: dict[Stud, int], x: int, y: int) -> int:
    """How far the piece beneath a joint just west of this stud reaches to both sides of it."""
    for studs in range(GOOD_OVERLAP):
        if below.get((x - 1 - studs, y)) != below.get((x + studs, y)):
            return studs
    return GOOD_OVERLAP
