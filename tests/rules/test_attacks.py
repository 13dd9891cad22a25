"""Unless a test gives other faces, every die shows 3: Pia's Shoot 4D is 12, and a minion's 2D is 6."""

import pytest

from studwise.dice.code import DieCode
from studwise.model.commands import Effort
from studwise.model.commands.fighting import Attack, HelpUp, Rest, Restore
from studwise.model.commands.table import Overrule
from studwise.model.commands.turns import EndEncounter, EndTurn
from studwise.model.device import Device
from studwise.rules.fighting.harm import resistance
from studwise.rules.rolls.pools import pool
from tests.tables import player, refused, space_bricks, table

SHOT = Attack("pia", "minion", "Blaster")


def lane(studs, between="......", **others):
    """Pia and a minion, face to face and this many studs apart."""
    rows = ["...b..", *["......"] * (studs - 1), "..a..."]
    if studs > 1:
        rows[1] = between
    return table("\n".join(rows), **({"pia": ("a", "N"), "minion": ("b", "S")} | others))


def sums(game):
    return [line.detail for line in game.log() if line.kind == "event" and line.detail]


def conditions(game, who):
    return game.view().figures[who].conditions


@pytest.mark.parametrize(
    ("studs", "against"),
    [
        (6, "3 (Acrobat 6, point blank −5)"),
        (7, "6 (Acrobat 6)"),
        (16, "6 (Acrobat 6)"),
        (17, "11 (Acrobat 6, medium range +5)"),
        (32, "11 (Acrobat 6, medium range +5)"),
        (33, "16 (Acrobat 6, long range +10)"),
    ],
)
def test_a2_range_changes_the_difficulty_but_never_below_3(studs, against):
    game = lane(studs)
    game.play(SHOT)
    assert sums(game)[0] == f"Shoot 12 against {against}"


def test_a2_cover_comes_from_the_bricks():
    game = lane(12, "222222")
    game.play(SHOT)
    assert sums(game)[0] == "Shoot 12 against 12 (Acrobat 6, half cover +6)"


def test_a2_clear_pieces_block_shots_and_blows_but_not_sight():
    with refused("A2", "something clear"):
        lane(8, "GGGGGG").play(SHOT)
    with refused("A2", "Something is between"):
        lane(2, "GGGGGG").play(Attack("pia", "minion"))


def test_a2_a_foe_that_nobody_sees_is_refused_as_if_it_were_not_there():
    for game in (lane(8, "######"), lane(8).change("minion", hidden=True)):
        for target in ("minion", "nobody"):
            with refused(None, "There is no such figure here"):
                game.play(Attack("pia", target, "Blaster"), player("pia"))


def test_a2_point_blank_helps_neither_scuffle_nor_a_shooter_within_a_foes_touch():
    game = lane(2)
    game.play(Attack("pia", "minion"))
    game.play(SHOT)
    assert sums(game)[0] == "Scuffle 7 against 6 (Scuffle 6)"
    assert sums(game)[2] == "Shoot 12 against 6 (Acrobat 6)"


def test_a2_without_a_board_range_and_cover_are_stated():
    game = table(pia=None, minion=None)
    game.play(Attack("pia", "minion", "Blaster", effort=Effort(range="Medium", cover=1)))
    assert sums(game) == ["Shoot 12 against 14 (Acrobat 6, medium range +5, a quarter's cover +3)"]
    with refused("A2", "The ranges are touch"):
        game.play(Attack("pia", "minion", "Blaster", effort=Effort(range="far")))
    with refused("A2", "too far"):
        game.play(Attack("pia", "minion", effort=Effort(range="short")))


def test_a2_on_a_board_only_the_gm_can_state_the_range():
    stated = Attack("pia", "minion", "Blaster", effort=Effort(range="short"))
    game = lane(33)
    game.play(stated)
    game.play(Overrule(stated))
    assert ["long range" in detail for detail in sums(game)[:2]] == [True, False]


def test_a3_what_exceeds_resistance_comes_off_body_points():
    game = lane(10)
    game.play(SHOT)
    assert game.figure("minion").body_left == 10 - (12 - 6)


def test_a3_a_blow_deals_smash_plus_the_weapon_and_a_throw_its_own_code():
    game = table(brok=None, boss=None)
    game.play(Attack("brok", "boss", "Wrench"))
    game.play(Attack("brok", "boss", "Bag of bolts"))
    assert sums(game) == [
        "Scuffle 18 against 18 (Scuffle 18)",
        "Smash 21 against 12 (Stamina 12)",
        "Throwing 15 against 9 (Acrobat 9)",
        "Bag of bolts damage 10 against 12 (Stamina 12)",
    ]
    assert game.figure("boss").damage == 9 + 1  # A hit deals at least 1.


def test_a3_only_a_weapon_that_is_carried_can_be_used():
    game = table(zee=None, minion=None)
    with refused(None, "Zee has no Sabre"):
        game.play(Attack("zee", "minion", "Sabre"))
    with refused("A3", "not a weapon"):
        game.play(Attack("zee", "minion", "Grapple"))


