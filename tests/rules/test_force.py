"""Oma has Scuffle 4D+1, Smash 3D+1 and the Force 2D+2, which comes to 8 on dice that all show 3."""

import pytest

from studwise.dice.code import DieCode
from studwise.model.commands import Effort
from studwise.model.commands.fighting import Attack, Augment, Rest
from studwise.model.commands.skills import RollSkill
from studwise.model.commands.turns import EndTurn
from studwise.model.figure import Orders
from tests.tables import answer, refused, rolls, table


@pytest.fixture
def game():
    return table(oma=None, pia=None, boss=None)


def from_afar(**effort):
    return Attack("oma", "boss", afar=True, effort=Effort(**effort))


def next_round(game):
    for id_ in game.state.encounter.order:
        game.play(EndTurn(id_))


@pytest.mark.parametrize(
    ("band", "force", "code"),
    [
        ("point blank", 0, "3D+1"),
        ("short", 1, "3D+1"),
        ("short", None, "4D+1"),
        ("medium", None, "3D+1"),
        ("long", None, "2D+1"),
        ("out of sight", None, "1D+1"),
    ],
)
def test_f1_each_die_of_the_force_removes_a_die_of_the_penalty(game, band, force, code):
    game.play(from_afar(range=band, force=force))
    assert str(rolls(game)[0].code) == code


def test_f1_the_dice_are_spent_until_the_next_turn(game):
    game.in_turns().play(from_afar(range="short", twice=True))
    with refused("F1", "only 0D"):
        game.play(from_afar(range="short", force=1))
    game.play(from_afar(range="short"))
    next_round(game)
    game.play(from_afar(range="short"))
    assert [str(roll.code) for roll in rolls(game) if roll.name == "Oma"] == ["3D+1", "1D+1", "4D+1"]


def test_f1_extends_the_skill_not_a_weapon_and_needs_the_force(game):
    with refused("F1", "not a weapon"):
        game.play(Attack("oma", "boss", "Sabre", afar=True))
    with refused("F1", "needs 1D"):
        game.play(Attack("pia", "boss", afar=True))
    with refused(None, "no such figure"):
        game.change("boss", hidden=True).play(from_afar())


def test_f1_its_button_shows_the_trade_beside_the_one_that_walks_up():
    game = table("a" + "." * 19 + "b.", oma=("a", "N"), minion=("b", "N"))
    offers = {offer.label: offer for offer in game.offers("oma", "minion")}
    far = offers["Scuffle from afar"]
    assert far.note == "medium range −3D, The Force +2D"
    assert far.detail == "Scuffle 3D+1 (medium range −3D, The Force +2D) against Scuffle 2D"
    assert offers["Scuffle"].command.approach
    game.play(far.command)
    assert (game.figure("oma").pose, game.figure("minion").damage) == (game.pose("a"), 4)


def test_f1_without_a_board_its_button_waits_for_a_range_beyond_touch(game):
    def labels(**effort):
        return [offer.label for offer in game.offers("oma", "boss", Effort(**effort))]

    assert labels()[0] == "Scuffle"
    assert not any("afar" in label for label in labels() + labels(range="touch"))
    assert labels(range="short")[0] == "Scuffle from afar"


def test_f2_in_the_same_turn_it_is_the_second_action(game):
    game.in_turns().play(Attack("oma", "boss", effort=Effort(augment=True)))
    force, blow, _ = rolls(game)
    assert (str(force.code), str(blow.code), blow.total) == ("1D+2", "3D+1", 10 + 3)
    with refused("D5"):
        game.play(Attack("oma", "boss"))


def test_f2_prepared_it_adds_half_the_force_roll_once(game):
    game.in_turns().play(Augment("oma"))
    next_round(game)
    game.play(RollSkill("oma", "scuffle"))
    game.play(RollSkill("oma", "scuffle"))
    assert [roll.total for roll in rolls(game)] == [8, 17, 13]


def test_f2_prepared_it_lasts_to_the_end_of_the_next_turn(game):
    game.in_turns().play(Augment("oma"))
    next_round(game)
    assert game.figure("oma").augment == 4
    game.play(EndTurn("oma"))
    assert game.figure("oma").augment == 0


def test_f2_outside_initiative_once_a_scene(game):
    game.play(RollSkill("oma", "might", Effort(augment=True)))
    assert rolls(game)[-1].total == 7 + 4
    with refused("F2", "once a scene"):
        game.play(Augment("oma"))
    game.play(Rest())
    game.play(Augment("oma"))
    with refused("F2", "less than 1D"):
        game.play(Augment("pia"))


def test_f3_a_reflexive_augment_puts_the_force_and_the_roll_at_a_die_less(game):
    game.change("oma", orders=Orders(ask_defence=True)).play(Attack("boss", "oma"))
    answer(game)
    assert game.state.questions[0].augment
    answer(game, augment=True)
    force, resisted = rolls(game)[-2:]
    assert (force.code, resisted.code, resisted.total) == (DieCode(1, 2), DieCode(1, 1), 4 + 3)
    assert game.figure("oma").damage == 15 - 7


def test_f3_needs_a_die_of_the_force_to_be_left(game):
    game.change("pia", orders=Orders(ask_defence=True)).play(Attack("boss", "pia"))
    with refused("F3"):
        answer(game, augment=True)
    assert len(game.state.questions) == 1
