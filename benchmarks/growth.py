"""Ten times the pieces, in time and in memory."""

import gc
import statistics
import threading
import tracemalloc
from contextlib import contextmanager, suppress
from functools import partial

import psutil

from benchmarks.bench import SIZES
from benchmarks.report import at_most, megabytes, under
from benchmarks.timing import seconds
from studwise import Dice, Game, Move, Smash
from studwise.board.board import Board
from studwise.game.feed import Feed
from studwise.model.commands.workshop import DescribeScene, Lay
from studwise.model.seat import GM, Seat
from studwise.model.value import replace
from studwise.server.storage.journal import SqliteJournal

PLAYER = Seat("player", "Player", "player")


def run(bench):
    usual, large = (bench.town(pieces) for pieces in SIZES[1:])
    for title, prepare in WORKS.items():
        # Each work is prepared anew every time, so that it finds nothing left from the time before.
        turns = [
            [seconds(_collected(prepare(bench, town))) for town in (large, usual)]
            for _ in range(bench.repeats(5))
        ]
        we, they = map(statistics.median, zip(*turns, strict=True))
        other = f"{len(usual.pieces):,}"
        yield at_most(f"{title}, {len(large.pieces):,} pieces", we, other, they, 10)
        we, they = (_peak_memory(prepare(bench, town)) for town in (large, usual))
        yield at_most("The memory that it takes", we, other, they, 10, megabytes)
    yield _server_memory(bench, large)


def _importing(bench, town):
    assert town.text
    return town.imported


def _joining(bench, town):
    scene = town.state.scene
    unseen = replace(scene, board=Board.of(scene.board.pieces.values(), scene.board.extent))
    return partial(Feed(Game(replace(town.state, scene=unseen))).follow, PLAYER)


def _saving(bench, town):
    return partial(SqliteJournal.create, bench.folder() / "campaign", town.state)


def _editing(bench, town):
    return _told(Game(town.state), Lay("thin_wall", town.cell(-6, 4), town.cell(6, 4)))


def _smashing(bench, town):
    state, seed = town.last_blow
    return _told(Game(state, Dice(seed)), Smash(town.hero, town.wall))


def _exploring(bench, town):
    game = Game(town.state)
    game.play(DescribeScene(explored=True))
    return _told(game, Move(town.hero, town.pose(6, 0)))


WORKS = {
    "Import": _importing,
    "The first player joins": _joining,
    "Save a whole campaign": _saving,
    "Edit: lay a wall": _editing,
    "Smash a wall": _smashing,
    "Fog: walk to the end of a wall": _exploring,
}


def _told(game, command):
    """Playing a command, and working out what the GM and a player are told of it."""
    feed = Feed(game)
    followers = [feed.follow(seat)[0] for seat in (GM, PLAYER)]
    return lambda: feed.advance(game.play(command), followers)


def _collected(work):
    gc.collect()
    return work


def _peak_memory(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _server_memory(bench, town):
    with bench.server(bench.file_of(town)) as server, _watching(server.process.pid) as sizes:
        gm = server.gm()
        for number in range(5):
            server.join(f"Player {number}")
        hero = gm.heroes[0]
        for command in (*town.gathering(gm.heroes), Smash(hero, town.wall), DescribeScene(explored=True)):
            gm.play(command)
        gm.play(Move(hero, town.pose(0, -2)))
    work = f"The server's peak memory, {len(town.pieces):,} pieces and 6 clients"
    return under(work, max(sizes), 500e6, megabytes)


@contextmanager
def _watching(pid):
    """The resident size of a process with its workers, every 50 ms."""
    process, sizes, over = psutil.Process(pid), [], threading.Event()

    def watch():
        while not over.wait(0.05):
            with suppress(psutil.NoSuchProcess):
                sizes.append(sum(one.memory_info().rss for one in [process, *process.children(True)]))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield sizes
    finally:
        over.set()
