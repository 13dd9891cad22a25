"""Sizes, rates and pages that stall."""

import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from studwise.model.commands.table import Say
from studwise.server.limits import Limits
from tests.server.inside import Inside
from tests.server.running import Failure


def test_a_players_large_message_is_refused_in_words(server):
    ann = server.join("Ann")
    with pytest.raises(Failure, match="too large; the most is 64,000 bytes"):
        ann.play({"type": "Say", "text": "x" * 70_000})
    ann.play(Say("still here"))


def test_a_huge_message_closes_the_socket(server):
    gm = server.gm()
    with pytest.raises(ConnectionClosed):
        gm.play({"type": "Say", "text": "x" * 5_000_000})
    assert server.last.number == 0


def test_a_malformed_command_is_told_what_is_wrong(server):
    with pytest.raises(Failure, match=r"Move\.to\.3: Input should be 'N', 'E', 'S' or 'W'"):
        server.gm().play({"type": "Move", "figure": "pia", "to": [1, 1, 1, "up"]})


def test_a_flood_is_refused_and_others_play_on(tmp_path, drawn):
    with Inside(tmp_path, drawn.state, Limits(per_second=20, burst=5)) as server:
        gm, ann = server.gm(), server.join("Ann")
        with pytest.raises(Failure, match="too fast"):
            for _ in range(200):
                ann.ask("Ping")
        gm.play(Say("unbothered"))
        ann.insist(Say("sorry"))
        assert 429 in {server.request("GET", "api/backups").status_code for _ in range(40)}


def test_bodies_are_limited_by_who_sends_them(tmp_path, drawn):
    with Inside(tmp_path, drawn.state, Limits(message_bytes=1000, upload_bytes=5000)) as server:
        for token, size, most in (
            ("", 2000, "1,000"),
            (server.seat("Ann"), 2000, "1,000"),
            (None, 6000, "5,000"),
        ):
            reply = server.request("POST", "api/models/scene", token, files={"files": ("a.ldr", b"0" * size)})
            assert (reply.status_code, reply.json()["reason"]) == (
                413,
                f"That is too large; the most is {most} bytes",
            )
        unannounced = iter([b" " * 2000])
        assert server.request("POST", "api/join", server.invitation, content=unannounced).status_code == 413


def test_a_socket_that_never_says_hello_is_closed(tmp_path, drawn):
    with (
        Inside(tmp_path, drawn.state, Limits(hello_seconds=0.01)) as server,
        connect(f"ws://127.0.0.1:{server.port}/api/socket", proxy=None) as silent,
        pytest.raises(ConnectionClosed),
    ):
        silent.recv(30)


def test_a_seat_keeps_only_its_newest_sockets(server):
    pages = [server.gm() for _ in range(9)]
    with pytest.raises(ConnectionClosed):
        pages[0].catch_up()
    assert len(server.table.visitors) == 8


def test_a_stalled_page_is_dropped_and_holds_up_nobody(tmp_path, drawn):
    with Inside(tmp_path, drawn.state, Limits(per_second=1e9, burst=10**9, queued_messages=20)) as server:
        gm, narrow = server.gm(), socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        asleep = server.connect(server.seat("Ann"), sock=narrow, max_queue=1, ping_interval=None)
        gm.catch_up()
        for _ in range(5000):
            gm.play(Say("🧱" * 2000))
            if not gm.people[1]["online"]:
                break
        assert not gm.people[1]["online"]
        asleep.options = {}
        asleep.connect()
        assert json.dumps(asleep.lines[-1]) == json.dumps(gm.lines[-1])


@pytest.mark.parametrize("path", ["", "assets/page.js", "api/parts", "nothing", "api/nothing"])
def test_every_answer_carries_the_strict_policy(tmp_path, drawn, monkeypatch, path):
    (tmp_path / "client" / "assets").mkdir(parents=True)
    (tmp_path / "client" / "index.html").write_text("<!doctype html>")
    (tmp_path / "client" / "assets" / "page.js").write_text("// " * 1000)
    monkeypatch.setenv("STUDWISE_CLIENT", str(tmp_path / "client"))
    with Inside(tmp_path, drawn.state) as server:
        reply = server.request("GET", path, "")
        assert server.request("GET", "%2e%2e/table.sqlite", "").status_code == 404
    policy = reply.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy and "*" not in policy
    assert reply.headers["X-Content-Type-Options"] == "nosniff" and "set-cookie" not in reply.headers
    if path.endswith(".js"):
        assert reply.headers["Content-Encoding"] == "gzip" and "immutable" in reply.headers["Cache-Control"]
        assert "javascript" in reply.headers["Content-Type"]
