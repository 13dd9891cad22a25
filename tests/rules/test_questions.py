"""Points after any roll, faulty replies, and what may happen while a question is open."""

import pytest

from studwise.board.pieces import Box
from studwise.model.commands import Effort
from studwise.model.commands.fighting import Attack, Rest
from studwise.model.commands.movement import FormUp, Leap, March, Move, Run
from studwise.model.commands.skills import CallCheck, RollSkill, Search
from studwise.model.commands.table import Answer, SetOrders, Undo
from studwise.model.commands.turns import StartEncounter
from studwise.model.events.figures import PointsSpent
from studwise.model.figure import Orders
from studwise.model.scene import Hazard
from studwise.model.story import Check, Then, Trigger, When
from studwise.rules.act import FaultyReply
from tests.tables import answer, player, refused, rolls, table

ALWAYS = Orders(always_offer_points=True)
REAL_DICE = Orders(real_dice=True)
SHOT = Attack("pia", "minion", "Blaster")
CHASM = """
    b . z .
    ~ ~ ~ ~
    ~ ~ ~ ~
    a . . .
    . . . .
    c . . .
"""
HALL = "m . n .\n" + ". . . .\n" * 20 + "b . . .\n. . . .\na . . ."


def asked(game):
    return [question.text.removesuffix(". Spend a Character Point?") for question in game.state.questions]


def test_d6_a_standing_order_offers_a_point_after_a_hit_and_after_its_damage():
    game = table(pia=None, minion=None).change("pia", orders=ALWAYS)
    game.play(SHOT)
    assert asked(game) == ["Pia's Shoot is 12"]
    answer(game)
    assert asked(game) == ["Pia's Blaster damage is 12"]
    answer(game, yes=True)
    answer(game)
    assert (game.figure("minion").damage, game.figure("pia").sheet.character_points) == (9, 4)


@pytest.mark.parametrize(
    "command",
    [RollSkill("pia", "wit"), Search("pia"), StartEncounter(), Rest(), CallCheck(("pia",), "wit", 99)],
)
def test_d6_the_order_holds_for_any_roll_and_stops_at_two_points(command):
    game = table(pia=None).change("pia", orders=ALWAYS, damage=1)
    game.play(command)
    answer(game, yes=True)
    answer(game, yes=True)
    assert not game.state.questions
    assert rolls(game)[-1].total == rolls(game)[0].total + 6


def test_d6_the_order_holds_for_a_defence_and_the_attacker_may_answer_in_kind():
    game = table(pia=None, zee=None).change("pia", orders=ALWAYS).change("zee", orders=ALWAYS)
    game.play(Attack("pia", "zee", "Blaster", effort=Effort(points=1)))
    assert asked(game) == ["Zee's Acrobat of 15 is 1 short"]
    answer(game, yes=True)
    assert asked(game) == ["Pia's Shoot of 15 is 3 short"]


def test_d6_by_default_a_roll_with_nothing_to_beat_asks_nothing():
    game = table(pia=None, minion=None).change("pia", orders=Orders(offer_points=True))
    for command in (Search("pia"), RollSkill("pia", "wit"), SHOT):
        game.play(command)
        assert not game.state.questions


def test_d6_the_offer_after_a_search_is_the_same_whatever_is_hidden():
    empty, trapped = (table(pia=None).change("pia", orders=ALWAYS) for _ in range(2))
    trapped.change_scene(hazards={"pit": Hazard("pit", "trap", frozenset(), hidden=True, difficulty=10)})
    for game in (empty, trapped):
        game.play(Search("pia"))
    assert empty.view(player("pia")) == trapped.view(player("pia"))
    answer(trapped, yes=True)
    answer(trapped)
    assert "finds a trap" in trapped.log()[-1].text


