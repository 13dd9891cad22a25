"""The short form of each proof."""

import gc
from contextlib import closing

from studwise.server.storage.home import Home
from studwise.server.storage.journal import SNAPSHOT_EVERY, SqliteJournal
from tests.server.inside import Inside
from tests.server.proofs import connections, crashes, fuzz, long_game


def test_no_acknowledged_command_is_lost_in_a_crash(tmp_path):
    assert crashes.prove(tmp_path, kills=3, seed=1)["commands"] >= 6


def test_every_page_ends_with_the_servers_view(tmp_path):
    assert connections.prove(tmp_path, commands=480, seed=1)["stored"] > 50


def test_the_socket_answers_anything_in_words(tmp_path):
    figures = fuzz.prove(tmp_path, messages=2000, seed=1)
    assert figures["carried out"] > 100 and figures["refused"] > 100


def test_a_long_game_holds_no_more_and_replays_no_more(tmp_path, monkeypatch):
    def objects():
        gc.collect()
        return len(gc.get_objects())

    with Inside(tmp_path, long_game.crowd()) as server:
        pages = [*(server.join(f"Player {n}", f"hero{n}") for n in range(long_game.PLAYERS)), server.gm()]
        long_game.play(pages, range(180))
        early = objects()
        long_game.play(pages, range(180, 600))
        assert objects() - early < 420  # Under one for each command.
        played = server.state
    read, reading = [], SqliteJournal._read
    monkeypatch.setattr(
        SqliteJournal, "_read", lambda self, number: read.append(number) or reading(self, number)
    )
    with closing(Home(tmp_path)) as home, closing(home.open(home.ids()[0])) as campaign:
        assert campaign.game.state == played
    assert len(read) < 2 * SNAPSHOT_EVERY
