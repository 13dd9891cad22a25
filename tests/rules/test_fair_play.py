"""Ways to get something for nothing, each of which is closed."""

import pytest

from studwise.bots.tactics import choose
from studwise.dice.code import DieCode
from studwise.model.commands import Effort
from studwise.model.commands.building import Abandon, AddDevice, Embark, StartSite, TakeControl
from studwise.model.commands.characters import AddFigure, AddHero, Drop, EditFigure, Give, Loot
from studwise.model.commands.fighting import Attack, Augment, HelpUp
from studwise.model.commands.movement import FormUp, Grapple, Leap, Move, Teleport
from studwise.model.commands.skills import CallCheck, Influence, RollSkill, Search, Sneak
from studwise.model.commands.smashing import AddProp, Batter
from studwise.model.commands.turns import EndEncounter, EndTurn
from studwise.model.events.figures import PointsSpent
from studwise.model.figure import Orders, Turn
from studwise.model.sheet import Gear
from studwise.model.value import replace
from studwise.rules.knowledge import known
from tests.rules.test_allowance import ahead, left
from tests.rules.test_teleports import WEST, linked
from tests.tables import answer, player, refused, rolls, table

LANE = "a.b.c.\n" + "......\n" * 20 + "p.q.r."
ANVIL = Gear("Anvil", 22)
HELP = Effort(helpers=("brok",))


def test_m8_gear_taken_on_after_moving_leaves_no_debt():
    game = table(LANE, pia="p", brok="q").change_sheet("brok", gear=(ANVIL,)).in_turns()
    for who in ("pia", "brok"):
        game.play(Move(who, ahead(game, who, 6)))
        if who == "brok":
            game.play(Give("brok", "Anvil", "pia"))
        game.play(EndTurn(who))
    assert (game.figure("pia").turn, left(game, "pia")) == (Turn(), 3)


def test_m8_move_is_worked_out_before_moving():
    game = table(LANE, pia="p").change_sheet("pia", gear=(ANVIL,)).in_turns()
    game.play(Move("pia", ahead(game, "pia", 5)))
    game.play(Drop("pia", "Anvil"))
    assert left(game, "pia") == 0
    game.play(EndTurn("pia"))
    assert left(game, "pia") == 10


def test_m8_a_foe_cannot_be_weighed_down_with_a_gift():
    game = table(pia=None, boss=None).change_sheet("pia", gear=(ANVIL,)).in_turns()
    with refused("M8", "no gifts"):
        game.play(Give("pia", "Anvil", "boss"))


def test_m8_a_giver_walks_up_as_far_as_its_move_goes():
    game, gift = table(LANE, pia="p", brok="a"), Give("pia", "Wrench", "brok", walk_up=True)
    with refused("A2", "too far"):
        game.in_turns().play(gift, player("pia"))
    game.play(EndEncounter())
    game.play(gift, player("pia"))
    assert game.figure("pia").pose.y >= 18
    assert [item.name for item in game.figure("pia").sheet.gear] == ["Blaster"]


def test_m9_nobody_forms_up_with_a_figure_that_is_out_of_play():
    with refused("M9"):
        table(pia=None, brok=None).change("brok", out="fallen").play(FormUp("pia", "brok"))


def test_m11_no_grapple_goes_through_a_window():
    game = table("b . . .\n. . . .\nG G G G\n. . . .\na . . .", zee="a")
    with refused("M11", "clear"):
        game.play(Grapple("zee", game.pose("b")))


def test_t2_a_grapple_that_ends_on_a_tile_fires_it():
    game = linked().change_sheet("pia", gear=(Gear("Grapple", rope=9),))
    game.play(Grapple("pia", WEST))
    assert game.figure("pia").pose.x == 5


def test_a6_a_failed_leap_is_a_fall_however_far_back_it_began():
    game = table("b .\n~ ~\n" + ". .\n" * 4 + "a .", pia="a")
    game.play(Leap("pia", game.pose("b")))
    assert game.figure("pia").out == "fallen"


