"""A table served from a thread of the test's own process, so that its game can be rigged and looked at."""

import asyncio
import threading
import time
from contextlib import closing

from studwise.dice.roll import Dice
from studwise.server import network
from studwise.server.limits import Limits
from studwise.server.serving import server_for
from studwise.server.storage.home import Home
from studwise.server.table import Table
from tests.server.running import PATIENCE, Served
from tests.tables import table

YARD = """
    . . . . . . . . . . . . . . . .
    . . m . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . 1 1 . . . . # # # .
    . . . . . . 1 1 . . . . # # # .
    . . c . . . . . . d . . # # # .
    . . . . . . . . . . . . . . . .
    . . a . . . . . . b . . . . . .
"""

UNLIMITED = Limits(per_second=1e9, burst=10**9)


def yard():
    """Two heroes, `pia` and `pia2`, and a `minion`."""
    return table(YARD, pia="a", pia2="b", minion=("m", "S"))


def saved(folder, state):
    """Starts a campaign, which `studwise play` will then resume, and gives its file."""
    with closing(Home(folder)) as home:
        return home.path(home.create(state))


class Inside(Served):
    def __init__(self, folder, state=None, limits=UNLIMITED):
        super().__init__()
        home = Home(folder)
        campaign = home.open(home.create(state) if state else home.ids()[0], Dice(7))
        self._listener = network.listen("127.0.0.1", 0)
        self.port = self._listener.getsockname()[1]
        self.url = network.url_of("127.0.0.1", self.port)
        self.table = Table(home, campaign, self.url, limits)
        self.gm_link, self.players_link = self.table.links.for_gm(self.url), self.table.links.invitation
        self._server = server_for(self.table)
        self.app = self._server.config.app
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(),))

    async def _serve(self):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([self._listener])

    def __enter__(self):
        self._thread.start()
        deadline = time.monotonic() + PATIENCE
        while not self._server.started and time.monotonic() < deadline:
            time.sleep(0.002)
        return self

    def __exit__(self, *error):
        self.hang_up()
        self._server.should_exit = True
        self._thread.join(PATIENCE)

    @property
    def state(self):
        return self.table.campaign.game.state

    @property
    def last(self):
        return self.table.campaign.journal.last()

    def call(self, function, *arguments):
        """In the table's own thread."""

        async def calling():
            return function(*arguments)

        return asyncio.run_coroutine_threadsafe(calling(), self._loop).result(PATIENCE)
