"""Pages that drop, sleep, resend and act all at once each end with exactly the server's view."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from studwise.board.pose import Cell, Facing, Pose
from studwise.model.commands.characters import EditFigure
from studwise.model.commands.movement import Move
from studwise.model.commands.table import Redo, Say, Undo
from studwise.model.commands.turns import EndEncounter, EndTurn, StartEncounter
from studwise.model.commands.workshop import ErasePieces, PaintHazard, PlacePiece
from tests.server.inside import Inside, yard
from tests.server.running import Failure, as_json


def some_command(chance, page, tag):
    figure = chance.choice(page.you["figures"] or list(page.view["figures"]))
    spot = Cell(chance.randrange(11), chance.randrange(8), 1)
    choices = [Move(figure, Pose(*spot, chance.choice(list(Facing))))] * 4 + [
        Say(tag),
        EndTurn(figure),
        Undo(),
    ]
    if page.you["role"] == "gm":
        choices += [
            Redo(),
            StartEncounter(),
            EndEncounter(),
            EditFigure("minion", hidden=chance.random() < 0.5),
        ]
        bricks = sorted(id for id, (shape, *_) in page.pieces.items() if shape[1] == "brick")
        choices += [
            PlacePiece("3005", Cell(chance.randrange(12, 16), spot.y, 1 + 3 * chance.randrange(4)))
        ] * 2
        choices += [
            PaintHazard("difficult", spot, spot),
            *(ErasePieces((id,)) for id in chance.sample(bricks, 1)),
        ]
    return chance.choice(choices)


def misbehave(page, steps, chance):
    """Gives the chat that the table acknowledged."""
    said = []
    for step in range(steps):
        tag = f"{page.you['name']} {step}"
        command, mishap = some_command(chance, page, tag), chance.random()
        with suppress(ConnectionClosed):
            if mishap < 0.15:
                page.send({"type": "Play", "id": tag, "command": as_json(command)})
        if mishap < 0.05:
            page.connect()  # Dropped before the answer came.
        elif mishap > 0.98:
            time.sleep(0.05)
        elif mishap > 0.9:
            with suppress(Failure):
                page.ask(chance.choice(["Pick", "Release"]), figure=chance.choice(page.heroes))
        with suppress(Failure):
            page.play(command, id=tag)
            said += [tag] * isinstance(command, Say)
    return said


def prove(folder, commands, seed):
    with Inside(folder, yard().state) as server, ThreadPoolExecutor(6) as threads:
        pages = [
            server.gm(),
            server.join("Ann", "pia"),
            server.join("Ben", "pia2"),
            server.join("Cy", spectator=True),
        ]
        pages += [server.join("Di"), server.join("Ed")]
        steps = commands // len(pages)
        playing = [
            threads.submit(misbehave, page, steps, random.Random(seed + n)) for n, page in enumerate(pages)
        ]
        said = [tag for page in playing for tag in page.result()]
        for page in pages:
            fresh = server.connect(page.token)
            page.catch_up()
            assert (
                page.view
                == fresh.view
                == as_json(server.table.campaign.game.view(server.table.seat(page.you["id"])))
            )
            assert page.pieces == fresh.pieces
            assert page.people == fresh.people
            assert page.lines == fresh.whole_log()[-len(page.lines) :]
        chat = [line["text"] for line in pages[0].whole_log() if line["kind"] == "chat"]
        assert Counter(chat) == Counter(said)
        assert pages[0].pieces.keys() == server.state.scene.board.pieces.keys()
        return {"pages": len(pages), "sent": steps * len(pages), "stored": server.last.number}
