"""The real `studwise play` on 127.0.0.1, and clients that talk to it as a page does."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
from pydantic_core import to_jsonable_python
from websockets.sync.client import connect

from studwise.formats.toml import adapter

PATIENCE = 180
"""Seconds. The first start on a machine compiles the board's kernels."""


class Failure(Exception):
    """The server said no."""


class Mirror:
    """What a page holds, kept as the page keeps it."""

    def __init__(self):
        self.view, self.pieces, self.lines, self.progress = {}, {}, [], []
        self.you = self.people = self.campaign = self.goodbye = None
        self.can_undo = self.can_redo = False

    def take(self, message):
        match message["type"]:
            case "Welcome":
                self.view, self.lines, self.campaign = (
                    message["view"],
                    message["log"]["lines"],
                    message["campaign"],
                )
            case "Update":
                self.view |= message["fields"]
                for name, items in message["items"].items():
                    merged = self.view[name] | items
                    self.view[name] = {key: item for key, item in merged.items() if item is not None}
                self.lines += [line for line in message["lines"] if line["text"]]
            case "Progress":
                self.progress.append(message)
            case "Goodbye":
                self.goodbye = message["reason"]
        for name in ("you", "people", "can_undo", "can_redo"):
            setattr(self, name, message.get(name, getattr(self, name)))
        if changes := message.get("pieces"):
            self._change_pieces(changes)

    def _change_pieces(self, changes):
        if changes["fresh"]:
            self.pieces = {}
        for id in changes["removed"]:
            del self.pieces[id]
        for id, shape, *rest in changes["rows"]:
            self.pieces[id] = (changes["shapes"][shape], *rest)

    @property
    def heroes(self):
        return [id for id, figure in self.view["figures"].items() if figure["side"] == "heroes"]

    @property
    def texts(self):
        return [line["text"] for line in self.lines]


def as_json(thing):
    return (
        to_jsonable_python(thing)
        if isinstance(thing, dict)
        else adapter(type(thing)).dump_python(thing, mode="json")
    )


def _patiently(request, *arguments, **fields):
    for _ in range(100):
        try:
            return request(*arguments, **fields)
        except Failure as failure:
            if "too fast" not in str(failure):
                raise
    raise Failure("The table is always too busy")


class Client(Mirror):
    """Commands and queries are given as objects or as JSON. `received` has every frame, as it came."""

    def __init__(self, url, token, **options):
        super().__init__()
        self.url, self.token, self.options = url, token, options
        self.received, self.asked = [], 0
        self._open = ExitStack()
        self.connect()

    def connect(self):
        self.close()
        options = {
            "max_size": None,
            "max_queue": None,
            "open_timeout": PATIENCE,
            "close_timeout": 1,
        } | self.options
        address = "ws" + self.url.removeprefix("http") + "api/socket"
        self.socket = self._open.enter_context(connect(address, proxy=None, **options))
        self.send({"type": "Hello", "token": self.token})
        if self.receive()["type"] != "Welcome":
            self.close()
            raise Failure(self.goodbye)

    def close(self):
        self._open.close()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=PATIENCE):
        self.received.append(self.socket.recv(timeout))
        message = json.loads(self.received[-1])
        self.take(message)
        return message

    def answer(self, id):
        while (message := self.receive())["type"] not in ("Done", "Failed") or message["id"] != id:
            pass
        if message["type"] == "Failed":
            raise Failure(message["reason"])
        return message["result"]

    def play(self, command, id=None):
        id = id or secrets.token_hex(8)
        self.send({"type": "Play", "id": id, "command": as_json(command)})
        self.answer(id)

    def insist(self, command, id=None):
        """Plays, waiting out the limit on rate."""
        _patiently(self.play, command, id)

    def ask(self, query, **fields):
        """`ask("Reach", figure="pia")`"""
        query = {"type": query, **fields} if isinstance(query, str) else query
        self.asked += 1
        self.send({"type": "Ask", "id": f"ask {self.asked}", "query": as_json(query)})
        return self.answer(f"ask {self.asked}")

    def catch_up(self):
        """Takes in all that the server has sent so far."""
        self.ask("Ping")
        return self

    def wait_until(self, condition):
        while not condition(self):
            self.receive()

    def whole_log(self):
        lines, first = [], 2**50
        while first:
            page = _patiently(self.ask, "OlderLines", before=first)
            lines, first = page["lines"] + lines, page["first"]
        return lines


class Served:
    """A table at `url`, with `gm_link` and `players_link`."""

    url = gm_link = players_link = None

    def __init__(self):
        self.clients = []
        self.http = httpx.Client(
            trust_env=False, timeout=PATIENCE, verify=False, headers={"Connection": "close"}
        )

    @property
    def gm_token(self):
        return self.gm_link.partition("=")[2]

    @property
    def invitation(self):
        return self.players_link.partition("=")[2]

    def request(self, method, path, token=None, **options):
        """As the GM, unless another token is given."""
        token = self.gm_token if token is None else token
        headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        return self.http.request(method, self.url + path, headers=headers, **options)

    def connect(self, token, **options):
        self.clients.append(Client(self.url, token, **options))
        return self.clients[-1]

    def gm(self):
        return self.connect(self.gm_token)

    def seat(self, name, spectator=False):
        """A new seat's token."""
        reply = self.request("POST", "api/join", self.invitation, json={"name": name, "spectator": spectator})
        if reply.is_error:
            raise Failure(reply.json()["reason"])
        return reply.json()["token"]

    def join(self, name, *heroes, spectator=False):
        client = self.connect(self.seat(name, spectator))
        for hero in heroes:
            client.ask("Pick", figure=hero)
        return client

    def hang_up(self):
        for client in self.clients:
            client.close()
        self.http.close()


class Server(Served):
    """`with Server(folder, "scrapyard") as server:`. Further arguments go to `studwise play`."""

    def __init__(self, data, *arguments, client=None):
        super().__init__()
        self.data, self.arguments = Path(data), [str(argument) for argument in arguments]
        self.environment = os.environ | ({"STUDWISE_CLIENT": str(client)} if client else {})
        self.port = 0
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.hang_up()
        self.stop()

    @property
    def output(self):
        """All that the latest start has printed."""
        return (self.data / "output.txt").read_text("utf-8")

    def start(self):
        self.data.mkdir(parents=True, exist_ok=True)
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data), "--no-browser"]
        with (self.data / "output.txt").open("wb") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "studwise", "play", *self.arguments, *options],
                stdout=output,
                stderr=output,
                env=self.environment | {"PYTHONIOENCODING": "utf-8"},
            )
        deadline = time.monotonic() + PATIENCE
        while "Ctrl-C" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise Failure(self.output)
            time.sleep(0.01)
        self.gm_link, self.players_link = [word for word in self.output.split() if "/#" in word][:2]
        if not self.port:
            self.url = self.gm_link.partition("#")[0]
            self.port = httpx.URL(self.url).port
        return self

    def kill(self):
        """Without warning, as a power cut would."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()

    def restart(self):
        """On the same port, so that open pages find it again."""
        self.kill()
        return self.start()
