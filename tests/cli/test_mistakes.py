import errno
import socket

import pytest

from studwise.cli import run
from studwise.server import network


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds 4D --vs hard", "a die code or one of: very easy"),
        ("odds 4D --vs 10 --helper 3D", "--helper goes with --build"),
        ("backup --data typo", "there is no such folder"),
        ("backup --data file", "file is a file"),
        ("simulate scrapyard --setting file", "file"),
    ],
)
def test_a_mistake_is_one_line_and_leaves_nothing_behind(line, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert run(line.split()) == 2
    (complaint,) = capsys.readouterr().err.splitlines()
    assert cause in complaint
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_simulate_plays_by_another_setting(tmp_path, capsys):
    setting = tmp_path / "mine.toml"
    setting.write_text('extends = "space-bricks"\nheroes.pia.name = "Pippa"', "utf-8")
    assert run(["simulate", "scrapyard", "--runs", "1", "--json", "--setting", str(setting)]) == 0
    assert "Pippa" in capsys.readouterr().out


def test_a_usual_port_that_the_system_has_set_aside_is_passed_over(monkeypatch):
    create_server, tried = socket.create_server, []

    def all_but_the_usual(address, family):
        tried.append(address[1])
        if address[1] == network.USUAL_PORT:
            raise PermissionError(errno.EACCES, "forbidden")
        return create_server(("127.0.0.1", 0), family=family)

    monkeypatch.setattr(socket, "create_server", all_but_the_usual)
    network.listen("127.0.0.1", None).close()
    assert tried == [network.USUAL_PORT, network.USUAL_PORT + 1]
