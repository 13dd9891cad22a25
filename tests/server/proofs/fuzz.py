"""Whatever comes over the socket gets an answer in words: never a traceback, a hang or a changed game."""

import json
import random
from collections import Counter

from studwise.model.commands import Command
from studwise.model.commands.table import Rewind
from studwise.server.queries import Query
from studwise.server.socket import OUR_FAULT
from tests.server.inside import Inside, yard
from tests.server.samples import wild

BROKEN = [
    b"",
    b"\xff\xfe",
    "null",
    "[]",
    "{}",
    "[" * 5000,
    '{"type":"Play","id":"\\ud800"}',
    "9" * 5000,
    "NaN",
]


def some_message(chance, number):
    if chance.random() < 0.7:
        message = {
            "type": "Play",
            "id": str(number),
            "command": wild(chance, chance.choice(sorted(Command.members))),
        }
    else:
        message = {
            "type": "Ask",
            "id": str(number),
            "query": wild(chance, chance.choice(sorted(Query.members))),
        }
    text, cut = json.dumps(message), chance.random()
    if cut < 0.02:
        return chance.choice(BROKEN)
    if cut < 0.08:
        at = chance.randrange(len(text))
        return (
            text[:at]
            + chance.choice(['"', "{", "-", "1e999", "\\", ""])
            + text[at + chance.choice([0, 1, 999]) :]
        )
    return text


def prove(folder, messages, seed):
    chance, outcomes, faults = random.Random(seed), Counter(), []
    with Inside(folder, yard().state) as server:
        gm = server.gm()
        pages = [gm, gm, server.join("Ann", "pia")]
        for number in range(messages):
            if number % 100 == 0:
                gm.play(Rewind(0), id=f"afresh {number}")
                gm.received.clear()
            page, text = chance.choice(pages), some_message(chance, number)
            state, last = server.state, server.last
            page.socket.send(text)
            while (reply := page.receive(timeout=60))["type"] not in ("Done", "Failed"):
                pass
            outcomes[reply["type"]] += 1
            if reply["type"] == "Failed" and reply["reason"] in ("", OUR_FAULT):
                faults.append(text)
            elif reply["type"] == "Failed":
                assert server.state is state and server.last is last, text
            if number % 100 == 99:
                pages[-1].catch_up().received.clear()
        assert not faults, "\n".join(text[:300] for text in faults[:20])
        played = server.state
    with Inside(folder) as server:
        assert server.state == played
    return {"messages": messages, "carried out": outcomes["Done"], "refused": outcomes["Failed"]}
