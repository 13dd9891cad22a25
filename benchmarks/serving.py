"""Features through the socket and HTTP of a running table, until the asker has the whole answer."""

from functools import partial
from itertools import cycle

from benchmarks.bench import SIZES
from benchmarks.report import features
from benchmarks.timing import seconds, within
from studwise import Move
from studwise.model.commands.table import Redo, Say, Undo
from studwise.model.commands.workshop import DescribeScene, Lay
from tests.server.running import as_json


def run(bench):
    towns = {f"{pieces:,} pieces": _on_town(bench, bench.town(pieces)) for pieces in SIZES}
    yield from features("Socket and HTTP: random towns", towns)


def _on_town(bench, town):
    model = bench.file_of(town)
    with bench.server(model) as server:
        gm = server.gm()
        hero = gm.heroes[0]
        for command in town.gathering(gm.heroes):
            gm.play(command)
        times = {"The first player joins": seconds(server.join, "Ann", hero)}
        player = server.clients[-1]
        moves = cycle([Move(hero, town.pose(0, -2)), Move(hero, town.spots[0])])
        room = Lay("room", town.cell(-8, -7), town.cell(5, 6))
        times["The GM lays a room"] = seconds(gm.play, room)
        travels = cycle([Undo(), Redo()])

        def fetch(path, method="GET", **options):
            return lambda: server.request(method, f"api/{path}", **options).raise_for_status()

        works = {
            "Undo or redo that": lambda: gm.play(next(travels)),
            "Preview a room": partial(gm.ask, "Preview", command=as_json(room)),
            "Reconnect": player.connect,
            "Reach": partial(player.ask, "Reach", figure=hero),
            "Plan a way": partial(player.ask, "PlanWay", figure=hero, to=town.cell(3, -2)),
            "Offers": partial(player.ask, "Offers", figure=hero, target=town.wall),
            "Move": lambda: player.play(next(moves)),
            "Chat": partial(player.play, Say("Hello")),
            "Check the map": partial(gm.ask, "CheckMap"),
            "Download a backup": fetch("backup"),
            "Export the scenario": fetch("export/scenario"),
            "Print the map": fetch("print/map"),
            "Import as a new scene": fetch(
                "models/scene", "POST", files={"files": (model.name, model.read_bytes())}
            ),
        }
        # The table takes 200 messages of a seat in a burst, which a short budget stays within.
        times |= {title: within(work, 0.02) for title, work in works.items()}
        times["Turn on fog"] = seconds(gm.play, DescribeScene(explored=True))
    return times
