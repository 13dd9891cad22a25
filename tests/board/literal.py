"""The rules read word for word over sets of cells: slow, and sharing nothing with the engine."""

import heapq
from math import ceil

from hypothesis import strategies as st

from studwise.board.board import Board
from studwise.board.pieces import Kind
from studwise.board.pose import Cell, Pose
from tests.scenes import block

WAYS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}


def cells(piece):
    return {
        (piece.x + box.x + x, piece.y + box.y + y, piece.h + box.h + h)
        for box in piece.shape.boxes
        for x in range(box.width)
        for y in range(box.depth)
        for h in range(box.height)
    }


def feet(pose):
    dx, dy = WAYS[pose.facing]
    return (pose.x, pose.y), (pose.x + dy, pose.y - dx)


class Literal:
    def __init__(self, board):
        self.board, self.cells, self.ladder = board, set(), set()
        for piece in board.pieces.values():
            (self.ladder if piece.shape.kind is Kind.LADDER else self.cells).update(cells(piece))
        for x, y, h in list(self.ladder):
            while not self.solid((x, y), h := h - 1):
                self.ladder.add((x, y, h))

    def solid(self, stud, h):
        return h < 0 or (*stud, h) in self.cells

    def free(self, stud, low, high):
        return not any(self.solid(stud, h) for h in range(low, high + 1))

    def surface(self, stud, h):
        return self.solid(stud, h - 1) and not self.solid(stud, h) and (*stud, h) not in self.board.hazards

    def footing(self, pose):
        (left, right), h = feet(pose), pose.h
        width, depth, _ = self.board.size
        return any(
            self.surface(one, h) and any(self.surface(other, h - lower) for lower in range(3))
            for one, other in ((left, right), (right, left))
        ) and all(
            -6 <= x < width + 6 and -6 <= y < depth + 6 and self.free((x, y), h, h + 11)
            for x, y in (left, right)
        )

    def on_ledge(self, pose):
        dx, dy = WAYS[pose.facing]
        for x, y in feet(pose):
            s = next(h for h in range(pose.h, -1, -1) if self.solid((x, y), h - 1))
            sides = (x + dx, y + dy), (x - dx, y - dy)
            for wall, drop in sides, sides[::-1]:
                if all(self.solid(wall, h) for h in range(s, s + 6)) and self.free(drop, s - 3, s + 11):
                    return True
        return False

    def climbs(self, low, high):
        def rung(heights):
            return any((*stud, h) in self.ladder for stud in feet(low) for h in heights)

        shaft = [(stud, h) for stud in feet(low) for h in range(low.h, high.h + 12)]
        if any(self.solid(stud, h) and (*stud, h) not in self.ladder for stud, h in shaft):
            return False
        runs = [range(h, h + 15) for h in range(low.h, high.h - 14)]
        return high.h - low.h < 15 or (all(map(rung, runs)) and rung(range(high.h - 6, high.h)))

    def moves(self, pose):
        x, y, h, facing = pose
        dx, dy = WAYS[facing]
        for level in range(self.board.size[2] + 1):
            to = Pose(x + dx, y + dy, level, facing)
            if self.footing(to) and self.climbs(*sorted((pose, to), key=lambda one: one.h)):
                yield to, max(1, ceil(abs(level - h) / 3))
        right = feet(pose)[1]
        for way, (wx, wy) in WAYS.items():
            if (wx, wy) == (-dx, -dy):
                yield Pose(*right, h, way), 2
            for level in range(h - 2, h + 3):
                if wx * dx + wy * dy == 0:
                    pivots = Pose(x, y, level, way), Pose(right[0] - wy, right[1] + wx, level, way)
                    yield from ((to, 1) for to in pivots if self.footing(to))
                    aside = Pose(x + wx, y + wy, level, facing)
                    if self.footing(aside) and (self.on_ledge(pose) or self.on_ledge(aside)):
                        yield aside, 1

    def reach(self, start, allowance):
        """Each pose's cost, and the fewest quarter turns at that cost."""
        best, queue = {}, [(0, 0, start)]
        while queue:
            cost, turns, pose = heapq.heappop(queue)
            if pose not in best and cost <= allowance:
                best[pose] = cost, turns
                for to, price in self.moves(pose):
                    heapq.heappush(queue, (cost + price, turns + price * (to.facing != pose.facing), to))
        return best


def jumble(chance, side=7, count=16):
    """A small board of towers, slabs, ladders and hazards, which straddles the corner of four chunks."""
    pieces = []
    for _ in range(count):
        x, y = 12 + chance.randrange(side), 12 + chance.randrange(side)
        kind = chance.choice([Kind.BRICK] * 3 + [Kind.LADDER])
        h = chance.choice([0, 0, 0, 0, 1, 5, 12, 13, 14, 20, 33])
        height = chance.choice([1, 2, 3, 4, 6, 9, 14, 15, 16, 20, 35, 62])
        size = chance.randint(1, 3), chance.randint(1, 3), height
        pieces.append(block(x, y, h, *size, kind, clear=chance.random() < 0.15))
    board = Board.of(pieces)
    studs = [(12 + chance.randrange(side), 12 + chance.randrange(side)) for _ in range(4)]
    return board.with_hazards(
        Cell(*s, chance.choice(board.surfaces(*s))) for s in studs if board.on_table(*s)
    )


chances = st.randoms(use_true_random=True)
