"""Links, seats and heroes."""

from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from studwise.model.commands.characters import AddFigure, AddHero, EditFigure
from studwise.model.commands.movement import Move
from studwise.model.commands.table import Redo, Say, Undo
from studwise.model.value import replace
from studwise.server.storage.home import Home
from studwise.server.storage.seats import MOST_KEYS
from tests.server.inside import Inside
from tests.server.running import Failure


def test_everyone_sees_who_is_here_and_whom_they_play(server):
    gm, ann = server.gm(), server.join("Ann", "pia", "pia2")
    assert ann.you["figures"] == ["pia", "pia2"]
    assert ann.view["figures"]["pia"]["orders"] is not None
    assert [(one["name"], one["online"]) for one in gm.catch_up().people] == [("GM", True), ("Ann", True)]
    ann.close()
    gm.wait_until(lambda page: not page.people[1]["online"])
    assert gm.people[1]["figures"] == ["pia", "pia2"]


def test_a_hero_has_one_player_until_released(server):
    gm, ann, ben = server.gm(), server.join("Ann", "pia"), server.join("Ben", spectator=True)
    with pytest.raises(Failure, match="Ann plays Pia"):
        ben.ask("Pick", figure="pia")
    ann.ask("Release", figure="pia")
    ben.ask("Pick", figure="pia")
    assert (ben.you["role"], ben.you["figures"]) == ("player", ["pia"])
    with pytest.raises(Failure, match="not yours"):
        ann.ask("Release", figure="pia")
    gm.ask("Release", figure="pia")
    assert ben.catch_up().you["figures"] == []


def test_a_foe_cannot_be_picked_and_looks_like_nobody(server):
    ann = server.join("Ann")
    for figure in ("minion", "nobody"):
        with pytest.raises(Failure, match=r"^There is no such hero here$"):
            ann.ask("Pick", figure=figure)


def test_a_hero_that_a_player_makes_is_theirs_for_good(tmp_path, drawn):
    sheet = replace(drawn.figure("pia").sheet, name="Zoë")
    with Inside(tmp_path, drawn.state) as server:
        gm, ann = server.gm(), server.join("Ann")
        ann.play(AddHero(sheet))
        (made,) = ann.you["figures"]
        gm.play(Undo())
        assert ann.catch_up().you["figures"] == []
        gm.play(Redo())
        gm.play(AddFigure(sheet, side="heroes"))
    with Inside(tmp_path) as server:
        assert server.connect(ann.token).you["figures"] == [made]


def test_a_hero_who_changes_sides_is_the_gms(server, drawn):
    gm, ann = server.gm(), server.join("Ann", "pia")
    gm.play(EditFigure("pia", side="foes"))
    with pytest.raises(Failure, match="not yours"):
        ann.play(Move("pia", drawn.pose("c")))


def test_a_removed_player_is_out_and_their_hero_is_free(server):
    gm, ann = server.gm(), server.join("Ann", "pia")
    gm.ask("RemoveSeat", seat=ann.you["id"])
    with pytest.raises(ConnectionClosed, match="4401"):
        ann.play(Say("still here"))
    with pytest.raises(Failure, match="does not open"):
        ann.connect()
    assert server.request("GET", "api/parts", ann.token).status_code == 401
    assert server.join("Ben", "pia").you["figures"] == ["pia"]
    assert server.last.number == 0
    with pytest.raises(Failure, match="cannot be removed"):
        gm.ask("RemoveSeat", seat="gm")


def test_renewing_closes_every_invitation_but_no_seat(server):
    gm, ann = server.gm(), server.join("Ann")
    renewed = gm.ask("RenewInvitation")
    with pytest.raises(Failure, match="no longer open"):
        server.seat("Eve")
    server.players_link = renewed["url"]
    assert renewed == gm.ask("Invitation") and renewed["qr"].startswith("data:image/svg+xml")
    assert server.join("Ben").you["name"] == "Ben"
    assert server.connect(ann.token).you["name"] == "Ann"


def test_a_seat_moves_to_another_device(server):
    gm, ann, ben = server.gm(), server.join("Ann", "pia"), server.join("Ben")
    for link in (ann.ask("MoveSeat"), gm.ask("MoveSeat", seat=ann.you["id"])):
        assert server.connect(link["url"].partition("#seat=")[2]).you == ann.you
    for seat in ("gm", ann.you["id"]):
        with pytest.raises(Failure, match="Only the GM"):
            ben.ask("MoveSeat", seat=seat)


def test_old_links_work_after_a_restart_though_no_file_holds_them(tmp_path, drawn):
    with Inside(tmp_path, drawn.state) as first:
        token = first.seat("Ann")
        first.gm().play(Say("hello"))
        saved = b"".join(
            path.read_bytes()
            for path in tmp_path.rglob("*")
            if path.suffix in (".sqlite", ".sqlite-wal", ".campaign-wal")
        )
    assert b"Ann" in saved
    assert not any(key.encode() in saved for key in (token, first.gm_token, first.invitation))
    with Inside(tmp_path) as second:
        assert [second.connect(key).you["name"] for key in (first.gm_token, second.gm_token, token)] == [
            "GM",
            "GM",
            "Ann",
        ]
        second.players_link = first.players_link
        assert second.join("Ben").you["role"] == "player"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Zoe\u0308  B ", "Zoë B"), ("gm", "gm 2"), ("<b>Ann</b>", "<b>Ann</b>"), ("👩‍🚀", "👩‍🚀")],
)
def test_a_name_is_tidied_and_never_passes_for_another(server, typed, shown):
    assert server.join(typed).you["name"] == shown


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\x1b[2J", "a\u202eb", "x" * 41])
def test_a_name_that_is_no_name_is_refused(server, name):
    with pytest.raises(Failure, match="name"):
        server.seat(name)


def test_the_seats_are_limited(server, monkeypatch):
    monkeypatch.setattr("studwise.server.storage.seats.MOST_SEATS", 2)
    server.seat("Ann"), server.seat("Ben")
    with pytest.raises(Failure, match="all are taken"):
        server.seat("Cy")


def test_a_link_in_use_outlasts_any_number_of_unused_ones(tmp_path):
    with closing(Home(tmp_path)) as home:
        used, unused = home.seats.new_key("gm"), home.seats.new_key("gm")
        for _ in range(MOST_KEYS + 1):
            home.seats.new_key("gm")
            assert home.seats.opened_by(used)
        assert home.seats.opened_by(unused) is None
