"""Boards drawn as text: a character for each stud, north at the top, spaces ignored.

.  floor, walked on at h = 1          1 to 9  that many bricks      #  six bricks
H  ladder, up to its highest neighbour     G  six clear bricks      T  a quarter of a 2 × 2 tile
~  abyss                                   w  water                 other letters mark spots
"""

from dataclasses import dataclass
from functools import cache

from studwise.board.board import Board
from studwise.board.pieces import Box, Kind, Shape, piece
from studwise.board.pose import Cell, Facing, Pose

PARTS = {(1, 1, 3): "3005", (1, 1, 1): "3024"}


@cache
def _shape(width, depth, height, kind):
    part = PARTS.get((width, depth, height)) if kind is Kind.BRICK else None
    part = "3068b" if kind is Kind.SQUARE_TILE else part or f"{kind}-{width}x{depth}x{height}"
    upright = (0.05, 0, 0, width / 2, 0, 0, 0.05, depth / 2, 0, -0.05, 0, height * 0.4)
    return Shape(part, kind, upright, (Box(0, 0, 0, width, depth, height),))


def block(x, y, h, width=1, depth=1, height=3, kind=Kind.BRICK, colour=4, clear=False):
    """A piece that fills a box."""
    return piece(_shape(width, depth, height, kind), x, y, h, colour, clear=clear)


@dataclass(frozen=True)
class Scene:
    board: Board
    spots: dict

    @property
    def hazards(self):
        return self.board.hazards

    def top(self, x, y):
        return Cell(x, y, self.board.surfaces(x, y)[-1])

    def cell(self, letter):
        return self.top(*self.spots[letter])

    def pose(self, letter, facing="N"):
        """The pose with its left foot on a marked spot."""
        return Pose(*self.cell(letter), Facing(facing))


def scene(drawing, marks=None, plates=False):
    """`marks` says what lies under a letter, if not floor. With `plates`, digits count plates."""
    rows = ["".join(line.split()) for line in drawing.strip().splitlines()][::-1]
    drawn = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    spots = {sign: stud for stud, sign in drawn.items() if sign.isalpha()}
    signs = {stud: (marks or {}).get(sign, sign) for stud, sign in drawn.items()}
    pieces = [block(0, 0, 0, max(map(len, rows)), len(rows), 1, Kind.BASEPLATE, colour=2)]

    heights = {}
    for (x, y), sign in signs.items():
        course = 1 if plates and sign.isdigit() else 3
        heights[x, y] = course * (int(sign) if sign.isdigit() else 6 if sign in "#G" else 0)
        pieces += [
            block(x, y, 1 + h, height=course, clear=sign == "G") for h in range(0, heights[x, y], course)
        ]

    tiled = set()
    for (x, y), sign in signs.items():
        if sign == "H":
            beside = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
            pieces.append(
                block(x, y, 1, height=max(3, *(heights.get(s, 0) for s in beside)), kind=Kind.LADDER)
            )
        elif sign == "T" and (x, y) not in tiled:
            tiled |= {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}
            pieces.append(block(x, y, 0, 2, 2, 1, Kind.SQUARE_TILE))

    abyss, water = ([Cell(*stud, 1) for stud, sign in signs.items() if sign == paint] for paint in "~w")
    return Scene(Board.of(pieces).with_hazards(abyss, water), spots)
