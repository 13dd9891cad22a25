"""Dice at the table (D), and the questions that hold a roll up. Dice show 3 unless a test says otherwise."""

import pytest
from pydantic import TypeAdapter

from studwise.dice.code import DieCode
from studwise.dice.roll import Wild
from studwise.model.commands import Effort
from studwise.model.commands.characters import RemoveFigure
from studwise.model.commands.fighting import Attack
from studwise.model.commands.skills import CallCheck, RollSkill, Search
from studwise.model.commands.table import Answer
from studwise.model.commands.turns import EndTurn
from studwise.model.events import Event
from studwise.model.figure import Orders
from studwise.model.rolls import Reply
from studwise.model.state import State
from studwise.model.value import replace
from tests.tables import answer, player, refused, rolls, table

SHOT = Attack("pia", "minion", "Blaster")
POINTS = Orders(offer_points=True)
REAL_DICE = Orders(real_dice=True)


@pytest.fixture
def game():
    return table(pia=None, brok=None, minion=None, boss=None)


def shot(**effort):
    return replace(SHOT, effort=Effort(**effort))


def last_words(game):
    return game.log()[-1].text


def test_d1_penalties_remove_dice_and_a_skill_below_1d_cannot_be_used(game):
    game.change("pia", damage=17).play(RollSkill("pia", "Shoot"))
    assert rolls(game)[0].code == DieCode(2)
    with refused("D1", r"Scuffle is below 1D \(Severely Wounded −2D\)"):
        game.play(Attack("pia", "minion"))


@pytest.mark.parametrize(
    ("wild", "faces", "total", "flagged"),
    [
        (Wild.COMPLICATION, (6, 6, 2, 1, 1, 1), 17, False),
        (Wild.COMPLICATION, (1, 5, 2, 2), 10, True),
        (Wild.CANCEL, (1, 5, 2, 2), 4, False),
        (Wild.IGNORE, (1, 5, 2, 2), 10, False),
    ],
)
def test_d2_the_wild_die_follows_the_setting(game, wild, faces, total, flagged):
    setting = game.state.setting
    game.restart(replace(game.state, setting=replace(setting, dice=replace(setting.dice, wild=wild))))
    game.faces(*faces).play(RollSkill("pia", "shoot"))
    assert rolls(game)[0].total == total
    assert ("complication" in game.log()[0].detail) == flagged


def test_d3_meet_or_beat_the_difficulty(game):
    game.play(CallCheck(("pia",), "shoot", 12))
    assert last_words(game) == "Pia passes the Shoot check exactly."
    game.play(CallCheck(("pia",), "shoot", 13, why="the rope"))
    assert last_words(game) == "Pia fails the Shoot check (the rope) by 1."


def test_d3_the_initiator_wins_ties(game):
    for one, other in (("brok", "boss"), ("boss", "brok")):
        game.play(CallCheck((one,), "scuffle", against=other))
        assert "passes" in last_words(game)


def test_d3_one_roll_stands_against_a_whole_group(game):
    game.play(CallCheck(("pia", "brok"), "sneak", against="boss"))
    assert [(roll.name, roll.skill) for roll in rolls(game)] == [
        ("Boss", "Search"),
        ("Pia", "Sneak"),
        ("Brok", "Sneak"),
    ]


def test_d3_a_secret_check_shows_the_players_nothing(game):
    game.change("pia", orders=Orders(True, True, True), augment=4)
    before = game.view(player("pia"))
    game.play(CallCheck(("pia",), "search", 9, helpers=("brok",), secret=True, ask=True))
    assert (game.log(players=True), game.view(player("pia"))) == ([], before)
    assert "fails" in last_words(game)


@pytest.mark.parametrize(("faces", "bonus"), [((5, 5, 5), 3), ((4, 3, 3), 1), ((2, 2, 3), -2)])
def test_d4_a_helper_rolls_first_and_adds_or_subtracts_half_the_gap(game, faces, bonus):
    game.faces(*faces).play(CallCheck(("pia",), "shoot", helpers=("brok",)))
    assert [(roll.name, roll.total) for roll in rolls(game)] == [("Brok", sum(faces)), ("Pia", 12 + bonus)]


def test_d4_a_player_cannot_enlist_a_foe(game):
    with refused("D4", "Boss cannot help Pia"):
        game.play(RollSkill("pia", "shoot", Effort(helpers=("boss",))))


def test_d4_helpers_join_a_search_but_not_an_attack(game):
    game.play(Search("pia", effort=Effort(helpers=("brok",))))
    assert [roll.name for roll in rolls(game)] == ["Brok", "Pia"]
    with refused("D4", "their own turns"):
        game.play(shot(helpers=("brok",)))


def test_d5_two_actions_cost_a_die_each_but_not_on_damage(game):
    game.in_turns().play(shot(twice=True))
    game.play(Attack("pia", "boss", "Blaster"))
    assert [str(roll.code) for roll in rolls(game) if roll.name == "Pia"] == ["3D", "4D", "3D", "4D"]
    with refused("D5", "no action left"):
        game.play(SHOT)


def test_d5_a_second_action_is_declared_before_the_first(game):
    game.in_turns().play(SHOT)
    with refused("D5"):
        game.play(shot(twice=True))


