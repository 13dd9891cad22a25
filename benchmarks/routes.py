"""Costs to every pose, beside SciPy, and reach on a board that has just changed."""

import statistics
from functools import partial

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from benchmarks.report import Result, at_most, duration, faster
from benchmarks.timing import seconds, side_by_side
from benchmarks.towns import PIECES_PER_STUD, Town
from studwise.board.board import Board
from studwise.board.boxes import around, boxes_of, overlap
from studwise.board.gait import WALK
from studwise.board.graph import graph_of
from studwise.board.movement import costs, reach
from studwise.board.pieces import Box
from studwise.board.search_kernels import EDGES, FIRST, LAST, NODES
from studwise.board.warm import warm_up


def run(bench):
    warm_up()
    for side in (96, 256):
        town = _town(side, bench)
        start = town.spots[0]
        fresh = _fresh_copies(town.board)
        unprepared = [seconds(costs, next(fresh), [start]) for _ in range(bench.repeats(3))]
        ours = partial(costs, town.board, [start])
        found = ours()
        theirs = partial(dijkstra, _matrix_of(graph_of(town.board, WALK)), indices=0)
        assert np.array_equal(np.sort(theirs()), found.cost)
        we, they = side_by_side([ours, theirs], bench.repeats(15))
        yield faster(f"Costs to all {len(found):,} poses of a {side} × {side} board", we, "SciPy", they, 2)
        yield Result("The same, preparing the graph too", duration(statistics.median(unprepared)))

    town = _town(320, bench)
    large = town.smashed().scene.board
    window = Box(town.middle - 16, town.middle - 16, 0, 32, 32, large.extent.height)
    small = Board.of((piece for piece in large.pieces_in(window) if _inside(piece, window)), window)
    pairs = zip(range(bench.repeats(60)), _fresh_copies(large), _fresh_copies(small), strict=False)
    turns = [[seconds(reach, board, town.spots[0], 12) for board in boards] for _, *boards in pairs]
    we, they = map(statistics.median, zip(*turns, strict=True))
    yield at_most("Reach at Move 12 just after a smash, 320 × 320", we, "32 × 32", they, 1.5)


def _town(side, bench):
    return Town.of(round(side * side * PIECES_PER_STUD), bench.seed, side)


def _inside(piece, window):
    x, y, h, width, depth, _ = around(boxes_of(piece))
    return all(overlap(Box(*stud, h, 1, 1, 1), window) for stud in ((x, y), (x + width - 1, y + depth - 1)))


def _fresh_copies(board):
    """Equal boards share what has been learnt about them, so each of these has a piece repainted."""
    piece = next(iter(board.pieces.values()))
    return (board.changed([piece._replace(colour=colour)]) for colour in range(1000, 2000))


def _matrix_of(graph):
    """The very graph that we search. Its node 0 is the start."""
    nodes = graph._nodes[: graph._counts[NODES]]
    order = np.argsort(nodes[:, FIRST], kind="stable")
    sources = np.repeat(order, (nodes[:, LAST] - nodes[:, FIRST])[order]).astype(np.int32)
    targets, moves = graph._edges[1 : graph._counts[EDGES]].T
    return csr_array(((moves >> 3).astype(float), (sources, targets)), shape=(len(nodes), len(nodes)))
