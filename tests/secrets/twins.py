"""Two tables that are sent the same messages, with everything that each writes to one player's page."""

import json

from studwise.dice.roll import Dice
from studwise.errors import Refused
from studwise.formats.toml import adapter
from studwise.model.commands import Command
from studwise.model.seat import GM
from studwise.server.socket import _reply
from studwise.server.table import Table
from studwise.server.visitor import Visitor


class Found(Exception):
    """The heroes have come upon the secret, so the games may differ from here on."""


class Page:
    """A player at a real table. Only the socket is missing."""

    def __init__(self, home, state, seat, seed):
        self.table = Table(home, home.open(home.create(state), Dice(seed)), "http://127.0.0.1/")
        self.game, self.seat, self.sent, self.visitor = self.table.campaign.game, seat, [], None
        for hero in ("pia", "zee"):
            self.table.pick(seat, hero)
        self.connect()

    def connect(self):
        if self.visitor:
            self.table.leave(self.visitor)
        self.visitor = Visitor(self.table, self.seat.id)
        self.visitor.outbox.put = self.sent.append
        self.table.arrive(self.visitor)

    def gm(self, command, command_id=None):
        """Whether the command was carried out."""
        try:
            self.table.play(command, GM, command_id)
        except Refused:
            return False
        return True

    def take(self):
        """What was sent since last time. The two campaigns' files cannot have one name."""
        own_name = f'"campaign":"{self.table.campaign.id}"'
        sent = [text.replace(own_name, '"campaign":""') for text in self.sent]
        self.sent.clear()
        return sent

    @property
    def last_command(self):
        return self.game.journal.entry(self.game.journal.last().head).command_id


class Twins:
    def __init__(self, plain, secret, found):
        self.plain, self.secret, self._found = plain, secret, found
        self.pages = plain, secret
        self.messages = 0
        self.compare()

    def compare(self):
        """The last message, provided that both pages were sent the same."""
        plain, secret = (page.take() for page in self.pages)
        assert plain == secret, first_difference("\n".join(plain), "\n".join(secret))
        assert not any("Studwise made a mistake" in text or "cannot be read" in text for text in plain), plain
        return json.loads(plain[-1]) if plain else None

    def ask(self, kind, **query):
        return self._send({"type": "Ask", "query": {"type": kind, **query}}).get("result")

    def play(self, command):
        if isinstance(command, Command):
            command = adapter(Command).dump_python(command, mode="json")
        return self._send({"type": "Play", "command": command})

    def gm(self, command):
        command_id = self._next_id()
        for page in self.pages:
            page.gm(command, command_id)
        self._compare_unless_found()

    def reconnect(self):
        for page in self.pages:
            page.connect()
        self.compare()

    def _send(self, message):
        text = json.dumps(message | {"id": self._next_id()}).encode()
        before = self.secret.game.journal.last()
        for page in self.pages:
            _reply(page.visitor, text)
        # A question or a refusal changes nothing, and so has no excuse for telling.
        return self.compare() if self.secret.game.journal.last() is before else self._compare_unless_found()

    def _compare_unless_found(self):
        if self._found(self.plain.game, self.secret.game):
            raise Found
        return self.compare()

    def _next_id(self):
        self.messages += 1
        return str(self.messages)


def first_difference(one, other):
    at = next((at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), 0)
    return "\n".join(text[max(0, at - 150) : at + 250] for text in (one, other))