def test_d5_wounds_reduce_a_defence_never_below_1d_and_resistance_not_at_all(game):
    game.change("minion", damage=7).play(SHOT)
    assert [(roll.skill, str(roll.code)) for roll in rolls(game)[1::2]] == [
        ("Acrobat", "1D"),
        ("Stamina", "2D"),
    ]


def test_d6_character_points_before_the_roll_add_exploding_dice(game):
    game.faces(3, 3, 3, 3, 6, 2, 4).play(shot(points=2))
    assert (rolls(game)[0].total, game.figure("pia").sheet.character_points) == (24, 3)


def test_d6_a_fate_point_doubles_the_characters_own_dice_and_not_the_gears(game):
    game.change_sheet("pia", gear=(game.state.setting.gear["scanner"],))
    game.play(RollSkill("pia", "search", Effort(fate=True)))
    assert (str(rolls(game)[0].code), game.figure("pia").sheet.fate_points) == ("6D+1", 0)


@pytest.mark.parametrize(
    ("effort", "words"), [({"points": 3}, "At most 2"), ({"points": 1, "fate": True}, "cannot have both")]
)
def test_d6_limits(game, effort, words):
    with refused("D6", words):
        game.play(shot(**effort))


def test_d6_a_point_after_the_roll_turns_a_miss_into_a_hit(game):
    game.change("pia", orders=POINTS).faces(2, 1, 1, 1, 5, 5).play(SHOT)
    assert game.state.questions[0].text == "Pia's Shoot of 5 is 5 short. Spend a Character Point?"
    answer(game, yes=True)
    answer(game, yes=True)
    assert not game.state.unfinished
    assert (game.figure("pia").sheet.character_points, game.figure("minion").damage) == (3, 6)
    assert [roll.total for roll in rolls(game)[:4]] == [5, 10, 8, 11]


def test_d6_declining_keeps_the_miss_and_the_point(game):
    game.change("pia", orders=POINTS).faces(2, 1, 1, 1).in_turns().play(SHOT)
    with refused(None, "has to be answered first"):
        game.play(EndTurn("pia"))
    answer(game)
    pia = game.figure("pia")
    assert (pia.sheet.character_points, pia.turn.actions, game.figure("minion").damage) == (5, 1, 0)


def test_d6_defences_roll_themselves_unless_asked_for_and_then_take_up_to_5_points(game):
    fire = Attack("minion", "pia", "Heavy blaster")
    game.change("pia", orders=POINTS).play(fire)
    assert (game.state.questions, game.figure("pia").damage) == ([], 8)
    game.change("pia", orders=Orders(ask_defence=True)).play(fire)
    with refused("D6", "At most 5"):
        answer(game, points=6)
    answer(game, points=5)
    assert (game.figure("pia").sheet.character_points, game.figure("pia").damage) == (0, 8)


def test_d7_real_dice_are_typed_in_checked_and_marked(game):
    game.change("pia", orders=REAL_DICE).play(SHOT)
    with refused("D7", "the least is 4"):
        answer(game, total=3)
    answer(game, total=20)
    answer(game, total=9)
    assert game.figure("minion").damage == 3
    assert "real dice" in game.log(players=True)[0].detail


def test_several_questions_are_open_at_once_each_for_its_own_player(game):
    game.change("pia", orders=REAL_DICE).change("brok", orders=REAL_DICE)
    game.play(CallCheck(("pia", "brok", "boss"), "courage"))
    pias, broks = game.state.questions
    assert list(game.view(player("brok")).questions) == [broks.id]
    with refused(None, "not yours"):
        game.play(Answer(pias.id), player("brok"))
    game.play(Answer(broks.id, Reply(total=15)), player("brok"))
    assert game.state.questions == [pias]
    with refused(None, "no longer open"):
        game.play(Answer(broks.id, Reply(total=18)))
    game.play(Answer(pias.id, Reply(total=5)), player("pia"))
    assert [(roll.name, roll.total) for roll in rolls(game)] == [("Boss", 6), ("Brok", 15), ("Pia", 5)]
    assert [line.text.split()[1] for line in game.log() if line.kind == "event"] == [
        "fails",
        "passes",
        "fails",
    ]


def test_a_called_check_can_wait_for_its_player_to_spend_a_fate_point(game):
    game.play(CallCheck(("pia",), "shoot", 20, ask=True))
    assert rolls(game) == []
    with refused("D6"):
        answer(game, fate=True, points=1)
    answer(game, fate=True)
    assert last_words(game) == "Pia passes the Shoot check by 4."


def test_a_state_with_an_open_question_survives_json(game):
    game.change("pia", orders=POINTS).faces(2, 1, 1, 1).in_turns()
    replayed, events, states = game.state, TypeAdapter(list[Event]), TypeAdapter(State)
    for event in events.validate_json(events.dump_json(list(game.play(SHOT).events))):
        replayed = event.apply(replayed)
    assert replayed == game.state == states.validate_json(states.dump_json(game.state))
    answer(game.restart(states.validate_json(states.dump_json(game.state))), yes=True)
    assert game.figure("minion").damage == 6


def test_an_action_is_called_off_when_its_target_has_gone(game):
    game.change("pia", orders=REAL_DICE).play(SHOT)
    game.play(RemoveFigure("minion"))
    answer(game, total=20)
    assert not game.state.unfinished
    assert "called off" in last_words(game)
