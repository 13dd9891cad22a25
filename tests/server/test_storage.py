"""The campaign file."""

import hashlib
import json
import sqlite3
import zlib
from contextlib import closing

import pytest

from studwise.board.board import Board
from studwise.errors import Malformed, Refused
from studwise.game.game import Game
from studwise.model.commands.movement import Move, Place
from studwise.model.commands.table import Rewind, Say, Undo
from studwise.model.commands.workshop import AddScene, DescribeScene, ErasePieces
from studwise.model.value import replace
from studwise.server.storage import backups, format
from studwise.server.storage.campaign import verify
from studwise.server.storage.home import Home
from tests.scenes import block


@pytest.fixture
def home(tmp_path):
    with closing(Home(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def played(home, drawn):
    """A closed campaign, in which Pia has walked to c."""
    with closing(home.open(home.create(drawn.state))) as campaign:
        campaign.game.play(Move("pia", drawn.pose("c")))
    return campaign


def snapshot(campaign):
    slices = 1
    campaign.journal.write_some_snapshot(campaign.game.state)
    while campaign.journal.snapshot_due:
        campaign.journal.write_some_snapshot(campaign.game.state)
        slices += 1
    return slices


def alter(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def test_a_commit_waits_for_the_disk(home, played):
    with closing(home.open(played.id)) as campaign:
        pragmas = [
            campaign.journal.db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]


def test_entries_and_states_read_back_the_same(home, drawn):
    commands = [
        Move("pia", drawn.pose("c")),
        Say("/roll 4D"),
        AddScene("Cellar"),
        DescribeScene(explored=True),
        Undo(),
    ]
    with closing(home.open(home.create(drawn.state))) as campaign:
        entries = [campaign.game.play(command) for command in commands[:-1]]
        explored = campaign.game.state
        snapshot(campaign)
        entries.append(campaign.game.play(commands[-1]))
    with closing(home.open(campaign.id)) as again:
        assert [again.journal.entry(entry.number) for entry in entries] == entries
        assert again.game.state == campaign.game.state
        assert again.journal.snapshot(4) == explored


@pytest.mark.parametrize("damage", ["DELETE FROM snapshots", "UPDATE snapshots SET body = x'00'"])
def test_snapshots_are_disposable(home, played, damage):
    with closing(home.open(played.id)) as campaign:
        snapshot(campaign)
    alter(played.path, f"{damage} WHERE number > 0")
    with closing(home.open(played.id)) as campaign:
        assert campaign.game.state == played.game.state


def test_a_snapshot_stores_only_the_chunks_that_changed(home, drawn):
    board = Board.of(block(x, y, 0) for x in range(64) for y in range(64))
    state = replace(drawn.state, scene=replace(drawn.state.scene, board=board), figures={})
    with closing(home.open(home.create(state))) as campaign:
        campaign.game.play(ErasePieces((min(board.pieces),)))
        changes = campaign.journal.db.total_changes
        snapshot(campaign)
        assert campaign.journal.db.total_changes - changes < 8 < len(board.chunks)
    with closing(home.open(campaign.id)) as again:
        assert again.journal.snapshot(1) == campaign.game.state


def test_a_snapshot_is_written_in_slices_with_moves_in_between(home, drawn, monkeypatch):
    monkeypatch.setattr("studwise.server.storage.journal.SLICE_SECONDS", 0)
    with closing(home.open(home.create(drawn.state))) as campaign:
        campaign.game.play(AddScene("Cellar"))
        then = campaign.game.state
        campaign.journal.write_some_snapshot(then)
        campaign.game.play(Move("pia", drawn.pose("c")))
        assert snapshot(campaign) > 2
    with closing(home.open(campaign.id)) as again:
        assert (again.journal.snapshot(1), again.game.state) == (then, campaign.game.state)


@pytest.mark.parametrize(
    ("trouble", "mended", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 1000000", "disk is full"),
        ("query_only = 1", "query_only = 0", "readonly"),
    ],
)
def test_a_command_that_cannot_be_stored_is_refused_and_play_goes_on(
    home, played, drawn, trouble, mended, cause
):
    with closing(home.open(played.id)) as campaign:
        campaign.journal.db.execute(f"PRAGMA {trouble}")
        with pytest.raises(Refused, match=f"could not be saved, so nothing has changed .*{cause}"):
            campaign.game.play(Say("🧱" * 2000))
        snapshot(campaign)
        assert campaign.journal.last().number == 1
        campaign.journal.db.execute(f"PRAGMA {mended}")
        campaign.game.play(Place("pia", drawn.pose("d")))
        snapshot(campaign)
    with closing(home.open(played.id)) as again:
        assert again.game.state == campaign.game.state
        assert "🧱" not in str(again.journal.log_page(gm=True))


def test_a_campaign_is_open_in_one_place_at_a_time(home, played):
    with closing(home.open(played.id)), pytest.raises(Refused, match="already being played"):
        home.open(played.id)
    home.open(played.id).close()


DAMAGE = {
    "newer Studwise": lambda path: alter(path, "PRAGMA user_version = 999"),
    "not a Studwise campaign": lambda path: path.write_bytes(b""),
    "damaged.*not a database": lambda path: path.write_bytes(b"Dear diary" * 100),
    "damaged.*malformed": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "damaged.*validation": lambda path: alter(
        path, "UPDATE entries SET body = replace(body, 'Moved', 'Mvoed')"
    ),
    "damaged.*start": lambda path: alter(path, "DELETE FROM parts"),
    "damaged.*order": lambda path: alter(
        path, """UPDATE entries SET body = replace(body, '"parent":0', '"parent":1')"""
    ),
}


@pytest.mark.parametrize("words", DAMAGE)
def test_a_damaged_or_newer_file_is_named_and_left_untouched(home, played, words):
    backups.back_up(played.path, home.backups)
    DAMAGE[words](played.path)
    before = hashlib.sha256(played.path.read_bytes()).digest()
    with pytest.raises(Malformed, match=rf"test\.campaign .*{words}.*studwise restore"):
        home.open(played.id)
    with pytest.raises(Malformed, match=f"^upload .*{words}"):
        verify(played.path, "upload")
    assert hashlib.sha256(played.path.read_bytes()).digest() == before


def test_a_backup_with_a_trigger_in_it_is_refused(played):
    alter(played.path, "CREATE TRIGGER spoil AFTER INSERT ON entries BEGIN DELETE FROM picks; END")
    with pytest.raises(Malformed, match="more than tables"):
        verify(played.path, "upload")


def test_an_older_format_is_backed_up_and_then_upgraded_on_reading(home, played, drawn, monkeypatch):
    def renamed(data, old, new):
        return json.loads(json.dumps(data).replace(f'"{old}"', f'"{new}"'))

    alter(played.path, "UPDATE entries SET body = replace(body, '\"Moved\"', '\"Stepped\"')")
    ((start,),) = alter(played.path, "SELECT body FROM snapshots")
    alter(
        played.path,
        "UPDATE snapshots SET body = ?",
        zlib.compress(zlib.decompress(start).replace(b'"stock"', b'"heap"', 1)),
    )
    upgrade = format.Upgrade(
        event=lambda event: renamed(event, "Stepped", "Moved"),
        start=lambda state: {"stock" if key == "heap" else key: field for key, field in state.items()},
        tables=("CREATE TABLE added (x)",),
    )
    monkeypatch.setattr(format, "UPGRADES", [*format.UPGRADES, upgrade])
    for _ in range(2):
        with closing(home.open(played.id)) as campaign:
            assert campaign.game.state == played.game.state
            campaign.game.play(Say("in the new format"))
    (backup,) = backups.backups_of(played.id, home.backups)
    assert "before-format" in backup.name
    assert alter(backup, "PRAGMA user_version") == [(format.current() - 1,)]
    assert alter(played.path, "SELECT count(*) FROM entries WHERE body LIKE '%Stepped%'") == [(1,)]
    assert alter(played.path, "SELECT * FROM added") == []


def test_only_the_latest_rolling_backups_are_kept(home, played):
    home.backups.mkdir()
    old = [home.backups / f"test.2020-01-{day:02}-000000.campaign" for day in range(1, 15)]
    kept = [
        home.backups / "test.2019-01-01-000000-before-format-2.campaign",
        home.backups / "test-2.2019.campaign",
    ]
    for path in (*old, *kept):
        path.touch()
    latest = backups.back_up(played.path, home.backups)
    assert set(home.backups.iterdir()) == {latest, *old[-9:], *kept}
    assert verify(latest, "backup") == "Test"


def test_playing_makes_a_rolling_backup(server):
    server.gm()
    server.table.upkeep.stop()
    (backup,) = server.table.home.backups.iterdir()
    assert verify(backup, "backup") == "Test"


def test_the_gm_can_rewind_past_any_snapshot(home, drawn):
    twin = Game(drawn.state)
    with closing(home.open(home.create(drawn.state))) as campaign:
        for number in range(150):
            for game in (campaign.game, twin):
                game.play(Place("pia", drawn.pose("acd"[number % 3])))
            if campaign.journal.snapshot_due:
                snapshot(campaign)
    with closing(home.open(campaign.id)) as again:
        for moment in (149, 100, 51, 2, 0, 150):
            again.game.play(Rewind(moment)), twin.play(Rewind(moment))
            assert again.game.state == twin.state
