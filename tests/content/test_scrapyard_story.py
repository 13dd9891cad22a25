"""The first adventure, from its first step to its victory."""

import pytest

import studwise
from studwise.board.pose import Cell, Facing, Pose
from studwise.board.sight import distance
from studwise.bots import simulate
from studwise.model.commands.story import FireTrigger
from studwise.model.value import replace
from tests.adventures import Party


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_hints_lead_to_victory_with_no_gm(seed):
    party = Party("scrapyard", seed)
    follow_the_hints(party)
    assert party.goals_left == []
    assert party.state.encounter is None
    assert not any(party.game.figure(hero).out for hero in ("pia", "brok", "zee", "oma"))


def follow_the_hints(party):
    assert party.goals_left == ["deck", "wall", "bricks", "bridge", "ram", "gate", "baron"]
    party.walk("brok", 11, 22, 17)
    assert party.goals_left[0] == "wall"
    party.smash("brok", Cell(15, 22, 20))
    assert party.goals_left[0] == "bricks"
    for crate in ("crate-3", "crate-4", "crate-5", "crate-6"):
        party.smash("brok", crate)
        party.grab_all("brok")
    assert party.goals_left[0] == "bridge"
    party.walk("pia", 22, 22, 17)
    party.build("pia", "bridge", Cell(26, 22, 2))
    for hero, x in (("pia", 40), ("brok", 35), ("zee", 33), ("oma", 43)):
        party.walk(hero, x, 20, 17)
    assert party.goals_left[0] == "ram"
    ram = party.build("pia", "ram")
    assert party.goals_left[0] == "gate"
    party.smash(ram, Cell(38, 30, 20))
    assert party.goals_left == ["baron"]

    party.until(lambda: party.story.victory, lambda: (party.fight(), _look_inside(party)))


def test_heroes_left_behind_catch_up_when_the_gate_falls():
    game = studwise.load("scrapyard", seed=1)
    game.play(studwise.Place("pia", Pose(32, 16, 17, Facing.E)))
    game.play(FireTrigger("gate"))
    assert game.figure("pia").pose == Pose(32, 16, 17, Facing.E)
    for hero in ("brok", "zee", "oma"):
        assert distance(game.figure(hero).pose, Cell(38, 22, 17)) < 8


def test_a_hero_made_late_arrives_where_most_of_the_party_is():
    game = studwise.load("scrapyard", seed=1)
    sheet = game.figure("zee").sheet
    game.play(studwise.AddHero(replace(sheet, name="Early")))
    assert game.figure("Early").pose.h < 17
    for hero, x in (("pia", 32), ("brok", 36), ("zee", 40)):
        game.play(studwise.Place(hero, Pose(x, 20, 17, Facing.N)))
    game.play(studwise.AddHero(replace(sheet, name="Late")))
    assert distance(game.figure("Late").pose, game.figure("pia").pose) < 4


def test_b6_a_bridge_pointed_into_the_chasm_joins_its_banks():
    game = studwise.load("scrapyard", seed=1)
    game.play(studwise.Place("pia", Pose(11, 22, 17, Facing.E)))
    for y in range(24, 29):
        for x in (25, 26, 27):
            game.play(studwise.StartSite("pia", "bridge", Cell(x, y, 2)))
            (site,) = game.state.scene.sites.values()
            assert site.box.h >= 17
            assert (site.box.x, site.box.width) == (23, 8)
            game.play(studwise.Abandon("pia", site.id))


def _look_inside(party):
    if not party.story.victory:
        party.walk("brok", 38, 37, 17)


def test_bot_heroes_usually_win_the_fight_in_a_few_rounds():
    report = simulate(studwise.load("scrapyard").state, 200, seed=1, cores=1)
    assert 0.6 <= report.wins["heroes"] <= 0.97
    assert 3 <= report.mean_rounds <= 8
    assert report.stalemates <= 0.01
    assert report.refused == 0
