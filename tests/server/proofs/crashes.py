"""Killed at any moment, the table keeps every command that it acknowledged: none twice, none by half."""

import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from websockets.exceptions import ConnectionClosed

from studwise.model.commands.characters import Award
from studwise.model.commands.table import Say
from tests.server.inside import saved, yard
from tests.server.running import Server


class Counter:
    """Plays its numbered commands as fast as it may, and knows how many were acknowledged."""

    def __init__(self, client, command):
        self.client, self.command, self.done = client, command, 0

    def step(self):
        self.client.insist(self.command(self.done), id=f"step {self.done}")
        self.done += 1

    def run_until_killed(self):
        with suppress(ConnectionClosed):
            for _ in range(10_000):
                self.step()


def points(page):
    return [page.view["figures"][hero]["standing"]["sheet"]["character_points"] for hero in page.heroes]


def prove(folder, kills, seed):
    chance, path, unanswered = random.Random(seed), saved(folder, yard().state), 0
    with Server(folder) as server, ThreadPoolExecutor(2) as threads:
        gm, ann = server.gm(), server.join("Ann")
        (start,) = set(points(gm))
        # One award is an event for each hero, so half of one would leave them unequal.
        awards, chat = Counter(gm, lambda _: Award(character_points=1)), Counter(ann, lambda n: Say(str(n)))
        for _ in range(kills):
            playing = [threads.submit(counter.run_until_killed) for counter in (awards, chat)]
            time.sleep(chance.uniform(0.005, 0.3))
            server.kill()
            for counter in playing:
                counter.result()
            server.start()
            gm.connect(), ann.connect()
            (stored,) = {have - start for have in points(gm)}
            assert stored in (awards.done, awards.done + 1)
            unanswered += stored - awards.done
            awards.step(), chat.step()  # The resends.
            assert set(points(gm)) == {start + awards.done}
        said = [line["text"] for line in ann.whole_log() if line["kind"] == "chat"]
        assert said == [str(number) for number in range(chat.done)]
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        assert db.execute("SELECT count(*) FROM entries").fetchone() == (1 + awards.done + chat.done,)
    return {
        "kills": kills,
        "commands": awards.done + chat.done,
        "stored but not yet acknowledged": unanswered,
    }
