"""Every route, command and query, as a stranger, a spectator, a player and the GM."""

import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from studwise.game.permissions import PERMISSIONS, May
from studwise.model.commands import Command, Order, workshop
from studwise.model.commands.table import Overrule, Rewind, Say
from studwise.server.queries import Query
from studwise.server.routes import routers
from tests.server.running import Failure
from tests.server.samples import plain

INVITED, SEATED, GM = {"invited"}, {"spectator", "player", "gm"}, {"gm"}
ROUTES = {
    "GET /invitation": INVITED,
    "POST /join": INVITED,
    "POST /meshes": SEATED,
    "GET /parts": SEATED,
    "POST /stat-block": SEATED,
    "POST /stat-block/file": SEATED,
    "GET /print/{what}": SEATED,
    "GET /campaigns": GM,
    "GET /adventures/{adventure}/map": GM,
    "POST /campaigns": GM,
    "POST /campaigns/{campaign}/resume": GM,
    "POST /campaigns/{campaign}/remove": GM,
    "POST /models/scene": GM,
    "POST /models/pieces": GM,
    "GET /export/scenario": GM,
    "GET /export/model": GM,
    "GET /backup": GM,
    "GET /backups": GM,
    "POST /restore": GM,
    "POST /simulate": GM,
}
QUERIES = {
    "spectator": {"Ping", "OlderLines", "Pick", "MoveSeat", "HeroBudget"},
    "player": {
        "Ping",
        "OlderLines",
        "Pick",
        "MoveSeat",
        "HeroBudget",
        "Release",
        "Reach",
        "PlanWay",
        "Offers",
        "Blueprints",
        "QuoteSite",
        "ShareOut",
    },
}
"""Every other query is the GM's alone."""

DENIED = re.compile("Only the GM can do that|You are watching|not yours|not for your seat|Nobody is allowed")


def denied(request, *arguments):
    try:
        request(*arguments)
    except Failure as failure:
        assert "cannot be read" not in str(failure), arguments
        return bool(DENIED.search(str(failure)))
    return False


def test_every_route_is_listed():
    found = {
        f"{method} {route.path}"
        for router in routers()
        for route in router.routes
        for method in route.methods
    }
    assert found == ROUTES.keys()


def test_each_route_lets_in_just_those_listed(server):
    keys = {
        "stranger": "",
        "guesser": "A" * 22,
        "invited": server.invitation,
        "spectator": server.seat("Sam", spectator=True),
        "player": server.seat("Ann"),
        "gm": server.gm_token,
    }
    for route, allowed in ROUTES.items():
        method, path = re.sub("{.*}", "nothing", route).split()
        statuses = {role: server.request(method, f"api{path}", key).status_code for role, key in keys.items()}
        assert {role for role, status in statuses.items() if status not in (401, 403)} == allowed, route
        assert max(statuses.values()) < 500, route


def test_no_address_or_header_makes_a_gm(server):
    headers = {"X-Forwarded-For": "127.0.0.1", "Cookie": f"token={server.gm_token}"}
    assert (
        server.request("GET", f"api/campaigns?token={server.gm_token}", "", headers=headers).status_code
        == 401
    )


@pytest.mark.parametrize("opening", ["guess", "invitation", "command", "junk"])
def test_a_stranger_gets_nothing_from_the_socket(server, opening):
    message = {
        "guess": {"type": "Hello", "token": "A" * 22},
        "invitation": {"type": "Hello", "token": server.invitation},
        "command": {"type": "Play", "id": "1", "command": {"type": "Say", "text": "hi"}},
        "junk": [],
    }[opening]
    with connect(f"ws://127.0.0.1:{server.port}/api/socket", proxy=None) as socket:
        socket.send(json.dumps(message))
        assert json.loads(socket.recv(30)).keys() == {"type", "reason"}
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(30)
    assert server.last.number == 0


def test_there_is_no_other_socket(server):
    with pytest.raises(InvalidStatus, match="403"), connect(f"ws://127.0.0.1:{server.port}/", proxy=None):
        pass


def test_each_command_is_for_just_those_listed(server):
    gm, ann, sam = server.gm(), server.join("Ann", "pia"), server.join("Sam", spectator=True)
    for name, kind in Command.members.items():
        may = PERMISSIONS.get(kind)
        own, foreign = (
            plain(name, **{"figure": who} if issubclass(kind, Order) else {}) for who in ("pia", "pia2")
        )
        gm.play(Rewind(0))
        before = server.last
        assert denied(sam.play, own) == (may is not May.ANYONE), name
        assert may is May.ANYONE or server.last is before
        assert denied(ann.play, foreign) == (may not in (May.PLAYERS, May.ANYONE)), name
        assert may in (May.PLAYERS, May.ANYONE) or server.last is before
        if issubclass(kind, Order):
            assert denied(ann.play, own) == (may in (None, May.GM)), name
        assert denied(gm.play, own) == (may is None), name


def test_the_list_gives_players_little_beyond_their_own_figures():
    open_to = {kind.__name__: may for kind, may in PERMISSIONS.items() if may in (May.PLAYERS, May.ANYONE)}
    assert open_to == {"Say": May.ANYONE, "Undo": May.PLAYERS, "AddHero": May.PLAYERS, "Regroup": May.PLAYERS}
    assert {may for kind, may in PERMISSIONS.items() if kind.__module__ == workshop.__name__} == {May.GM}


def test_a_new_command_is_denied_until_it_is_listed(server, monkeypatch):
    monkeypatch.delitem(PERMISSIONS, Say)
    gm = server.gm()
    assert denied(gm.play, Say("hi")) and denied(gm.play, Overrule(Say("hi")))


def test_each_query_is_for_just_those_listed(server):
    for name in Query.members:
        query = plain(name)
        pages = {"spectator": server.join("Sam", spectator=True), "player": server.join("Ann", "pia")}
        for asking in query, query.get("command", {}):
            asking |= {"figure": "pia"} if "figure" in asking else {}
        for role, page in pages.items():
            assert denied(page.ask, query) == (name not in QUERIES[role]), (name, role)
        gm = server.gm()
        assert denied(gm.ask, query) == (name == "Pick"), name
        server.players_link = gm.ask("Invitation")["url"]
        for page in pages.values():
            gm.ask("RemoveSeat", seat=page.you["id"])
