"""The same fight many times over, on every core."""

import gc
import os
import pickle
import secrets
import signal
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

from studwise.bots.fights import Fight, play_fight, staged
from studwise.bots.playing import Bot
from studwise.bots.report import Report, summed_up
from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.game.game import Game
from studwise.game.slips import refuse_a_name
from studwise.model.state import State

MOST_RUNS = 100_000
BATCH = 5
RUNS_TO_A_CORE = 100
"""Fewer are over before another process has started."""

_Arena = tuple[State, int, Mapping[str, Bot] | None]
_arena: _Arena | None = None


def simulate(
    state: State | Game,
    runs: int = 1000,
    seed: int | None = None,
    *,
    bots: Mapping[str, Bot] | None = None,
    from_starts: bool = True,
    cores: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Each fight has its own dice, so a seed gives the same report on any number of cores.

    `progress` is told how many fights are done, and cancels the rest by raising.
    """
    refuse_a_name(state, "simulate")
    if not 1 <= runs <= MOST_RUNS:
        raise Refused(f"Ask for between 1 and {MOST_RUNS:,} fights")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    state = staged(state.state if isinstance(state, Game) else state, from_starts)
    _check_sides(state, bots or {})
    cores = (cores or min(_cores(), -(-runs // RUNS_TO_A_CORE))) if _can_travel(bots) else 1
    batches = [range(first, min(first + BATCH, runs)) for first in range(0, runs, BATCH)]
    fights: list[Fight] = []
    with closing(_shared_out((state, seed, bots), batches, cores - 1)) as played:
        for batch in played:
            fights += batch
            if progress:
                progress(len(fights))
    return summed_up(state, fights, seed)


def _check_sides(state: State, bots: Mapping[str, Bot]) -> None:
    """A misspelt side would leave the built-in bot playing, and a report that looks right."""
    for side in bots:
        if side not in state.sides:
            raise Refused(f"There is no side {side!r} for a bot; there are: {', '.join(state.sides)}")


def _can_travel(bots: Mapping[str, Bot] | None) -> bool:
    """A lambda or a nested function cannot be sent to another process."""
    try:
        pickle.dumps(bots)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


def _shared_out(arena: _Arena, batches: list[range], others: int) -> Generator[list[Fight], None, None]:
    """This process plays too, and tops up the others' work between its own batches."""
    if not others:
        yield from (_play(arena, batch) for batch in batches)
        return
    with ProcessPoolExecutor(others, get_context("spawn"), _settle_in, (arena,)) as pool:
        given: list[Future[list[Fight]]] = []
        try:
            while batches:
                while len(batches) > 1 and len(given) < 3 * others:
                    given.append(pool.submit(_play_here, batches.pop()))
                yield _play(arena, batches.pop())
                for done in [future for future in given if future.done()]:
                    given.remove(done)
                    yield done.result()
            yield from (future.result() for future in given)
        finally:
            pool.shutdown(cancel_futures=True)


def _play(arena: _Arena, numbers: range) -> list[Fight]:
    state, seed, bots = arena
    collecting = gc.isenabled()
    gc.disable()  # A fight makes many thousands of objects, and no cycles worth looking for.
    try:
        return [play_fight(state, Dice(f"{seed}/{number}"), bots) for number in numbers]
    finally:
        if collecting:
            gc.enable()


def _settle_in(arena: _Arena) -> None:
    global _arena
    _arena = arena
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the first process, which then stops this.


def _play_here(numbers: range) -> list[Fight]:
    assert _arena is not None
    return _play(_arena, numbers)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 61)  # The most that a pool can have on Windows.
