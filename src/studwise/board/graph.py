"""The moves of one gait on one board, learnt as searches need them and kept for the next."""

from collections.abc import Sequence
from threading import Lock

import numpy as np

from studwise.board import move_kernels, search_kernels
from studwise.board.board import Board
from studwise.board.codes import BLOCK, MOST_MOVES, PASS, Ints, corners, gait_code, key_code
from studwise.board.gait import Crowd, Gait, bodies
from studwise.board.pose import Pose
from studwise.board.search_kernels import BUCKETS, FOUND, FULL, NODE_COLUMNS, STOP

UNLIMITED = 2**31 - 1
FIRST_NODES = 4096
EDGES_PER_NODE = 8
MOST_GRAPHS = 24
MOST_NODES = 2**19
"""About 100 MB: what is kept of other boards when a new one is searched."""


class Graph:
    def __init__(self, board: Board, gait: Gait) -> None:
        self.board, self.gait = board, gait
        self._lock = Lock()
        self._counts = np.zeros(FOUND + 2 * MOST_MOVES, np.int64)
        # Edge 0 stays unused, so that a node whose edges end there is one not yet expanded.
        self._counts[:FOUND] = board.address, gait_code(gait), move_kernels.list_moves.address, 0, 1, 0
        self._slots = np.zeros((0, 2), np.int64)
        self._nodes = np.zeros((0, NODE_COLUMNS), np.int32)
        self._edges = np.zeros((0, 2), np.int32)
        self._grow(FIRST_NODES)

    def search(
        self, sources: Sequence[Pose], goals: Sequence[Pose], crowd: Crowd, allowance: int | None, most: int
    ) -> Ints:
        """A row for each pose settled, with the columns of `search_kernels` up to STOP."""
        ends = np.array([key_code(pose, self.gait) for pose in (*sources, *goals)], np.int64)
        limit = UNLIMITED if allowance is None else min(max(allowance, 0), UNLIMITED)
        question = ends, len(sources), hindrances(self.board, crowd, self.gait), limit, most
        with self._lock:
            while True:
                arrays = self._counts, self._slots, self._nodes, self._edges, self._queue, self._best
                settled = search_kernels.search(*arrays, *question)
                if settled != FULL:
                    break
                self._grow(self.capacity * (4 if self.capacity < 2**18 else 2))
            table = np.empty((settled, STOP + 1), np.int32)
            search_kernels.collect(self._nodes, corners(self.gait), table)
        return table

    def _grow(self, capacity: int) -> None:
        slots = np.zeros((2 * capacity, 2), np.int64)
        nodes = np.zeros((capacity, NODE_COLUMNS), np.int32)
        edges = np.empty((EDGES_PER_NODE * capacity, 2), np.int32)
        search_kernels.rehash(self._slots, slots)
        nodes[: len(self._nodes)], edges[: len(self._edges)] = self._nodes, self._edges
        self._slots, self._nodes, self._edges = slots, nodes, edges
        self.capacity = capacity
        self._best = np.zeros(capacity, np.int64)
        self._queue = np.empty((BUCKETS + 3 * capacity, 2), np.int32)


_kept: dict[Graph, None] = {}
"""The graphs last used, oldest first. Boards hold theirs weakly, or an undo history would keep them all."""
_keeping = Lock()


def graph_of(board: Board, gait: Gait) -> Graph:
    with _keeping:
        graph: Graph | None = board.graphs.get(gait)
        if graph is None:
            # Fights played again and again smash the same walls, and so come to equal boards.
            alike = (kept for kept in _kept if kept.gait == gait and kept.board == board)
            graph = board.graphs[gait] = next(alike, None) or Graph(board, gait)
            while len(_kept) >= MOST_GRAPHS or sum(kept.capacity for kept in _kept) > MOST_NODES:
                del _kept[next(iter(_kept))]
        _kept[graph] = _kept.pop(graph, None)
    return graph


def hindrances(board: Board, crowd: Crowd, gait: Gait) -> Ints:
    """M10, as the rows that the search tests places against."""
    rows = [
        (x, y, h - gait.tall + 1, x + width, y + depth, h + height, hindrance)
        for others, hindrance in ((crowd.foes, BLOCK), (crowd.allies, PASS))
        for x, y, h, width, depth, height in bodies(others)
    ]
    for x, y, h in () if gait.flies else crowd.avoid + crowd.fog:
        # A foot may rest 2 plates below its pose, unless something has been laid over the surface.
        laid = board.column(x, y) >> max(h, 0) | (16 if gait.vehicle else 8)
        rows.append((x, y, h, x + 1, y + 1, h + (laid & -laid).bit_length() - 1, BLOCK))
    return np.array(rows, np.int32).reshape(-1, 7)
