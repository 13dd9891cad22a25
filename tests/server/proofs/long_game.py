"""With 12 pages and any number of commands, memory stays level and the campaign opens as quickly."""

import shutil
import subprocess
import timeit
from contextlib import closing

from studwise.board.pose import Facing, Pose
from studwise.model.commands.movement import Move
from studwise.model.commands.table import Say
from studwise.model.value import replace
from studwise.server.storage.backups import copy_campaign
from studwise.server.storage.home import Home
from tests.server.inside import saved
from tests.server.running import Server
from tests.tables import table

PLAYERS = 11
SHORT_GAME = 1000


def crowd():
    game = table("\n".join(["." * 3 * PLAYERS] * 7 + ["a" + "." * (3 * PLAYERS - 1)]), pia="a")
    pia = game.figure("pia")
    heroes = {
        f"hero{n}": replace(pia, id=f"hero{n}", pose=Pose(3 * n, 0, 1, Facing.N)) for n in range(PLAYERS)
    }
    return replace(game.state, figures=heroes)


def play(pages, numbers):
    for number in numbers:
        lap, seat = divmod(number, len(pages))
        page = pages[seat]
        step = Pose(3 * seat, 1 + lap % 5, 1, Facing.N)
        page.insist(Move(f"hero{seat}", step) if seat < PLAYERS else Say(f"Lap {lap}"))
        page.received.clear(), page.lines.clear()


def megabytes(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) // 1024


def milliseconds_to_open(campaign, folder):
    with closing(Home(folder)) as home:
        copy_campaign(campaign, home.campaigns / campaign.name)
        seconds = min(timeit.repeat(lambda: home.open(campaign.stem).close(), number=1, repeat=20))
    shutil.rmtree(folder)
    return round(1000 * seconds, 1)


def prove(folder, commands, seed):
    campaign = saved(folder / "data", crowd())
    with Server(folder / "data") as server:
        pages = [*(server.join(f"Player {n}", f"hero{n}") for n in range(PLAYERS)), server.gm()]
        play(pages, range(SHORT_GAME))
        early = megabytes(server.process), milliseconds_to_open(campaign, folder / "copy")
        play(pages, range(SHORT_GAME, commands))
        late = megabytes(server.process), milliseconds_to_open(campaign, folder / "copy")
    figures = {
        "commands": commands,
        f"MB of memory after {SHORT_GAME} and at the end": (early[0], late[0]),
        "ms to open": (early[1], late[1]),
        "MB on disk": campaign.stat().st_size // 10**6,
    }
    assert late[0] <= 1.1 * early[0], figures
    assert late[1] <= 2 * early[1], figures
    return figures
