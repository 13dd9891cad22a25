"""Playing over the socket."""

import time

import pytest

from studwise.board.pose import Cell
from studwise.model.commands.movement import Move, Place
from studwise.model.commands.table import Redo, Rewind, Say, Undo
from studwise.model.commands.turns import EndTurn, StartEncounter
from studwise.model.commands.workshop import AddScene, ErasePieces, GoToScene, PlacePiece
from studwise.server import autoplay
from tests.server.inside import Inside
from tests.server.running import Failure


def pose_of(client, figure):
    return tuple(client.view["figures"][figure]["pose"])


def test_a_move_reaches_everyone_as_a_small_patch(server, drawn):
    gm, ann, ben = server.gm(), server.join("Ann", "pia"), server.join("Ben", spectator=True)
    ann.play(Move("pia", drawn.pose("c")))
    assert all(pose_of(page.catch_up(), "pia") == drawn.pose("c") for page in (gm, ann, ben))
    update = next(frame for frame in ben.received if '"type":"Update"' in frame)
    assert '"fields":{}' in update and '"pieces":null' in update and "minion" not in update


def test_a_resend_is_applied_once_even_after_a_restart(tmp_path, drawn):
    with Inside(tmp_path, drawn.state) as server:
        gm = server.gm()
        gm.play(Say("once"), id="same")
        gm.play(Say("once"), id="same")
        server.join("Ann").play(Say("hers"), id="same")
    with Inside(tmp_path) as server:
        gm = server.gm()
        gm.play(Say("once"), id="same")
        assert gm.texts == ["once", "hers"]


def test_a_refusal_names_its_rule_and_changes_nothing(server, drawn):
    ann = server.join("Ann", "pia")
    ann.send(
        {"type": "Play", "id": "x", "command": {"type": "Move", "figure": "pia", "to": [13, 3, 19, "N"]}}
    )
    while (reply := ann.receive())["type"] != "Failed":
        pass
    assert reply["id"] == "x" and reply["rule"].startswith("M")
    assert server.last.number == 0


def test_each_seat_is_told_whether_it_can_undo(server, drawn):
    gm, ann, ben = server.gm(), server.join("Ann", "pia"), server.join("Ben", "pia2")
    assert not gm.can_undo
    ann.play(Move("pia", drawn.pose("c")))
    ben.play(Say("nice"))
    assert [page.catch_up().can_undo for page in (gm, ann, ben)] == [True, True, False]
    ann.play(Undo())
    assert (ann.can_undo, ann.can_redo, gm.catch_up().can_redo) == (False, False, True)
    gm.play(Redo())
    assert ann.catch_up().can_undo


def test_queries_give_what_commands_need(server, drawn):
    ann = server.join("Ann", "pia")
    assert list(drawn.pose("c")) in ann.ask("Reach", figure="pia")
    plan = ann.ask("PlanWay", figure="pia", to=drawn.cell("c"))
    ann.play(plan["command"])
    assert list(pose_of(ann, "pia")) == plan["path"][-1]
    assert ann.ask("Offers", figure="pia", target="minion")
    for figure in ("minion", "nobody"):
        with pytest.raises(Failure, match="That figure is not yours"):
            ann.ask("Reach", figure=figure)


def test_the_log_is_paged_and_the_gm_can_rewind_to_any_moment(server, drawn):
    gm = server.gm()
    gm.play(Place("pia", drawn.pose("c")))
    for number in range(230):
        gm.play(Say(str(number)))
    gm.play(Place("pia", drawn.pose("d")))
    ann = server.join("Ann")
    assert len(ann.lines) == 100
    assert [line["text"] for line in ann.whole_log() if line["kind"] == "chat"] == list(map(str, range(230)))
    moments = gm.ask("Moments", before=3)
    assert [moment["number"] for moment in moments] == [2, 1, 0]
    assert (moments[0]["who"], moments[0]["text"]) == ("GM", "0")
    gm.play(Rewind(2))
    assert pose_of(ann.catch_up(), "pia") == drawn.pose("c")


def test_the_gm_can_look_as_a_player_and_still_command(server, drawn):
    gm, ann = server.gm(), server.join("Ann")
    everything = dict(gm.pieces)
    gm.ask("ViewAs", player=True)
    assert gm.pieces == ann.pieces != everything
    assert gm.view["figures"]["pia"]["truth"] is None
    gm.play(Place("pia", drawn.pose("c")))
    gm.ask("ViewAs", player=False)
    assert gm.pieces == everything


def test_v1_a_buried_piece_arrives_when_it_is_uncovered(server, drawn):
    gm, ann = server.gm(), server.join("Ann")
    board = drawn.state.scene.board
    buried, outer = board.piece_at(Cell(13, 3, 2)), board.piece_at(Cell(12, 3, 2))
    assert buried.id in gm.pieces and buried.id not in ann.pieces
    gm.play(ErasePieces((outer.id,)))
    assert buried.id in ann.catch_up().pieces and outer.id not in ann.pieces
    gm.play(Undo())
    assert buried.id not in ann.catch_up().pieces and outer.id in ann.pieces


def test_the_gm_prepares_a_scene_backstage_unseen(server):
    gm, ann = server.gm(), server.join("Ann")
    gm.play(AddScene("Cellar"))
    (cellar,) = server.state.shelf
    heard = len(ann.catch_up().received)
    gm.ask("Prepare", scene=cellar)
    before = len(gm.pieces)
    gm.play(PlacePiece("3001", Cell(4, 4, 1)))
    assert gm.view["scene"]["name"] == "Cellar" and len(gm.pieces) == before + 1
    assert len(ann.catch_up().received) == heard + 1  # Only the answer to her own question.
    gm.play(GoToScene(cellar))
    assert ann.catch_up().pieces == gm.pieces
    assert server.table.visitors[0].backstage is None


@pytest.fixture
def passing_bots(monkeypatch):
    def end_the_minions_turn(state, stand_ins):
        return EndTurn("minion") if state.encounter and state.encounter.current == "minion" else None

    monkeypatch.setattr(autoplay, "next_command", end_the_minions_turn)
    monkeypatch.setattr(autoplay.Autoplay, "pause", 0.001)


def test_bots_play_by_themselves_but_not_right_after_an_undo(tmp_path, drawn, passing_bots):
    with Inside(tmp_path, drawn.in_turns("pia", "minion", "pia2").state) as server:
        gm = server.gm()
        gm.play(EndTurn("pia"))
        gm.wait_until(lambda page: page.view["encounter"]["current"] == "pia2")
        gm.play(Undo())
        gm.play(Say("wait"))
        time.sleep(0.1)
        assert server.state.encounter.current == "minion"
        gm.play(Place("pia", drawn.pose("c")))
        gm.wait_until(lambda page: page.view["encounter"]["current"] == "pia2")


def test_a_fault_in_telling_makes_pages_reconnect_to_the_stored_game(tmp_path, drawn, monkeypatch):
    with Inside(tmp_path, drawn.state) as server:
        gm = server.gm()
        with monkeypatch.context() as broken, pytest.raises(Exception, match="1013"):
            broken.setattr("studwise.game.feed.difference", None)
            gm.play(StartEncounter())
        gm.connect()
        assert gm.view["encounter"] is not None
