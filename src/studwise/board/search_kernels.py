"""The search for cheapest routes, compiled. It learns the graph as it goes, and keeps what it learnt."""

import numpy as np
from numpy.typing import NDArray

from studwise.board.codes import BLOCK, MOST_MOVES, OFFSET, TURN
from studwise.board.columns import call, kernel

Ints = NDArray[np.int32]
Longs = NDArray[np.int64]

X, Y, H, QUARTER, COST, TURNS, PARENT, KIND, STOP, ROW, GOAL, FIRST, LAST, ORDER = range(14)
"""The columns of `nodes`: a place, the latest search's notes on it, and its edges once they are known."""
NODE_COLUMNS = 16
GRID, GAIT, RULES, NODES, EDGES, SEARCHES, FOUND = range(7)
"""The entries of `counts`. The rules list a place's moves from FOUND on."""
BUCKETS = 1024
"""More than the dearest move costs."""
FULL = -1
ERA, PRICE, MASK = 44, 22, 2**22 - 1
"""A score has the search's number from bit ERA, the cost from bit PRICE, and the turns below that."""


@kernel("i8(i8, i8[:, ::1])")
def _slot(key: int, slots: Longs) -> int:
    """Where a key is, or belongs, in the hash table."""
    slot = key * 0x2545F4914F6CDD1D >> 32 & len(slots) - 1
    while slots[slot, 0] != key and slots[slot, 0] != 0:
        slot = slot + 1 & len(slots) - 1
    return slot


@kernel("void(i8[:, ::1], i8[:, ::1])")
def rehash(old: Longs, slots: Longs) -> None:
    for row in range(len(old)):
        if old[row, 0]:
            slot = _slot(old[row, 0], slots)
            slots[slot, 0], slots[slot, 1] = old[row, 0], old[row, 1]


@kernel("i8(i8, i8[:, ::1], i4[:, ::1], i8[::1])")
def _node_of(key: int, slots: Longs, nodes: Ints, counts: Longs) -> int:
    """The number of a place in the graph, which it joins if it is new."""
    slot = _slot(key, slots)
    if slots[slot, 0] == 0:
        node = counts[NODES]
        counts[NODES] += 1
        slots[slot, 0], slots[slot, 1] = key, node
        nodes[node, X], nodes[node, Y] = (key >> 28) - OFFSET, (key >> 14 & 16383) - OFFSET
        nodes[node, H], nodes[node, QUARTER] = key >> 2 & 4095, key & 3
    return int(slots[slot, 1])


@kernel("void(i8, i8[::1], i8[:, ::1], i4[:, ::1], i4[:, ::1])")
def _expand(node: int, counts: Longs, slots: Longs, nodes: Ints, edges: Ints) -> None:
    """Ask the rules for a node's edges."""
    x, y, h, quarter = nodes[node, X], nodes[node, Y], nodes[node, H], nodes[node, QUARTER]
    found = counts.ctypes.data + 8 * FOUND
    nodes[node, FIRST] = counts[EDGES]
    for move in range(call(counts[RULES], (counts[GRID], counts[GAIT], x, y, h, quarter, found))):
        edges[counts[EDGES], 0] = _node_of(counts[FOUND + 2 * move], slots, nodes, counts)
        edges[counts[EDGES], 1] = counts[FOUND + 2 * move + 1]
        counts[EDGES] += 1
    nodes[node, LAST] = counts[EDGES]


@kernel("i8(i4[:, ::1], i8, i8, i8, i8, i8)")
def _hindrance(others: Ints, x: int, y: int, h: int, wide: int, deep: int) -> int:
    """M10. Rows of `others` are west, south, lowest pose, east, north, past the highest, PASS or BLOCK."""
    worst = 0
    for row in range(len(others)):
        across = others[row, 0] - wide < x < others[row, 3] and others[row, 1] - deep < y < others[row, 4]
        if across and others[row, 2] <= h < others[row, 5]:
            worst = max(worst, others[row, 6])
    return worst


