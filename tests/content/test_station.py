"""The space station, played by its hints from the dock to the Lantern."""

import pytest

from studwise.board.pose import Cell, Facing, Pose
from studwise.model.commands.building import Build, Disembark, Embark, StartSite
from studwise.model.commands.characters import Loot
from studwise.model.commands.movement import Teleport, UseDoor
from studwise.model.commands.skills import Disarm, Influence, Operate, Search, Sneak, ThrowAt, Unlock
from studwise.model.commands.smashing import SetStock, Smash
from studwise.model.commands.workshop import GoToScene
from tests.content.tales import Company


def dock(party):
    party.pass_check("pia", "park")
    party.walk("oma", 15, 20, 6)
    party.reach_goal("customs", lambda: party.press("oma", "stamp", Influence))
    party.gather((24, 15, 6), (24, 13, 6), (19, 19, 6), (22, 13, 6))
    party.play(Sneak("zee"))
    party.reach_goal("watch", lambda: party.press("zee", "charger", Operate))
    party.rest()
    party.walk("brok", 41, 11, 6)
    party.reach_goal("button", lambda: party.press("brok", "button", ThrowAt))
    party.reach_goal("inside", lambda: party.tap("brok", 39, 29, 6))


def decks(party):
    assert len(party.state.scene.seen.pieces) < len(party.state.scene.board.pieces) / 2
    party.pass_check("oma", "listen")
    party.walk("brok", 8, 20, 6)
    party.pass_check("brok", "dare")
    party.reach_goal("wick", lambda: party.tap("brok", 8, 34, 6))
    party.until(
        lambda: not party.state.scene.fixtures["red-door"].locked,
        lambda: party.press("pia", "red-door", Unlock),
    )
    party.press("pia", "red-door", UseDoor)
    party.walk("zee", 18, 11, 6)
    party.play(Search("zee"))
    party.reach_goal("trap", lambda: party.tap("zee", 29, 11, 6))
    party.until(
        lambda: "bricks" not in party.state.scene.hazards, lambda: party.press("zee", "bricks", Disarm)
    )
    party.press("zee", "blue-door", UseDoor)
    party.walk("zee", 35, 11, 6)
    party.pass_check("zee", "skate")
    party.gather((38, 18, 6), (41, 21, 6), (44, 20, 6), (41, 18, 6))
    party.pass_check("brok", "handle")
    party.reach_goal("tuckers", lambda: party.tap("brok", 38, 33, 6))
    party.rest()
    party.reach_goal("lift", lambda: party.press("pia", "lift", Operate))


def fetch_the_bulb(party):
    party.walk("brok", 37, 9, 6)
    for crate in range(1, 6):
        party.smash("brok", f"crate-{crate}")
        party.grab_all("brok")
    flier = party.build("pia", "flier", Cell(9, 10, 6))
    party.press("pia", flier, Embark)
    party.walk(flier, 8, 38, 6)
    assert party.game.figure("pia").pose.y > 33
    party.play(Disembark("pia"))
    party.reach_goal("bulb", lambda: party.press("pia", "bulb", Loot))
    party.press("pia", flier, Embark)
    party.walk(flier, 9, 10, 6)
    party.play(Disembark("pia"))


def build_a_ram_together(party):
    party.gather((30, 12, 6), (27, 16, 6), (37, 12, 6), (38, 16, 6))
    party.play(StartSite("pia", "ram", Cell(33, 12, 6), Facing.N, partners=("zee",)))
    (ram,) = party.state.scene.sites

    def take_turns():
        part = next(part for part in party.state.scene.sites[ram].parts if part.paid < part.cost)
        party.press(part.builder, ram, Build)

    party.reach_goal("ram", take_turns)
    parts = [
        part for part in party.state.figures.values() if part.device and ram in (part.id, part.device.part_of)
    ]
    assert {part.device.builder for part in parts} == {"pia", "zee"}
    return next(part.id for part in parts if part.device.machine)


def light_the_lantern(party):
    party.reach_goal("nanny", lambda: party.tap("brok", 28, 26, 6))
    party.rest()
    party.walk("oma", 32, 30, 6)
    party.reach_goal("sign", lambda: party.play(Smash("oma", "sign", afar=True)))
    party.reach_goal("light", lambda: party.press("pia", "lamp", Operate))


@pytest.mark.parametrize("seed", [1, 2])
def test_the_hints_lead_to_victory_by_way_of_every_skill_the_force_a_vehicle_and_a_multi_part_device(seed):
    party = Company("station", seed)
    dock(party)
    decks(party)
    fetch_the_bulb(party)
    smasher = build_a_ram_together(party)
    party.reach_goal("shutter", lambda: party.press(smasher, "shutter", Smash))
    light_the_lantern(party)

    assert "school bus" in party.story.victory
    assert party.goals_left == []
    skills = {skill.name for skill in party.state.setting.skills.values()}
    assert len(skills) == 16
    assert (skills | {"The Force"}) - party.skills_rolled == set()


def test_heroes_with_no_bricks_can_still_get_the_bulb_and_pass_the_shutter():
    party = Company("station", 1)
    party.game.play(GoToScene("lantern"))
    party.game.play(SetStock(0))
    party.walk("oma", 7, 16, 6)
    party.play(Teleport("oma", "blink", Pose(7, 35, 6, Facing.N)))
    party.press("oma", "bulb", Loot)
    party.walk("oma", 7, 35, 6)
    party.play(Teleport("oma", "blink", Pose(7, 16, 6, Facing.S)))
    party.walk("oma", 32, 16, 6)
    party.play(Teleport("oma", "blink", Pose(32, 24, 6, Facing.N)))
    assert party.goals_left == ["nanny"]