def test_a5_an_incapacitated_figure_runs_no_errands():
    game = table(pia=None, brok=None, minion=None).change("pia", damage=25).change("minion", out="smashed")
    for errand in (Give("pia", "Wrench", "brok"), Loot("pia", "minion")):
        with refused("A5", "only crawl"):
            game.play(errand)


def test_d4_helpers_count_for_any_action_that_rolls():
    game = table("b . . .\n~ ~ ~ ~\na . c .", pia="a", brok="c")
    game.faces(5, 5, 4).play(Leap("pia", game.pose("b"), effort=HELP))
    assert [(roll.name, roll.total) for roll in rolls(game)] == [("Brok", 14), ("Pia", 11)]


@pytest.mark.parametrize(
    "command", [Teleport("oma", "blink"), HelpUp("oma", "pia"), Augment("oma"), Sneak("oma")]
)
@pytest.mark.parametrize(("effort", "rule"), [(HELP, "D4"), (Effort(augment=True), "F2")])
def test_d4_help_or_an_augment_that_no_roll_would_use_is_refused(command, effort, rule):
    game = table(oma=None, brok=None, pia=None).change("pia", damage=25)
    with refused(rule):
        game.play(replace(command, effort=effort))


def test_d4_a_helper_is_near_on_its_feet_and_not_in_a_fight():
    search = Search("pia", effort=HELP)
    with refused("D4", "within 16 studs"):
        table(LANE, pia="p", brok="a").play(search)
    with refused("A5"):
        table(pia=None, brok=None).change("brok", damage=30).play(search)
    game = table(pia=None, brok=None).in_turns()
    with refused("D4", "too busy"):
        game.play(search)
    game.play(CallCheck(("pia",), "search", helpers=("brok",)))
    assert [roll.name for roll in rolls(game)] == ["Brok", "Pia"]


def test_f2_being_named_as_a_helper_does_not_use_up_a_prepared_augment():
    game = table(pia=None, brok=None).change("brok", augment=4)
    game.play(RollSkill("pia", "wit", HELP))
    assert game.figure("brok").augment == 4


def test_f1_dice_put_to_reduce_range_are_not_there_for_a_reflexive_augment():
    game = table(oma=None, boss=None).change("oma", orders=Orders(ask_defence=True), turn=Turn(force_dice=1))
    game.play(Attack("boss", "oma"))
    with refused("F3"):
        answer(game, augment=True)


def test_a6_a_formations_sneak_spends_nobody_elses_points():
    game = table(pia=None, zee=None, minion=None)
    game.play(FormUp("pia", "zee"))
    with refused("A6", "only Zee"):
        game.play(Sneak("pia", effort=Effort(fate=True)), player("pia"))
    game.in_turns().play(Sneak("pia", effort=Effort(twice=True)))
    assert rolls(game)[0].code == DieCode(3)


def test_a6_a_sneak_rolls_again_when_a_new_watcher_comes_to_see_it():
    game = table("m . . . . . .\n" + "# # # # . . .\n" * 2 + "a . . . . n .", zee="a", minion="m")
    game.play(Sneak("zee"))
    assert not rolls(game)
    game.play(Move("minion", game.pose("n")))
    game.play(Move("minion", game.pose("n", "W")))
    assert [roll.name for roll in rolls(game)] == ["Zee", "Minion"]
    game.faces(*[2] * 5, *[5] * 2, 5).change_sheet("minion", skills={"search": DieCode(3)})
    game.play(AddFigure(game.figure("minion").sheet, near=game.pose("n")._replace(x=2)))
    assert not game.figure("zee").hidden


def swayed(manner):
    game = table("......\n" * 12 + "m.....\n" + "......\n" * 2 + "p.q...", oma="p", brok="q", minion="m")
    game.in_turns().play(Influence("oma", "minion", manner))
    game.play(EndTurn("oma"))
    return game


def bots_choice(game):
    return choose(known(game.state, "foes"), game.figure("minion"))