@kernel(
    "i8(i8[::1], i8[:, ::1], i4[:, ::1], i4[:, ::1], i4[:, ::1], i8[::1], i8[::1], i8, i4[:, ::1], i8, i8)"
)
def search(
    counts: Longs,
    slots: Longs,
    nodes: Ints,
    edges: Ints,
    queue: Ints,
    best: Longs,
    ends: Longs,
    sources: int,
    others: Ints,
    allowance: int,
    most: int,
) -> int:
    """Dijkstra's search with a bucket for each cost, from the first `sources` places of `ends`.

    Any further places are goals, which make it A*. `best` holds each node's cost and, to break ties, its
    turns, in one number that is lower than any from an earlier search, so that nothing needs clearing.
    It gives the number of nodes settled, or FULL if the arrays must grow first.
    """
    if counts[NODES] + len(ends) > len(nodes) or counts[EDGES] + sources > len(edges):
        return FULL
    counts[SEARCHES] += 1
    if counts[SEARCHES] >> 62 - ERA:
        counts[SEARCHES] = 1
        for node in range(len(nodes)):
            best[node], nodes[node, GOAL] = 0, 0
    visit, width, depth = counts[SEARCHES], counts[GAIT] & 255, counts[GAIT] >> 8 & 255
    # The queue's first rows hold each bucket's first and last entry; the rest are entries: node and next.
    for bucket in range(BUCKETS):
        queue[bucket, 0] = 0
    used, waiting, settled, estimate, arrived = BUCKETS, 0, 0, 0, False
    west = south = 4 * OFFSET
    east = north = -west
    for end in range(sources, len(ends)):
        node = _node_of(ends[end], slots, nodes, counts)
        nodes[node, GOAL] = visit
        wide, deep = (depth, width) if nodes[node, QUARTER] & 1 else (width, depth)
        x, y = 2 * nodes[node, X] + wide, 2 * nodes[node, Y] + deep
        west, east, south, north = min(west, x), max(east, x), min(south, y), max(north, y)
    for end in range(sources):
        edges[len(edges) - 1 - end, 0] = _node_of(ends[end], slots, nodes, counts)
        edges[len(edges) - 1 - end, 1] = 0

    # The search begins at no node, with a free edge to each source.
    node, score, first, last = -1, -visit << ERA, len(edges) - sources, len(edges)
    dearest = score + (min(allowance, MASK - BUCKETS) + 1 << PRICE)
    while True:
        for edge in range(first, last):
            # Unsigned indices spare Numba's test for negative ones.
            to, move = np.uint64(edges[np.uint64(edge), 0]), edges[np.uint64(edge), 1]
            to_score = score + (move >> 3 << PRICE) + (move >> 3) * (move & 7 == TURN)
            old = best[to]
            if to_score >= min(old, dearest):
                continue
            best[to] = to_score
            x, y, to_estimate = nodes[to, X], nodes[to, Y], to_score >> PRICE & MASK
            wide, deep = (depth, width) if nodes[to, QUARTER] & 1 else (width, depth)
            if old >> ERA != -visit:
                hindrance = _hindrance(others, x, y, nodes[to, H], wide, deep) if len(others) else 0
                nodes[to, ROW], nodes[to, STOP] = -1, node < 0 or hindrance == 0
                if hindrance == BLOCK and node >= 0:
                    best[to] = -visit << ERA
                    continue
            if west <= east:
                # No move takes the centre further than a stud, counting east and north together.
                x, y = 2 * x + wide, 2 * y + deep
                to_estimate += max(west - x, x - east, 0) + max(south - y, y - north, 0) >> 1
                estimate = to_estimate if node < 0 else estimate
            nodes[to, COST], nodes[to, TURNS] = to_score >> PRICE & MASK, to_score & MASK
            nodes[to, PARENT], nodes[to, KIND] = node, move & 7
            if old >> PRICE != to_score >> PRICE or nodes[to, ROW] >= 0:
                if used == len(queue):
                    return FULL
                bucket = to_estimate & BUCKETS - 1
                queue[used, 0], queue[used, 1] = to, 0
                if queue[bucket, 0]:
                    queue[queue[bucket, 1], 1] = used
                else:
                    queue[bucket, 0] = used
                queue[bucket, 1] = used
                used, waiting = used + 1, waiting + 1

        while waiting and not arrived and not queue[estimate & BUCKETS - 1, 0]:
            estimate += 1
        entry = queue[estimate & BUCKETS - 1, 0]
        if not entry or settled >= most:
            return settled
        node, queue[estimate & BUCKETS - 1, 0], waiting = queue[entry, 0], queue[entry, 1], waiting - 1
        if nodes[node, ROW] < 0:
            nodes[node, ROW], nodes[settled, ORDER], settled = settled, node, settled + 1
        arrived |= nodes[node, GOAL] == visit and nodes[node, STOP] != 0
        if nodes[node, LAST] == 0:
            if counts[NODES] + MOST_MOVES > len(nodes) or counts[EDGES] + MOST_MOVES + sources > len(edges):
                return FULL
            _expand(node, counts, slots, nodes, edges)
        score, first, last = best[node], nodes[node, FIRST], nodes[node, LAST]


@kernel("void(i4[:, ::1], i4[:, ::1], i4[:, ::1])")
def collect(nodes: Ints, corners: Ints, table: Ints) -> None:
    """Copy the settled nodes' columns up to STOP, as poses, and with parents as rows of the table."""
    for row in range(len(table)):
        node = nodes[row, ORDER]
        for column in range(STOP + 1):
            table[row, column] = nodes[node, column]
        table[row, X] -= corners[nodes[node, QUARTER], 0]
        table[row, Y] -= corners[nodes[node, QUARTER], 1]
        if nodes[node, PARENT] >= 0:
            table[row, PARENT] = nodes[nodes[node, PARENT], ROW]