def test_d6_a_player_cannot_undo_an_answer_after_seeing_what_came_of_it():
    game, pia = table(pia=None).change("pia", orders=ALWAYS), player("pia")
    game.play(Search("pia"), pia)
    game.play(Answer(game.state.questions[0].id), pia)
    with refused(None, "only the GM can undo"):
        game.play(Undo(), pia)


def test_d6_negative_points_buy_nothing():
    with refused("D6"):
        table(pia=None).play(RollSkill("pia", "wit", Effort(points=-3)))


def test_d6_points_that_are_gone_call_the_action_off_and_leave_no_question_stuck():
    game = table(pia=None).change("pia", orders=REAL_DICE)
    game.play(RollSkill("pia", "wit", Effort(points=2)))
    game.rig(PointsSpent("pia", 5))
    answer(game, total=12)
    assert not game.state.questions
    assert "does not go through with it" in game.log(players=True)[-1].text


def test_d7_an_impossible_total_does_not_get_a_hero_out_of_a_triggers_check():
    game = table(HALL, pia="a").change("pia", orders=REAL_DICE)
    trigger = Trigger(When(reach=(Box(*game.cell("b"), 1, 1, 1),)), Then(check="duck"))
    game.change_scene(triggers={"darts": trigger}, checks={"duck": Check(text="Duck", skill="acrobat")})
    game.play(Move("pia", game.pose("b")))
    with pytest.raises(FaultyReply):
        answer(game, total=1)
    answer(game, total=4)
    assert game.figure("pia").pose == game.pose("b")
    assert "does not manage it" in game.log()[-1].text


def test_d7_a_reply_counts_although_its_order_was_switched_off_meanwhile():
    game = table(pia=None, minion=None).change("pia", orders=Orders(ask_defence=True))
    game.play(Attack("minion", "pia"))
    game.play(SetOrders("pia", REAL_DICE))
    answer(game, points=2)
    game.play(SetOrders("pia", Orders()))
    answer(game, total=29)
    assert (rolls(game)[-1].total, game.figure("pia").sheet.character_points) == (29, 3)


def test_a1_a_fight_still_begins_when_its_initiative_has_to_be_typed_in():
    game = table(HALL, pia="a", minion="m").change("minion", bot=True).change("pia", orders=REAL_DICE)
    game.play(SHOT)
    answer(game, total=4)
    assert "Wit" in asked(game)[0]
    answer(game, total=20)
    assert game.state.encounter.order == ("pia", "minion")
    assert [roll.skill for roll in rolls(game)] == ["Shoot", "Acrobat", "Wit", "Wit"]


def test_m10_a_walk_that_stops_short_drops_its_action_but_not_what_follows():
    game = table("m .\n. .\nh .\n. .\n. .\na .", pia="a", minion="m", minion2="h")
    game.change("minion", bot=True).change("minion2", hidden=True).change("pia", orders=REAL_DICE)
    game.play(Attack("pia", "minion", approach=game.pose("h")._replace(y=4), effort=Effort(points=2)))
    answer(game, total=20)
    pia = game.figure("pia")
    assert (pia.pose.y, pia.turn.actions, pia.sheet.character_points) == (2, 0, 5)
    assert game.state.encounter.current == "pia"


def test_a6_no_friend_can_get_a_figure_out_of_a_failed_leap():
    game = table(CHASM, pia="a", brok="c", zee="z").change("pia", orders=Orders(offer_points=True))
    game.play(FormUp("brok", "pia"))
    game.play(Leap("pia", game.pose("b")))
    step = game.pose("c")._replace(x=2)
    for rescue in (Move("zee", game.pose("b")), March("brok", step)):
        with refused(None, "answered first"):
            game.play(rescue)
    game.play(Move("brok", step))
    answer(game)
    assert game.figure("pia").out == "fallen"


def test_d1_a_run_needs_a_die_of_acrobat():
    game = table(pia=None).change("pia", damage=17).in_turns()
    with refused("D1"):
        game.play(Run("pia", effort=Effort(twice=True)))
