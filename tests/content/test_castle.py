"""The castle, played by its hints, and the setting that it is played in."""

import re

import pytest

from studwise.board.pose import Cell, Facing, Pose
from studwise.formats.setting import read_setting
from studwise.model.commands.building import AddDevice
from studwise.model.commands.movement import Teleport
from studwise.model.commands.skills import Influence, Operate, Shove
from studwise.rules.characters.budget import budget
from tests.content.tales import Company


def open_the_gate(party):
    party.walk("fennel", 7, 11, 6)
    party.reach_goal("rattle", lambda: party.press("fennel", "rattle", Influence))
    party.walk("tilda", 9, 13, 6)
    party.until(
        lambda: not party.state.scene.board.solid(Cell(9, 16, 6)),
        lambda: party.press("tilda", "gravestone", Shove),
    )
    party.reach_goal("tile", lambda: party.tap("hob", 9, 15, 6))
    party.reach_goal("winch", lambda: party.press("hob", "winch", Operate))
    party.tap("hob", 19, 33, 29)
    assert party.game.figure("hob").pose.h == 6


def pass_the_goblins(party):
    party.gather((19, 5, 6), (17, 4, 6), (15, 4, 6), (13, 4, 6))
    party.reach_goal("goblins", lambda: party.walk("tilda", 28, 9, 6))
    party.rest()


def win_the_pudding(party):
    assert party.state.scene.id == "hall"
    party.gather((16, 7, 6), (16, 4, 6), (13, 7, 6), (13, 4, 6))
    party.reach_goal("gobble", lambda: party.walk("tilda", 36, 8, 6))
    party.rest()
    party.walk("fennel", 33, 24, 6)
    party.reach_goal("shelf", lambda: party.press("fennel", Cell(29, 25, 22), Teleport))
    party.pass_check("fennel", "lift")


@pytest.fixture(scope="module")
def won():
    party = Company("castle", 1)
    open_the_gate(party)
    pass_the_goblins(party)
    party.gather((22, 20, 6), (25, 20, 6), (25, 18, 6), (22, 18, 6))
    party.play(Teleport("fennel", "party-blink", Pose(22, 28, 6, Facing.N)))
    assert all(party.game.figure(hero).pose.y >= 28 for hero in party.heroes)
    party.reach_goal("inside", lambda: party.tap("tilda", 23, 35, 6))
    win_the_pudding(party)
    return party


def test_the_hints_lead_to_victory_by_a_tile_under_a_gravestone_and_both_spells(won):
    assert "Great Pudding" in won.story.victory
    assert won.goals_left == []


def test_the_moat_can_be_bridged_instead():
    party = Company("castle", 2)
    pass_the_goblins(party)
    open_the_gate(party)
    party.walk("hob", 23, 20, 6)
    party.build("hob", "bridge", Cell(23, 24, 2))
    party.reach_goal("inside", lambda: party.tap("hob", 23, 35, 6))
    win_the_pudding(party)
    assert party.story.victory


def test_nothing_that_was_told_or_is_offered_has_a_name_from_space_bricks(won):
    space, castle = read_setting(), won.state.setting
    groups = ("attributes", "skills", "gear", "spells", "blueprints")
    theirs, ours = (
        {entry.name for group in groups for entry in getattr(setting, group).values()}
        for setting in (space, castle)
    )
    # These are also what the game calls its actions in any setting.
    foreign = (theirs - ours - {"Smash", "Build"}) | {"Force", space.name}
    texts = [f"{line.text} {line.detail}" for entry in won.entries for line in entry.gm_lines]
    for hero in won.heroes:
        for target in (*won.state.figures, *won.state.scene.fixtures, Cell(24, 22, 10), Cell(10, 6, 6)):
            for offer in won.game.offers(hero, target):
                texts += [offer.label, offer.note, offer.refusal.reason if offer.refusal else ""]
    assert {text for text in texts if re.search(rf"\b({'|'.join(foreign)})\b", text)} == set()


def test_a_ballista_has_no_gun():
    party = Company("castle", 1)
    party.game.play(AddDevice("turret", "heroes"))
    (ballista,) = (figure for figure in party.state.figures.values() if figure.device)
    assert (ballista.name, ballista.sheet.gear[0].name) == ("Ballista", "Great bow")


def test_c3_its_heroes_spend_just_their_budget():
    setting = read_setting("castle-bricks")
    budgets = [budget(setting, hero) for hero in setting.heroes.values()]
    assert [(spent.attributes_left, spent.skills_left, spent.problems) for spent in budgets] == [
        (0, 0, ())
    ] * 4
