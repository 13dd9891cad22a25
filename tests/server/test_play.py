"""`studwise play`, `backup` and `restore`."""

import json
import signal
import socket
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from studwise.cli import run
from studwise.model.commands.table import Say
from studwise.model.value import replace
from studwise.server import network
from studwise.server.choosing import choose
from studwise.server.storage.home import Home
from tests.server.inside import saved
from tests.server.running import Failure, Server
from tests.server.test_routes import BRICK, TOWER


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    """All of the command but the serving. Gives its exit code and what it printed."""
    monkeypatch.setattr("studwise.server.serving.serve", lambda *arguments: None)

    def playing(*arguments):
        code = run(
            [
                "play",
                "--host",
                "127.0.0.1",
                "--port",
                "0",
                "--data",
                str(tmp_path),
                "--no-browser",
                *arguments,
            ]
        )
        return code, "".join(capsys.readouterr())

    return playing


def opened(folder, wanted=None, setting=None, new=False):
    with closing(Home(folder)) as home:
        campaign, remark = choose(home, wanted and str(wanted), setting and str(setting), new, None)
        campaign.close()
    return campaign.id, remark


def test_the_real_command_serves_resumes_and_keeps_its_campaign_to_itself(tmp_path, play):
    with Server(tmp_path) as server:
        lines = server.output.splitlines()
        assert "#gm=" in lines[0] and "#join=" in lines[1] and "█" in lines[2]
        gm, ann = server.gm(), server.join("Ann")
        ann.ask("Pick", figure=ann.heroes[0])
        ann.play(Say("hello"))
        code, printed = play()
        assert code == 2 and "already being played" in printed and printed.count("\n") == 1
        assert server.output.splitlines() == lines, "nothing is logged, least of all a key"
        view = dict(ann.view)
        server.restart()
        gm.connect(), ann.connect()
        assert (ann.view, ann.texts[-1]) == (view, "hello") and "Resumed" in server.output
        if sys.platform != "win32":
            assert server.request("GET", "api/print/rules").is_success
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 0 and "Traceback" not in server.output


@pytest.mark.skipif(
    sys.platform != "linux", reason="limits the file size of another process, as only Linux can"
)
def test_play_goes_on_once_a_full_disk_is_mended(tmp_path, drawn):
    import resource

    saved(tmp_path, drawn.state)
    with Server(tmp_path) as server:
        gm = server.gm()
        gm.play(Say("before"))
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        with pytest.raises(Failure, match="could not be saved, so nothing has changed"):
            gm.play(Say("lost"), id="again")
        gm.connect()
        assert server.request("GET", "api/backup").json()["reason"].startswith("That could not be saved")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        gm.play(Say("after"), id="again")
        server.restart()
        gm.connect()
        assert gm.texts == ["before", "after"]


def test_which_campaign_is_opened(tmp_path):
    data, tower = tmp_path / "data", tmp_path / "tower.ldr"
    tower.write_bytes(TOWER)
    yard, _ = opened(data)
    first, _ = opened(data, tower)
    assert yard != first == opened(data)[0] == opened(data, tmp_path / "data" / ".." / "tower.ldr")[0]
    assert opened(data, "scrapyard")[0] == yard == opened(data)[0]
    afresh, _ = opened(data, tower, new=True)
    assert first != afresh == opened(data, tower)[0]

    tower.write_bytes(TOWER + BRICK.format(2, -48).encode())
    resumed, remark = opened(data)
    assert resumed == afresh and "tower.ldr has changed" in remark
    taller, remark = opened(data, tower)
    assert taller not in (first, afresh) and "tower.ldr has changed" in remark

    (tmp_path / "mine.toml").write_text('extends = "space-bricks"\nname = "Mine"')
    mine, remark = opened(data, tower, tmp_path / "mine.toml")
    assert mine != taller and "another setting" in remark
    assert opened(data, tower, tmp_path / "mine.toml")[0] == opened(data, tower)[0] == mine


@pytest.mark.parametrize("given", ["raid", "raid/scenario.toml"])
def test_a_change_to_a_scenarios_map_is_noticed_and_one_beside_it_is_not(tmp_path, given):
    (tmp_path / "raid" / "maps").mkdir(parents=True)
    (tmp_path / "raid" / "scenario.toml").write_text('[scenes.a]\nname = "A"\nmap = "maps/tower.ldr"')
    (tmp_path / "raid" / "maps" / "tower.ldr").write_bytes(TOWER)
    first, _ = opened(tmp_path / "data", tmp_path / given)
    (tmp_path / "raid" / "other.ldr").write_bytes(TOWER)
    assert opened(tmp_path / "data", tmp_path / given)[0] == first
    (tmp_path / "raid" / "maps" / "tower.ldr").write_bytes(TOWER + BRICK.format(2, -48).encode())
    assert opened(tmp_path / "data", tmp_path / given)[0] != first


def test_mistakes_are_one_line(play):
    with closing(socket.create_server(("127.0.0.1", 0))) as busy:
        mistakes = {
            "is in use": ["--port", str(busy.getsockname()[1])],
            "scrapyard": ["scrapyrad"],
            "not a plain address": ["--public-url", "example.org"],
        }
        for words, arguments in mistakes.items():
            code, printed = play(*arguments)
            assert code == 2 and words in printed and printed.count("\n") == 1, printed


def test_the_usual_port_gives_way_to_the_next(monkeypatch):
    with closing(socket.create_server(("127.0.0.1", 0))) as busy:
        monkeypatch.setattr(network, "USUAL_PORT", busy.getsockname()[1])
        with closing(network.listen("127.0.0.1", None)) as listener:
            assert listener.getsockname()[1] > network.USUAL_PORT


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0, 0))])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert network.home_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_new_links_close_the_old_and_a_title_cannot_steer_the_terminal(tmp_path, drawn, play):
    saved(tmp_path, replace(drawn.state, title="Yard\x1b[2J"))
    _, printed = play("--public-url", "https://example.org/bricks")
    assert "https://example.org/bricks/#join=" in printed and "Yard\\x1b[2J" in printed
    key = printed.partition("#gm=")[2].split()[0]
    for arguments, works in (([], True), (["--new-links"], False)):
        play(*arguments)
        with closing(Home(tmp_path)) as home:
            assert bool(home.seats.opened_by(key)) == works


def test_backup_and_restore(tmp_path, drawn, capsys):
    here, there, file = (
        ["--data", str(tmp_path / "a")],
        ["--data", str(tmp_path / "b")],
        tmp_path / "Zoë #1%20.campaign",
    )
    assert run(["backup", str(file), *here]) == 2 and "no campaigns" in capsys.readouterr().err
    with closing(Home(tmp_path / "a")) as home, closing(home.open(home.create(drawn.state))) as campaign:
        campaign.game.play(Say("in play"))
        assert run(["backup", str(file), *here]) == 0
    assert run(["backup", str(file), *here]) == 2 and "exists already" in capsys.readouterr().err
    assert run(["restore", str(file), *there]) == run(["restore", str(file), *there]) == 0
    capsys.readouterr()
    assert run(["backup", "--list", "--json", *there]) == 0
    assert [card["id"] for card in json.loads(capsys.readouterr().out)["campaigns"]] == ["test-2", "test"]
    with closing(Home(tmp_path / "b")) as home, closing(home.open("test")) as restored:
        assert restored.journal.last() == campaign.journal.last()
    file.write_text("Dear diary" * 100)
    assert run(["restore", str(file), *there]) == 2 and f"{file} is damaged" in capsys.readouterr().err
