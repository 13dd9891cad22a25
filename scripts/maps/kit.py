"""What the scripts that build the shipped maps have in common."""

from pathlib import Path
from random import Random

import numpy as np

from studwise import ldraw
from studwise.board.boxes import boxes_of, cells_of, studs_of
from studwise.board.pieces import Box
from studwise.ldraw.bond import BRICKS

SCENARIOS = Path(__file__).parents[2] / "src" / "studwise" / "content" / "scenarios"

# LDraw's colour codes.
BLACK, BLUE, GREEN, TEAL, RED, LEAF, YELLOW, WHITE, TAN, ORANGE, LIME = 0, 1, 2, 3, 4, 10, 14, 15, 19, 25, 27
DARK_TAN, BROWN, GREY, SLATE, NOUGAT, AMBER, NAVY, DARK_GREEN = 28, 70, 71, 72, 84, 191, 272, 288
DARK_BROWN, DARK_RED, AZURE, SKY, OLIVE, SAGE, STEEL, RUST, PINK = 308, 320, 321, 322, 330, 378, 379, 484, 5
PURPLE = 22
CLEAR_RED, CLEAR_BLUE, CLEAR_YELLOW, CLEAR_ORANGE, CLEAR_GREEN, CLEAR_PURPLE = 36, 43, 46, 57, 35, 52

LONG_BRICKS = {**BRICKS, (6, 1): "3009", (8, 1): "3008"}

SOUTH, WEST, NORTH, EAST = range(4)
"""The quarter turns that make a slope fall this way."""


class Map:
    """Pieces being put together. It knows which cells are taken, so that masonry can go round them."""

    def __init__(self, seed=1):
        self.pieces = []
        self.taken = set()
        self.studded = set()
        """The cells of plain bricks and plates, which other parts can be built on."""
        self.random = Random(seed)

    def add(self, pieces):
        for piece in pieces:
            self.pieces.append(piece)
            self.taken |= cells(piece)
            if _plain(piece):
                self.studded |= cells(piece)

    def put(self, part, x, y, h, colour, turns=0):
        """Sets an upright part down, and gives the height of its top."""
        piece = ldraw.place(part, x, y, h, colour, turns)
        self.add([piece])
        return max(cell.h for cell in cells(piece)) + 1

    def stack(self, x, y, h, *layers):
        """Each layer is a part and its colour."""
        for part, colour in layers:
            h = self.put(part, x, y, h, colour)
        return h

    def loose(self, part, x, y, h, colour, tip=0, roll=0, spin=0):
        """A part at any angle, by its own origin. It is tipped about east, rolled about north, then spun."""
        turn = _about(2, 0, spin) @ _about(0, 1, roll) @ _about(1, 2, tip)
        numbers = " ".join(f"{round(n, 4) + 0:g}" for n in (x * 20, -h * 8, y * 20, *turn.flatten()))
        # After one of our own pieces, so that the grid stays where it is.
        anchor = ldraw.place("3024", 0, 0, 0, BLACK)
        text = f"{ldraw.write_model([anchor])}\n1 {colour} {numbers} {part}.dat\n"
        self.add(piece for piece in ldraw.read_upload(text.encode(), part).pieces if piece.id != anchor.id)

    def scatter(self, x, y, width, depth, parts, colours, tries):
        """Drops parts at random, keeping those that land squarely on something."""
        for _ in range(tries):
            part, colour, turns = (
                self.random.choice(parts),
                self.random.choice(colours),
                self.random.randrange(4),
            )
            east, north = x + self.random.randrange(width), y + self.random.randrange(depth)
            h = self.top(east, north)
            piece = ldraw.place(part, east, north, h, colour, turns)
            filled = cells(piece)
            inside = all(cell.x < x + width and cell.y < y + depth for cell in filled)
            under = {(cell.x, cell.y, h - 1) for cell in filled}
            if inside and under <= self.studded and not filled & self.taken:
                self.add([piece])

    def top(self, x, y):
        return max(h for h in range(200) if (x, y, h) in self.taken) + 1

    @property
    def boxes(self):
        return [box for piece in self.pieces for box in boxes_of(piece)]

    def text(self, title):
        return ldraw.write_model(sorted(self.pieces, key=lambda piece: piece.h), title=title)

    def save(self, scenario, file, title):
        (SCENARIOS / scenario / file).write_text(self.text(title), encoding="utf-8", newline="\n")
        print(f"{scenario}/{file}: {len(self.pieces)} pieces")


def area(x, y, width, depth):
    return set(studs_of(Box(x, y, 0, width, depth, 1)))


def cells(piece):
    return {cell for box in boxes_of(piece) for cell in cells_of(box)}


def _plain(piece):
    kind, *size = ldraw.part_info(piece.shape.part).title.split()
    return kind in ("Brick", "Plate", "Baseplate") and len(size) == 3


def _about(one, other, degrees):
    """A turn in the plane of two of LDraw's axes."""
    turn = np.eye(3)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    turn[[one, one, other, other], [one, other, one, other]] = cos, -sin, sin, cos
    return turn
