"""Bots on a real server."""

import time

import pytest

from studwise.server.autoplay import Autoplay
from tests.server.inside import Inside, yard


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(Autoplay, "pause", 0.005)
    monkeypatch.setattr(Autoplay, "patience", 0.2)
    game = yard().change("minion", bot=True).change_sheet("minion", body_points=5000, gear=())
    with Inside(tmp_path, game.in_turns("pia", "pia2", "minion").state) as inside:
        yield inside


def ann_ends_her_turn(server):
    ann = server.join("Ann")
    ann.ask({"type": "Pick", "figure": "pia"})
    ann.play({"type": "EndTurn", "figure": "pia"})
    return ann


def her_turn_again(ann):
    ann.wait_until(lambda _: ann.view["encounter"]["round"] == 2)
    return ann.view["encounter"]["current"] == "pia"


def test_with_no_gm_bots_play_the_hero_that_nobody_picked(server):
    assert her_turn_again(ann_ends_her_turn(server))


def test_they_leave_it_to_a_gm_until_the_gm_goes(server):
    gm = server.gm()
    ann = ann_ends_her_turn(server)
    time.sleep(20 * Autoplay.pause)
    assert server.state.encounter.current == "pia2"
    gm.close()
    assert her_turn_again(ann)


def test_they_stand_in_for_a_player_who_has_gone(server):
    bob = server.join("Bob")
    bob.ask({"type": "Pick", "figure": "pia2"})
    ann = ann_ends_her_turn(server)
    bob.close()
    assert her_turn_again(ann)
