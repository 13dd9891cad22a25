"""Wall-clock seconds."""

import math
import statistics
import time

SLOW = 1.5


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def median(work, repeats):
    return side_by_side([work], repeats)[0]


def side_by_side(works, repeats):
    """The median of each. They take turns, so that a noisy moment hits all alike, after one turn untimed."""
    turns = [[seconds(work) for work in works] for _ in range(repeats + 1)]
    return [statistics.median(times) for times in zip(*turns[1:], strict=True)]


def within(work, budget):
    """The median of as many runs as fit in the budget, less the first. A slow one is run just once."""
    times = [seconds(work)]
    while times[0] < SLOW and sum(times[1:]) < budget and len(times) < 30:
        times.append(seconds(work))
    return statistics.median(times[1:] or times)


def p99(times):
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]