def test_a3_buttons_give_the_chance_and_walk_up_for_a_blow():
    game = lane(8)
    offers = {offer.label: offer for offer in game.offers("pia", "minion")}
    assert 0.9 < offers["Shoot"].chance < 1
    assert offers["Shoot"].detail == "Shoot 4D against Acrobat 2D"
    game.play(offers["Scuffle"].command)
    assert game.figure("minion").damage == 13 - 6


def test_a4_resistance_is_the_best_armour_plus_stamina_operations_or_build():
    gear = space_bricks().gear
    game = table(pia=None, brok=None, boss=None).change_sheet("brok", gear=(gear["vest"], gear["armour"]))

    def resists(who):
        dice = resistance(game.state, game.figure(who))
        return f"{dice.skill} {dice.code()}"

    assert resists("brok") == "Stamina 6D"
    game.change("boss", device=Device(seats=1))
    assert resists("boss") == "Build 2D"
    game.change("pia", aboard="boss")
    assert resists("boss") == "Operations 5D"


@pytest.mark.parametrize(
    ("left", "condition", "dice"),
    [
        (81, (), 4),
        (80, ("Stunned",), 3),
        (60, ("Stunned",), 3),
        (59, ("Wounded",), 3),
        (40, ("Wounded",), 3),
        (39, ("Severely Wounded",), 2),
        (20, ("Severely Wounded",), 2),
        (19, ("Incapacitated",), 2),
    ],
)
def test_a5_wounds_go_by_the_share_left_and_do_not_add_up(left, condition, dice):
    game = table(pia=None, minion=None, minion2=None).in_turns()
    game.change_sheet("minion", body_points=100).change("minion", damage=100 - left - 6).play(SHOT)
    assert conditions(game, "minion") == condition
    assert pool(game.state, game.figure("minion"), "shoot").code() == DieCode(dice)


def test_a5_stunned_lasts_this_round_and_the_next_and_never_into_another_fight():
    game = table(pia=None, minion=None).change_sheet("minion", body_points=30).in_turns()
    game.play(SHOT)
    stunned = game.state
    for expected in (("Stunned",), ()):
        game.play(EndTurn("pia"))
        game.play(EndTurn("minion"))
        assert conditions(game, "minion") == expected
    game.restart(stunned).play(EndEncounter())
    assert conditions(game.in_turns(), "minion") == ()


def test_a5_an_incapacitated_figure_cannot_act_until_an_ally_gives_back_a_quarter():
    game = table(pia=None, brok=None, minion=None).change("pia", damage=24)
    with refused("A5", "can only crawl"):
        game.play(SHOT)
    (help_up,) = [offer for offer in game.offers("brok", "pia") if offer.label == "Help up"]
    game.play(help_up.command)
    assert game.figure("pia").body_left == 3 + 7
    with refused("A5", "Only an Incapacitated"):
        game.play(HelpUp("brok", "pia"))


def test_a5_at_0_a_figure_is_knocked_apart_until_the_gm_restores_it():
    game = lane(10).change("minion", damage=5).in_turns()
    game.play(SHOT)
    assert game.figure("minion").out == "knocked_apart"
    assert game.state.encounter is None
    with refused("A5", "already out"):
        game.play(SHOT)
    game.play(Restore("minion"))
    minion = game.figure("minion")
    assert (minion.out, minion.body_left, minion.pose) == (None, 10, game.pose("b", "S"))


def test_a5_a_rest_restores_a_stamina_roll_and_clears_smash_damage():
    game = table(pia=None, brok=None, minion=None)
    game.change("pia", damage=20, smash_damage=4).change("brok", damage=2).change("minion", damage=2)
    game.play(Rest())
    assert [(f.damage, f.smash_damage) for f in game.state.figures.values()] == [(13, 0), (0, 0), (2, 0)]
    with refused("A5", "middle of a fight"):
        game.in_turns().play(Rest())


def test_a7_the_starting_statistics():
    setting = space_bricks()
    minion, boss = setting.foes["minion"], setting.foes["boss"]
    assert (minion.body_points, minion.move, str(minion.gear[0].damage)) == (10, 8, "5D")
    assert {key: str(setting.code(minion, key)) for key in setting.skills} == (
        dict.fromkeys(setting.skills, "2D") | {"shoot": "4D"}
    )
    assert (boss.body_points, boss.move, str(boss.gear[0].damage)) == (40, 10, "1D")
    codes = [str(setting.code(boss, key)) for key in ("scuffle", "smash", "stamina", "acrobat")]
    assert codes == ["6D", "5D", "4D", "3D"]
    assert [str(setting.gear[key].damage) for key in ("blaster", "wrench", "sabre")] == ["4D", "1D", "2D"]
    assert max(item.armour for item in setting.gear.values()) == DieCode(1)
    with refused("D5", "at most 1 action"):
        table(minion=None, pia=None).in_turns().play(Attack("minion", "pia", effort=Effort(twice=True)))