def test_a6_a_charmed_bot_sits_out_its_turn_and_is_then_harder_to_sway():
    game = swayed("charm")
    assert game.view(player("oma")).figures["minion"].conditions == ("Charmed",)
    game.play(EndTurn("brok"))
    assert bots_choice(game) == EndTurn("minion")
    game.play(EndTurn("minion"))
    assert game.figure("minion").feeling is None
    game.play(Influence("oma", "minion"))
    assert "swayed before +5" in game.log()[-1].detail
    game.play(EndEncounter())
    assert game.figure("minion").sway is None


def test_a6_harm_breaks_a_charm():
    game = swayed("charm")
    game.play(Attack("brok", "minion", "Bag of bolts"))
    assert game.figure("minion").feeling is None


def test_a6_a_frightened_bot_backs_away_and_does_not_shoot():
    game = swayed("frighten")
    game.play(EndTurn("brok"))
    game.play(bots_choice(game))
    assert game.figure("minion").pose.y > 3
    assert bots_choice(game) == EndTurn("minion")


def test_a6_calling_out_to_a_hostile_bot_begins_the_fight():
    game = table(LANE, oma="p", minion="a").change("minion", bot=True)
    game.play(Influence("oma", "minion"))
    assert game.state.encounter and game.figure("minion").feeling == "charmed"


def test_c3_a_new_hero_yields_no_bricks_and_like_gear_does_not_add_up():
    game = table(pia=None)
    sheet = replace(game.figure("pia").sheet, name="Bo", gear=(game.state.setting.gear["scanner"],) * 3)
    game.play(AddHero(replace(sheet, yields_random=DieCode(99), special_piece="crown")))
    assert (game.figure("Bo").sheet.yields_random, game.figure("Bo").sheet.special_piece) == (None, "")
    game.play(RollSkill(game.figure("Bo"), "search"))
    assert rolls(game)[0].code == DieCode(3, 2)


def test_c3_the_gms_edit_keeps_a_point_spent_meanwhile():
    game = table(pia=None)
    seen = game.figure("pia").sheet
    game.rig(PointsSpent("pia", 1)).play(EditFigure("pia", sheet=replace(seen, move=3), based_on=seen))
    assert game.figure("pia").sheet == replace(seen, move=3, character_points=4)
    with refused(None, "character points changed just now"):
        game.play(EditFigure("pia", sheet=replace(seen, character_points=9), based_on=seen))


def test_b7_a_driver_who_has_acted_drives_no_further():
    game = table(LANE, pia="p")
    game.play(AddDevice("speeder", "heroes", near=ahead(game, "pia", 4)))
    game.play(Embark("pia", game.figure("Speeder")))
    game.in_turns("pia").play(Search("pia"))
    assert left(game, "Speeder") == 0
    with refused("M8", "movement is over"):
        game.play(Move("pia", ahead(game, "pia", 1)))


def test_b7_a_builders_player_does_not_spend_the_actions_of_another_operator():
    game = table(pia=None, brok=None, minion=None)
    game.play(AddDevice("turret", "heroes", operator="pia"))
    shot = Attack(game.figure("Turret"), "minion", game.figure("Turret").sheet.gear[0].name)
    game.play(TakeControl("brok", game.figure("Turret")))
    with refused(None, "not yours"):
        game.play(shot, player("pia"))
    game.play(shot, player("brok"))
    assert rolls(game)[0].name == "Turret"


def test_b3_a_site_is_its_builders_to_abandon():
    game = table(pia=None, brok=None)
    game.play(StartSite("pia", "ram"))
    (site,) = game.state.scene.sites
    with refused("B3", "Pia's"):
        game.play(Abandon("brok", site))
    game.change("pia", out="fallen").play(Abandon("brok", site))
    assert not game.state.scene.sites


def test_f1_battering_scenery_from_afar_takes_the_penalty_and_helpers_count():
    game = table(oma=None, brok=None)
    game.play(AddProp("Crate"))
    (crate,) = game.state.scene.fixtures
    game.play(Batter("oma", crate, afar=True, effort=replace(HELP, range="long")))
    assert (rolls(game)[1].code, rolls(game)[1].total) == (DieCode(1, 1), 4 + 4)
