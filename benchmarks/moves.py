"""A move, from one page to the disk and on to six pages, beside boardgame.io."""

import asyncio
import json
import secrets
import statistics
import time
from contextlib import AsyncExitStack

from websockets.asyncio.client import connect

from benchmarks import bench as programs
from benchmarks.report import Result, at_most, duration, faster
from benchmarks.timing import p99
from studwise import Move
from tests.server.running import as_json

PIECES = 10_000
PLAYERS = 5
PAUSE = 0.008
"""Seconds between moves, which keeps each seat within the table's limit on rate."""
WARM_UP = 20


def run(bench):
    town, count = bench.town(PIECES), bench.repeats(600)
    with bench.server(bench.file_of(town)) as server:
        movers = _seat_everyone(server, town)

        def timed(job=None):
            return asyncio.run(_moves(server, movers, count, job))

        idle = timed()
        _add_foe(server, town)
        busy = {
            "fights are simulated on every core": timed(_simulating(server)),
            "set 10179 is imported again and again": timed(_importing(bench, server)),
        }

    script = bench.node_peers / "boardgame.cjs"
    theirs = json.loads(programs.run("node", script, PIECES, WARM_UP + count // 3, PAUSE))[WARM_UP:]
    work = f"A move stored and received by 6 clients, {PIECES:,} pieces"
    yield faster(f"{work}: median", statistics.median(idle), "boardgame.io", statistics.median(theirs), 5)
    yield faster("The same: p99", p99(idle), "boardgame.io", p99(theirs), 5)
    for meanwhile, times in busy.items():
        yield at_most(f"The same while {meanwhile}: p99", p99(times), "idle", p99(idle), 3)
        yield Result(f"The slowest of those {len(times):,} moves", duration(max(times)))


def _seat_everyone(server, town):
    """Each seat's token, with the two moves that take its hero there and back."""
    gm = server.gm()
    movers = {server.gm_token: []}
    for place in town.gathering(gm.heroes):
        gm.play(place)
        player = server.join(place.figure, place.figure)
        movers[player.token] = [
            Move(place.figure, place.to._replace(y=place.to.y - 2)),
            Move(place.figure, place.to),
        ]
    while len(movers) <= PLAYERS:
        movers[server.seat(f"Onlooker {len(movers)}", spectator=True)] = []
    for client in server.clients:
        client.close()
    return movers


def _importing(bench, server):
    path = bench.real_model("omr_10179")
    files = {"files": (path.name, path.read_bytes())}
    return lambda: server.request("POST", "api/models/scene", files=files).raise_for_status()


def _simulating(server):
    trial = {"runs": 200, "seed": 1}
    return lambda: server.request("POST", "api/simulate", json=trial).raise_for_status()


def _add_foe(server, town):
    gm = server.gm()
    gm.play(town.foe)
    gm.close()


async def _moves(server, movers, count, job):
    async with AsyncExitStack() as opened:
        pages = [await _page(opened, server, token) for token in movers]
        turns = [
            (page, moves[way])
            for way in (0, 1)
            for page, moves in zip(pages, movers.values(), strict=True)
            if moves
        ]
        times, working = [], None
        for _ in range((WARM_UP + count) // len(turns)):
            for page, move in turns:
                if job and (working is None or working.done()):
                    working and working.result()
                    working = asyncio.create_task(asyncio.to_thread(job))
                times.append(await _move(page, move, pages))
                await asyncio.sleep(PAUSE)
        working and await working
    return times[WARM_UP:]


async def _page(opened, server, token):
    address = "ws" + server.url.removeprefix("http") + "api/socket"
    page = await opened.enter_async_context(connect(address, proxy=None, max_size=None, max_queue=None))
    await page.send(json.dumps({"type": "Hello", "token": token}))
    await page.recv()
    return page


async def _move(mover, move, pages):
    text = json.dumps({"type": "Play", "id": secrets.token_hex(8), "command": as_json(move)})
    began = time.perf_counter()
    async with asyncio.timeout(60):
        await mover.send(text)
        for page in pages:
            while move.figure not in (news := json.loads(await page.recv())).get("items", {}).get(
                "figures", ()
            ):
                assert news["type"] != "Failed", news
    return time.perf_counter() - began
